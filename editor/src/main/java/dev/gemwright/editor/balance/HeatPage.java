package dev.gemwright.editor.balance;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.balance.chart.BalanceNodes;
import dev.gemwright.editor.balance.chart.ChartCard;
import dev.gemwright.editor.balance.chart.HeatMap;
import dev.gemwright.editor.balance.model.LevelResults;
import dev.gemwright.editor.tools.Box;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.sim.Results;
import java.util.HashMap;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import javafx.scene.Node;
import javafx.scene.layout.GridPane;

/** Where on the board games are lost, and where they are played. */
final class HeatPage implements ReportTab.Page {
    private final HeatMap left;
    private final HeatMap matches;
    private final ChartCard leftCard;
    private final ChartCard matchesCard;
    private final GridPane grid = BalanceNodes.grid(2, 1);

    HeatPage(Art art) {
        left = new HeatMap("balance-left-board", art);
        matches = new HeatMap("balance-matches-board", art);
        leftCard = new ChartCard("balance-left", left);
        matchesCard = new ChartCard("balance-matches", matches);
        left.onPoint(leftCard::point);
        matches.onPoint(matchesCard::point);
        String about = "How often a lost game ended with something on this cell that a goal still wanted";
        leftCard.setTitle("What is left in lost games", about);
        matchesCard.setTitle(
                "Where matches happen", "How often each cell is part of a match. Dark cells are hard to reach.");
        grid.addRow(0, leftCard, matchesCard);
    }

    @Override
    public Node node() {
        return grid;
    }

    @Override
    public void show(LevelResults report) {
        Results results = report.results();
        Map<XY, Double> stuck =
                heat(report, at -> 100.0 * (double) results.leftInLosses(at) / (double) report.losses());
        if (!report.hasGoals()) {
            leftCard.showNothing("The level has no goals.");
        } else if (report.losses() == 0) {
            leftCard.showNothing("The bot lost no game.");
        } else if (stuck.isEmpty()) {
            leftCard.showNothing("Lost games left nothing on the board that a goal wanted.");
        } else {
            DoubleFunction<String> percent = value -> value > 0 && value < 1 ? "<1" : String.valueOf(Math.round(value));
            left.show(report.level(), stuck, percent, " %", " of lost games");
            leftCard.show("Per cent of " + Wording.counted(report.losses(), "lost game"));
        }
        Map<XY, Double> matched = heat(report, at -> (double) results.matched(at) / (double) results.games());
        if (matched.isEmpty()) {
            matchesCard.showNothing("The bot made no match.");
        } else {
            matches.show(report.level(), matched, Wording::decimal, "", " matches a game");
            matchesCard.show("Matches in an average game");
        }
    }

    private static Map<XY, Double> heat(LevelResults report, ToDoubleFunction<XY> figure) {
        Map<XY, Double> heat = new HashMap<>();
        for (XY at : Box.of(report.level()).cells()) {
            double value = figure.applyAsDouble(at);
            if (value > 0) {
                heat.put(at, value);
            }
        }
        return heat;
    }
}
