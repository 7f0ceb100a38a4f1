package dev.gemwright.editor.playtest;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.canvas.Images;
import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.picture.Picture;
import dev.gemwright.editor.playtest.animation.Animation;
import dev.gemwright.editor.playtest.session.PlaySession;
import dev.gemwright.editor.ui.Workspace;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.Move;
import java.util.List;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.util.Duration;

/** Plays a game that nobody sees, so that the first real one finds its code loaded and its controls built. */
final class WarmUp {
    private static final int MOVES = 4;
    private static final int PIXELS = 360;
    private static final double STRIDE = 0.05;

    private WarmUp() {}

    static void start(Workspace play, Pane home) {
        Thread thread = new Thread(
                () -> {
                    Level level = Level.builder(BoardConfig.builder(9, 9)
                                    .colors(5)
                                    .moveLimit(20)
                                    .goals(List.of(GoalDef.clearColor(0, 99)))
                                    .build())
                            .build();
                    rehearse(level);
                    Platform.runLater(() -> build(play, home, level));
                },
                "play-warm-up");
        thread.setDaemon(true);
        // Not while the window's first frame needs the processor.
        PauseTransition pause = new PauseTransition(Duration.seconds(1.5));
        pause.setOnFinished(event -> thread.start());
        Platform.runLater(pause::play);
    }

    private static void rehearse(Level level) {
        Art art = new Art();
        PlaySession session = new PlaySession(level, 1);
        Picture picture = Picture.of(session.state());
        run(Animation.deal(session.state()), picture);
        for (int i = 0; i < MOVES; i++) {
            Move move = session.hint();
            if (move != null) {
                run(Animation.of(session.play(move), level.config().scoring()), picture);
                Images.thumbnail(picture, art, PIXELS, PIXELS);
            }
        }
    }

    private static void run(Animation animation, Picture picture) {
        for (int frame = 0; frame * STRIDE < animation.duration(); frame++) {
            Pictures.show(animation.at(frame * STRIDE), picture);
        }
    }

    // Skins, styles and glyphs are made only in the real scene. The view is hidden before the next frame.
    private static void build(Workspace play, Pane home, Level level) {
        Node view = play.node();
        if (view.getParent() != null) {
            return;
        }
        // Entered before it is in the scene, so that it cannot take the keys.
        play.enter(new LevelDocument(level, null));
        play.leave();
        home.getChildren().add(view);
        view.snapshot(null, null);
        view.setVisible(false);
    }
}
