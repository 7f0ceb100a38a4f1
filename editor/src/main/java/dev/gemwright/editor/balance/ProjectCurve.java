package dev.gemwright.editor.balance;

import dev.gemwright.editor.balance.chart.BalanceNodes;
import dev.gemwright.editor.balance.chart.ChartCard;
import dev.gemwright.editor.balance.chart.CurvePlot;
import dev.gemwright.editor.document.Target.Verdict;
import dev.gemwright.editor.index.LevelIndex;
import dev.gemwright.editor.measure.LevelDifficulty;
import dev.gemwright.editor.measure.ProjectRates;
import dev.gemwright.editor.measure.RateWords;
import dev.gemwright.editor.measure.VerdictStyle;
import dev.gemwright.editor.players.LevelPlayers;
import dev.gemwright.editor.ui.Changes;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.ui.Theme;
import dev.gemwright.editor.ui.Tooltips;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.editor.util.Wording;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.animation.PauseTransition;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Rectangle;
import javafx.util.Duration;

/** The win rates of the project's levels in their order, against their targets. A click opens a level. */
public final class ProjectCurve extends VBox {
    /** Rates may come in much faster than a large project is drawn. */
    private static final Duration REDRAW = Duration.millis(250);

    private final CurvePlot plot = Nodes.named("curve-plot", new CurvePlot());
    private final ChartCard card = new ChartCard("curve", plot);
    private final HBox legend = BalanceNodes.row();
    private final Label progressText = Nodes.named("curve-progress", Nodes.label("", "note"));
    private final Label playersKey = Nodes.label("players", "note");
    private final ProgressBar progress = new ProgressBar();
    private final Button stop = Nodes.named("curve-stop", new Button());
    private final PauseTransition redraw = new PauseTransition(REDRAW);
    private final LevelIndex levels;
    private final ProjectRates rates;
    private final ObservableValue<Boolean> inView;
    private final Consumer<Path> open;
    private List<Path> files = List.of();
    private List<LevelDifficulty> difficulties = List.of();
    private List<LevelPlayers> players = List.of();
    private int pointed = -1;

    public ProjectCurve(LevelIndex levels, ObservableValue<Boolean> inView, Consumer<Path> open) {
        this.levels = levels;
        rates = levels.rates;
        this.inView = inView;
        this.open = open;
        getStyleClass().add("project-curve");
        getStylesheets().add(Theme.sheet(ProjectCurve.class, "curve.css"));
        setMinSize(0, 0);
        setVgrow(card, Priority.ALWAYS);
        legend.getStyleClass().add("legend");
        fillLegend();
        card.getChildren().add(legend);
        HBox work = BalanceNodes.row(progressText, Nodes.gap(), progress, stop);
        work.getStyleClass().add("curve-work");
        work.visibleProperty().bind(legend.visibleProperty());
        getChildren().addAll(card, work);

        Tooltips.add(stop, "Stop or go on measuring the project's other levels. What is measured is kept.");
        stop.setOnAction(event -> {
            rates.stoppedProperty().set(!rates.stoppedProperty().get());
            refresh();
        });
        plot.setFocusTraversable(true);
        plot.setOnMouseMoved(event -> point(plot.levelAt(plot.valueAt(event).orElse(0))));
        plot.setOnMouseExited(event -> point(-1));
        plot.onClick(value -> open(plot.levelAt(value)));
        plot.setOnKeyPressed(this::press);
        redraw.setOnFinished(event -> refresh());
        Runnable soon = () -> {
            if (inView.getValue()) {
                redraw.play();
            }
        };
        rates.changes().addListener(unused -> soon.run());
        Changes.on(soon, levels.revision());
        inView.subscribe(unused -> refresh());
    }

    private void refresh() {
        if (!inView.getValue()) {
            return;
        }
        files = Lists.mapped(levels.places(), place -> place.level().file);
        difficulties = files.stream().map(file -> rates.difficulty(file).get()).toList();
        players = Lists.mapped(levels.places(), place -> levels.playersOf(place.level()));
        Nodes.setShown(playersKey, rates.players.data().hasResults());
        card.setTitle(
                (rates.players.data().forTargets().isPresent()
                                ? RateWords.PREDICTED
                                : RateWords.bot(rates.bot()) + "’s win rate")
                        + ", level by level",
                "Each level in the project's order, with its 95 % interval. Click one to go to it.");
        legend.setVisible(!files.isEmpty());
        if (files.isEmpty()) {
            card.showNothing("Open a folder of levels as a project to see its difficulty curve.");
            return;
        }
        plot.show(
                difficulties,
                Lists.mapped(players, LevelPlayers::known),
                rates.currentFile().map(files::indexOf).orElse(-1));
        card.show(summary());
        point(pointed);

        boolean stopped = rates.stoppedProperty().get();
        double share = rates.progress();
        progress.setProgress(share);
        Nodes.setShown(progress, share < 1);
        Nodes.setShown(stop, share < 1 || stopped);
        stop.setText(stopped ? "Resume" : "Stop");
        progressText.setText(count(difficulty -> difficulty.judged().isPresent()) + " of "
                + Wording.counted(files.size(), "level") + " measured"
                + (share >= 1 ? "" : stopped ? "; stopped" : "; playing on…"));
    }

    private String summary() {
        List<String> parts = new ArrayList<>();
        for (Verdict verdict : List.of(Verdict.ON_TARGET, Verdict.TOO_HARD, Verdict.TOO_EASY)) {
            parts.add(count(difficulty -> difficulty.verdict().equals(Optional.of(verdict))) + " " + verdict.words());
        }
        parts.add(count(difficulty ->
                        difficulty.rate().isPresent() && difficulty.target().isEmpty()) + " with no target");
        parts.add(count(difficulty -> !difficulty.obstacle().isEmpty()) + " that cannot be measured");
        parts.removeIf(part -> part.startsWith("0 "));
        return String.join(", ", parts);
    }

    private String count(Predicate<LevelDifficulty> which) {
        return Wording.number(difficulties.stream().filter(which).count());
    }

    private void point(int index) {
        pointed = index < difficulties.size() ? index : -1;
        plot.point(pointed);
        String text = "";
        if (pointed >= 0) {
            LevelDifficulty difficulty = difficulties.get(pointed);
            text = (pointed + 1) + ". " + difficulty.title() + ": "
                    + (RateWords.of(difficulty, rates.bot()) + " " + RateWords.players(players.get(pointed))).strip();
        }
        card.point(text);
        plot.setAccessibleText(text);
    }

    private void open(int index) {
        if (index >= 0 && index < files.size()) {
            open.accept(files.get(index));
        }
    }

    private void press(KeyEvent event) {
        switch (event.getCode()) {
            case LEFT -> point(Math.max(0, pointed - 1));
            case RIGHT -> point(Math.min(files.size() - 1, pointed + 1));
            case ENTER -> open(pointed);
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void fillLegend() {
        Label band = Nodes.label("target", "note");
        band.setGraphic(new Rectangle(14, 10));
        band.getGraphic().getStyleClass().add("curve-targets");
        legend.getChildren().add(band);
        for (Verdict verdict : Verdict.values()) {
            legend.getChildren().add(key(verdict.words(), Optional.of(verdict)));
        }
        playersKey.setGraphic(Nodes.styled(new Polygon(0, 4, 4, 0, 8, 4, 4, 8), "curve-players"));
        legend.getChildren().addAll(key("no target", Optional.empty()), playersKey);
    }

    private static Label key(String words, Optional<Verdict> verdict) {
        Label key = Nodes.label(words, "note");
        key.setGraphic(new Circle(4));
        key.getGraphic().getStyleClass().add("curve-key");
        VerdictStyle.tint(key, verdict);
        return key;
    }
}
