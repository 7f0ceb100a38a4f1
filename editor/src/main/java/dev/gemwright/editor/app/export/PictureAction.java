package dev.gemwright.editor.app.export;

import dev.gemwright.editor.app.files.FileLocations;
import dev.gemwright.editor.app.shell.WorkspaceHost;
import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.disk.AtomicFile;
import dev.gemwright.editor.document.project.OpenLevels;
import dev.gemwright.editor.export.PictureFormat;
import dev.gemwright.editor.picture.Picture;
import dev.gemwright.editor.ui.Command;
import dev.gemwright.editor.ui.Notices;
import dev.gemwright.editor.ui.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;

/** Writes the board that shows as a PNG or an SVG. */
public record PictureAction(
        OpenLevels openLevels, WorkspaceHost host, Art art, FileLocations locations, Notices notices) {
    private static final int CELL_PIXELS = 128;

    /** A large board gets smaller cells, as the window waits for its picture. */
    private static final int MAX_SIDE = 2560;

    public Command command() {
        return new Command(
                        "export-picture",
                        "Export Picture…",
                        MaterialDesignI.IMAGE_OUTLINE,
                        () -> openLevels.commitInput().ifPresent(this::export))
                .tooltip("Write the board that shows as a PNG or an SVG")
                .enabledWhen(openLevels.hasLevel());
    }

    private void export(LevelDocument document) {
        Picture picture = host.active().flatMap(Workspace::picture).orElseGet(() -> Picture.of(document.level()));
        Path file = locations.toPicture(document).orElse(null);
        if (file == null) {
            return;
        }
        int cell = Math.min(CELL_PIXELS, PictureFormat.cellWithin(picture, MAX_SIDE));
        try {
            byte[] bytes = PictureFormat.of(file)
                    .orElseThrow()
                    .bytes(picture, art, cell, document.level().name());
            openLevels.saver().perform(() -> AtomicFile.write(file, bytes));
            notices.done(
                    "Exported to " + file.getFileName(),
                    "in " + file.toAbsolutePath().getParent());
        } catch (IOException e) {
            notices.fail("The picture was not exported", String.valueOf(e.getMessage()));
        }
    }
}
