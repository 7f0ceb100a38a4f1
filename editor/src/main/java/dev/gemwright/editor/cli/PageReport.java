package dev.gemwright.editor.cli;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.export.page.WebPage;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The {@code --html} file of a command that reports on levels. */
record PageReport(Path file, boolean force) {
    /** Asked before the games too, so that they are not played in vain. */
    void requireFree() {
        PageExport.requirePageName(file);
        Inputs.requireFolderFor("--html", file);
        if (!force && !WebPage.isFree(file)) {
            throw Failure.of(file, PageExport.IN_THE_WAY);
        }
    }

    /** Writes the page that is made with the art of each level's project. */
    void write(Function<Function<Path, Art>, String> maker, PrintWriter err) {
        Map<Optional<Path>, Art> arts = new HashMap<>();
        String page =
                maker.apply(level -> arts.computeIfAbsent(Project.folderOf(level), unused -> Inputs.art(level, err)));
        requireFree();
        Inputs.write(file, page.getBytes(StandardCharsets.UTF_8));
    }
}
