package dev.gemwright.editor.design.pieces;

import dev.gemwright.editor.document.project.PieceChange;
import dev.gemwright.editor.ui.Background;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.ProgressBar;
import javafx.stage.Window;

/** Does work on files in the background. If it takes long, a dialog says so and keeps the studio from being used meanwhile. */
record WaitingDialog(Window owner, String doing) implements PieceChange.Worker {
    private static final long UNNOTICED_MILLIS = 250;
    private static final Executor THREAD = Background.serialUntilDone("piece-change");

    @Override
    public <T> T await(PieceChange.Work<T> work) throws IOException {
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
        if (!ended.copy()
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
        bar.getStyleClass().add("decision");
        // A dialog with no button cannot be closed until it has a result.
        Dialog<ButtonType> dialog = PieceDialogs.dialog(owner, "Gemwright", bar);
        dialog.setHeaderText(doing);
        THREAD.execute(() -> {
            ended.join();
            Platform.runLater(() -> dialog.setResult(ButtonType.OK));
        });
        dialog.showAndWait();
    }
}
