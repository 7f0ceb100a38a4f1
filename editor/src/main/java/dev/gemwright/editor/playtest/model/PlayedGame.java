package dev.gemwright.editor.playtest.model;

import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.LossReason;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.presenter.GamePresenter;
import dev.gemwright.engine.presenter.animation.Animation;
import dev.gemwright.engine.presenter.gesture.InputDevice;
import dev.gemwright.engine.presenter.session.PlaySession;
import dev.gemwright.engine.presenter.session.PlayedMove;
import dev.gemwright.engine.sim.Bot;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A game in the studio, which can also play itself, go on after its last move, and be stepped through. */
public final class PlayedGame extends GamePresenter {
    private final Autoplay autoplay;

    /** Whether watching follows the moves on the timeline, and not the bot. */
    private boolean recorded;

    public PlayedGame(PlaySession session) {
        super(session, InputDevice.MOUSE);
        autoplay = new Autoplay(session);
    }

    @Override
    public boolean awaitsMove() {
        return super.awaitsMove() && !isWatching();
    }

    @Override
    public boolean needsClock() {
        return super.needsClock() || isWatching();
    }

    @Override
    public void advance(double seconds) {
        super.advance(seconds);
        if (isSettled() && autoplay.isDueAfter(seconds * speed().factor())) {
            if (recorded && session().canRedo()) {
                redo();
                autoplay.set(session().canRedo());
                return;
            }
            int before = session().position();
            autoplay.move(this::playForBot);
            autoplay.set(isOpen() && session().position() > before);
        }
    }

    @Override
    public void play(@Nullable Move move) {
        int before = session().position();
        super.play(move);
        recorded &= session().position() == before;
    }

    private void playForBot(@Nullable Move move) {
        play(move);
        stopTime();
    }

    public void playHint() {
        play(session().hint());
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
            gestures().reset();
            interrupt();
            stopTime();
        }
        autoplay.set(on && isOpen());
    }

    /** Plays these moves from the deal. Watching follows them, not the bot, until the player makes another. */
    public void watch(List<Move> moves) {
        moves.forEach(session()::play);
        session().goTo(0);
        recorded = true;
        watch(true);
    }

    public int stepCount() {
        PlayedMove last = session().lastTurn();
        return last == null ? 0 : last.result().steps().size();
    }

    /** Goes a step on (1) or back (-1). The real board comes after the last step, and the first comes after it. */
    public void stepBy(int direction) {
        showStep(direction < 0 && step() == NO_STEP ? stepCount() - 1 : Math.max(0, step() + direction));
    }

    /** Whether the game was lost only because the moves or the time ran out. */
    public boolean canAddMoves() {
        LossReason reason = session().state().lossReason();
        return (reason == LossReason.OUT_OF_MOVES || reason == LossReason.OUT_OF_TIME)
                && session().hint() != null;
    }

    /** Grants these moves, or the time that they take a bot. */
    public void addMoves(int count) {
        if (canAddMoves()) {
            Move more = secondsLeft() == null
                    ? new Move.AddMoves(count)
                    : new Move.AddSeconds(count * BoardConfig.SECONDS_PER_MOVE);
            show(Animation.of(session().play(more)));
        }
    }

    @Override
    protected void interrupt() {
        super.interrupt();
        autoplay.set(false);
    }
}
