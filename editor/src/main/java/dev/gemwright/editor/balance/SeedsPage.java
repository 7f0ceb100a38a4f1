package dev.gemwright.editor.balance;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.balance.chart.BalanceNodes;
import dev.gemwright.editor.balance.model.BalanceHost;
import dev.gemwright.editor.balance.model.BalanceModel;
import dev.gemwright.editor.balance.model.LevelResults;
import dev.gemwright.editor.balance.model.OpeningTests;
import dev.gemwright.editor.canvas.BoardView;
import dev.gemwright.editor.measure.RateWords;
import dev.gemwright.editor.picture.Picture;
import dev.gemwright.editor.tools.LevelSettings;
import dev.gemwright.editor.ui.Command;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.sim.GameRecord;
import dev.gemwright.engine.sim.Playout;
import dev.gemwright.engine.sim.Trial;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;

/** The games by seed, and the opening board of the one that is selected. */
final class SeedsPage implements ReportTab.Page {
    private final BalanceModel model;
    private final BalanceHost host;
    private final SeedTable table = new SeedTable(this::watch);
    private final BoardView board;
    private final Label title = Nodes.label("", "heading");
    private final Label opening = Nodes.named("balance-opening", BalanceNodes.note(""));
    private final BooleanProperty otherSeed = new SimpleBooleanProperty();
    private final HBox root;
    private @Nullable LevelResults shown;

    SeedsPage(BalanceModel model, BalanceHost host, Art art, OpeningTests tests, Command test) {
        this.model = model;
        this.host = host;
        board = new BoardView(art);
        board.setPadding(Insets.EMPTY);
        board.setPrefHeight(210);
        Runnable useSelected = () -> table.selected().ifPresent(this::useSeed);
        ButtonBase use = new Command("balance-use-seed", "Use This Seed", MaterialDesignD.DICE_5_OUTLINE, useSelected)
                .tooltip("Make this the seed that the level is dealt from")
                .enabledWhen(otherSeed)
                .labelledButton("Use This Seed");
        ButtonBase testButton = test.labelledButton(test.label());
        Stream.of(use, testButton).forEach(button -> button.setMaxWidth(Double.MAX_VALUE));
        Region gap = new Region();
        VBox.setVgrow(gap, Priority.ALWAYS);
        Label why = BalanceNodes.note("One game is mostly luck. To find unfair boards, play each many times.");
        VBox side = Nodes.styled(new VBox(title, board, opening, use, gap, why, testButton), "panel", "opening");
        HBox.setHgrow(table, Priority.ALWAYS);
        root = Nodes.styled(new HBox(table, side), "seeds");
        table.getSelectionModel().selectedItemProperty().subscribe(this::showOpening);
        table.showOpenings(tests.rates());
        tests.rates().subscribe(() -> {
            table.showOpenings(tests.rates());
            showOpening();
        });
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public void show(LevelResults report) {
        LevelResults before = shown;
        shown = report;
        if (before == null
                || !before.results().trial().equals(report.results().trial())
                || !before.results().records().equals(report.results().records())) {
            table.showGames(report);
        }
        showOpening();
    }

    private void showOpening() {
        GameRecord game = table.selected().orElse(null);
        // While the table is being refilled it may hold a seed that this level cannot be dealt from.
        if (game == null || shown == null || !shown.results().records().contains(game)) {
            return;
        }
        Level level = shown.level();
        otherSeed.set(game.seed() != level.config().seed());
        title.setText("Seed " + game.seed() + (otherSeed.get() ? "" : ", the level's own"));
        board.setPicture(Picture.of(level.createBoard(game.seed()).snapshot(), level));
        opening.setText(table.opening(game)
                .map(rate -> "Wins " + RateWords.rate(rate) + " from here.")
                .orElse("This opening is not tested."));
    }

    private void useSeed(GameRecord game) {
        model.edit(
                "Use seed " + game.seed(), level -> LevelSettings.configure(level, config -> config.seed(game.seed())));
    }

    private void watch(GameRecord game) {
        if (shown != null) {
            Trial trial = shown.results().trial();
            String text = "Playing seed " + game.seed() + " again, to show it…";
            model.jobs.start(text, () -> ProgressBar.INDETERMINATE_PROGRESS, onUi -> {
                List<Move> moves = Playout.moves(trial.level(), trial.bot(), game.seed(), trial.mostMoves());
                onUi.accept(() -> {
                    model.jobs.clear();
                    host.watch(game.seed(), moves);
                });
            });
        }
    }
}
