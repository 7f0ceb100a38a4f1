package dev.gemwright.engine.presenter;

import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.Booster;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.model.TutorialStep;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.presenter.animation.Animation;
import dev.gemwright.engine.presenter.animation.AnimationPlayer;
import dev.gemwright.engine.presenter.animation.Frame;
import dev.gemwright.engine.presenter.animation.Speed;
import dev.gemwright.engine.presenter.drawing.Pen;
import dev.gemwright.engine.presenter.drawing.Pose;
import dev.gemwright.engine.presenter.gesture.BoosterGesture;
import dev.gemwright.engine.presenter.gesture.Gestures;
import dev.gemwright.engine.presenter.gesture.InputDevice;
import dev.gemwright.engine.presenter.gesture.Lane;
import dev.gemwright.engine.presenter.gesture.Pointer;
import dev.gemwright.engine.presenter.marks.GestureMarks;
import dev.gemwright.engine.presenter.marks.MoveMarks;
import dev.gemwright.engine.presenter.session.Forecast;
import dev.gemwright.engine.presenter.session.Lookahead;
import dev.gemwright.engine.presenter.session.PlaySession;
import dev.gemwright.engine.presenter.session.PlayedMove;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A session with its input, its hint and the animation on show. Time passes only when {@link #advance} is called. */
public class GamePresenter {
    /** The {@link #step} while the real board shows. */
    public static final int NO_STEP = -1;

    /** A viewer's longest step of time. After a stall the animation is late, which is better than a part skipped. */
    public static final double LONGEST_FRAME_SECONDS = 0.1;

    private static final double HINT_PULSE_SECONDS = 1.2;
    private static final String FOLLOW_TUTORIAL = "First make the move that is shown.";

    private final PlaySession session;
    private final Gestures gestures;
    private final AnimationPlayer player;
    private int step = NO_STEP;
    private @Nullable Frame stepFrame;
    private @Nullable Move hint;
    private double hintAge;
    private @Nullable Move highlighted;
    private boolean previews;
    private boolean ranks;
    /** A time limit runs from the player's first move, and stops whenever the game is looked back on or left. */
    private boolean timeRuns;

    private double millisOwed;

    public GamePresenter(PlaySession session, InputDevice device) {
        this.session = session;
        gestures = new Gestures(session, device);
        player = new AnimationPlayer(Animation.deal(session.state()));
        faceTutorial();
    }

    public PlaySession session() {
        return session;
    }

    public Gestures gestures() {
        return gestures;
    }

    /** The pieces and numbers to show now. */
    public Frame frame() {
        return stepFrame != null ? stepFrame : player.frame().posed(gestures.poses());
    }

    /** Draws what lies over the board at rest. The {@link Frame#effects} come in front of it. */
    public void drawMarks(Pen pen) {
        if (!awaitsMove()) {
            return;
        }
        MoveMarks moves = new MoveMarks(pen, session);
        Forecast forecast = forecast();
        TutorialStep due = session.tutorialStep();
        if (due != null) {
            moves.teach(due, gestures.pulled().isEmpty() && gestures.chain().isEmpty());
        }
        if (hint != null && gestures.pulled().isEmpty()) {
            moves.hint(hint, hintAge / HINT_PULSE_SECONDS);
        }
        // After the hint, which would hide the numbers.
        if (ranks && forecast == null && gestures.booster() == null && gestures.held() == null) {
            moves.rank(gestures);
        }
        new GestureMarks(pen, session, gestures).draw(forecast);
        if (highlighted != null) {
            moves.show(highlighted);
        }
    }

    public boolean isOpen() {
        return session.state().outcome() == Outcome.PLAYING;
    }

    public boolean isAnimating() {
        return player.isRunning();
    }

    /** Whether every block is in its place, though sparks may still fly. */
    public boolean isSettled() {
        return player.isSettled();
    }

    /** Whether the real board shows, at rest, and the next move is the player's. */
    public boolean awaitsMove() {
        return isOpen() && !isAnimating() && step == NO_STEP;
    }

    /** Whether anything will change as time passes. */
    public boolean needsClock() {
        return isAnimating() || timeRuns || (hint != null && hintAge < HINT_PULSE_SECONDS);
    }

    /** The outcome, once the animation has caught up with it. */
    public Outcome shownOutcome() {
        return isSettled() ? session.state().outcome() : Outcome.PLAYING;
    }

    public void advance(double seconds) {
        player.advance(seconds);
        hintAge += seconds;
        if (timeRuns) {
            passTime(seconds);
        }
    }

    /** The whole seconds on the clock, or null if the level has no time limit. */
    public @Nullable Integer secondsLeft() {
        Integer left = frame().counters().millisLeft();
        return left == null ? null : (Math.max(0, left - session.waited()) + 999) / 1000;
    }

    /** Stops the clock of a time limit until the next move. */
    public void stopTime() {
        timeRuns = false;
    }

    /** Whether the win bonus is on show, which {@link #finish} skips. */
    public boolean showsWinBonus() {
        return player.showsWinBonus();
    }

    /** The reactions of the last move, one for each kind of piece and reaction. */
    public List<Step.React> reactions() {
        PlayedMove last = session.lastTurn();
        return last == null
                ? List.of()
                : PlayedMove.distinctReactions(last.result().steps());
    }

    public Speed speed() {
        return player.speed();
    }

    public void setSpeed(Speed speed) {
        player.setSpeed(speed);
    }

    /** Jumps to the end of the animation, so that the player sees the board that input applies to. */
    public void finish() {
        interrupt();
        player.finish();
    }

    /** Ends the animation and any half-made move, and puts the booster down. */
    public void cancel() {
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

    /** The second button turns blocks back in a mode that turns them, and cancels in any other. */
    public void pressSecondary(Pointer at) {
        if (gestures.mode().rotates() && gestures.booster() == null) {
            press(at);
        } else {
            cancel();
        }
    }

    public void drag(Pointer to) {
        playDragged(() -> gestures.drag(to));
    }

    public void release(Pointer at) {
        playDragged(() -> gestures.release(at));
    }

    /** Picks up the booster in this slot if it has a use left, or puts it down if it is being aimed. */
    public void pickBooster(List<Booster> offered, int slot) {
        finish();
        BoosterGesture aimed = gestures.booster();
        if (aimed != null && aimed.slot() == slot) {
            gestures.reset();
        } else if (session.tutorialStep() != null) {
            gestures.refuse(FOLLOW_TUTORIAL);
        } else if (isOpen() && slot < offered.size() && offered.get(slot).count() > 0) {
            play(gestures.take(offered.get(slot).action(), slot));
        }
    }

    /** Plays a move, unless a tutorial asks for another. */
    public void play(@Nullable Move move) {
        if (move == null || !isOpen()) {
            return;
        }
        TutorialStep due = session.tutorialStep();
        if (due != null && !means(move, due)) {
            gestures.reset();
            gestures.refuse(FOLLOW_TUTORIAL);
            return;
        }
        Move asked = hint;
        // The time may have run out behind an animation that this move cuts short.
        boolean late = timeRuns && session.wouldRunOut((int) millisOwed);
        PlayedMove played = session.play(late ? new Move.Elapse((int) millisOwed) : due != null ? due.move() : move);
        boolean valid = played.result().valid();
        show(Animation.of(played));
        timeRuns = isOpen()
                && session.state().millisLeft() != null
                && (timeRuns || valid)
                && session.tutorialStep() == null;
        millisOwed = 0;
        if (!valid) {
            hint = asked;
            gestures.refuse(gestures.whyNot(move));
        }
    }

    public void undo() {
        if (session.canUndo()) {
            goTo(session.position() - 1);
        }
    }

    public void redo() {
        if (session.canRedo()) {
            session.redo();
            stopTime();
            show(Animation.of(Objects.requireNonNull(session.lastTurn())));
        }
    }

    /** Goes to the board as it was after this many moves. */
    public void goTo(int moves) {
        if (moves == session.position()) {
            finish();
        } else {
            BoardSnapshot from = session.state();
            session.goTo(moves);
            stopTime();
            show(Animation.between(from, session.state()));
        }
    }

    public @Nullable Move hint() {
        return hint;
    }

    /** Shows the best move and changes to the mode that makes it, or hides it again. */
    public void toggleHint() {
        finish();
        hint = hint == null && isOpen() ? session.hint() : null;
        hintAge = 0;
        if (hint != null) {
            gestures.use(gestures.modeFor(hint));
        }
    }

    /** Whether to preview any move that is pointed at, and not only a booster's; and whether to number the best moves. */
    public void setAids(boolean previews, boolean ranks) {
        this.previews = previews;
        this.ranks = ranks;
        gestures.setWaitsForRelease(previews);
    }

    /** Shows and previews a move that is chosen away from the board, until the board changes. */
    public void highlight(@Nullable Move move) {
        highlighted = move;
    }

    /** The move being previewed, legal or not. */
    public @Nullable Move previewed() {
        if (!awaitsMove()) {
            return null;
        }
        return highlighted != null ? highlighted : previews || gestures.booster() != null ? gestures.intent() : null;
    }

    /** What the {@link #previewed} move is sure to do, if there is one and it is legal. */
    public @Nullable Forecast forecast() {
        Move move = previewed();
        return move == null ? null : session.lookahead().forecast(move);
    }

    /** The index of the last move's step that the board is shown after. */
    public int step() {
        return step;
    }

    /** Shows the board as a step of the last move left it; the real board, if there is no such step. */
    public void showStep(int index) {
        cancel();
        hint = null;
        PlayedMove last = session.lastTurn();
        if (last != null && index >= 0 && index < last.result().steps().size()) {
            stopTime();
            step = index;
            stepFrame = Animation.after(last, index + 1);
        }
    }

    /** Called whenever the player steps in or the board changes. It brings back the real board. */
    protected void interrupt() {
        step = NO_STEP;
        stepFrame = null;
    }

    /** Starts the animation of a change that has been made to the session. */
    protected final void show(Animation next) {
        interrupt();
        player.show(next);
        hint = null;
        highlighted = null;
        gestures.reset();
        faceTutorial();
    }

    private void faceTutorial() {
        TutorialStep due = session.tutorialStep();
        if (due != null) {
            gestures.use(gestures.modeFor(due.move()));
        }
    }

    /** A tap anywhere in the step's group means the step too, as does a slide to the same place the other way round. */
    private boolean means(Move move, TutorialStep due) {
        if (due.accepts(move)) {
            return true;
        }
        Lookahead ahead = session.lookahead();
        if (move instanceof Move.Tap && due.move() instanceof Move.Tap) {
            Forecast made = ahead.forecast(move);
            return made != null
                    && made.cleared()
                            .equals(Objects.requireNonNull(ahead.forecast(due.move()))
                                    .cleared());
        }
        Lane lane = Lane.of(session.state(), move);
        return lane != null
                && lane.equals(Lane.of(session.state(), due.move()))
                && lane.shortest(Lane.distanceOf(move)) == lane.shortest(Lane.distanceOf(due.move()));
    }

    private void passTime(double seconds) {
        millisOwed += 1000 * seconds;
        Move.Elapse whole = new Move.Elapse((int) millisOwed);
        if (!session.wouldRunOut(whole.millis())) {
            session.play(whole);
            millisOwed -= whole.millis();
        } else if (isSettled()) {
            play(whole);
        }
    }

    /** Plays the move that a pointer event completes, if any, from where the drag has left the held block. */
    private void playDragged(Supplier<@Nullable Move> event) {
        XY held = gestures.held();
        Pose pose = held == null ? null : gestures.poses().get(held);
        Block block = held == null
                ? null
                : session.state().grid().get(held.y() * session.state().cols() + held.x());
        Move move = event.get();
        play(move);
        if (move != null && block != null && pose != null && isAnimating()) {
            player.skipTo(block.id(), pose);
        }
    }
}
