package dev.gemwright.editor.cli;

import dev.gemwright.editor.document.LimitUnit;
import dev.gemwright.editor.document.Target;
import dev.gemwright.editor.export.report.ReportJson;
import dev.gemwright.editor.export.report.ReportWords;
import dev.gemwright.editor.players.TunedLimit;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.sim.StarSuggestion;
import dev.gemwright.engine.sim.Trial;
import dev.gemwright.engine.sim.Tuning;
import dev.gemwright.engine.tree.Members;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What {@code gemwright tune} found for a level, and how it says so. */
record TuneResult(Level level, Target target, TunedLimit tuned) {
    Tuning.Limit limit() {
        return tuned.limit();
    }

    /** A level's entry in the JSON; it has no suggestion if it could not be played. */
    static JsonObject json(Path file, @Nullable TuneResult suggestion, boolean written, @Nullable String error) {
        Members json = Members.brief().put("file", file.toString());
        if (suggestion != null) {
            suggestion.addTo(json);
        }
        return json.put("written", written).put("error", error).build();
    }

    StarSuggestion stars() {
        return StarSuggestion.from(limit().confirmed());
    }

    boolean fits() {
        return tuned.meets(target);
    }

    String whyNot() {
        LimitUnit unit = LimitUnit.of(level);
        return limit().reached()
                ? "no " + unit.limitName + " is on target; the nearest is " + unit.brief(limit().value())
                : "no " + unit.limitName + " up to " + unit.brief(limit().searched() * unit.perMove)
                        + " reaches a win rate of " + target.winPercent() + "%";
    }

    List<String> lines(Path file) {
        StarSuggestion stars = stars();
        LimitUnit unit = LimitUnit.of(level);
        Integer old = LimitUnit.limitOf(level);
        int bonus = level.config().winBonus().pointsPerMove();
        List<String> lines = new ArrayList<>(List.of(
                file.toString(),
                "  " + unit.limitName + "  " + unit.brief(limit().value()) + " (was "
                        + (old == null ? "none" : unit.brief(old)) + ")",
                "  win rate    " + ReportWords.percent(limit().rate().value()) + " ("
                        + ReportWords.interval(limit().rate())
                        + ") for the " + limit().confirmed().trial().bot().keyword() + " bot on "
                        + Wording.counted(limit().rate().games(), "fresh seed") + unit.pace(),
                "  target      " + ReportWords.range(target) + ": "
                        + target.verdict(tuned.judged()).words()
                        + tuned.predicted()
                                .map(rate -> ", " + ReportWords.predicted(rate))
                                .orElse(""),
                "  stars       " + listed(stars.stars()) + " (were " + listed(level.stars()) + ")"));
        if (stars.bonus().pointsPerMove() != bonus) {
            lines.add("  win bonus   " + Wording.number(stars.bonus().pointsPerMove()) + " for " + unit.eachLeft()
                    + " (was "
                    + (bonus == 0 ? "none" : Wording.number(bonus))
                    + "), set with the stars so that quicker wins earn more");
        }
        return lines;
    }

    private void addTo(Members json) {
        StarSuggestion stars = stars();
        Trial confirmed = limit().confirmed().trial();
        json.put("name", level.name())
                .put("bot", confirmed.bot())
                .put("seed", confirmed.seed())
                .put("oldMoveLimit", level.config().moveLimit())
                .put("oldTimeLimit", level.config().timeLimit())
                .put("moveLimit", confirmed.level().config().moveLimit())
                .put("horizon", limit().searched());
        ReportJson.timeLimit(json, confirmed.level().config().timeLimit());
        ReportJson.winRate(json, limit().rate());
        tuned.predicted().ifPresent(rate -> ReportJson.predicted(json, rate));
        ReportJson.target(json, target, tuned.judged())
                .numbers("stars", stars.stars())
                .put("pointsPerMoveLeft", stars.bonus().pointsPerMove());
    }

    private static String listed(List<Long> stars) {
        return stars.isEmpty() ? "none" : stars.stream().map(Wording::number).collect(Collectors.joining(" / "));
    }
}
