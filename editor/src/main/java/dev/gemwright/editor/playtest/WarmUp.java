package dev.gemwright.editor.playtest;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.canvas.Images;
import dev.gemwright.editor.picture.Picture;
import dev.gemwright.editor.playtest.board.FramePictures;
import dev.gemwright.editor.ui.LatestWork;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.presenter.animation.Animation;
import dev.gemwright.engine.presenter.session.PlaySession;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Plays a game that nobody sees, so that the first real one finds its code loaded, its pieces drawn and its controls
 * built. It plays the first level to be opened, and a plain one while there is none.
 */
final class WarmUp {
    /** Not while the window's first frame needs the processor. */
    private static final Duration WAIT = Duration.seconds(1.5);
    /** A larger board would hold the window up for longer than it saves. */
    private static final int MOST_CELLS = 16 * 16;

    private static final int MOVES = 4;
    private static final int PIXELS = 360;
    private static final double STRIDE = 0.05;

    private final PauseTransition pause = new PauseTransition(WAIT);
    private final LatestWork work = new LatestWork("play-warm-up");
    // Held, because a mapped value stops following its source once it is collected.
    private final ObservableValue<Level> open;
    private boolean wanted = true;

    /** {@code open} holds null while no level is; {@code show} is given a level once it has been played. */
    WarmUp(ObservableValue<Level> open, Consumer<Level> show) {
        this.open = open;
        pause.setOnFinished(event -> {
            Level level = this.open.getValue();
            wanted = level == null;
            work.start(() -> playUnseen(level), show);
        });
        open.addListener((property, before, now) -> {
            if (before == null && wanted) {
                pause.playFromStart();
            }
        });
        Platform.runLater(() -> {
            if (wanted) {
                pause.play();
            }
        });
    }

    /** For when a real game has begun, which nothing may replace, or the window has closed. */
    void cancel() {
        wanted = false;
        pause.stop();
        work.cancel();
    }

    /** Whether its game is still to begin. */
    boolean isDue() {
        return wanted || pause.getStatus() == PauseTransition.Status.RUNNING;
    }

    /** Plays this level if it suits, or else a plain one, and returns what was played. */
    static Level playUnseen(@Nullable Level open) {
        return Optional.ofNullable(open)
                .filter(level -> level.config().cols() * level.config().rows() <= MOST_CELLS)
                .flatMap(WarmUp::tryToPlay)
                .orElseGet(() -> play(plain()));
    }

    private static Optional<Level> tryToPlay(Level level) {
        try {
            return Optional.of(play(level));
        } catch (BoardException undealt) {
            return Optional.empty();
        }
    }

    private static Level plain() {
        BoardConfig config = BoardConfig.builder(9, 9)
                .colors(5)
                .moveLimit(20)
                .goals(List.of(GoalDef.clearColor(0, 99)))
                .build();
        return Level.builder(config).build();
    }

    private static Level play(Level level) {
        Art art = new Art();
        PlaySession session = new PlaySession(level, level.config().seed());
        Picture picture = Picture.of(session.state(), level);
        run(Animation.deal(session.state()), picture);
        for (int i = 0; i < MOVES; i++) {
            Move move = session.hint();
            if (move != null) {
                run(Animation.of(session.play(move)), picture);
                Images.thumbnail(picture, art, PIXELS, PIXELS);
            }
        }
        return level;
    }

    private static void run(Animation animation, Picture picture) {
        for (int frame = 0; frame * STRIDE < animation.duration(); frame++) {
            FramePictures.show(animation.at(frame * STRIDE), picture);
        }
    }
}
