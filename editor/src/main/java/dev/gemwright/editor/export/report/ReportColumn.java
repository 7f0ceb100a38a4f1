package dev.gemwright.editor.export.report;

import dev.gemwright.editor.document.LimitUnit;
import dev.gemwright.editor.util.Wording;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** One figure of a table for people, on a terminal or on a page. */
record ReportColumn(String heading, Function<ReportEntry.Measured, String> value) {
    static final List<ReportColumn> ALL = List.of(
            new ReportColumn(
                    "Limit",
                    level -> Optional.ofNullable(LimitUnit.limitOf(level.level()))
                            .map(level.unit()::brief)
                            .orElse(ReportWords.NONE)),
            new ReportColumn(
                    "Win rate",
                    level -> level.hasGoals()
                            ? ReportWords.percent(level.results().winRate().value())
                            : "no goals"),
            new ReportColumn(
                    "95% interval",
                    level -> level.hasGoals()
                            ? ReportWords.interval(level.results().winRate())
                            : ReportWords.NONE),
            new ReportColumn("Attempts", level -> ReportWords.tenths(level.attemptsPerWin())),
            new ReportColumn(
                    "Near misses",
                    level -> level.knowsNearMisses()
                            ? ReportWords.percent(level.results().nearMisses().value())
                            : ReportWords.NONE),
            new ReportColumn(
                    "Left at a win",
                    level -> level.meanLeft().isEmpty()
                            ? ReportWords.NONE
                            : level.unit().brief(ReportWords.tenths(level.meanLeft()))),
            new ReportColumn(
                    "Mean score",
                    level -> Wording.number(Math.round(level.results().scores().mean()))));
}
