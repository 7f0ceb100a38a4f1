package dev.gemwright.editor.cli;

import dev.gemwright.editor.export.Export;
import dev.gemwright.editor.export.ExportRefusal;
import dev.gemwright.editor.export.ExportSource;
import dev.gemwright.editor.export.Finding;
import dev.gemwright.editor.export.page.PlaytestRules;
import dev.gemwright.editor.export.page.WebPage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** {@code gemwright export --html}: the levels as one web page. */
final class PageExport {
    static final String IN_THE_WAY =
            "Gemwright did not write this file, or it has been edited since. Choose another name, or add"
                    + " --force to replace it.";

    private PageExport() {}

    static void requirePageName(Path file) {
        if (!WebPage.isNamedAsOne(file)) {
            throw Failure.wrongCall("--html: expected a file name that ends in .html, found \"" + file + "\"");
        }
    }

    /** The result names the page as it is called in its folder. */
    static Export.Result run(List<ExportSource> sources, Path file, PlaytestRules rules, boolean force)
            throws ExportRefusal {
        requirePageName(file);
        WebPage page = WebPage.of(sources, rules);
        if (!force && !WebPage.isFree(file)) {
            throw new ExportRefusal(Finding.error(file, "in-the-way", IN_THE_WAY));
        }
        try {
            page.write(file);
        } catch (IOException e) {
            throw new ExportRefusal(Finding.error(file, "not-written", String.valueOf(e.getMessage())));
        }
        return Export.Result.of(page.stems(), List.of(String.valueOf(file.getFileName())), page.warnings());
    }
}
