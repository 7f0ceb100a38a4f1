package dev.gemwright.engine.sim;

import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.model.TutorialStep;
import dev.gemwright.engine.rules.eval.BoardEvaluator;
import dev.gemwright.engine.rules.eval.MoveEvaluator;
import dev.gemwright.engine.rules.grid.RulesListener;
import dev.gemwright.engine.rules.match.MoveList;
import dev.gemwright.engine.rules.state.Progress;
import dev.gemwright.engine.rules.state.Rng;
import dev.gemwright.engine.rules.state.Setup;
import dev.gemwright.engine.rules.state.State;
import dev.gemwright.engine.rules.turn.Game;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** One thread's search: it keeps the best boards after each move, and starts again with a wider beam until it wins. */
final class BeamSearch {
    /** The moves that are tried from one board. */
    private static final int BRANCHES = 48;

    /** The cells of all the boards that are kept after one move, which bounds the memory. */
    private static final int MAX_CELLS = 100_000;

    /** Up to this much is added to a board's worth at random, so that no two passes or threads go the same way. */
    private static final double JITTER = 1;

    /** The moves of a game so far, linked from the last to the first. */
    private record MoveNode(@Nullable MoveNode before, Move move) {}

    private record Position(State state, @Nullable MoveNode line, double worth) {}

    /** Tells boards apart well enough to keep two orders of the same moves from filling the beam. */
    private record BoardKey(long stream, long score, double worth) {}

    private final Game game;
    private final Game child;
    private final Progress progress;
    private final State start;
    private final Shortlist branches;
    private final BoardEvaluator boardEvaluator;
    private final Rng jitter;
    private final BooleanSupplier over;
    private final int limit;

    /** What follows each move while the game goes on: its time, and the end of the turn. */
    private final List<Move> afterMove = new ArrayList<>();

    private final Deque<State> spare = new ArrayDeque<>();

    /** The moves of the tutorial. */
    private @Nullable MoveNode opening;

    private @Nullable MoveNode best;
    private long bestScore;
    private boolean won;
    private boolean pruned;

    BeamSearch(Level level, long seed, int number, BooleanSupplier over) {
        this.over = over;
        Setup setup = new Setup(level.config(), level.cells());
        game = new Game(setup.newState(), RulesListener.SILENT);
        game.deal(setup, seed & Limits.MAX_SEED);
        for (TutorialStep step;
                (step = game.tutorialStep()) != null
                        && game.outcomes.outcome() == Outcome.PLAYING
                        && game.play(step.move()); ) {
            opening = new MoveNode(opening, step.move());
        }
        best = opening;
        bestScore = game.state.progress.score;
        start = game.state.copy();
        child = new Game(start.copy(), RulesListener.SILENT);
        progress = child.state.progress;
        branches = new Shortlist(new MoveEvaluator(game), BRANCHES);
        boardEvaluator = new BoardEvaluator(child);
        jitter = new Rng(number);
        Trial trial = Trial.of(level, Bot.DEFAULT);
        limit = trial.mostMoves();
        if (trial.isTimed()) {
            afterMove.add(BotRunner.TIME_OF_A_MOVE);
        }
        if (!level.config().autoTick()) {
            afterMove.add(new Move.EndTurn());
        }
    }

    Solution search() {
        won = game.outcomes.outcome() == Outcome.WON;
        pruned = game.outcomes.outcome() == Outcome.PLAYING;
        int widest = MAX_CELLS / start.geometry.size();
        for (int width = 1; pruned && shouldContinue(); width = Math.min(3 * width, widest)) {
            pruned = false;
            pass(width);
        }
        Deque<Move> moves = new ArrayDeque<>();
        for (MoveNode line = best; line != null; line = line.before()) {
            moves.addFirst(line.move());
        }
        return new Solution(List.copyOf(moves), won, bestScore);
    }

    private boolean shouldContinue() {
        return !won && !over.getAsBoolean();
    }

    private void pass(int width) {
        List<Position> beam = List.of(new Position(keep(start), opening, 0));
        while (!beam.isEmpty() && shouldContinue()) {
            PriorityQueue<Position> next = new PriorityQueue<>(Comparator.comparingDouble(Position::worth));
            Set<BoardKey> seen = new HashSet<>();
            for (Position position : beam) {
                if (shouldContinue()) {
                    branch(position, next, seen, width);
                }
                spare.push(position.state());
            }
            beam = new ArrayList<>(next);
        }
    }

    private void branch(Position from, PriorityQueue<Position> next, Set<BoardKey> seen, int width) {
        game.state.copyFrom(from.state());
        MoveList legal = game.legalMoves();
        branches.fill(legal, jitter.pick(legal.size()));
        pruned |= branches.size < legal.size();
        for (int i = 0; i < branches.size && shouldContinue(); i++) {
            MoveNode line = play(from, legal, branches.moves[i]);
            won = progress.outcome == Outcome.WON;
            if (won || progress.score >= bestScore) {
                best = line;
                bestScore = progress.score;
            }
            if (progress.outcome != Outcome.PLAYING || progress.moveCount >= limit) {
                continue;
            }
            double worth = boardEvaluator.worth();
            // Different boards can have the same key, so one is dropped only when the beam is full.
            if (!seen.add(new BoardKey(progress.rng.state(), progress.score, worth)) && next.size() == width) {
                pruned = true;
                continue;
            }
            next.add(new Position(keep(child.state), line, worth + JITTER * jitter.draw() / Limits.MAX_SEED));
            if (next.size() > width) {
                spare.push(next.remove().state());
                pruned = true;
            }
        }
    }

    private MoveNode play(Position from, MoveList legal, int move) {
        child.state.copyFrom(from.state());
        child.play(legal, move);
        MoveNode line = new MoveNode(from.line(), legal.unpack(move));
        for (int i = 0; i < afterMove.size() && progress.outcome == Outcome.PLAYING; i++) {
            child.play(afterMove.get(i));
            line = new MoveNode(line, afterMove.get(i));
        }
        return line;
    }

    private State keep(State state) {
        State kept = spare.poll();
        if (kept == null) {
            return state.copy();
        }
        kept.copyFrom(state);
        return kept;
    }
}
