package dev.gemwright.editor.app.imports;

import atlantafx.base.theme.Styles;
import dev.gemwright.editor.app.shell.Dialogs;
import dev.gemwright.editor.players.AnalyticsSheet;
import dev.gemwright.editor.players.AnalyticsTally;
import dev.gemwright.editor.players.KnownLevels;
import dev.gemwright.editor.players.SheetColumn;
import dev.gemwright.editor.ui.LatestWork;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.ui.Tooltips;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javafx.collections.FXCollections;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Lets the designer say what a sheet's columns hold, and shows what would be imported. */
final class AnalyticsDialog {
    private static final ButtonType IMPORT = new ButtonType("Import", ButtonBar.ButtonData.OK_DONE);
    private static final String NONE = "(none)";

    /** The sums, and whether they add to the earlier ones. */
    record Choice(AnalyticsTally.Matched matched, boolean add) {}

    private final AnalyticsSheet sheet;
    private final KnownLevels levels;
    private final Map<SheetColumn, ComboBox<String>> boxes = new EnumMap<>(SheetColumn.class);
    private final Label summary = Nodes.named("analytics-summary", Nodes.wrapped(Nodes.label("", Styles.TEXT_BOLD)));
    private final TextArea remarks = Nodes.named("analytics-remarks", new TextArea());
    private final CheckBox add = Nodes.named(
            "analytics-add", new CheckBox("Add to the earlier analytics of these levels, instead of replacing them"));
    private final LatestWork work = new LatestWork("analytics");
    private final Dialog<ButtonType> dialog;
    private AnalyticsTally.@Nullable Matched matched;

    AnalyticsDialog(Window owner, String fileName, AnalyticsSheet sheet, KnownLevels levels) {
        this.sheet = sheet;
        this.levels = levels;
        GridPane grid = new GridPane(12, 6);
        Map<SheetColumn, Integer> guessed = SheetColumn.guess(sheet.headings());
        for (SheetColumn column : SheetColumn.values()) {
            ComboBox<String> box = Nodes.named(
                    "analytics-" + column.name().toLowerCase(Locale.ROOT),
                    new ComboBox<>(FXCollections.observableArrayList(NONE)));
            box.getItems().addAll(sheet.headings());
            box.getSelectionModel().select(guessed.getOrDefault(column, -1) + 1);
            box.setPrefWidth(200);
            box.setMinWidth(200);
            box.getStyleClass().add(Styles.SMALL);
            box.getSelectionModel().selectedIndexProperty().addListener((property, before, now) -> read());
            Tooltips.add(box, column.about);
            Label about = Nodes.label(
                    box.getSelectionModel()
                            .selectedIndexProperty()
                            .map(index -> index.intValue() < 1
                                    ? column.about
                                    : String.join(",  ", sheet.sample(index.intValue() - 1)) + " …"),
                    Styles.TEXT_MUTED,
                    Styles.TEXT_SMALL);
            Label caption = Nodes.whole(new Label(column.caption));
            caption.setLabelFor(box);
            grid.addRow(column.ordinal(), caption, box, about);
            boxes.put(column, box);
        }
        remarks.setEditable(false);
        remarks.setWrapText(true);
        remarks.setPrefRowCount(3);
        remarks.setMinHeight(Region.USE_PREF_SIZE);
        summary.setMinHeight(36);
        dialog = Dialogs.create(
                owner,
                "Import players’ results from " + fileName,
                860,
                new VBox(10, grid, summary, remarks, add),
                IMPORT,
                ButtonType.CANCEL);
        read();
    }

    Optional<Choice> ask() {
        boolean agreed = dialog.showAndWait().filter(IMPORT::equals).isPresent();
        work.cancel();
        return Optional.ofNullable(agreed ? matched : null).map(sums -> new Choice(sums, add.isSelected()));
    }

    private void read() {
        Map<SheetColumn, Integer> columns = new EnumMap<>(SheetColumn.class);
        boxes.forEach((column, box) -> {
            if (box.getSelectionModel().getSelectedIndex() > 0) {
                columns.put(column, box.getSelectionModel().getSelectedIndex() - 1);
            }
        });
        show(null, "Reading…", "");
        work.<Runnable>start(
                () -> {
                    try {
                        AnalyticsTally.Matched found = sheet.read(columns).match(levels);
                        List<String> lines = new ArrayList<>(found.remarks());
                        if (found.unknown().size() > 4) {
                            lines.add("The unknown levels: "
                                    + String.join(
                                            ", ",
                                            found.unknown()
                                                    .subList(
                                                            0,
                                                            Math.min(
                                                                    1_000,
                                                                    found.unknown()
                                                                            .size()))));
                        }
                        lines.add("Only each level’s sums are kept, and nothing that tells one player from another.");
                        return () -> show(
                                found.counts().isEmpty() ? null : found, found.summary(), String.join("\n", lines));
                    } catch (IOException e) {
                        return () ->
                                show(null, "It cannot be read with these columns.", String.valueOf(e.getMessage()));
                    }
                },
                Runnable::run);
    }

    private void show(AnalyticsTally.@Nullable Matched found, String headline, String detail) {
        matched = found;
        summary.setText(headline);
        remarks.setText(detail);
        dialog.getDialogPane().lookupButton(IMPORT).setDisable(found == null);
    }
}
