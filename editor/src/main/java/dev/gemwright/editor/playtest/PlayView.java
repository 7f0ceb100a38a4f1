package dev.gemwright.editor.playtest;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.canvas.BoardView;
import dev.gemwright.editor.playtest.board.PlayBoard;
import dev.gemwright.editor.playtest.model.PlayModel;
import dev.gemwright.editor.playtest.model.PlayWords;
import dev.gemwright.editor.playtest.model.PlayedGame;
import dev.gemwright.editor.ui.Command;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.ui.Theme;
import dev.gemwright.editor.ui.Tooltips;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.model.TutorialStep;
import java.util.List;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;

/** The board under its HUD, between two panels that fold away. Nothing ever covers it. */
final class PlayView extends BorderPane {
    private static final int MORE_MOVES = 5;

    /** Whether the journal, the timeline and their like show. */
    final BooleanProperty detailed = new SimpleBooleanProperty();

    final List<Command> folds;
    private final BooleanProperty sideShown = new SimpleBooleanProperty(true);
    private final Label lesson = Nodes.named("play-lesson", Nodes.wrapped(Nodes.label("", "lesson")));
    private final PlayModel model;
    private final BoardView board;
    private final Hud hud;
    private final OutcomeCard outcome;
    private final OutcomeCard refusal;
    private final TimeCommands time;
    private final Button moreMoves;
    private final Button skip;
    private final Label instructions = Nodes.wrapped(Nodes.label("", "text-muted"));
    private final VBox side;

    private final TimelineBar underBoard;
    private final TabPane tabs = Nodes.named("play-tabs", Nodes.styled(new TabPane(), "play-tabs", "dense"));
    private final LegendPanel legend;
    private final Tab legendTab;

    PlayView(PlayModel model, Art art) {
        this.model = model;
        PlayBoard playBoard = new PlayBoard(model, art);
        board = playBoard.view();
        playBoard.hearKeysOf(this);
        hud = new Hud(art);
        time = new TimeCommands(model);
        underBoard = new TimelineBar(model, time, this::focusBoard);
        moreMoves = button(
                "play-more-moves",
                "",
                "Play on, to see how near the win was",
                () -> model.update(game -> game.addMoves(MORE_MOVES)));
        moreMoves.managedProperty().bind(moreMoves.visibleProperty());
        skip = button(
                "play-skip", "Skip the bonus", "Go straight to the result", () -> model.update(PlayedGame::finish));
        skip.managedProperty().bind(skip.visibleProperty());
        outcome = new OutcomeCard(
                "play-outcome",
                new HBox(6, restart("play-retry", "Retry"), newSeed("play-outcome-new-seed")),
                new HBox(6, undo("play-outcome-undo"), moreMoves));
        refusal = new OutcomeCard("play-refusal", newSeed("play-refusal-new-seed"));
        refusal.setMaxWidth(460);
        VBox.setVgrow(playBoard.rail(), Priority.ALWAYS);

        Nodes.shownWhen(outcome.visibleProperty().not(), instructions);
        side = new VBox(8, skip, outcome, playBoard.rail(), instructions, new SeedField(model, time, this::focusBoard));
        side.getStyleClass().add("play-side");
        setId("play");
        getStyleClass().add("play");
        getStylesheets().add(Theme.sheet(PlayView.class, "play.css"));
        // The tabs would keep the arrow keys, which steer the game.
        tabs.setOnMouseReleased(event -> {
            if (tabs.isFocused()) {
                focusBoard();
            }
        });
        addTab(new JournalPanel(model, board, time)).setText("Journal");
        legend = new LegendPanel(art);
        legendTab = addTab(legend);
        legendTab.setText("Pieces");
        legendTab.setId("play-pieces-tab");
        legendTab.selectedProperty().addListener(change -> refresh());
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        VBox above = new VBox(4, hud, lesson);
        above.setAlignment(Pos.CENTER);
        BorderPane middle = new BorderPane(
                new StackPane(playBoard.node(), refusal),
                Nodes.shownWhen(board.visibleProperty(), above),
                null,
                null,
                null);
        middle.setMinWidth(0);
        setCenter(middle);
        setLeft(Nodes.shownWhen(board.visibleProperty().and(sideShown.or(outcome.visibleProperty())), side));
        setRight(Nodes.shownWhen(detailed, tabs));
        detailed.subscribe(shown -> {
            setBottom(shown ? underBoard : null);
            pseudoClassStateChanged(PseudoClass.getPseudoClass("detailed"), shown);
            playBoard.showRulers(shown);
        });
        folds = List.of(
                Command.toggle("play-side", "Boosters and Hints", MaterialDesignD.DOCK_LEFT, sideShown)
                        .tooltip("Show the boosters, the hints and the seed")
                        .shortcut("S"),
                Command.toggle("play-details", "Journal and Timeline", MaterialDesignD.DOCK_RIGHT, detailed)
                        .tooltip("Show the journal, the timeline, the replays and the tutorial")
                        .shortcut("D"));
        model.onChange(this::refresh);
    }

    /** Adds a panel to the right of the board, where it has about 300 pixels of width. */
    Tab addTab(Node node) {
        Tab tab = new Tab("", node);
        tabs.getTabs().add(tab);
        return tab;
    }

    List<Command> commands() {
        return time.all();
    }

    List<Node> toolbarItems() {
        return List.of(
                folds.get(0).button(),
                folds.get(1).labelledButton("Details"),
                Nodes.named("play-watch-bot", time.watch.button()));
    }

    void focusBoard() {
        board.requestFocus();
    }

    private void refresh() {
        PlayedGame game = model.game();
        board.setVisible(game != null);

        if (game == null) {
            refusal.show("This level cannot be played yet", model.refusal(), false);
            return;
        }
        refusal.setVisible(false);
        hud.show(game);
        // Only while it is in view, so that F5 does not wait for the level to be analysed.
        if (legendTab.isSelected()) {
            legend.show(game.session().level());
        }
        skip.setVisible(game.showsWinBonus());
        TutorialStep due = game.session().tutorialStep();
        lesson.setText(due == null || due.text().isBlank() ? "Make the move that is shown." : due.text());
        Nodes.setShown(lesson, due != null);
        instructions.setText(game.gestures().instructions());
        if (game.shownOutcome() == Outcome.PLAYING) {
            outcome.setVisible(false);
        } else {
            boolean won = game.shownOutcome() == Outcome.WON;
            moreMoves.setVisible(game.canAddMoves());
            moreMoves.setText("+"
                    + (game.secondsLeft() == null
                            ? MORE_MOVES + " moves"
                            : MORE_MOVES * BoardConfig.SECONDS_PER_MOVE + " s"));
            outcome.show(won ? "Level won" : "Level lost", PlayWords.ending(game.session()), won);
        }
    }

    private Button undo(String id) {
        return enabled(
                model.canUndo(), button(id, "Undo", "Take back the last move", () -> model.update(PlayedGame::undo)));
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

    private Button button(String id, String text, String tip, Runnable action) {
        Button button = Nodes.named(id, Nodes.growing(new Button(text)));
        Tooltips.add(button, tip);
        button.setOnAction(event -> {
            action.run();
            focusBoard();
        });
        button.setPrefWidth(100);
        return button;
    }
}
