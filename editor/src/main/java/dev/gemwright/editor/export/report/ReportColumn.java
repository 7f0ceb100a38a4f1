package dev.gemwright.editor.export.report;

import dev.gemwright.editor.document.LimitUnit;
import dev.gemwright.editor.util.Wording;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** One figure of a table for people, on a terminal or on a page. */
record ReportColumn(String heading, String meaning, Function<ReportEntry.Measured, String> value) {
    static final List<ReportColumn> ALL = List.of(
            new ReportColumn(
                    "Limit",
                    "The moves, or the seconds, that the level gives.",
                    level -> Optional.ofNullable(LimitUnit.limitOf(level.level()))
                            .map(level.unit()::brief)
                            .orElse(ReportWords.NONE)),
            new ReportColumn(
                    "Win rate",
                    "The share of the games in which the bot did every goal within the limit.",
                    level -> level.hasGoals()
                            ? ReportWords.percent(level.results().winRate().value())
                            : "no goals"),
            new ReportColumn(
                    "95% interval",
                    "Where the win rate would probably settle after endless games, in per cent.",
                    level -> level.hasGoals()
                            ? ReportWords.interval(level.results().winRate())
                            : ReportWords.NONE),
            new ReportColumn(
                    "Attempts",
                    "How many games it takes to win once, on average.",
                    level -> ReportWords.tenths(level.attemptsPerWin())),
            new ReportColumn(
                    "Near misses",
                    "The share of the games that were lost, but that two more moves would have won.",
                    level -> level.knowsNearMisses()
                            ? ReportWords.percent(level.results().nearMisses().value())
                            : ReportWords.NONE),
            new ReportColumn(
                    "Left at a win",
                    "The moves or seconds that a won game had to spare, on average.",
                    level -> level.meanLeft().isEmpty()
                            ? ReportWords.NONE
                            : level.unit().brief(ReportWords.tenths(level.meanLeft()))),
            new ReportColumn(
                    "Mean score",
                    "The score at the end of a game, won or lost, on average.",
                    level -> Wording.number(Math.round(level.results().scores().mean()))));
}
