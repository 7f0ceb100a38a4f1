package dev.gemwright.engine.sim;

import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.WinBonus;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Stars for a level, with the win bonus under which quicker wins earn more of them.
 *
 * @param stars three rising scores of two significant digits
 * @param bonus the level's own, unless it has none or one that is too small
 */
public record StarSuggestion(List<Long> stars, WinBonus bonus) {
    /** The shares of the wins that fall short of each star. */
    private static final List<Double> SHORT_OF_STAR = List.of(0.0, 0.5, 0.85);

    /** A move that is saved is worth this many moves played, and speed moves the score this many times as much as luck. */
    private static final double WEIGHT_OF_SPEED = 3;

    /** The stars that a level's own bonus must give the quickest third of the wins over the slowest third, on average. */
    private static final double CLEAR_LEAD = 0.5;

    /** Stars that all, about half and about 15 % of the recorded wins reach; of all games, if none was won. */
    public static StarSuggestion from(Results results) {
        BoardConfig config = results.trial().level().config();
        WinBonus own = config.winBonus();
        List<GameRecord> wins =
                results.records().stream().filter(GameRecord::won).toList();
        if (wins.isEmpty() || !results.trial().hasLimit()) {
            return new StarSuggestion(thresholds(wins.isEmpty() ? results.records() : wins, 0), own);
        }
        StarSuggestion kept = new StarSuggestion(thresholds(wins, 0), own);
        if (!own.equals(WinBonus.NONE) && leadOfQuickWins(wins, kept.stars) >= CLEAR_LEAD) {
            return kept;
        }
        int points =
                Math.max(own.pointsPerMove(), enoughPoints(wins, results.trial().limit(), own.pointsPerMove()));
        return new StarSuggestion(thresholds(wins, points - own.pointsPerMove()), own.withPointsPerMove(points));
    }

    /** The level with these stars and this bonus. */
    public Level applyTo(Level level) {
        return level.toBuilder()
                .config(level.config().toBuilder().winBonus(bonus).build())
                .stars(stars)
                .build();
    }

    private static int enoughPoints(List<GameRecord> wins, int limit, long paid) {
        double[] earned = wins.stream()
                .mapToDouble(win -> (double) (win.score() - paid * win.movesLeft()))
                .toArray();
        double[] moves =
                wins.stream().mapToDouble(win -> limit - win.movesLeft()).toArray();
        double perMove = mean(earned) / Math.max(1, mean(moves));
        double luck = deviation(earned) / Math.max(1, deviation(moves));
        long points =
                (long) Math.ceil(Math.min(Limits.MAX_POINTS, WEIGHT_OF_SPEED * Math.max(1, Math.max(perMove, luck))));
        long step = points < 1000 ? 50 : 5 * step(points);
        return (int) Math.min(Limits.MAX_POINTS, (points + step - 1) / step * step);
    }

    private static double leadOfQuickWins(List<GameRecord> wins, List<Long> stars) {
        double[] earned = wins.stream()
                .sorted(Comparator.comparingInt(GameRecord::movesLeft))
                .mapToDouble(win ->
                        stars.stream().filter(needed -> win.score() >= needed).count())
                .toArray();
        int third = earned.length / 3;
        return mean(Arrays.copyOfRange(earned, earned.length - third, earned.length))
                - mean(Arrays.copyOf(earned, third));
    }

    /** The stars for these games, had each move left been worth {@code more} points than it was. */
    private static List<Long> thresholds(List<GameRecord> games, long more) {
        long[] scores = games.stream()
                .mapToLong(game -> game.score() + more * game.movesLeft())
                .sorted()
                .toArray();
        List<Long> stars = new ArrayList<>();
        long last = 0;
        for (double share : SHORT_OF_STAR) {
            long score = scores.length == 0 ? 0 : Math.min(scores[(int) (share * scores.length)], Limits.MAX_COUNT / 2);
            // The first star is rounded down, so that the lowest win has it.
            long step = step(score);
            last = Math.max((score + (stars.isEmpty() ? 0 : step / 2)) / step * step, last + step(last));
            stars.add(last);
        }
        return List.copyOf(stars);
    }

    /** The unit of a score's second digit, and at least 10. */
    private static long step(long score) {
        long step = 10;
        while (score / step >= 100) {
            step *= 10;
        }
        return step;
    }

    private static double mean(double[] values) {
        return Arrays.stream(values).average().orElse(0);
    }

    private static double deviation(double[] values) {
        double mean = mean(values);
        return Math.sqrt(Arrays.stream(values)
                .map(value -> (value - mean) * (value - mean))
                .average()
                .orElse(0));
    }
}
