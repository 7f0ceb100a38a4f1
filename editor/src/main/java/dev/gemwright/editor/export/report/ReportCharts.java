package dev.gemwright.editor.export.report;

import dev.gemwright.editor.document.LimitUnit;
import dev.gemwright.editor.export.svg.Tag;
import dev.gemwright.editor.util.RoundSteps;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.sim.Estimate;
import dev.gemwright.engine.sim.Rate;
import dev.gemwright.engine.sim.Results;
import dev.gemwright.engine.sim.Scores;
import dev.gemwright.engine.sim.Trial;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;

/** The charts of a report's page. */
final class ReportCharts {
    private static final int WIDTH = 300;
    private static final int HEIGHT = 180;
    private static final int MOST_BARS = 30;
    private static final int MOST_POINTS = 150;

    private ReportCharts() {}

    /** Each level's win rate against its target, in order. A point links to its level. */
    static String difficulty(List<ReportEntry> entries) {
        SvgPlot plot = new SvgPlot(1100, 280, 0.5, entries.size() + 0.5, 1);
        plot.labelX(Long::toString);
        StringBuilder curve = new StringBuilder();
        StringBuilder points = new StringBuilder();
        for (int i = 0; i < entries.size(); i++) {
            int number = i + 1;
            if (entries.get(i) instanceof ReportEntry.Measured level && level.hasGoals()) {
                Estimate rate = level.judged();
                level.target()
                        .ifPresent(target ->
                                plot.add(plot.box("target", number - 0.45, target.low(), number + 0.45, target.high())
                                        .empty()));
                curve.append(plot.point(number, rate.value()));
                String mark = tip(number + ". " + level.title() + ": " + ReportWords.percent(rate.value())
                                + (level.predicted().isPresent() ? " predicted for players" : ""))
                        + plot.line("whisker", number, rate.low(), number, rate.high())
                                .empty()
                        + plot.dot(ReportPage.style(level), number, rate.value(), entries.size() > 80 ? 3 : 5)
                                .empty();
                points.append(new Tag("a").with("href", "#level-" + number).around(mark));
            }
        }
        plot.add(SvgPlot.styled("polyline", "trend")
                        .with("points", curve.toString())
                        .empty()
                + points);
        return plot.svg("The win rate of each level, in order");
    }

    static String winRateByLimit(ReportEntry.Measured level) {
        Results results = level.results();
        long[] wins = level.winsByLimit();
        int horizon = wins.length - 1;
        Trial trial = results.trial();
        int widest = Math.max(1, trial.limitFor(horizon));
        SvgPlot plot = new SvgPlot(WIDTH, HEIGHT, 0, widest, 1);
        plot.labelX(ReportCharts::brief);
        level.target()
                .ifPresent(target -> plot.add(plot.box("target", 0, target.low(), widest, target.high())
                        .empty()));
        StringBuilder curve = new StringBuilder();
        StringBuilder band = new StringBuilder();
        int steps = Math.max(1, Math.min(horizon, MOST_POINTS));
        for (long step = 0; step <= steps; step++) {
            int moves = (int) (step * horizon / steps);
            int limit = trial.limitFor(moves);
            Rate rate = new Rate(wins[moves], results.games());
            curve.append(plot.point(limit, rate.value()));
            band.append(plot.point(limit, rate.high())).insert(0, plot.point(limit, rate.low()));
        }
        int limit = trial.limitFor(trial.limit());
        plot.add(SvgPlot.styled("polygon", "band")
                .with("points", band.toString())
                .empty());
        plot.add(SvgPlot.styled("polyline", "curve")
                .with("points", curve.toString())
                .empty());
        plot.add(plot.line("limit", limit, 0, limit, 1).empty());
        plot.add(plot.dot(ReportPage.style(level), limit, results.winRate().value(), 4)
                .empty());
        return plot.svg("The win rate at each " + level.unit().limitName);
    }

    /** Of a level that has a limit and was won. */
    static String movesLeft(ReportEntry.Measured level) {
        int limit = level.results().trial().limit();
        int each = (int) RoundSteps.atLeast((limit + 1.0) / (2 * MOST_BARS));
        long[] counts = new long[limit / each + 1];
        for (int left = 0; left <= limit; left++) {
            counts[left / each] += level.results().winsIn(limit - left);
        }
        LimitUnit unit = level.unit();
        String description = "The share of wins with each number of " + unit.noun + "s left";
        return bars(counts, -0.5 * unit.perMove, each * unit.perMove, level.wins(), description);
    }

    static String scores(ReportEntry.Measured level) {
        Scores scores = level.results().scores();
        // A few lucky games would squeeze the rest into one bar, so the last bar includes them.
        long most = scores.quantile(0.995);
        long least = scores.quantile(0);
        // Scores are kept to within 1 %, so narrower bars would show gaps that are not there.
        long each = RoundSteps.atLeast(Math.max(10, Math.max((double) (most - least) / MOST_BARS, (double) most / 50)));
        long first = least / each * each;
        long[] counts = new long[(int) ((most - first) / each) + 1];
        Arrays.setAll(
                counts,
                bar -> scores.between(
                        first + bar * each, bar == counts.length - 1 ? Long.MAX_VALUE : first + (bar + 1) * each));
        return bars(counts, (double) first, (double) each, scores.count(), "The share of games with each score");
    }

    private static String bars(long[] counts, double first, double each, long total, String description) {
        double highest = (double) Arrays.stream(counts).max().orElse(0) / (double) total;
        SvgPlot plot = new SvgPlot(WIDTH, HEIGHT, first, first + counts.length * each, highest);
        plot.labelX(ReportCharts::brief);
        for (int bar = 0; bar < counts.length; bar++) {
            double share = (double) counts[bar] / (double) total;
            if (share > 0) {
                plot.add(plot.box("bar", first + (bar + 0.08) * each, 0, first + (bar + 0.92) * each, share)
                        .around(tip(Wording.counted(counts[bar], "game"))));
            }
        }
        return plot.svg(description);
    }

    private static String tip(String text) {
        return new Tag("title").text(text);
    }

    private static String brief(long value) {
        int digits = value >= 1_000_000 ? 6 : value >= 1_000 ? 3 : 0;
        return BigDecimal.valueOf(value, digits).stripTrailingZeros().toPlainString()
                + List.of("", "k", "M").get(digits / 3);
    }
}
