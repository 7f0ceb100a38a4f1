package dev.gemwright.editor.campaign;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.art.PieceArt;
import dev.gemwright.editor.canvas.PieceIcon;
import dev.gemwright.editor.document.CampaignInfo;
import dev.gemwright.editor.document.Target;
import dev.gemwright.editor.document.parts.Piece;
import dev.gemwright.editor.index.LevelEntry;
import dev.gemwright.editor.index.LevelIndex;
import dev.gemwright.editor.measure.LevelDifficulty;
import dev.gemwright.editor.measure.RateWords;
import dev.gemwright.editor.measure.VerdictStyle;
import dev.gemwright.editor.tools.bulk.BulkEdit;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.ui.ProblemCount;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.geometry.Side;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.TableCell;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/** A cell of the table. In a column that can be edited it turns into a field, or for the status into a menu. */
final class LevelCell extends TableCell<LevelEntry, LevelEntry> {
    private static final int ICON = 22;

    private final LevelColumn column;
    private final LevelIndex index;
    private final Art art;
    private final CampaignEdits edits;
    private final InvalidationListener redraw = unused -> draw();
    private List<ObservableValue<?>> followed = List.of();

    LevelCell(LevelColumn column, LevelIndex index, Art art, CampaignEdits edits) {
        this.column = column;
        this.index = index;
        this.art = art;
        this.edits = edits;
        getStyleClass().add("column-" + column.name().toLowerCase(Locale.ROOT).replace('_', '-'));
        setOnMouseEntered(event -> {
            boolean wordy =
                    column == LevelColumn.PIECES || column == LevelColumn.PROBLEMS || prefWidthOfText() > getWidth();
            String text = getItem() == null
                    ? ""
                    : column == LevelColumn.PLAYERS
                            ? RateWords.players(index.playersOf(getItem()))
                            : wordy ? column.text(getItem(), index) : "";
            setTooltip(text.isEmpty() ? null : new Tooltip(text));
        });
    }

    @Override
    protected void updateItem(@Nullable LevelEntry entry, boolean empty) {
        super.updateItem(entry, empty);
        followed.forEach(value -> value.removeListener(redraw));
        followed = entry == null
                ? List.of()
                : switch (column) {
                    case NUMBER, ID -> List.of(entry.summary, index.revision());
                    case NAME -> List.of(entry.summary, entry.dirty);
                    case PIECES -> List.of(entry.summary, widthProperty());
                    case WIN_RATE, PREDICTED -> List.of(entry.summary, index.rates.difficulty(entry.file));
                    case PLAYERS ->
                        List.of(
                                index.revision(),
                                index.rates.difficulty(entry.file),
                                index.rates.players.dataProperty());
                    case PROBLEMS -> List.of(entry.summary, entry.problems);
                    default -> List.of(entry.summary);
                };
        followed.forEach(value -> value.addListener(redraw));
        draw();
    }

    @Override
    public void startEdit() {
        LevelEntry entry = getItem();
        if (entry == null || entry.summary.get().contents() == null) {
            return;
        }
        super.startEdit();
        if (isEditing() && column == LevelColumn.STATUS) {
            ContextMenu menu = new ContextMenu();
            for (CampaignInfo.Status status : CampaignInfo.Status.values()) {
                menu.getItems()
                        .add(Nodes.item(
                                "status-" + status.keyword(),
                                status.toString(),
                                () -> edits.type(entry, column, column.edit(status.name()))));
            }
            menu.setOnHidden(event -> cancelEdit());
            menu.show(this, Side.BOTTOM, 0, 0);
        } else if (isEditing()) {
            TextField field = field(entry);
            setText(null);
            setGraphic(field);
            field.requestFocus();
            field.selectAll();
        }
    }

    @Override
    public void cancelEdit() {
        super.cancelEdit();
        draw();
    }

    private TextField field(LevelEntry entry) {
        String old = column.text(entry, index);
        TextField field = Nodes.named("campaign-field", new TextField(old));
        Runnable commit = () -> {
            String typed = field.getText();
            field.setText(old);
            cancelEdit();
            try {
                if (!typed.equals(old)) {
                    BulkEdit edit = column.edit(typed);
                    // Later, because the table may be laying itself out, when no dialog can show.
                    Platform.runLater(() -> edits.type(entry, column, edit));
                }
            } catch (IllegalArgumentException bad) {
                edits.refuse(column, String.valueOf(bad.getMessage()));
            }
        };
        field.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE || event.getCode() == KeyCode.ENTER) {
                field.setText(event.getCode() == KeyCode.ESCAPE ? old : field.getText());
                getTableView().requestFocus();
                commit.run();
                event.consume();
            }
        });
        // What was typed is kept when a click elsewhere or a scroll ends the edit.
        field.focusedProperty().addListener((property, before, now) -> {
            if (!now) {
                commit.run();
            }
        });
        return field;
    }

    private double prefWidthOfText() {
        Text text = new Text(getText());
        text.setFont(getFont());
        return text.getLayoutBounds().getWidth() + snappedLeftInset() + snappedRightInset();
    }

    private void draw() {
        // A value tells of its next change only once it has been read.
        followed.forEach(ObservableValue::getValue);
        LevelEntry entry = getItem();
        if (isEditing()) {
            return;
        }
        setText(entry == null ? null : column.text(entry, index));
        setGraphic(null);
        if (entry == null) {
            return;
        }
        ProblemCount problems = entry.problems.get();
        switch (column) {
            case NAME -> setText((entry.dirty.get() ? "● " : "") + getText());
            case STATUS ->
                pseudoClassStateChanged(
                        PseudoClass.getPseudoClass("draft"), entry.info().isDraft());
            case PIECES -> {
                HBox icons = new HBox(1);
                List<Piece> pieces = entry.summary.get().pieces();
                int room = Math.max(1, (int) (getTableColumn().getWidth() - 10) / (ICON + 1));
                int shown = pieces.size() > room ? room - 1 : pieces.size();
                pieces.stream()
                        .limit(shown)
                        .forEach(piece ->
                                icons.getChildren().add(new PieceIcon(PieceArt.icon(piece.part(), art), ICON)));
                if (shown < pieces.size()) {
                    icons.getChildren().add(Nodes.label("+" + (pieces.size() - shown), "campaign-note"));
                }
                icons.setAlignment(Pos.CENTER_LEFT);
                setAccessibleText(getText());
                setText(null);
                setGraphic(icons);
            }
            case WIN_RATE, PREDICTED -> {
                LevelDifficulty difficulty = index.rates.difficulty(entry.file).get();
                Optional<Target.Verdict> verdict = difficulty
                        .verdict()
                        .filter(unused -> difficulty.forPlayers() == (column == LevelColumn.PREDICTED));
                setText((entry.summary.get().approximate() && !getText().isEmpty() ? "≈ " : "") + getText());
                setGraphic(verdict.map(VerdictStyle::sign).orElse(null));
                VerdictStyle.tint(this, verdict);
            }
            case PROBLEMS -> {
                if (problems != null && !entry.summary.get().unreadable()) {
                    setText(problems.total() == 0 ? null : String.valueOf(problems.total()));
                    setGraphic(problems.icon());
                }
            }
            default -> {}
        }
    }
}
