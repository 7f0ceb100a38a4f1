package dev.gemwright.editor.playtest;

import dev.gemwright.editor.playtest.animation.Animation;
import dev.gemwright.editor.playtest.animation.Frame;
import dev.gemwright.editor.playtest.gesture.Gestures;
import dev.gemwright.editor.playtest.gesture.Pointer;
import dev.gemwright.editor.playtest.session.PlaySession;
import dev.gemwright.editor.playtest.session.Turn;
import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.model.XY;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A session as the player meets it: its input, its hint and the animation on show. Time passes only when told to. */
final class Game {
    private final PlaySession session;
    private final Gestures gestures;
    private Animation animation;
    private double elapsed;
    private @Nullable Move hint;

    Game(PlaySession session) {
        this.session = session;
        gestures = new Gestures(session);
        animation = Animation.deal(session.state());
    }

    PlaySession session() {
        return session;
    }

    Frame frame() {
        return animation.at(elapsed);
    }

    boolean isAnimating() {
        return elapsed < animation.duration();
    }

    /** The outcome, once the animation has caught up with it. */
    Outcome shownOutcome() {
        return elapsed < animation.settled() ? Outcome.PLAYING : session.state().outcome();
    }

    @Nullable
    Move hint() {
        return hint;
    }

    Gestures gestures() {
        return gestures;
    }

    List<XY> picked() {
        return gestures.picked();
    }

    String instructions() {
        return gestures.instructions();
    }

    boolean isOpen() {
        return session.state().outcome() == Outcome.PLAYING;
    }

    void advance(double seconds) {
        elapsed = Math.min(animation.duration(), elapsed + seconds);
    }

    /** Jumps to the end of the animation, so that the player sees the board that input applies to. */
    void finish() {
        elapsed = animation.duration();
    }

    /** Ends the animation and any half-made move, for when the player goes away. */
    void rest() {
        finish();
        gestures.reset();
    }

    void press(Pointer at) {
        finish();
        if (isOpen()) {
            gestures.press(at);
        }
    }

    void drag(Pointer to) {
        play(gestures.drag(to, session.state()));
    }

    void release(Pointer at) {
        play(gestures.release(at, session.state()));
    }

    void toggleHint() {
        finish();
        hint = hint == null && isOpen() ? session.hint() : null;
    }

    void playHint() {
        play(session.hint());
    }

    void play(@Nullable Move move) {
        if (move != null && isOpen()) {
            Move asked = hint;
            Turn turn = session.play(move);
            show(animate(turn));
            hint = turn.result().valid() ? null : asked;
        }
    }

    void undo() {
        if (session.canUndo()) {
            BoardSnapshot from = session.state();
            session.undo();
            show(Animation.between(from, session.state()));
        }
    }

    void redo() {
        if (session.canRedo()) {
            session.redo();
            show(animate(session.turns().get(session.position() - 1)));
        }
    }

    private Animation animate(Turn turn) {
        return Animation.of(turn, session.level().config().scoring());
    }

    private void show(Animation next) {
        animation = next;
        elapsed = 0;
        hint = null;
        gestures.reset();
    }
}
