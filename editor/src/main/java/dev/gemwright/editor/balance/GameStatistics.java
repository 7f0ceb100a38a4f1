package dev.gemwright.editor.balance;

import atlantafx.base.theme.Styles;
import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.art.Captions;
import dev.gemwright.editor.balance.chart.BalanceNodes;
import dev.gemwright.editor.balance.model.LevelResults;
import dev.gemwright.editor.canvas.PieceIcon;
import dev.gemwright.editor.measure.RateWords;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.ui.Tooltips;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.GoalType;
import dev.gemwright.engine.model.LossReason;
import dev.gemwright.engine.sim.Rate;
import dev.gemwright.engine.sim.Results;
import java.util.Comparator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** What the games felt like, why they were lost, and which goal held them up. */
final class GameStatistics extends VBox {
    private final Art art;
    private final Label attempts = value("attempts");
    private final Label nearMisses = value("near-misses");
    private final Label shuffles = value("shuffles");
    private final VBox reasons = new VBox();
    private final VBox goals = new VBox();

    GameStatistics(Art art) {
        this.art = art;
        String aboutMisses = "Games that were lost, but that two more moves, or the time for them, would have won.\n"
                + "These make players try again.";
        String aboutShuffles = "Games in which the board had to be shuffled at least once.\n"
                + "Many mean too little room or too many colours.";
        getChildren()
                .addAll(
                        line("Attempts per win", attempts, "How many tries it takes on average to pass the level"),
                        line("Near misses", nearMisses, aboutMisses),
                        line("Games with a shuffle", shuffles, aboutShuffles),
                        reasons,
                        goals);
        Stream.of(this, reasons, goals).forEach(box -> box.getStyleClass().add("figures"));
    }

    void show(LevelResults report) {
        Results results = report.results();
        attempts.setText(
                report.wins() == 0
                        ? RateWords.NOTHING
                        : Wording.decimal(1 / results.winRate().value()));
        nearMisses.setText(
                report.hasLimit() ? RateWords.percent(results.nearMisses().value()) : RateWords.NOTHING);
        shuffles.setText(RateWords.percent(results.gamesWithShuffle().value()));
        reasons.getChildren().clear();
        goals.getChildren().clear();
        if (report.losses() > 0) {
            showReasons(report);
            showGoals(report);
        }
    }

    private void showReasons(LevelResults report) {
        reasons.getChildren().add(Nodes.label("WHY GAMES ARE LOST", "caption"));
        Results results = report.results();
        Stream.of(LossReason.values())
                .filter(reason -> results.losses(reason) > 0)
                .sorted(Comparator.comparingLong(results::losses).reversed())
                .forEach(reason -> {
                    Label share = value("loss-" + reason.keyword());
                    share.setText(RateWords.percent(new Rate(results.losses(reason), report.losses()).value()));
                    boolean gaveUp = reason == LossReason.OUT_OF_MOVES && !report.hasLimit();
                    String name = gaveUp ? "Not won in " + report.limit() + " moves" : reason.words();
                    reasons.getChildren().add(line(name, share, "The share of the lost games that ended this way"));
                });
    }

    private void showGoals(LevelResults report) {
        goals.getChildren().add(Nodes.label("WHAT HOLDS THE BOT UP", "caption"));
        IntStream.range(0, report.level().config().goals().size())
                .boxed()
                .sorted(Comparator.<Integer>comparingLong(report.results()::goalUnmet)
                        .reversed())
                .forEach(index -> goals.getChildren().add(goal(report, index)));
        goals.getChildren().get(1).getStyleClass().add("worst");
    }

    private Node goal(LevelResults report, int index) {
        GoalDef goal = report.level().config().goals().get(index);
        long unmet = report.results().goalUnmet(index);
        double share = new Rate(unmet, report.losses()).value();
        Label figure = value("goal-" + index);
        figure.setText(RateWords.percent(share));
        ProgressBar bar = Nodes.styled(new ProgressBar(share), Styles.SMALL);
        bar.setMaxWidth(Double.MAX_VALUE);
        double left = (double) report.results().goalLeft(index) / (double) unmet;
        String toGo = left < 100 ? Wording.decimal(left) : Wording.number(Math.round(left));
        Label note = Nodes.label(
                unmet == 0
                        ? "Always done"
                        : toGo
                                + (goal.type() == GoalType.CLEAR_ALL ? "" : " of " + Wording.number(goal.count()))
                                + " still to go",
                "note");
        Tooltips.add(note, "What this goal still asked for, on average, when it was not done");
        String about = "The share of the lost games in which this goal was not done";
        VBox text = new VBox(2, line(Captions.of(goal, art.loadedSkin()), figure, about), bar, note);
        HBox.setHgrow(text, Priority.ALWAYS);
        return BalanceNodes.row(new PieceIcon(art.goal(goal), 34), text);
    }

    private static Label value(String id) {
        Label value = Nodes.named("balance-" + id, Nodes.label(RateWords.NOTHING, "value"));
        value.setMinWidth(USE_PREF_SIZE);
        return value;
    }

    private static Node line(String name, Label value, String tooltip) {
        Label label = Nodes.growing(new Label(name));
        Tooltips.add(label, tooltip);
        Tooltips.add(value, tooltip);
        return new HBox(label, value);
    }
}
