package dev.gemwright.editor.playtest;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.canvas.BoardView;
import dev.gemwright.engine.model.Outcome;
import java.util.List;
import java.util.Objects;
import javafx.beans.binding.BooleanExpression;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The board, with the HUD, the outcome and the controls beside it, so that nothing ever covers it. */
final class PlayView extends BorderPane {
    private final PlayModel model;
    private final BoardView board;
    private final Hud hud;
    private final Notice outcome;
    private final Notice refusal;
    private final Label seed = new Label();
    private final Label instructions = new Label();
    private final VBox side;
    private final VBox underHud = new VBox(10);
    private final VBox underBoard = new VBox();
    private final TabPane tabs = new TabPane();

    PlayView(PlayModel model, Art art) {
        this.model = model;
        PlayBoard table = new PlayBoard(model, art);
        board = table.view();
        table.hearKeysOf(this);
        hud = new Hud(art);
        outcome = new Notice(
                "play-outcome",
                restart("play-retry", "Retry"),
                newSeed("play-outcome-new-seed"),
                undo("play-outcome-undo"));
        refusal = new Notice("play-refusal", newSeed("play-refusal-new-seed"));
        refusal.setMaxWidth(460);
        seed.setId("play-seed");
        seed.getStyleClass().add("text-muted");
        instructions.getStyleClass().add("text-muted");
        instructions.setWrapText(true);
        instructions.setMinHeight(USE_PREF_SIZE);
        Region gap = new Region();
        VBox.setVgrow(gap, Priority.ALWAYS);
        Button hint = enabled(
                model.canMove(),
                button("play-hint", "Hint", "Show a good move (H)", () -> model.update(Game::toggleHint)));
        Button redo = enabled(
                model.canRedo(),
                button("play-redo", "Redo", "Play the undone move again", () -> model.update(Game::redo)));
        HBox again = new HBox(6, restart("play-restart", "Restart"), newSeed("play-new-seed"));
        // The outcome has the same offers, and the goals that explain it need the room.
        for (Node node : List.of(instructions, again)) {
            node.visibleProperty().bind(outcome.visibleProperty().not());
            node.managedProperty().bind(node.visibleProperty());
        }
        side = new VBox(
                10, hud, outcome, underHud, gap, instructions, new HBox(6, hint, undo("play-undo"), redo), again, seed);
        side.getStyleClass().add("play-side");
        setId("play");
        getStyleClass().add("play");
        getStylesheets()
                .add(Objects.requireNonNull(PlayView.class.getResource("play.css"))
                        .toExternalForm());
        tabs.setId("play-tabs");
        tabs.getStyleClass().addAll("play-tabs", "dense");
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        setCenter(new BorderPane(new StackPane(table.node(), refusal), null, null, underBoard, null));
        model.onChange(this::refresh);
    }

    /** Adds a panel to the right of the board, where it has about 250 pixels of width. */
    void addTab(String title, Node node) {
        tabs.getTabs().add(new Tab(title, node));
        setRight(tabs);
    }

    /** Adds something under the HUD, where it has about 210 pixels of width. */
    void addUnderHud(Node node) {
        underHud.getChildren().add(node);
    }

    void focusBoard() {
        board.requestFocus();
    }

    private void refresh() {
        Game game = model.game();
        board.setVisible(game != null);
        setLeft(game == null ? null : side);
        if (game == null) {
            refusal.show("This level cannot be played yet", model.refusal(), false);
            return;
        }
        refusal.setVisible(false);
        hud.show(game.frame().tally());
        seed.setText("Seed " + model.seed());
        instructions.setText(game.instructions());
        if (game.shownOutcome() == Outcome.PLAYING) {
            outcome.setVisible(false);
        } else {
            boolean won = game.shownOutcome() == Outcome.WON;
            outcome.show(
                    won ? "Level won" : "Level lost",
                    Words.ending(game.session().state()),
                    won);
        }
    }

    private Button undo(String id) {
        return enabled(model.canUndo(), button(id, "Undo", "Take back the last move", () -> model.update(Game::undo)));
    }

    private Button restart(String id, String text) {
        return button(id, text, "Start again on the same board (R)", model::restart);
    }

    private Button newSeed(String id) {
        return button(id, "New seed", "Start again on a different board (N)", model::newSeed);
    }

    private static Button enabled(BooleanExpression when, Button button) {
        button.disableProperty().bind(when.not());
        return button;
    }

    private static Button button(String id, String text, String tip, Runnable action) {
        Button button = new Button(text);
        button.setId(id);
        button.setTooltip(new Tooltip(tip));
        button.setOnAction(event -> action.run());
        button.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(button, Priority.ALWAYS);
        return button;
    }
}
