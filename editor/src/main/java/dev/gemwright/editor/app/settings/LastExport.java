package dev.gemwright.editor.app.settings;

import dev.gemwright.editor.export.ExportOption;
import java.nio.file.Path;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the export dialog remembers outside project files.
 *
 * @param folder where a lone level last went; the options are that export's too
 * @param wholeProject whether the last export from a project took all its levels
 */
public record LastExport(@Nullable Path folder, Set<ExportOption> options, boolean wholeProject) {
    public static final LastExport NONE = new LastExport(null, Set.of(), false);

    public LastExport {
        options = Set.copyOf(options);
    }
}
