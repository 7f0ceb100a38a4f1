package dev.gemwright.editor.players;

import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonNumber;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.sim.Rate;
import dev.gemwright.engine.tree.Members;
import dev.gemwright.engine.tree.Node;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/**
 * A model of the players' win rate: its log odds are the intercept plus each weight times the log odds of a bot's measure.
 *
 * @param margin half of a prediction's interval, in log odds
 * @param levels how many it was fitted to
 * @param meanError by how much it missed the levels that it had not been fitted to, from 0 to 1
 * @param botError by how much the casual bot's own win rate misses them
 * @param spearman the rank correlation of those predictions with the players' rates
 * @param forTargets whether the project's targets are for its predictions
 */
public record Calibration(
        double intercept,
        Map<BotMeasure, Double> weights,
        double margin,
        int levels,
        double meanError,
        double botError,
        double spearman,
        boolean forTargets) {
    public Prediction predict(Map<BotMeasure, Rate> measures) {
        double logOdds = intercept;
        for (Map.Entry<BotMeasure, Double> weight : weights.entrySet()) {
            logOdds += weight.getValue() * BotMeasure.logOdds(Objects.requireNonNull(measures.get(weight.getKey())));
        }
        return new Prediction(share(logOdds), share(logOdds - margin), share(logOdds + margin));
    }

    /** Has the bots measure a level that has goals. */
    public Prediction predict(Level level, int threads) throws InterruptedException {
        return predict(BotMeasure.of(level, threads, () -> {}));
    }

    public Calibration withForTargets(boolean used) {
        return new Calibration(intercept, weights, margin, levels, meanError, botError, spearman, used);
    }

    /** How good it is, in two sentences. */
    public String summary() {
        return "On levels that it was not fitted to, the model misses the players’ win rate by "
                + Wording.decimal(100 * meanError)
                + " points on average, and the casual bot by " + Wording.decimal(100 * botError)
                + ". It ranks " + Wording.counted(levels, "level") + " as the players do with a correlation of "
                + String.format(Locale.ROOT, "%.2f", spearman) + ", where 1 is the very same order.";
    }

    static double share(double logOdds) {
        return 1 / (1 + Math.exp(-logOdds));
    }

    static Calibration read(Node node) {
        return node.object(fields -> new Calibration(
                signed(fields.required("intercept")),
                fields.required("weights").object(given -> {
                    Map<BotMeasure, Double> weights = new EnumMap<>(BotMeasure.class);
                    for (BotMeasure measure : BotMeasure.values()) {
                        given.ifPresent(measure.keyword(), weight -> weights.put(measure, weight.amount()));
                    }
                    return weights;
                }),
                fields.required("margin").amount(),
                fields.required("levels").integer(0, Integer.MAX_VALUE),
                fields.required("meanError").amount(),
                fields.required("botError").amount(),
                signed(fields.required("spearman")),
                fields.optional("forTargets", Node::flag, false)));
    }

    JsonObject json() {
        Members given = Members.brief();
        weights.forEach((measure, weight) -> given.put(measure.keyword(), Json.of(weight.doubleValue())));
        return Members.brief()
                .put("intercept", Json.of(intercept))
                .put("weights", given.build())
                .put("margin", Json.of(margin))
                .put("levels", levels)
                .put("meanError", Json.of(meanError))
                .put("botError", Json.of(botError))
                .put("spearman", Json.of(spearman))
                .put("forTargets", forTargets)
                .build();
    }

    private static double signed(Node node) {
        if (node.json() instanceof JsonNumber number && Double.isFinite(number.doubleValue())) {
            return number.doubleValue();
        }
        throw node.expected("a number");
    }
}
