package dev.gemwright.editor.app.files;

import dev.gemwright.editor.ui.Notices;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.input.DragEvent;
import javafx.scene.input.TransferMode;

/** Opens the files and folders that are dropped on the window, unless a part of it takes them first. */
public final class FileDrop {
    private FileDrop() {}

    public static void install(Scene scene, Consumer<List<Path>> open, Notices notices) {
        scene.addEventHandler(DragEvent.DRAG_OVER, event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        scene.addEventHandler(DragEvent.DRAG_DROPPED, event -> {
            List<File> files = List.copyOf(event.getDragboard().getFiles());
            event.setDropCompleted(!files.isEmpty());
            // The program that the files came from waits until this handler returns.
            Platform.runLater(() -> {
                try {
                    open.accept(files.stream().map(File::toPath).toList());
                } catch (InvalidPathException e) {
                    notices.fail("Could not open " + e.getInput(), "This system's locale cannot spell that name.");
                }
            });
        });
    }
}
