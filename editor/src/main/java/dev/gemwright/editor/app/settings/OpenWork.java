package dev.gemwright.editor.app.settings;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What was open in the studio.
 *
 * @param projects their folders, with the one that was being browsed last
 * @param tabs the files of the open levels, in order
 * @param current the level that was showing
 * @param previewed the level that was open as a preview
 */
public record OpenWork(
        List<Path> projects,
        List<Path> tabs,
        @Nullable Path current,
        @Nullable Path previewed) {
    static final OpenWork NONE = new OpenWork(List.of(), List.of(), null, null);

    public OpenWork {
        projects = List.copyOf(projects);
        tabs = List.copyOf(tabs);
    }
}
