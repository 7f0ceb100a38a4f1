package dev.gemwright.editor.export.report;

import dev.gemwright.editor.util.Wording;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/** One figure of a table for people, on a terminal or on a page. */
record Column(String heading, Function<ReportEntry.Measured, String> value) {
    static final List<Column> ALL = List.of(
            new Column("Limit", level -> Objects.toString(level.level().config().moveLimit(), Figures.NONE)),
            new Column(
                    "Win rate",
                    level -> level.hasGoals()
                            ? Figures.percent(level.results().winRate().value())
                            : "no goals"),
            new Column(
                    "95% interval",
                    level -> level.hasGoals() ? Figures.interval(level.results().winRate()) : Figures.NONE),
            new Column("Attempts", level -> Figures.tenths(level.attemptsPerWin())),
            new Column(
                    "Near misses",
                    level -> level.knowsNearMisses()
                            ? Figures.percent(level.results().nearMisses().value())
                            : Figures.NONE),
            new Column("Moves left", level -> Figures.tenths(level.meanMovesLeft())),
            new Column(
                    "Mean score",
                    level -> Wording.number(Math.round(level.results().scores().mean()))));
}
