package dev.gemwright.editor.app;

import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.project.Desk;
import dev.gemwright.editor.export.ExportRefusal;
import dev.gemwright.editor.export.LevelExport;
import java.io.IOException;
import java.nio.file.Path;

/** Exports the open level as it stands, saved or not. */
final class ExportAction {
    private static final String REFUSED = "The level was not exported";

    private final Desk desk;
    private final Destinations destinations;
    private final Notices notices;
    private final Runnable showProblems;

    ExportAction(Desk desk, Destinations destinations, Notices notices, Runnable showProblems) {
        this.showProblems = showProblems;
        this.desk = desk;
        this.destinations = destinations;
        this.notices = notices;
    }

    void run() {
        desk.settle().ifPresent(this::export);
    }

    private void export(LevelDocument document) {
        LevelExport export;
        try {
            export = LevelExport.of(document.level());
        } catch (ExportRefusal e) {
            showProblems.run();
            notices.failBesideDock(REFUSED, String.valueOf(e.getMessage()));
            return;
        }
        try {
            Path target = destinations.toExport(document).orElse(null);
            if (target != null) {
                export.write(target, document.file().orElse(null));
                notices.done(
                        "Exported to " + target.getFileName(),
                        "in " + target.toAbsolutePath().getParent());
            }
        } catch (ExportRefusal | IOException e) {
            notices.fail(REFUSED, String.valueOf(e.getMessage()));
        }
    }
}
