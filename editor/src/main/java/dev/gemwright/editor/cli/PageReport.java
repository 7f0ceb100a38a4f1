package dev.gemwright.editor.cli;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.export.page.WebPage;
import dev.gemwright.editor.export.report.ReportEntry;
import dev.gemwright.editor.export.report.ReportPage;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** {@code gemwright simulate --html}: the report as one web page. */
record PageReport(Path file, boolean force) {
    /** Asked before the games too, so that they are not played in vain. */
    void requireFree() {
        PageExport.requirePageName(file);
        Inputs.requireFolderFor("--html", file);
        if (!force && !WebPage.isFree(file)) {
            throw Failure.of(file, PageExport.IN_THE_WAY);
        }
    }

    void write(List<ReportEntry> entries, PrintWriter err) {
        Map<Optional<Path>, Art> arts = new HashMap<>();
        String page = ReportPage.of(
                entries, level -> arts.computeIfAbsent(Project.folderOf(level), unused -> Inputs.art(level, err)));
        requireFree();
        Inputs.write(file, page.getBytes(StandardCharsets.UTF_8));
    }
}
