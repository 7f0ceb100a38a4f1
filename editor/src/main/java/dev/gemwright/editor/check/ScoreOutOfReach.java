package dev.gemwright.editor.check;

import dev.gemwright.editor.tools.settings.Goals;
import dev.gemwright.engine.check.Fix;
import dev.gemwright.engine.check.Problem;
import dev.gemwright.engine.check.Severity;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.GoalType;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.LossReason;
import dev.gemwright.engine.sim.Bot;
import dev.gemwright.engine.sim.GameRecord;
import dev.gemwright.engine.sim.Simulation;
import dev.gemwright.engine.sim.Trial;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A score goal of which no bot gets half. The games have fixed seeds and a fixed number of moves, so the answer is
 * always the same. They stop as soon as one gets half, so a normal level costs about half of one game.
 */
final class ScoreOutOfReach {
    private static final int CASUAL_GAMES = 12;
    private static final int EXPERT_GAMES = 4;
    /** A game's moves times its board's cells. A longer game is cut short, and its score scaled up. */
    private static final int WORK = 8_000;

    private ScoreOutOfReach() {}

    /** Takes a level with no errors. It finds nothing if the thread is interrupted, and leaves the flag set. */
    static List<Problem> check(Level level) {
        List<GoalDef> goals = level.config().goals();
        Optional<Integer> highest = IntStream.range(0, goals.size())
                .boxed()
                .filter(index -> goals.get(index).type() == GoalType.SCORE)
                .max(Comparator.comparingLong(index -> goals.get(index).count()));
        try {
            return highest.isEmpty() ? List.of() : check(level, highest.get());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return List.of();
        } catch (BoardException someSeedsGiveNoStart) {
            return List.of();
        }
    }

    private static List<Problem> check(Level level, int index) throws InterruptedException {
        BoardConfig config = level.config();
        long asked = config.goals().get(index).count();
        Trial own = Trial.of(level, Bot.DEFAULT);
        int limit = own.hasLimit() ? own.limit() : Limits.MAX_MOVES;
        int moves = Math.min(limit, affordableMoves(config));
        if (moves == 0) {
            return List.of();
        }
        double scale = (double) limit / moves;
        // A game that ends before it is cut short has its final score, but one that goes on could get any.
        long enough = !own.hasLimit() ? (asked + 1) / 2 : (long) Math.ceil(asked / 2.0 / scale);
        Level trial = level.toBuilder()
                .config(config.toBuilder()
                        .goals(List.of(GoalDef.score(enough)))
                        .timeLimit(null)
                        .moveLimit(moves)
                        .build())
                .build();
        List<Long> scores = new ArrayList<>();
        for (Bot bot : List.of(Bot.CASUAL, Bot.EXPERT)) {
            Simulation simulation = new Simulation(Trial.of(trial, bot).withHorizon(moves), 1);
            for (int games = 1; games <= (bot == Bot.CASUAL ? CASUAL_GAMES : EXPERT_GAMES); games++) {
                GameRecord game = simulation.playTo(games).records().get(games - 1);
                boolean cutShort = game.loss() == LossReason.OUT_OF_MOVES;
                if (game.won() || (cutShort && !own.hasLimit())) {
                    return List.of();
                }
                scores.add(cutShort ? Math.round((double) game.score() * scale) : game.score());
            }
        }
        Collections.sort(scores);
        long usual = scores.get(scores.size() / 2) / 10 * 10;
        return List.of(new Problem(
                "score-out-of-reach",
                Severity.WARNING,
                "A goal asks for " + asked + " points, but the best of " + scores.size() + " bot games scored "
                        + (moves < limit ? "about " : "") + scores.get(scores.size() - 1) + ".",
                List.of(),
                usual == 0
                        ? List.of()
                        : List.of(new Fix("Ask for " + usual, old -> Goals.setCount(old, index, usual)))));
    }

    /** 0 if even one move would take too long. */
    private static int affordableMoves(BoardConfig config) {
        int cells = config.cols() * config.rows();
        // Every pair of cells is then a move to try.
        return WORK / (config.swapAnywhere() ? Math.max(cells, cells * cells / 16) : cells);
    }
}
