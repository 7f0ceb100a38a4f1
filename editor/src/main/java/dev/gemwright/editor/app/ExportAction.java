package dev.gemwright.editor.app;

import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.project.Desk;
import dev.gemwright.editor.export.ExportRefusal;
import dev.gemwright.editor.export.LevelExport;
import java.io.IOException;
import java.nio.file.Path;

/** Exports the open level as it stands, saved or not. */
final class ExportAction {
    private final Desk desk;
    private final Destinations destinations;
    private final Notices notices;

    ExportAction(Desk desk, Destinations destinations, Notices notices) {
        this.desk = desk;
        this.destinations = destinations;
        this.notices = notices;
    }

    void run() {
        desk.settle().ifPresent(this::export);
    }

    private void export(LevelDocument document) {
        try {
            LevelExport export = LevelExport.of(document.level());
            Path target = destinations.toExport(document).orElse(null);
            if (target != null) {
                export.write(target, document.file().orElse(null));
                notices.done(
                        "Exported to " + target.getFileName(),
                        "in " + target.toAbsolutePath().getParent());
            }
        } catch (ExportRefusal | IOException e) {
            notices.fail("The level was not exported", String.valueOf(e.getMessage()));
        }
    }
}
