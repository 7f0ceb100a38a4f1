package dev.gemwright.editor.players;

import dev.gemwright.engine.sim.Rate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.distribution.continuous.TDistribution;
import org.hipparchus.stat.correlation.SpearmansCorrelation;
import org.hipparchus.stat.regression.OLSMultipleLinearRegression;

/**
 * Fits a {@link Calibration} by ridge regression on log odds, with no negative weight, and tests it by cross-validation.
 *
 * @param heldOut for each sample, the win rate that a model which never saw it predicts
 */
public record CalibrationFit(Calibration calibration, List<Double> heldOut) {
    public static final int LEAST_LEVELS = 10;
    public static final int LEAST_ATTEMPTS = 20;

    private static final int FOLDS = 10;
    /** Few or very different levels are often served better by two measures than by all. */
    private static final List<Recipe> RECIPES = Stream.of(
                    List.of(BotMeasure.CASUAL, BotMeasure.GREEDY), List.of(BotMeasure.values()))
            .flatMap(measures -> Stream.of(0.3, 3.0, 30.0).map(penalty -> new Recipe(measures, penalty)))
            .toList();
    /** The variance, in log odds, by which any model misses a level however many attempts it has. It keeps one much-played level from deciding the fit. */
    private static final double UNEXPLAINED = 0.1;

    private record Recipe(List<BotMeasure> measures, double penalty) {}

    /** A level with enough attempts to learn from. */
    public record Sample(Map<BotMeasure, Rate> measures, Rate players) {
        double measure(BotMeasure which) {
            return BotMeasure.logOdds(Objects.requireNonNull(measures.get(which)));
        }

        double weight() {
            return 1
                    / (UNEXPLAINED
                            + 1 / ((double) players.hits() + 0.5)
                            + 1 / ((double) (players.games() - players.hits()) + 0.5));
        }
    }

    public static boolean isEnough(Rate players) {
        return players.games() >= LEAST_ATTEMPTS;
    }

    /** Why so few levels will not do, if they will not. */
    public static Optional<String> refusal(long levels) {
        return levels >= LEAST_LEVELS
                ? Optional.empty()
                : Optional.of("too little data: a calibration needs " + LEAST_LEVELS
                        + " levels with goals that each have " + LEAST_ATTEMPTS
                        + " attempts at their present version, and there " + (levels == 1 ? "is 1" : "are " + levels));
    }

    /** The recipe is chosen again within each fold, so that no held-out level has any say in its own prediction. */
    public static CalibrationFit of(List<Sample> samples) {
        double[] predicted = crossValidated(samples, rest -> fit(rest, bestRecipe(rest)));
        double[] players =
                samples.stream().mapToDouble(sample -> sample.players.value()).toArray();
        double[] bot = samples.stream()
                .mapToDouble(sample -> Objects.requireNonNull(sample.measures.get(BotMeasure.CASUAL))
                        .value())
                .toArray();
        double squares = 0;
        double weights = 0;
        for (int i = 0; i < predicted.length; i++) {
            double miss = Math.log(predicted[i] / (1 - predicted[i])) - BotMeasure.logOdds(samples.get(i).players);
            squares += samples.get(i).weight() * miss * miss;
            weights += samples.get(i).weight();
        }
        double margin = new TDistribution(samples.size() - 1.0).inverseCumulativeProbability(0.975)
                * Math.sqrt(squares / weights);
        // Rates that are all alike have no ranks to compare.
        double spearman = new SpearmansCorrelation().correlation(predicted, players);
        Calibration model = fit(samples, bestRecipe(samples));
        return new CalibrationFit(
                new Calibration(
                        model.intercept(),
                        model.weights(),
                        margin,
                        samples.size(),
                        meanError(predicted, players),
                        meanError(bot, players),
                        Double.isNaN(spearman) ? 0 : spearman,
                        true),
                Arrays.stream(predicted).boxed().toList());
    }

    private static Recipe bestRecipe(List<Sample> samples) {
        double[] players =
                samples.stream().mapToDouble(sample -> sample.players.value()).toArray();
        Map<Recipe, Double> errors = new LinkedHashMap<>();
        RECIPES.forEach(recipe ->
                errors.put(recipe, meanError(crossValidated(samples, rest -> fit(rest, recipe)), players)));
        return Collections.min(errors.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    private static double[] crossValidated(List<Sample> samples, Function<List<Sample>, Calibration> fitter) {
        int folds = Math.min(FOLDS, samples.size());
        double[] predicted = new double[samples.size()];
        for (int fold = 0; fold < folds; fold++) {
            int left = fold;
            Calibration model = fitter.apply(IntStream.range(0, samples.size())
                    .filter(i -> i % folds != left)
                    .mapToObj(samples::get)
                    .toList());
            for (int i = fold; i < predicted.length; i += folds) {
                predicted[i] = model.predict(samples.get(i).measures).value();
            }
        }
        return predicted;
    }

    /** The measure with the lowest weight is dropped until none is negative, so that an easier level is never predicted to be harder. */
    private static Calibration fit(List<Sample> samples, Recipe recipe) {
        List<BotMeasure> used = new ArrayList<>(recipe.measures);
        while (true) {
            double[] found = ridge(samples, used, recipe.penalty);
            Map<BotMeasure, Double> weights = new EnumMap<>(BotMeasure.class);
            IntStream.range(0, used.size()).forEach(i -> weights.put(used.get(i), found[i + 1]));
            Optional<Map.Entry<BotMeasure, Double>> negative = weights.entrySet().stream()
                    .min(Map.Entry.comparingByValue())
                    .filter(lowest -> lowest.getValue() < 0);
            if (negative.isEmpty()) {
                return new Calibration(found[0], weights, 0, samples.size(), 0, 0, 0, false);
            }
            used.remove(negative.get().getKey());
        }
    }

    /** The intercept, then the weights. Weighted least squares, with one more row for each weight that pulls it towards 0. */
    private static double[] ridge(List<Sample> samples, List<BotMeasure> used, double penalty) {
        double[][] rows = new double[samples.size() + used.size()][used.size() + 1];
        double[] wanted = new double[rows.length];
        for (int i = 0; i < samples.size(); i++) {
            Sample sample = samples.get(i);
            double scale = Math.sqrt(sample.weight());
            Arrays.setAll(rows[i], column -> column == 0 ? scale : scale * sample.measure(used.get(column - 1)));
            wanted[i] = scale * BotMeasure.logOdds(sample.players);
        }
        for (int i = 0; i < used.size(); i++) {
            rows[samples.size() + i][i + 1] = Math.sqrt(penalty);
        }
        OLSMultipleLinearRegression regression = new OLSMultipleLinearRegression();
        regression.setNoIntercept(true);
        regression.newSampleData(wanted, rows);
        return regression.estimateRegressionParameters();
    }

    private static double meanError(double[] predicted, double[] actual) {
        return IntStream.range(0, actual.length)
                .mapToDouble(i -> Math.abs(predicted[i] - actual[i]))
                .average()
                .orElse(0);
    }
}
