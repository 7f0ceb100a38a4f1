package dev.gemwright.editor.export.report;

import dev.gemwright.editor.document.LevelNames;
import dev.gemwright.editor.document.LevelOrigin;
import dev.gemwright.editor.document.LimitUnit;
import dev.gemwright.editor.document.Target;
import dev.gemwright.editor.players.Prediction;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.sim.Estimate;
import dev.gemwright.engine.sim.Results;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** One level in a report. */
public sealed interface ReportEntry {
    Path file();

    static List<Measured> measured(List<ReportEntry> entries) {
        return entries.stream()
                .filter(Measured.class::isInstance)
                .map(Measured.class::cast)
                .toList();
    }

    /** A level that could not be read or dealt. */
    record Failed(Path file, String error) implements ReportEntry {}

    /**
     * A level's games, and the wall time that playing them took.
     *
     * @param predicted the players' win rate, if the level's target is for that
     */
    record Measured(Path file, Results results, double seconds, Optional<Prediction> predicted) implements ReportEntry {
        public Measured(Path file, Results results, double seconds) {
            this(file, results, seconds, Optional.empty());
        }

        /** The win rate that the target is for. */
        public Estimate judged() {
            return predicted.isPresent() ? predicted.get() : results.winRate();
        }

        public Level level() {
            return results.trial().level();
        }

        public String title() {
            return LevelNames.title(level(), Optional.of(file));
        }

        public Optional<Target> target() {
            return Target.of(level());
        }

        public Optional<Target.Verdict> verdict() {
            return target().map(target -> target.verdict(judged()));
        }

        public boolean missesTarget() {
            return verdict().orElse(Target.Verdict.ON_TARGET) != Target.Verdict.ON_TARGET;
        }

        /** Without them no game is won, which says nothing of how hard the level is. */
        public boolean hasGoals() {
            return !level().config().goals().isEmpty();
        }

        /** Why its win rate is only approximate, or nothing. */
        String caveat() {
            return LevelOrigin.rateCaveat(level());
        }

        /** The target's range with the verdict, for people. */
        Optional<String> verdictText() {
            return target().map(target -> ReportWords.range(target) + ": "
                    + target.verdict(judged()).words()
                    + predicted.map(rate -> ", " + ReportWords.predicted(rate)).orElse(""));
        }

        long wins() {
            return results.winRate().hits();
        }

        OptionalDouble attemptsPerWin() {
            return wins() == 0
                    ? OptionalDouble.empty()
                    : OptionalDouble.of(1 / results.winRate().value());
        }

        LimitUnit unit() {
            return LimitUnit.of(level());
        }

        /** By how much the limit could have been lower, in its own unit, over the won games of a level that has one. */
        OptionalDouble meanLeft() {
            long wins = wins();
            if (wins == 0 || !results.trial().hasLimit()) {
                return OptionalDouble.empty();
            }
            int limit = results.trial().limit();
            long left = 0;
            for (int moves = 0; moves <= limit; moves++) {
                left += results.winsIn(moves) * (limit - moves);
            }
            return OptionalDouble.of((double) (left * unit().perMove) / (double) wins);
        }

        /** What a goal still asked for, over the lost games in which it was not done. */
        OptionalDouble meanRemaining(int goal) {
            long unmet = results.goalUnmet(goal);
            return unmet == 0
                    ? OptionalDouble.empty()
                    : OptionalDouble.of((double) results.goalLeft(goal) / (double) unmet);
        }

        /** The games that each number of moves from 0 to the horizon, or the time for them, would have won. */
        long[] winsByLimit() {
            long[] wins = new long[results.trial().horizon() + 1];
            for (int limit = 0; limit < wins.length; limit++) {
                wins[limit] = results.winsIn(limit) + (limit == 0 ? 0 : wins[limit - 1]);
            }
            return wins;
        }

        /** Whether games were played far enough past the limit to count them. */
        boolean knowsNearMisses() {
            return results.trial().horizon() >= results.trial().limit() + 2;
        }
    }
}
