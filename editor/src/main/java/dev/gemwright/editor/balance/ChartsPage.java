package dev.gemwright.editor.balance;

import dev.gemwright.editor.balance.chart.BalanceNodes;
import dev.gemwright.editor.balance.chart.ChartCard;
import dev.gemwright.editor.balance.chart.SharePlot;
import dev.gemwright.editor.balance.model.LevelResults;
import dev.gemwright.editor.document.LimitUnit;
import dev.gemwright.editor.document.Target;
import dev.gemwright.editor.measure.RateWords;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.util.RoundSteps;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.sim.Rate;
import dev.gemwright.engine.sim.Results;
import dev.gemwright.engine.sim.Scores;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleFunction;
import java.util.function.DoubleToIntFunction;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.layout.GridPane;

/** The win rate at each limit, what is left of the limit at a win, and the scores. */
final class ChartsPage implements ReportTab.Page {
    private static final int MAX_POINTS = 200;
    private static final int MAX_BARS = 30;

    private final SharePlot curve = new SharePlot();
    private final SharePlot moves = new SharePlot();
    private final SharePlot scores = new SharePlot();
    private final ChartCard curveCard = card("balance-curve", curve);
    private final ChartCard movesCard = card("balance-moves", moves);
    private final ChartCard scoresCard = card("balance-scores", scores);
    private final GridPane grid = BalanceNodes.grid(2, 2);

    private final IntConsumer setLimit;
    private final BooleanSupplier forPlayers;

    /** {@code forPlayers} says that the target is not for the bot, whose curve then does not show it. */
    ChartsPage(IntConsumer setLimit, BooleanSupplier forPlayers) {
        this.forPlayers = forPlayers;
        this.setLimit = setLimit;
        grid.add(curveCard, 0, 0, 2, 1);
        grid.addRow(1, movesCard, scoresCard);
    }

    @Override
    public Node node() {
        return grid;
    }

    @Override
    public void show(LevelResults report) {
        // Without goals nothing is won, and the scores have the page to themselves.
        boolean winnable = report.hasGoals();
        Nodes.setShown(curveCard, winnable);
        Nodes.setShown(movesCard, winnable);
        int corner = winnable ? 1 : 0;
        GridPane.setConstraints(scoresCard, corner, corner, 2 - corner, 2 - corner);
        if (winnable) {
            showCurve(report);
            showMoves(report);
        }
        showScores(report);
    }

    private void showCurve(LevelResults report) {
        Results results = report.results();
        LimitUnit unit = report.unit();
        curveCard.setTitle(
                (forPlayers.getAsBoolean() ? "The bot’s win rate against " : "Win rate against ") + unit.limitName,
                "How often the bot would win" + unit.pace() + " if the level gave more or fewer " + unit.noun
                        + "s. The band is the 95 % interval. Click the curve to set the limit.");
        int horizon = results.trial().horizon();
        if (!results.trial().showsOtherLimits()) {
            curveCard.showNothing(LimitUnit.WITHHELD);
            return;
        }
        if (results.winRateAt(horizon).hits() == 0) {
            curveCard.showNothing("The bot won no game, even with " + unit.counted(report.limitFor(horizon)) + ".");
            return;
        }
        int last = Math.max(1, report.hasLimit() ? horizon : longestWin(results, horizon));
        int count = Math.min(MAX_POINTS, last);
        List<SharePlot.Point> points = new ArrayList<>();
        for (long i = 0; i <= count; i++) {
            int limit = (int) (i * last / count);
            Rate rate = results.winRateAt(limit);
            points.add(new SharePlot.Point(report.limitFor(limit), rate.value(), rate.low(), rate.high()));
        }
        List<SharePlot.Mark> marks = new ArrayList<>();
        Optional<Double> target = Target.of(report.level())
                .filter(aim -> !forPlayers.getAsBoolean())
                .map(Target::winRate);
        target.ifPresent(
                aim -> marks.add(new SharePlot.Mark(false, aim, "Target " + RateWords.percent(aim), "target")));
        int now = report.limitFor(report.limit());
        if (report.hasLimit()) {
            marks.add(new SharePlot.Mark(true, now, "Now " + unit.counted(now), "now"));
        }
        // Only limits that differ from the level's by whole moves were played.
        DoubleToIntFunction movesAt = x -> report.limit() + (int) Math.round((x - now) / unit.perMove);
        DoubleFunction<String> words = x -> "With " + unit.counted(report.limitFor(movesAt.applyAsInt(x))) + ": "
                + RateWords.rate(results.winRateAt(movesAt.applyAsInt(x))) + ". Click to set it.";
        curve.showLine(points, marks, words);
        curve.onClick(x -> setLimit.accept(Math.min(unit.most, report.limitFor(Math.max(1, movesAt.applyAsInt(x))))));
        String unlimited = "The level has no move limit. This is what each limit would give.";
        curveCard.show(report.hasLimit() ? neighbours(report) : unlimited);
    }

    /** The win rates five moves, or the time for them, either side of the limit. */
    private static String neighbours(LevelResults report) {
        boolean timed = report.unit() == LimitUnit.SECONDS;
        String time = report.unit().brief(5 * report.unit().perMove);
        String more = (timed ? time : "Five") + " more: " + percentAt(report.results(), report.limit() + 5) + ".";
        return (timed ? time + " less: " : "Five moves fewer: ") + percentAt(report.results(), report.limit() - 5)
                + ". " + (report.limit() + 5 > report.results().trial().horizon() ? "" : more);
    }

    private void showMoves(LevelResults report) {
        boolean limited = report.hasLimit();
        LimitUnit unit = report.unit();
        movesCard.setTitle(
                limited ? unit.heading() + " left at a win" : "Moves needed to win",
                "The share of the wins at each count. Wins with little left feel close; with much, easy.");
        if (report.wins() == 0) {
            movesCard.showNothing("The bot won no game.");
            return;
        }
        Results results = report.results();
        long[] wins = new long[report.limit() + 1];
        Arrays.setAll(wins, count -> results.winsIn(limited ? report.limit() - count : count));
        int most =
                IntStream.range(0, wins.length).filter(i -> wins[i] > 0).max().orElse(0);
        int width = (int) RoundSteps.atLeast((most + 1.0) / MAX_BARS);
        List<SharePlot.Bar> bars = new ArrayList<>();
        for (int from = 0; from <= Math.max(most, 5); from += width) {
            long sum = Arrays.stream(wins).skip(from).limit(width).sum();
            bars.add(new SharePlot.Bar(
                    (from - 0.5) * unit.perMove,
                    (from + width - 0.5) * unit.perMove,
                    (double) sum / (double) report.wins()));
        }
        String noun = limited ? " left: " : " needed: ";
        moves.showBars(bars, List.of(), x -> {
            SharePlot.Bar bar = barAt(bars, x);
            long from = (long) Math.ceil(bar.from() / unit.perMove);
            return (width == 1 ? "" : from * unit.perMove + "–") + unit.counted((from + width - 1) * unit.perMove)
                    + noun + RateWords.percent(bar.height()) + " of wins";
        });
        long total = IntStream.rangeClosed(0, most).mapToLong(i -> i * wins[i]).sum();
        movesCard.show(
                unit.brief(Wording.decimal((double) (total * unit.perMove) / (double) report.wins())) + " on average");
    }

    private void showScores(LevelResults report) {
        boolean won = report.wins() > 0;
        Scores all = won ? report.results().winningScores() : report.results().scores();
        String games = won ? "wins" : "games";
        scoresCard.setTitle(
                won ? "Scores at a win" : "Scores", "The share of the " + games + " at each score, and the stars.");
        List<Long> stars = report.level().stars();
        // One freak cascade should not squeeze all the other games into a corner: the last bar takes the rest.
        long top =
                Math.max(all.quantile(0.995), stars.stream().max(Long::compare).orElse(1L));
        long width = RoundSteps.atLeast((double) top / MAX_BARS);
        List<SharePlot.Bar> bars = new ArrayList<>();
        for (long from = 0; from <= top; from += width) {
            long count = all.between(from, from + width > top ? Long.MAX_VALUE : from + width);
            bars.add(new SharePlot.Bar((double) from, (double) (from + width), (double) count / (double) all.count()));
        }
        List<SharePlot.Mark> marks = IntStream.range(0, stars.size())
                .mapToObj(i -> new SharePlot.Mark(true, stars.get(i).doubleValue(), (i + 1) + "★", "star"))
                .toList();
        scores.showBars(bars, marks, x -> {
            long from = (long) barAt(bars, x).from();
            return Wording.number(from) + " or more: " + reaching(all, from) + " of " + games;
        });
        scoresCard.show(
                stars.isEmpty()
                        ? Wording.number(Math.round(all.mean())) + " on average. The level has no stars."
                        : IntStream.range(0, stars.size())
                                .mapToObj(i -> (i + 1) + "★ " + reaching(all, won && i == 0 ? 0 : stars.get(i)))
                                .collect(Collectors.joining(",  ", "", " of " + games)));
    }

    private static String reaching(Scores scores, long score) {
        return RateWords.percent(new Rate(scores.between(score, Long.MAX_VALUE), scores.count()).value());
    }

    private static String percentAt(Results results, int limit) {
        return RateWords.percent(results.winRateAt(Math.max(0, limit)).value());
    }

    private static int longestWin(Results results, int horizon) {
        return IntStream.rangeClosed(0, horizon)
                .filter(count -> results.winsIn(count) > 0)
                .max()
                .orElse(0);
    }

    private static SharePlot.Bar barAt(List<SharePlot.Bar> bars, double x) {
        return bars.stream().filter(bar -> x < bar.to()).findFirst().orElse(bars.get(bars.size() - 1));
    }

    private static ChartCard card(String id, SharePlot plot) {
        ChartCard card = new ChartCard(id, plot);
        plot.onPoint(card::point);
        return card;
    }
}
