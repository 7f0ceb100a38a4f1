package dev.gemwright.editor.playtest.model;

import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.presenter.session.PlaySession;
import dev.gemwright.engine.sim.Bot;
import dev.gemwright.engine.sim.Playout;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Has a bot make a session's moves, with a short pause between them. */
final class Autoplay {
    private static final double PAUSE_SECONDS = 0.35;

    private final PlaySession session;
    private final Deque<Move> planned = new ArrayDeque<>();
    private Bot bot = Bot.DEFAULT;
    private @Nullable Playout playout;

    /** The board on which the bot's game goes on; any other means that the player has stepped in. */
    private @Nullable BoardSnapshot expected;

    private boolean on;
    private double waited;

    Autoplay(PlaySession session) {
        this.session = session;
    }

    boolean isOn() {
        return on;
    }

    void set(boolean wanted) {
        on = wanted;
        waited = 0;
    }

    void setBot(Bot next) {
        if (next != bot) {
            bot = next;
            playout = null;
        }
    }

    /** Lets time pass on a settled board, and says whether the next move is due. */
    boolean isDueAfter(double seconds) {
        waited += seconds;
        return on && waited >= PAUSE_SECONDS;
    }

    /** Hands the bot's next move, or the end of a turn that is still open, to {@code player}, who plays it. */
    void move(Consumer<@Nullable Move> player) {
        if (playout == null || !session.state().equals(expected)) {
            List<Move> opening = session.replayMoves();
            planned.clear();
            if (!session.level().config().autoTick()
                    && session.tutorialStep() == null
                    && !opening.isEmpty()
                    && !(opening.get(opening.size() - 1) instanceof Move.EndTurn)) {
                planned.add(new Move.EndTurn());
                opening.addAll(planned);
            }
            playout = new Playout(session.level(), bot, session.seed(), opening);
        }
        // The time that a bot is charged for a move passes just before its next one.
        while (planned.peek() instanceof Move.Elapse && session.state().outcome() == Outcome.PLAYING) {
            player.accept(planned.poll());
        }
        if (planned.isEmpty()) {
            planned.addAll(playout.next(1));
        }
        player.accept(planned.poll());
        expected = session.state();
    }
}
