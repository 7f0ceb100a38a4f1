package dev.gemwright.editor.campaign;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.index.LevelEntry;
import dev.gemwright.editor.index.LevelIndex;
import dev.gemwright.editor.index.RowDrag;
import dev.gemwright.editor.ui.Changes;
import dev.gemwright.editor.util.Lists;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.beans.Observable;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.image.ImageView;
import javafx.scene.input.MouseEvent;

/** A row for each level that the search finds. */
final class CampaignTable extends TableView<LevelEntry> {
    private static final int PICTURE = 36;
    private static final int SCROLL_BAR = 16;
    private static final PseudoClass VARIANT = PseudoClass.getPseudoClass("variant");

    private final LevelIndex index;
    private final CampaignHost host;
    private final CampaignEdits edits;
    private LevelColumn clicked = LevelColumn.NAME;
    private List<LevelEntry> atPress = List.of();
    private boolean following;
    private boolean inView;

    CampaignTable(LevelIndex index, Art art, CampaignEdits edits, CampaignHost host) {
        this.index = index;
        this.host = host;
        this.edits = edits;
        setId("campaign-table");
        getStyleClass().addAll(Styles.DENSE, Tweaks.EDGE_TO_EDGE);
        setEditable(true);
        setTableMenuButtonVisible(true);
        setFixedCellSize(PICTURE + 4);
        getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        for (LevelColumn column : LevelColumn.values()) {
            TableColumn<LevelEntry, LevelEntry> shown = column(column.heading, column.width);
            shown.setId("column-" + column.name().toLowerCase(Locale.ROOT));
            shown.setUserData(column);
            shown.setEditable(column.isEditable());
            shown.setCellFactory(unused -> new LevelCell(column, index, art, edits));
            if (column == LevelColumn.PLAYERS || column == LevelColumn.PREDICTED) {
                index.rates
                        .players
                        .dataProperty()
                        .subscribe(data -> shown.setVisible(
                                column == LevelColumn.PLAYERS
                                        ? data.hasResults()
                                        : data.forTargets().isPresent()));
            }
            getColumns().add(shown);
        }
        getColumns().add(1, pictures());
        widthProperty().addListener((property, before, now) -> shareSpareWidth());
        getVisibleLeafColumns().subscribe(this::shareSpareWidth);
        setRowFactory(unused -> new LevelTableRow());
        setSortPolicy(unused -> {
            refill();
            return true;
        });
        Changes.on(this::refill, index.rows, index.revision());
        getSelectionModel().selectedItemProperty().addListener((property, before, now) -> {
            if (!following && now != null) {
                // Later, as a range is still being selected.
                Platform.runLater(this::showSelected);
            }
        });
        addEventFilter(MouseEvent.MOUSE_PRESSED, this::press);
        new RowDrag<>(this, LevelTableRow.class, this::drop).install();
    }

    /** In the order of the rows. */
    List<LevelEntry> selected() {
        return getSelectionModel().getSelectedIndices().stream()
                .sorted()
                .map(getItems()::get)
                .toList();
    }

    /** The rows from the first selected one down. */
    List<LevelEntry> fromSelected() {
        return selected().isEmpty()
                ? List.of()
                : List.copyOf(getItems()
                        .subList(
                                getItems().indexOf(selected().get(0)),
                                getItems().size()));
    }

    /** The columns that show, from the one last clicked to the right. */
    List<LevelColumn> fromClicked() {
        return getVisibleLeafColumns().stream()
                .flatMap(shown -> Stream.ofNullable((LevelColumn) shown.getUserData()))
                .dropWhile(column -> column != clicked)
                .toList();
    }

    /** Starts typing into the selected row, in the column last clicked or else in its name. */
    void editCell() {
        LevelColumn column = clicked.isEditable() ? clicked : LevelColumn.NAME;
        Lists.first(getColumns(), shown -> shown.getUserData() == column)
                .ifPresent(shown -> edit(getSelectionModel().getSelectedIndex(), shown));
    }

    /** A table that is out of view follows nothing. */
    void setInView(boolean now) {
        inView = now;
        refill();
    }

    /** Selects this level alone, unless it is among the selected ones. */
    void reveal(LevelEntry entry) {
        int row = getItems().indexOf(entry);
        if (row >= 0 && !getSelectionModel().isSelected(row)) {
            select(List.of(entry));
            int top = Math.max(0, row - 3);
            scrollTo(top);
            // A table that has never been laid out takes that row for its last.
            if (getHeight() == 0) {
                heightProperty().addListener(new InvalidationListener() {
                    @Override
                    public void invalidated(Observable height) {
                        height.removeListener(this);
                        Platform.runLater(() -> scrollTo(top));
                    }
                });
            }
        }
    }

    /** The columns of words take what the others leave. A narrow table scrolls instead. */
    private void shareSpareWidth() {
        List<LevelColumn> wordy =
                List.of(LevelColumn.NAME, LevelColumn.ID, LevelColumn.EPISODE, LevelColumn.GOALS, LevelColumn.PIECES);
        double spare = getWidth()
                - SCROLL_BAR
                - getVisibleLeafColumns().stream()
                        .mapToDouble(
                                shown -> shown.getUserData() instanceof LevelColumn column && wordy.contains(column)
                                        ? column.width
                                        : shown.getWidth())
                        .sum();
        for (TableColumn<LevelEntry, ?> shown : getVisibleLeafColumns()) {
            if (shown.getUserData() instanceof LevelColumn column && wordy.contains(column)) {
                shown.setPrefWidth(column.width + Math.floor(Math.max(0, spare) / wordy.size()));
            }
        }
    }

    private void showSelected() {
        LevelEntry entry = getSelectionModel().getSelectedItem();
        if (inView && entry != null) {
            host.select().accept(entry.file);
        }
    }

    private void refill() {
        if (!inView || getEditingCell() != null) {
            return;
        }

        List<LevelEntry> rows = index.rows.get();
        // The last key first, so that each sort keeps the order that the later keys gave.
        for (int i = getSortOrder().size() - 1; i >= 0; i--) {
            LevelColumn column = (LevelColumn) getSortOrder().get(i).getUserData();
            rows = column.sorted(rows, index, getSortOrder().get(i).getSortType() == TableColumn.SortType.DESCENDING);
        }
        if (!rows.equals(getItems())) {
            List<LevelEntry> kept = selected();
            following = true;
            getSelectionModel().clearSelection();
            getItems().setAll(rows);
            select(kept);
        }
    }

    private void select(List<LevelEntry> entries) {
        Set<LevelEntry> wanted = Set.copyOf(entries);
        following = true;
        getSelectionModel().clearSelection();
        if (wanted.size() > 1 && wanted.containsAll(getItems())) {
            getSelectionModel().selectAll();
        } else {
            getSelectionModel()
                    .selectIndices(
                            -1,
                            IntStream.range(0, getItems().size())
                                    .filter(row -> wanted.contains(getItems().get(row)))
                                    .toArray());
        }
        following = false;
    }

    private void press(MouseEvent event) {
        atPress = selected();
        for (Node node = event.getPickResult().getIntersectedNode(); node != null; node = node.getParent()) {
            if (node instanceof TableCell<?, ?> cell
                    && cell.getItem() instanceof LevelEntry entry
                    && !cell.isEditing()) {
                clicked =
                        cell.getTableColumn().getUserData() instanceof LevelColumn column ? column : LevelColumn.NUMBER;
                if (event.isPrimaryButtonDown() && event.getClickCount() == 2 && !clicked.isEditable()) {
                    event.consume();
                    host.design().accept(entry.file);
                }
            }
        }
    }

    // The press that began the drag has selected its row alone.
    private void drop(LevelEntry held, LevelEntry neighbour, boolean after) {
        if (getSortOrder().stream()
                .anyMatch(column -> column.getUserData() != LevelColumn.NUMBER
                        || column.getSortType() != TableColumn.SortType.ASCENDING)) {
            host.notices()
                    .failBriefly("The order was not changed", "The table is sorted. Sort it by No. to drag levels.");
            return;
        }
        List<LevelEntry> moved = atPress.contains(held) ? atPress : List.of(held);
        edit(-1, null);
        edits.move(moved, neighbour, after);
        select(moved);
    }

    private static TableColumn<LevelEntry, LevelEntry> column(String heading, int width) {
        TableColumn<LevelEntry, LevelEntry> column = new TableColumn<>(heading);
        column.setPrefWidth(width);
        column.setCellValueFactory(row -> new ReadOnlyObjectWrapper<>(row.getValue()));
        return column;
    }

    private static TableColumn<LevelEntry, LevelEntry> pictures() {
        TableColumn<LevelEntry, LevelEntry> column = column("Board", 60);
        column.setSortable(false);
        column.setEditable(false);
        column.setCellFactory(unused -> {
            TableCell<LevelEntry, LevelEntry> cell = new TableCell<>();
            ImageView picture = new ImageView();
            picture.setFitWidth(PICTURE);
            picture.setFitHeight(PICTURE);
            picture.imageProperty().bind(cell.itemProperty().flatMap(entry -> entry.thumbnail));
            cell.setGraphic(picture);
            return cell;
        });
        return column;
    }

    private final class LevelTableRow extends TableRow<LevelEntry> {
        // A field, because a mapped value stops updating once it is garbage collected.
        private final ObservableValue<Boolean> variant = itemProperty()
                .flatMap(entry -> entry.summary)
                .map(level -> level.info().isVariant())
                .orElse(false);

        LevelTableRow() {
            variant.addListener((property, before, now) -> pseudoClassStateChanged(VARIANT, now));
            itemProperty().addListener((property, before, now) -> index.replaceShowing(before, now));
        }
    }
}
