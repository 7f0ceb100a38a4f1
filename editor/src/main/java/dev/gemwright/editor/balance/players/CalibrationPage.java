package dev.gemwright.editor.balance.players;

import dev.gemwright.editor.balance.chart.BalanceNodes;
import dev.gemwright.editor.measure.ProjectPlayers;
import dev.gemwright.editor.measure.ProjectRates;
import dev.gemwright.editor.measure.RateWords;
import dev.gemwright.editor.players.BotMeasure;
import dev.gemwright.editor.players.Calibrated;
import dev.gemwright.editor.players.Calibration;
import dev.gemwright.editor.players.CalibrationFit;
import dev.gemwright.editor.players.KnownLevels;
import dev.gemwright.editor.players.PlayerData;
import dev.gemwright.editor.players.PlayersFolder;
import dev.gemwright.editor.ui.Command;
import dev.gemwright.editor.ui.LatestWork;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.sim.Rate;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** Fits the project's calibration, says how good it is and what it is made of, and lists the levels that it misses most. */
public final class CalibrationPage extends VBox {
    private final ProjectRates rates;
    private final ProjectPlayers players;
    private final LatestWork work = new LatestWork("calibration");
    private final BooleanProperty running = new SimpleBooleanProperty();
    private final Label summary = Nodes.named("calibration-summary", Nodes.wrapped(new Label()));
    private final Label weights = Nodes.named("calibration-weights", BalanceNodes.note(""));
    private final Label status = Nodes.named("calibration-status", Nodes.growing(BalanceNodes.note("")));
    private final CheckBox forTargets = Nodes.named(
            "calibration-for-targets",
            new CheckBox("The meter, targets and tuning speak in predicted player win rate"));
    private final ResultTable<Calibrated.Miss> misses;

    public CalibrationPage(ProjectRates rates, Command importer, Consumer<Path> open) {
        this.rates = rates;
        players = rates.players;
        misses = new ResultTable<>(
                "calibration-misses",
                "After calibrating, the levels that the model misses most are listed here.",
                miss -> open.accept(miss.level().file()));
        addColumns();
        forTargets.setOnAction(event ->
                players.data().calibration().ifPresent(model -> store(model.withForTargets(forTargets.isSelected()))));
        Command calibrate = new Command("calibrate", "Calibrate", MaterialDesignT.TUNE_VARIANT, this::calibrate)
                .tooltip("Have the bots play the levels that have players' results, and fit the model to those")
                .enabledWhen(running.not());
        Button cancel = Nodes.shownWhen(running, Nodes.whole(Nodes.button("calibration-cancel", "Cancel", this::stop)));
        getChildren()
                .addAll(
                        Nodes.styled(new VBox(8, summary, weights, forTargets), "panel", "rates"),
                        misses,
                        BalanceNodes.row(
                                Nodes.whole(calibrate.labelledButton("Calibrate")),
                                status,
                                cancel,
                                Nodes.whole(importer.labelledButton(importer.label()))));
        getStyleClass().add("page");
        setMinSize(0, 0);
        players.dataProperty().subscribe(data -> {
            if (!data.hasResults()) {
                stop();
                misses.show(List.of());
            }
            refresh();
        });
    }

    private void refresh() {
        Optional<Calibration> model = players.data().calibration();
        summary.setText(model.map(Calibration::summary)
                .orElse(
                        "A calibration predicts your players’ win rate on any level from what the bots measure. It needs "
                                + CalibrationFit.LEAST_LEVELS + " levels with " + CalibrationFit.LEAST_ATTEMPTS
                                + " attempts each, and gets good at about 30 levels with a few hundred."));
        weights.setText(model.map(CalibrationPage::explained).orElse(""));
        forTargets.setSelected(players.data().forTargets().isPresent());
        Stream.of(weights, forTargets).forEach(node -> Nodes.setShown(node, model.isPresent()));
    }

    private void store(Calibration model) {
        try {
            players.putCalibration(model);
        } catch (IOException e) {
            status.setText(e.getMessage());
            refresh();
        }
        players.refresh();
    }

    private void calibrate() {
        PlayersFolder folder = players.folder().orElse(null);
        if (folder == null) {
            status.setText("Open a folder of levels as a project first.");
            return;
        }
        Supplier<KnownLevels> reader = players.levelReader();
        Calibrated.Measurer measurer = rates.measurer();
        running.set(true);
        status.setText("Reading the levels…");
        work.<Runnable>stream(
                onUi -> onUi.accept(
                        fit(reader.get(), folder, measurer, text -> onUi.accept(() -> status.setText(text)))),
                Runnable::run);
    }

    /** Runs in the background, and returns what shows the result. */
    private Runnable fit(
            KnownLevels levels, PlayersFolder folder, Calibrated.Measurer measurer, Consumer<String> progress)
            throws InterruptedException {
        PlayerData data = folder.read();
        Function<KnownLevels.Known, Rate> rate =
                level -> levels.playersOf(level, data).rate();
        int total = Calibrated.usable(levels.all(), rate).size();
        AtomicInteger begun = new AtomicInteger();
        try {
            Calibrated fitted = Calibrated.of(levels.all(), rate, level -> {
                progress.accept("The bots are playing level " + Wording.number(begun.incrementAndGet()) + " of "
                        + Wording.number(total) + "…");
                return measurer.measure(level);
            });
            folder.putFit(fitted.calibration());
            return () -> {
                finish("");
                misses.show(fitted.misses());
                players.refresh();
            };
        } catch (IOException | Calibrated.TooLittleData e) {
            return () -> finish(Wording.stopped(Wording.capital(String.valueOf(e.getMessage()))));
        }
    }

    private void stop() {
        work.cancel();
        finish("");
    }

    private void finish(String words) {
        running.set(false);
        status.setText(words);
    }

    private void addColumns() {
        misses.addColumn(
                "Level",
                170,
                miss -> miss.level().number() + ". " + miss.level().title(),
                Comparator.comparingInt(miss -> miss.level().number()));
        misses.addColumn(
                "Players",
                130,
                miss -> RateWords.rate(miss.players()),
                Comparator.comparingDouble(miss -> miss.players().value()));
        misses.addColumn(
                "Predicted",
                85,
                miss -> RateWords.percent(miss.heldOut()),
                Comparator.comparingDouble(Calibrated.Miss::heldOut));

        misses.addColumn(
                "Against the prediction",
                170,
                miss -> Wording.counted(Math.round(100 * Math.abs(miss.error())), "point")
                        + (miss.error() > 0 ? " easier" : " harder"),
                Comparator.comparingDouble(Calibrated.Miss::error));
        misses.addColumn(
                "Casual bot",
                90,
                miss -> RateWords.percent(miss.bot().value()),
                Comparator.comparingDouble(miss -> miss.bot().value()));
    }

    private static String explained(Calibration model) {
        return model.weights().entrySet().stream()
                .sorted(Map.Entry.<BotMeasure, Double>comparingByValue().reversed())
                .map(weight -> String.format(Locale.ROOT, "%.2f  ×  %s", weight.getValue(), weight.getKey().words))
                .collect(Collectors.joining(
                        "\n",
                        String.format(
                                Locale.ROOT,
                                "How much each figure counts (in log odds, added to %.2f):\n",
                                model.intercept()),
                        ""));
    }
}
