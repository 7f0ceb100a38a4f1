package dev.gemwright.editor.playtest;

import dev.gemwright.editor.canvas.BoardGeometry;
import dev.gemwright.editor.canvas.BoardView;
import dev.gemwright.editor.picture.Legend;
import dev.gemwright.editor.playtest.journal.JournalEntries;
import dev.gemwright.editor.playtest.journal.JournalEntry;
import dev.gemwright.editor.playtest.journal.Phrases;
import dev.gemwright.editor.playtest.model.PlayModel;
import dev.gemwright.editor.playtest.model.PlayedGame;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.model.CellKind;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.presenter.session.PlayedMove;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import javafx.css.PseudoClass;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/** Lists the last move's steps. Pointing at one lights its cells; choosing one shows the board as it left it. */
final class JournalPanel extends VBox {
    private static final PseudoClass HEADING = PseudoClass.getPseudoClass("heading");
    private static final Color VEIL = Color.rgb(8, 10, 20, 0.45);
    private static final Color LIGHT = Color.web("#7fd8ff");

    private final PlayModel model;
    private final BoardView board;
    private final Label title = Nodes.named("journal-title", Nodes.label("", "text-bold"));
    private final Label summary = Nodes.named("journal-summary", Nodes.label("", "text-muted", "text-small"));
    private final ListView<JournalEntry> list = Nodes.styled(new ListView<>(), "edge-to-edge");
    private @Nullable PlayedMove listed;
    private @Nullable JournalEntry hovered;
    private boolean refreshing;

    JournalPanel(PlayModel model, BoardView board, TimeCommands commands) {
        this.model = model;
        this.board = board;
        VBox words = new VBox(title, summary);
        words.setMinWidth(0);
        HBox.setHgrow(words, Priority.ALWAYS);
        HBox head = Nodes.styled(new HBox(words, commands.previousStep.button(), commands.nextStep.button()), "head");
        Label empty = new Label("Make a move, and what it did is listed here, step by step.");
        empty.getStyleClass().addAll("text-muted", "empty");
        empty.setWrapText(true);
        list.setId("journal-steps");
        list.setAccessibleText("Steps of the last move");
        list.setPlaceholder(empty);
        list.setCellFactory(view -> new Row());
        list.getSelectionModel().selectedIndexProperty().addListener((property, before, now) -> {
            if (!refreshing) {
                model.update(game -> game.showStep(now.intValue()));
            }
        });
        // The list would keep the keys that steer the game.
        list.setOnMouseReleased(event -> board.requestFocus());
        setVgrow(list, Priority.ALWAYS);
        getStyleClass().add("journal");
        getChildren().addAll(head, list);
        board.addDecoration(this::highlight);
        model.onChange(this::refresh);
    }

    /** The cells of the step under the pointer, or else of the chosen one. */
    List<XY> highlighted() {
        JournalEntry entry =
                hovered != null ? hovered : list.getSelectionModel().getSelectedItem();
        return entry == null ? List.of() : entry.cells();
    }

    private void refresh() {
        PlayedGame game = model.game();
        PlayedMove turn = game == null ? null : game.session().lastTurn();
        int step = game == null ? PlayedGame.NO_STEP : game.step();
        refreshing = true;
        if (!Objects.equals(turn, listed)) {
            listed = turn;
            hovered = null;
            list.getItems()
                    .setAll(
                            game == null || turn == null
                                    ? List.of()
                                    : JournalEntries.of(
                                            turn.result(),
                                            new Legend(game.session().level(), board.art())));
            list.scrollTo(0);
        }
        if (step != list.getSelectionModel().getSelectedIndex()) {
            select(step);
        }
        refreshing = false;
        setVisible(game != null);
        if (game == null || turn == null) {
            title.setText("No move yet");
            summary.setText("The board as it was dealt");
            return;
        }
        int steps = list.getItems().size();
        title.setText(game.session().position() + ". " + Phrases.move(turn.move()));
        summary.setText(
                step == PlayedGame.NO_STEP
                        ? Wording.counted(steps, "step") + ", "
                                + Wording.number(turn.result().totals().score()) + " points"
                        : "Showing step " + (step + 1) + " of " + steps);
    }

    private void select(int step) {
        if (step == PlayedGame.NO_STEP) {
            list.getSelectionModel().clearSelection();
        } else {
            list.getSelectionModel().select(step);
            // Unlike the list, its flow scrolls no further than it must.
            if (list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
                flow.scrollTo(step);
            }
        }
        board.redrawDecorations();
    }

    private void highlight(GraphicsContext graphics, BoardGeometry geometry) {
        Set<XY> cells = Set.copyOf(highlighted());
        double arc = geometry.cellSize() * 0.25;
        double line = Math.max(1.5, geometry.cellSize() * 0.045);
        graphics.setFill(VEIL);
        graphics.setStroke(LIGHT);
        graphics.setLineWidth(line);
        for (int i = 0;
                !cells.isEmpty() && listed != null && i < listed.after().cells().size();
                i++) {
            XY at = new XY(i % geometry.cols(), i / geometry.cols());
            Rectangle2D box = geometry.bounds(at);
            if (cells.contains(at)) {
                double side = box.getWidth() - line;
                graphics.strokeRoundRect(box.getMinX() + line / 2, box.getMinY() + line / 2, side, side, arc, arc);
            } else if (listed.after().cells().get(i).kind() != CellKind.BLOCKED) {
                graphics.fillRect(box.getMinX(), box.getMinY(), box.getWidth(), box.getHeight());
            }
        }
    }

    private final class Row extends ListCell<JournalEntry> {
        Row() {
            setWrapText(true);
            // As wide as the list and no wider, so that the text wraps.
            setPrefWidth(0);
            hoverProperty().addListener((property, before, over) -> {
                hovered = over ? getItem() : null;
                board.redrawDecorations();
            });
        }

        @Override
        protected void updateItem(@Nullable JournalEntry entry, boolean empty) {
            super.updateItem(entry, empty);
            setText(entry == null ? null : entry.text());
            setId(entry == null ? null : "journal-step-" + getIndex());
            pseudoClassStateChanged(HEADING, entry != null && entry.heading());
        }
    }
}
