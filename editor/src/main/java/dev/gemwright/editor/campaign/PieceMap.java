package dev.gemwright.editor.campaign;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.art.PieceArt;
import dev.gemwright.editor.canvas.PieceIcon;
import dev.gemwright.editor.index.LevelIndex;
import dev.gemwright.editor.index.LevelQuery;
import dev.gemwright.editor.ui.Changes;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.ui.Tooltips;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;

/** A row for each piece, with a strip that marks the levels that use it. */
final class PieceMap extends TableView<PieceSpread> {
    private final LevelIndex index;
    private int levels;

    /** {@code find} shows the levels that a search finds. */
    PieceMap(LevelIndex index, Art art, Consumer<String> find) {
        this.index = index;
        setId("piece-map");
        getStyleClass().addAll(Styles.DENSE, Tweaks.EDGE_TO_EDGE);
        setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        setFixedCellSize(32);
        setPlaceholder(Nodes.label("No level has a piece yet.", "campaign-note"));
        TableColumn<PieceSpread, PieceSpread> name = column("Piece", "", 170, spread -> spread);
        name.setComparator(Comparator.comparing(spread -> spread.piece().name()));
        name.setCellFactory(unused -> {
            TableCell<PieceSpread, PieceSpread> cell = new TableCell<>();
            cell.textProperty()
                    .bind(cell.itemProperty().map(spread -> spread.piece().name()));
            cell.graphicProperty()
                    .bind(cell.itemProperty()
                            .map(spread ->
                                    new PieceIcon(PieceArt.icon(spread.piece().part(), art), 24)));
            return cell;
        });
        column(
                "Levels",
                "How many levels have it",
                70,
                spread -> spread.numbers().cardinality());
        column("First", "The level in which it first appears", 60, PieceSpread::first);
        column("Last", "The last level that has it", 60, PieceSpread::last);
        column(
                "Absent for",
                "How many levels at the campaign's end are without it",
                96,
                spread -> levels - spread.last());
        column(
                "Longest gap",
                "The most levels in a row without it, between two that have it",
                108,
                PieceSpread::longestGap);
        TableColumn<PieceSpread, PieceSpread> strip =
                column("From the first level to the last", "", 400, spread -> spread);
        strip.setMaxWidth(Double.MAX_VALUE);
        strip.setSortable(false);
        strip.setCellFactory(unused -> new StripCell());
        Runnable list = () -> Optional.ofNullable(getSelectionModel().getSelectedItem())
                .ifPresent(
                        spread -> find.accept(LevelQuery.forPiece(spread.piece().name())));
        setRowFactory(unused -> {
            TableRow<PieceSpread> row = new TableRow<>();
            row.setOnMouseClicked(event -> {
                if (event.getClickCount() == 2 && !row.isEmpty()) {
                    list.run();
                }
            });
            return row;
        });
        setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) {
                list.run();
            }
        });
    }

    void update() {
        List<PieceSpread> spreads = PieceSpread.of(index.places());
        if (levels != index.places().size() || !Set.copyOf(spreads).equals(Set.copyOf(getItems()))) {
            levels = index.places().size();
            getItems().setAll(spreads);
            sort();
            refresh();
        }
    }

    private <T> TableColumn<PieceSpread, T> column(
            String heading, String about, int width, Function<PieceSpread, T> value) {
        TableColumn<PieceSpread, T> column = new TableColumn<>();
        Label label = new Label(heading);
        if (!about.isEmpty()) {
            Tooltips.add(label, about);
        }
        column.setGraphic(label);
        column.setMinWidth(width);
        column.setMaxWidth(width);
        column.setCellValueFactory(row -> new ReadOnlyObjectWrapper<>(value.apply(row.getValue())));
        getColumns().add(column);
        return column;
    }

    private final class StripCell extends TableCell<PieceSpread, PieceSpread> {
        private static final double HEIGHT = 18;

        private final Canvas strip = new Canvas(0, HEIGHT);
        private final Tooltip pointed = new Tooltip();

        StripCell() {
            getStyleClass().add("piece-strip");
            strip.widthProperty().bind(widthProperty().subtract(24));
            setGraphic(strip);
            Changes.on(this::draw, itemProperty(), strip.widthProperty(), textFillProperty());
            Tooltip.install(strip, pointed);
            strip.setOnMouseMoved(event -> {
                int at = (int) (event.getX() / strip.getWidth() * levels);
                if (at >= 0 && at < index.places().size()) {
                    pointed.setText(
                            (at + 1) + ". " + index.places().get(at).level().title());
                }
            });
        }

        private void draw() {
            GraphicsContext pen = strip.getGraphicsContext2D();
            pen.clearRect(0, 0, strip.getWidth(), HEIGHT);
            if (getItem() != null) {
                double step = strip.getWidth() / levels;
                pen.setFill(getTextFill());
                pen.setGlobalAlpha(0.12);
                pen.fillRect(0, 0, strip.getWidth(), HEIGHT);
                pen.setGlobalAlpha(1);
                getItem().numbers().stream()
                        .forEach(number -> pen.fillRect(
                                Math.floor((number - 1) * step), 0, Math.max(1, Math.floor(step) - 1), HEIGHT));
            }
        }
    }
}
