package dev.gemwright.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.ui.WaitingDialog;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SlowDiskTest {
    @RegisterExtension
    final StudioDriver studio = new StudioDriver();

    @Test
    void slowWorkShowsADialogUntilItEndsAndThenItsFailure() {
        Window window = studio.node("template-jelly").getScene().getWindow();
        CompletableFuture<Void> diskAnswers = new CompletableFuture<>();
        CompletableFuture<String> failure = new CompletableFuture<>();
        Platform.runLater(() -> {
            try {
                new WaitingDialog(window, "Saving…").perform(() -> {
                    diskAnswers.join();
                    throw new IOException("the disk is full");
                });
            } catch (IOException e) {
                failure.complete(e.getMessage());
            }
        });
        try {
            studio.awaitThat("the dialog", this::saysSaving);
            assertThat(failure).isNotDone();
            Node track =
                    studio.robot().lookup(".dialog-pane .progress-bar .track").query();
            studio.awaitThat(
                    "a bar that can be seen",
                    () -> track.getLayoutBounds().getHeight() > 0
                            && track.localToScene(track.getLayoutBounds()).getMaxY()
                                    <= track.getScene().getHeight());
        } finally {
            diskAnswers.complete(null);
        }
        studio.awaitThat("the dialog gone", () -> !saysSaving() && failure.isDone());
        assertThat(failure).isCompletedWithValue("the disk is full");
    }

    private boolean saysSaving() {
        return studio.robot()
                .lookup(".dialog-pane")
                .lookup("Saving…")
                .tryQuery()
                .isPresent();
    }
}
