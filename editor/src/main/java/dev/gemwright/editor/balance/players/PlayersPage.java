package dev.gemwright.editor.balance.players;

import dev.gemwright.editor.balance.chart.BalanceNodes;
import dev.gemwright.editor.balance.chart.RateRows;
import dev.gemwright.editor.balance.model.BalanceHost;
import dev.gemwright.editor.balance.model.BalanceModel;
import dev.gemwright.editor.balance.model.LevelResults;
import dev.gemwright.editor.document.Target;
import dev.gemwright.editor.measure.RateWords;
import dev.gemwright.editor.players.Attempt;
import dev.gemwright.editor.players.LevelPlayers;
import dev.gemwright.editor.ui.Changes;
import dev.gemwright.editor.ui.Command;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Tutorial;
import dev.gemwright.engine.sim.Rate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The level's players beside the bot, and the games that testers sent. */
public final class PlayersPage extends VBox {
    private final BalanceModel model;
    private final ObservableValue<Boolean> inView;
    private final RateRows rates = new RateRows();
    private final Label apart = Nodes.named("players-apart", BalanceNodes.note(""));
    private final ResultTable<Attempt> table;
    private final BooleanProperty canWatch = new SimpleBooleanProperty();
    private List<Attempt> listed = List.of();
    private String hash = "";

    public PlayersPage(BalanceModel model, BalanceHost host, Command importer, ObservableValue<Boolean> inView) {
        this.model = model;
        this.inView = inView;
        Consumer<Attempt> watch = attempt -> {
            if (isCurrent(attempt)) {
                host.watch(attempt.seed(), attempt.moves());
            }
        };
        table = new ResultTable<>(
                "players-attempts",
                "Share the level as a web page, and drop the files that your testers send back on this window. Their games are listed here.",
                watch);
        addColumns();
        table.getSelectionModel()
                .selectedItemProperty()
                .subscribe(attempt -> canWatch.set(attempt != null && isCurrent(attempt)));
        Command watchIt = new Command(
                        "players-watch",
                        "Watch",
                        MaterialDesignP.PLAY,
                        () -> watch.accept(table.getSelectionModel().getSelectedItem()))
                .tooltip(
                        "Watch this game in Play, and make a move at any time to take it over. A game of an older version cannot be played again.")
                .enabledWhen(canWatch);
        getChildren()
                .addAll(
                        Nodes.styled(new VBox(6, rates, apart), "panel", "rates"),
                        table,
                        BalanceNodes.row(
                                watchIt.labelledButton("Watch"),
                                Nodes.gap(),
                                importer.labelledButton(importer.label())));
        getStyleClass().add("page");
        setMinSize(0, 0);
        Changes.on(
                this::refresh,
                inView,
                model.report(),
                model.level(),
                model.live.players.dataProperty(),
                model.live.prediction.rateProperty());
        refresh();
    }

    private void refresh() {
        Level level = model.level().getValue().orElse(null);
        if (!inView.getValue() || level == null) {
            return;
        }
        LevelPlayers players = model.players();
        Optional<Target> target = Target.of(level);
        Optional<Rate> bot = model.report()
                .getValue()
                .filter(LevelResults::hasGoals)
                .map(report -> report.results().winRate());
        rates.clear();
        rates.add(
                "players-rate",
                new Label("Players"),
                players.known(),
                target,
                Wording.counted(players.rate().games(), "attempt"));
        if (model.live.prediction.usedProperty().get()) {
            rates.add(
                    "players-predicted",
                    new Label("Predicted for players"),
                    model.live.prediction.rateProperty().get(),
                    target,
                    "by the calibration");
        }
        rates.add(
                "players-bot",
                new Label(RateWords.bot(model.bot())),
                bot,
                target,
                Wording.counted(bot.map(Rate::games).orElse(0L), "game"));
        List<String> notes = new ArrayList<>(model.live.players.data().troubles());
        if (players.helpedWins() + players.older() > 0) {
            notes.add(RateWords.players(
                    new LevelPlayers(new Rate(0, 0), players.helpedWins(), players.older(), List.of())));
        }
        apart.setText(String.join("\n", notes));
        Nodes.setShown(apart, !notes.isEmpty());
        String now = players.attempts().isEmpty() ? "" : LevelFormat.hash(level);
        if (!players.attempts().equals(listed) || !now.equals(hash)) {
            listed = players.attempts();
            hash = now;
            table.show(listed);
            canWatch.set(!listed.isEmpty() && isCurrent(table.getItems().get(0)));
        }
    }

    private void addColumns() {
        table.addColumn("Outcome", 90, PlayersPage::outcome, Comparator.comparing(Attempt::outcome));
        table.addColumn(
                "Moves",
                60,
                attempt -> String.valueOf(movesOf(attempt)),
                Comparator.comparingLong(PlayersPage::movesOf));
        table.addColumn(
                "Time",
                60,
                attempt -> String.format(Locale.ROOT, "%d:%02d", attempt.seconds() / 60, attempt.seconds() % 60),
                Comparator.comparingInt(Attempt::seconds));
        table.addColumn("Seed", 80, attempt -> String.valueOf(attempt.seed()), Comparator.comparingLong(Attempt::seed));
        table.addColumn("Help", 150, PlayersPage::help, Comparator.comparing(PlayersPage::help));
        table.addColumn("Kept apart", 130, this::whyApart, Comparator.comparing(this::whyApart));
    }

    private boolean isCurrent(Attempt attempt) {
        return attempt.levelHash().equals(hash);
    }

    private String whyApart(Attempt attempt) {
        return !isCurrent(attempt)
                ? "Older version"
                : attempt.outcome() == Attempt.Ending.PLAYING
                        ? "Not finished"
                        : attempt.outcome() == Attempt.Ending.WON && attempt.hadHelp() ? "Won with help" : "";
    }

    private static String outcome(Attempt attempt) {
        return switch (attempt.outcome()) {
            case WON -> "Won";
            case LOST -> "Lost";
            case QUIT -> "Gave up";
            case PLAYING -> "Left open";
        };
    }

    private static long movesOf(Attempt attempt) {
        return attempt.moves().stream().filter(Tutorial::canTeach).count();
    }

    private static String help(Attempt attempt) {
        return Stream.of(
                        Wording.counted(attempt.hints(), "hint"),
                        Wording.counted(attempt.undos(), "undo"),
                        Wording.counted(attempt.boostersUsed(), "booster"))
                .filter(part -> !part.startsWith("0 "))
                .collect(Collectors.joining(", "));
    }
}
