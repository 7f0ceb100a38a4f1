package dev.gemwright.editor.design.meter;

import atlantafx.base.theme.Styles;
import dev.gemwright.editor.document.LevelOrigin;
import dev.gemwright.editor.document.LimitUnit;
import dev.gemwright.editor.document.Target;
import dev.gemwright.editor.measure.Gauge;
import dev.gemwright.editor.measure.LiveResults;
import dev.gemwright.editor.measure.MeasuringStatus;
import dev.gemwright.editor.measure.RateWords;
import dev.gemwright.editor.measure.VerdictStyle;
import dev.gemwright.editor.ui.Changes;
import dev.gemwright.editor.ui.Command;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.ui.Theme;
import dev.gemwright.editor.ui.Tooltips;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.sim.Estimate;
import dev.gemwright.engine.sim.RateChange;
import dev.gemwright.engine.sim.Results;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The bot's win rate on the level as it is now, against the last save and the level's target. */
public final class LiveMeter extends VBox {
    private static final PseudoClass CLEAR = PseudoClass.getPseudoClass("clear");

    private final Label title = Nodes.named("meter-title", new Label());
    private final Label rate = Nodes.named("meter-rate", new Label());
    private final Label margin = Nodes.named("meter-margin", new Label());
    private final Label change = Nodes.named("meter-change", new Label());
    private final Label verdict = Nodes.named("meter-verdict", new Label());
    private final Label games = Nodes.named("meter-games", new Label());
    private final Label reason = Nodes.named("meter-reason", new Label());
    private final Gauge gauge = new Gauge();
    private final Label approximate =
            Nodes.named("meter-approximate", Nodes.label("Approximate", Styles.WARNING, Styles.TEXT_SMALL));
    private final VBox figures =
            new VBox(row(rate, margin, approximate, Nodes.gap(), change), gauge, row(verdict, Nodes.gap(), games));
    private final LiveResults live;
    private final BooleanProperty on;
    private final ObservableValue<Optional<Target>> target;
    private final ObservableValue<LimitUnit> unit;

    private final Command toggle;

    /** Follows a level, which may be null, and shows only its title while it is not on. */
    public LiveMeter(LiveResults live, ObservableValue<Level> level, BooleanProperty on, Runnable openBalance) {
        this.live = live;
        this.on = on;
        target = level.map(Target::of).orElse(Optional.empty());
        unit = level.map(LimitUnit::of).orElse(LimitUnit.MOVES);
        toggle = Command.toggle("live-meter", "Live Meter", MaterialDesignP.POWER, on)
                .tooltip("Have a bot play the levels while you work");
        ObservableValue<String> caveat = level.map(LevelOrigin::rateCaveat).orElse("");
        Nodes.shownWhen(caveat.map(text -> !text.isEmpty()), Nodes.whole(approximate));
        Tooltips.add(approximate, "Not all of the game’s level is played here. Problems lists what is not.");
        setId("meter");
        getStylesheets().add(Theme.sheet(LiveMeter.class, "meter.css"));
        reason.setWrapText(true);
        figures.getStyleClass().add("meter-figures");
        StackPane reading = Nodes.named("meter-reading", new StackPane(figures, reason));
        Nodes.shownWhen(on, reading);
        reading.setOnMouseClicked(event -> {
            if (event.getButton() == MouseButton.PRIMARY) {
                openBalance.run();
            }
        });
        Tooltips.add(change, "The bot’s change from the saved level, on the same seeds. In grey, it may be luck.");
        Tooltips.add(verdict, "Click to open Balance, where the target is set");
        HBox header = row(title, Nodes.gap(), toggle.button());
        header.getStyleClass().add("meter-header");
        getChildren().addAll(header, reading);
        Changes.on(this::update, live.resultsProperty(), live.sinceSave(), live.statusProperty(), live.botProperty());
        Changes.on(this::update, on, target, unit, live.prediction.usedProperty(), live.prediction.rateProperty());
        update();
    }

    /** Switches it on and off. */
    public Command command() {
        return toggle;
    }

    private void update() {
        boolean predicts = live.prediction.usedProperty().get();
        title.setText(
                !on.get()
                        ? "The live meter is off"
                        : predicts
                                ? RateWords.PREDICTED
                                : RateWords.bot(live.botProperty().get()) + "’s win rate"
                                        + unit.getValue().pace());
        Tooltips.add(
                rate,
                (predicts
                                ? "What the project’s calibration expects of players."
                                : "How often the bot wins; people may do better or worse.")
                        + " Click to open Balance.");
        Tooltips.add(
                margin,
                predicts
                        ? "The 95 % interval, from how far the model missed other levels"
                        : "The 95 % interval: it narrows as more games are played");
        MeasuringStatus status = live.statusProperty().get();
        boolean blocked =
                status.phase() == MeasuringStatus.Phase.NO_GOALS || status.phase() == MeasuringStatus.Phase.CANNOT_DEAL;
        figures.setVisible(!blocked);
        reason.setVisible(blocked);
        reason.setText(blocked ? status.reason() : "");

        Optional<Estimate> now = live.judged();
        Optional<Target> aim = target.getValue();
        Optional<Target.Verdict> judged = aim.flatMap(wanted -> now.map(wanted::verdict));
        rate.setText(now.map(Estimate::value).map(RateWords::percent).orElse("– %"));
        margin.setText(now.map(RateWords::margin).orElse(""));
        games.setText(live.resultsProperty()
                .get()
                .map(Results::winRate)
                .map(measured -> predicts
                        ? "Bot " + RateWords.percent(measured.value())
                        : Wording.counted(measured.games(), "game") + (status.isMeasuring() ? "…" : ""))
                .orElse("Measuring…"));
        String words = aim.map(wanted ->
                        now.map(measured -> RateWords.verdict(wanted, measured)).orElse("Aim " + RateWords.aim(wanted)))
                .orElse("No target");
        if (!words.equals(verdict.getText())) {
            verdict.setText(words);
            verdict.setGraphic(judged.map(VerdictStyle::sign).orElse(null));
        }
        VerdictStyle.tint(figures, judged);
        gauge.show(now, aim);

        Optional<RateChange> sinceSave = live.sinceSave().get();
        change.setText(
                sinceSave.map(since -> (predicts ? "Bot: " : "") + words(since)).orElse(""));
        change.pseudoClassStateChanged(
                CLEAR, sinceSave.filter(RateChange::isClear).isPresent());
    }

    private static String words(RateChange change) {
        long points = Math.round(100 * change.value());
        return (points == 0 ? "No change" : (points > 0 ? "+" : "−") + Math.abs(points)) + " since saving";
    }

    private static HBox row(Node... parts) {
        return Nodes.styled(new HBox(parts), "meter-row");
    }
}
