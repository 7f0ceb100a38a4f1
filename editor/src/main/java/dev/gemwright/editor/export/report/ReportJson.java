package dev.gemwright.editor.export.report;

import dev.gemwright.editor.document.LevelOrigin;
import dev.gemwright.editor.document.Target;
import dev.gemwright.editor.players.Prediction;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.LossReason;
import dev.gemwright.engine.sim.Estimate;
import dev.gemwright.engine.sim.Rate;
import dev.gemwright.engine.sim.Results;
import dev.gemwright.engine.tree.JsonPrinter;
import dev.gemwright.engine.tree.Members;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A report for scripts. Its keys are promises. */
public final class ReportJson {
    private ReportJson() {}

    /** A list with a line for each level. */
    public static String of(List<ReportEntry> entries) {
        return lines(entries.stream().map(ReportJson::of).toList());
    }

    public static String lines(List<JsonObject> items) {
        return items.stream().map(JsonPrinter::compact).collect(Collectors.joining(",\n  ", "[\n  ", "\n]\n"));
    }

    public static JsonObject of(ReportEntry entry) {
        Members json = Members.brief().put("file", entry.file().toString());
        return entry instanceof ReportEntry.Failed failed
                ? json.put("error", failed.error()).build()
                : figures(json, (ReportEntry.Measured) entry).build();
    }

    /** Adds a time limit, if there is one, and what the bot was charged under it. */
    public static void timeLimit(Members json, @Nullable Integer seconds) {
        if (seconds != null) {
            json.put("timeLimit", seconds).put("secondsPerMove", BoardConfig.SECONDS_PER_MOVE);
        }
    }

    /** Adds the games, the wins, and their rate with its interval. */
    public static Members winRate(Members json, Rate rate) {
        return json.put("games", rate.games())
                .put("wins", rate.hits())
                .put("winRate", Json.of(rate.value()))
                .put("winRateLow", Json.of(rate.low()))
                .put("winRateHigh", Json.of(rate.high()));
    }

    /** Adds the players' predicted win rate. */
    public static void predicted(Members json, Prediction rate) {
        json.put("predicted", Json.of(rate.value()))
                .put("predictedLow", Json.of(rate.low()))
                .put("predictedHigh", Json.of(rate.high()));
    }

    /** Adds a target, and where a win rate stands against it. */
    public static Members target(Members json, Target target, Estimate rate) {
        return json.put("target", Json.of(target.winRate()))
                .put("targetLow", Json.of(target.low()))
                .put("targetHigh", Json.of(target.high()))
                .put("verdict", target.verdict(rate));
    }

    private static Members figures(Members json, ReportEntry.Measured level) {
        Results results = level.results();
        json.put("name", level.level().name())
                .put("bot", results.trial().bot())
                .put("seed", results.trial().seed())
                .put("moveLimit", level.level().config().moveLimit())
                .put("horizon", results.trial().horizon());
        timeLimit(json, level.level().config().timeLimit());
        winRate(json, results.winRate());
        if (!level.caveat().isEmpty()) {
            json.texts(
                    "unsupported",
                    Lists.mapped(LevelOrigin.unsupportedIn(level.level()), LevelOrigin.Unsupported::what));
        }
        level.target().ifPresent(target -> target(json, target, level.judged()));
        level.predicted().ifPresent(rate -> predicted(json, rate));
        Members losses = Members.brief();
        for (LossReason reason : LossReason.values()) {
            losses.put(reason.keyword(), results.losses(reason));
        }
        return json.put("attemptsPerWin", number(level.attemptsPerWin()))
                .put(
                        "nearMisses",
                        level.knowsNearMisses() ? Json.of(results.nearMisses().hits()) : null)
                .put(results.trial().isTimed() ? "meanSecondsLeft" : "meanMovesLeft", number(level.meanLeft()))
                .put("meanScore", Json.of(results.scores().mean()))
                .put("shuffles", results.shuffles())
                .put("gamesWithShuffle", results.gamesWithShuffle().hits())
                .put("losses", losses.build())
                .put("goals", goals(level))
                .put("moves", results.moves())
                .put("blocksCleared", results.blocksCleared())
                .put("seconds", Json.of(level.seconds()))
                .put(
                        "winsByLimit",
                        !results.trial().showsOtherLimits()
                                ? null
                                : Json.of(Arrays.stream(level.winsByLimit())
                                        .mapToObj(Json::of)
                                        .toList()));
    }

    private static Json goals(ReportEntry.Measured level) {
        List<String> ids = GoalDef.idsOf(level.level().config().goals());
        IntFunction<Json> written = goal -> Members.brief()
                .put("id", ids.get(goal))
                .put("gamesUnmet", level.results().goalUnmet(goal))
                .put("meanRemaining", number(level.meanRemaining(goal)))
                .build();
        return Json.of(IntStream.range(0, ids.size()).mapToObj(written).toList());
    }

    private static @Nullable Json number(OptionalDouble value) {
        return value.isPresent() ? Json.of(value.getAsDouble()) : null;
    }
}
