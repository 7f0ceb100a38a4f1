package dev.gemwright.editor.balance;

import dev.gemwright.editor.balance.model.BalanceHost;
import dev.gemwright.editor.balance.model.BalanceModel;
import dev.gemwright.editor.balance.model.LevelResults;
import dev.gemwright.editor.balance.model.OpeningTests;
import dev.gemwright.editor.balance.model.Tuner;
import dev.gemwright.editor.balance.model.WinFinder;
import dev.gemwright.editor.measure.MeasuringStatus;
import dev.gemwright.editor.ui.Command;
import java.util.List;
import javafx.beans.value.ObservableValue;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** The commands of the Balance workspace. */
final class BalanceCommands {
    final Command moves;
    final Command stars;
    final Command win;
    final Command openings;
    final Command more;

    BalanceCommands(BalanceModel model, BalanceHost host, OpeningTests tests) {
        Tuner tuner = new Tuner(model);
        WinFinder finder = new WinFinder(model, host);
        ObservableValue<MeasuringStatus.Phase> phase =
                model.live.statusProperty().map(MeasuringStatus::phase);
        ObservableValue<Boolean> dealt = phase.map(now -> now != MeasuringStatus.Phase.CANNOT_DEAL);
        ObservableValue<Boolean> winnable =
                phase.map(now -> now != MeasuringStatus.Phase.CANNOT_DEAL && now != MeasuringStatus.Phase.NO_GOALS);
        Runnable setLimit = () -> model.withLevel(tuner::setLimit);
        moves = new Command("balance-set-moves", "Set Moves for the Target", MaterialDesignT.TARGET, setLimit)
                .labelledBy(model.unit().map(unit -> "Set " + unit.heading() + " for the Target"))
                .tooltip("Set the limit that gives the target win rate, and confirm it on fresh seeds")
                .shortcut("Shortcut+T")
                .enabledWhen(whenIdle(model, winnable));
        Runnable suggest = () -> model.withLevel(tuner::suggestStars);
        stars = new Command("balance-stars", "Suggest Stars", MaterialDesignS.STAR_OUTLINE, suggest)
                .tooltip("Set three stars: one for nearly every win, two for half of them, three for the best")
                .shortcut("Shortcut+K")
                .enabledWhen(whenIdle(model, dealt));
        Runnable find = () -> model.withLevel(finder::find);
        win = new Command("balance-find-win", "Find a Win", MaterialDesignT.TROPHY_OUTLINE, find)
                .tooltip("Search for a way to win from the level's own seed")
                .shortcut("Shortcut+G")
                .enabledWhen(whenIdle(model, winnable));
        Runnable test = () -> model.report().getValue().ifPresent(tests::testMore);
        openings = new Command("balance-test-openings", "Test Openings", MaterialDesignS.SCALE_BALANCE, test)
                .tooltip("Play the opening boards of " + OpeningTests.SEEDS + " more seeds " + OpeningTests.GAMES
                        + " times each, with other refills")
                .shortcut("Shortcut+U")
                .enabledWhen(whenIdle(
                        model,
                        model.report()
                                .map(now -> now.filter(LevelResults::hasGoals).isPresent())));
        more = new Command("balance-more", "Play More Games", MaterialDesignP.PLUS, model.live::measureMore)
                .tooltip("Play four times as many games, which halves the interval")
                .shortcut("Shortcut+P")
                .enabledWhen(phase.map(now -> now == MeasuringStatus.Phase.DONE));
    }

    List<Command> all() {
        return List.of(moves, stars, win, openings, more);
    }

    // Starting a second job would silently cancel the first.
    private static ObservableValue<Boolean> whenIdle(BalanceModel model, ObservableValue<Boolean> condition) {
        return model.jobs.running().flatMap(job -> condition.map(met -> met && job.isEmpty()));
    }
}
