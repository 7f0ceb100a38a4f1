package dev.gemwright.editor.playtest.model;

import dev.gemwright.editor.playtest.animation.Animation;
import dev.gemwright.editor.playtest.animation.Frame;
import dev.gemwright.editor.playtest.animation.Projector;
import dev.gemwright.editor.playtest.animation.Speed;
import dev.gemwright.editor.playtest.gesture.Gestures;
import dev.gemwright.editor.playtest.gesture.Pointer;
import dev.gemwright.editor.playtest.session.PlaySession;
import dev.gemwright.editor.playtest.session.PlayedMove;
import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.model.LossReason;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.sim.Bot;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A session as the player meets it: its input, its hint and the animation on show. Time passes only when told to. */
public final class PlayedGame {
    /** The {@link #step} while the real board shows. */
    public static final int NO_STEP = -1;

    private final PlaySession session;
    private final Gestures gestures;
    private final Projector projector;
    private final Autoplay autoplay;
    private boolean recorded;
    private int step = NO_STEP;
    private @Nullable Frame still;
    private @Nullable Move hint;

    public PlayedGame(PlaySession session) {
        this.session = session;
        gestures = new Gestures(session);
        autoplay = new Autoplay(session);
        projector = new Projector(Animation.deal(session.state()));
    }

    public PlaySession session() {
        return session;
    }

    public Frame frame() {
        return still != null ? still : projector.frame();
    }

    public boolean isAnimating() {
        return projector.isRunning();
    }

    /** Whether the real board shows, at rest, and the next move is the player's. */
    public boolean awaitsMove() {
        return isOpen() && !needsClock() && step == NO_STEP;
    }

    /** Whether anything will happen as time passes. */
    public boolean needsClock() {
        return isAnimating() || isWatching();
    }

    /** The outcome, once the animation has caught up with it. */
    public Outcome shownOutcome() {
        return projector.isSettled() ? session.state().outcome() : Outcome.PLAYING;
    }

    public @Nullable Move hint() {
        return hint;
    }

    public Gestures gestures() {
        return gestures;
    }

    public List<XY> picked() {
        return gestures.picked();
    }

    public String instructions() {
        return gestures.instructions();
    }

    public boolean isOpen() {
        return session.state().outcome() == Outcome.PLAYING;
    }

    public void advance(double seconds) {
        projector.advance(seconds);
        if (projector.isSettled()
                && autoplay.isDueAfter(seconds * projector.speed().factor())) {
            if (recorded && session.canRedo()) {
                redo();
                autoplay.set(session.canRedo());
                return;
            }
            int before = session.position();
            autoplay.move(this::play);
            autoplay.set(isOpen() && session.position() > before);
        }
    }

    public void setSpeed(Speed speed) {
        projector.setSpeed(speed);
    }

    /** Chooses who plays while the game is watched. */
    void setBot(Bot bot) {
        autoplay.setBot(bot);
    }

    public boolean isWatching() {
        return autoplay.isOn();
    }

    /** Has the game play itself until the outcome or any input; a pause lets the move on show run out. */
    public void watch(boolean on) {
        if (on) {
            gestures.reset();
            interrupt();
        }
        autoplay.set(on && isOpen());
    }

    /** Plays these moves from the deal. Watching follows them, not the bot, until the player makes another. */
    public void watch(List<Move> moves) {
        moves.forEach(session::play);
        session.goTo(0);
        recorded = true;
        watch(true);
    }

    /** The index of the last move's step that the board is shown after. */
    public int step() {
        return step;
    }

    public int stepCount() {
        PlayedMove turn = session.lastTurn();
        return turn == null ? 0 : turn.result().steps().size();
    }

    /** Shows the board as a step of the last move left it; the real board, if there is no such step. */
    public void showStep(int index) {
        rest();
        hint = null;
        PlayedMove turn = session.lastTurn();
        if (turn != null && index >= 0 && index < stepCount()) {
            step = index;
            still = Animation.after(turn, session.level().config().scoring(), index + 1);
        }
    }

    /** Goes a step on (1) or back (-1). The real board comes after the last step, and the first comes after it. */
    public void stepBy(int direction) {
        showStep(direction < 0 && step == NO_STEP ? stepCount() - 1 : Math.max(0, step + direction));
    }

    /** Jumps to the end of the animation, so that the player sees the board that input applies to. */
    public void finish() {
        interrupt();
        projector.finish();
    }

    /** Ends the animation and any half-made move, for when the player goes away. */
    public void rest() {
        finish();
        gestures.reset();
    }

    public void press(Pointer at) {
        // A press aimed at a board of the past only brings the real one back.
        boolean real = step == NO_STEP;
        finish();
        if (real && isOpen()) {
            gestures.press(at);
        }
    }

    public void drag(Pointer to) {
        play(gestures.drag(to, session.state()));
    }

    public void release(Pointer at) {
        play(gestures.release(at, session.state()));
    }

    public void toggleHint() {
        finish();
        hint = hint == null && isOpen() ? session.hint() : null;
    }

    public void playHint() {
        play(session.hint());
    }

    public void play(@Nullable Move move) {
        if (move != null && isOpen()) {
            Move asked = hint;
            PlayedMove turn = session.play(move);
            show(animate(turn));
            hint = turn.result().valid() ? null : asked;
            recorded &= !turn.result().valid();
        }
    }

    /** Whether the game was lost for want of moves alone. */
    public boolean canAddMoves() {
        return session.state().lossReason() == LossReason.OUT_OF_MOVES && session.hint() != null;
    }

    public void addMoves(int count) {
        if (canAddMoves()) {
            show(animate(session.play(new Move.AddMoves(count))));
        }
    }

    public void undo() {
        if (session.canUndo()) {
            goTo(session.position() - 1);
        }
    }

    /** Travels to the board as it was after this many moves. */
    public void goTo(int moves) {
        if (moves == session.position()) {
            finish();
        } else {
            BoardSnapshot from = session.state();
            session.goTo(moves);
            show(Animation.between(from, session.state()));
        }
    }

    public void redo() {
        if (session.canRedo()) {
            session.redo();
            show(animate(Objects.requireNonNull(session.lastTurn())));
        }
    }

    private Animation animate(PlayedMove turn) {
        return Animation.of(turn, session.level().config().scoring());
    }

    private void interrupt() {
        autoplay.set(false);
        step = NO_STEP;
        still = null;
    }

    private void show(Animation next) {
        interrupt();
        projector.show(next);
        hint = null;
        gestures.reset();
    }
}
