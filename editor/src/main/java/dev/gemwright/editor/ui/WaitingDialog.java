package dev.gemwright.editor.ui;

import dev.gemwright.editor.document.disk.FileWorker;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Window;

/** Does work on files in the background. If it takes long, a dialog says so and keeps the studio from being used meanwhile. */
public record WaitingDialog(Window owner, String doing) implements FileWorker {
    private static final long UNNOTICED_MILLIS = 250;
    private static final Executor THREAD = Background.serialUntilDone("file-work");

    @Override
    public <T> T await(FileWorker.Work<T> work) throws IOException {
        CompletableFuture<T> result = CompletableFuture.supplyAsync(
                () -> {
                    try {
                        return work.run();
                    } catch (IOException e) {
                        throw new CompletionException(e);
                    }
                },
                THREAD);
        CompletableFuture<Boolean> ended = result.handle((value, failure) -> true);
        if (owner.isShowing()
                && !ended.copy()
                        .completeOnTimeout(false, UNNOTICED_MILLIS, TimeUnit.MILLISECONDS)
                        .join()) {
            showUntil(ended);
        }
        try {
            return result.join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof IOException failure) {
                throw failure;
            }
            throw e;
        }
    }

    private void showUntil(CompletableFuture<Boolean> ended) {
        ProgressBar bar = new ProgressBar();
        bar.setPrefWidth(380);
        // A dialog's window may stay at its least height, where the bar would otherwise have none.
        bar.setMinHeight(Region.USE_PREF_SIZE);
        // A dialog with no button cannot be closed until it has a result.
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.initOwner(owner);
        dialog.setTitle("Gemwright");
        dialog.setHeaderText(doing);
        dialog.getDialogPane().setContent(new VBox(bar));
        THREAD.execute(() -> {
            ended.join();
            Platform.runLater(() -> dialog.setResult(ButtonType.OK));
        });
        dialog.showAndWait();
    }
}
