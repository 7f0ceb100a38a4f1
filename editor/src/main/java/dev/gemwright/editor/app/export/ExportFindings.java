package dev.gemwright.editor.app.export;

import atlantafx.base.theme.Styles;
import dev.gemwright.editor.app.shell.Dialogs;
import dev.gemwright.editor.export.Finding;
import dev.gemwright.editor.util.Wording;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import javafx.collections.FXCollections;
import javafx.geometry.Pos;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** What an export found: a few lines for a notice, or all of it in a list from which a level can be opened. */
public final class ExportFindings {
    private static final int NAMED = 3;

    private ExportFindings() {}

    /** The first problem of each of the first files at fault. */
    static String summary(List<Finding> findings) {
        Map<Optional<Path>, List<Finding>> byFile = findings.stream()
                .collect(Collectors.groupingBy(
                        finding -> Optional.ofNullable(finding.file()), LinkedHashMap::new, Collectors.toList()));
        List<String> lines = new ArrayList<>();
        byFile.values().stream()
                .limit(NAMED)
                .forEach(own ->
                        lines.add(own.get(0).describe() + (own.size() > 1 ? " (" + (own.size() - 1) + " more)" : "")));
        int others = byFile.size() - NAMED;
        if (others > 0) {
            lines.add("And " + others + (others == 1 ? " more file." : " more files."));
        }
        return lines.size() > 1 ? "• " + String.join("\n• ", lines) : String.join("", lines);
    }

    /** A heading and the {@link #summary}; nothing if there are none. */
    static String warnings(List<Finding> warnings) {
        return warnings.isEmpty() ? "" : Wording.counted(warnings.size(), "warning") + ":\n" + summary(warnings);
    }

    public static void show(
            Stage owner, String heading, List<Finding> findings, Predicate<Path> isLevel, Consumer<Path> open) {
        ListView<Finding> list = new ListView<>(FXCollections.observableArrayList(findings));
        list.setId("export-findings");
        list.setCellFactory(unused -> new Row());
        list.setPrefHeight(340);
        list.setMinHeight(Region.USE_PREF_SIZE);
        list.getSelectionModel().selectFirst();
        ButtonType go = new ButtonType("Open Level", ButtonData.OK_DONE);
        Dialog<ButtonType> dialog = Dialogs.create(owner, heading, 620, list, go, ButtonType.CLOSE);

        DialogPane pane = dialog.getDialogPane();

        ButtonBar.setButtonUniformSize(pane.lookupButton(go), false);
        var level = list.getSelectionModel()
                .selectedItemProperty()
                .map(finding -> Optional.ofNullable(finding.file()).filter(isLevel))
                .orElse(Optional.empty());
        pane.lookupButton(go).disableProperty().bind(level.map(Optional::isEmpty));
        list.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2 && level.getValue().isPresent()) {
                dialog.setResult(go);
            }
        });
        dialog.setOnHidden(event -> {
            if (go.equals(dialog.getResult())) {
                level.getValue().ifPresent(open);
            }
        });
        dialog.show();
    }

    private static final class Row extends ListCell<Finding> {
        private final Label file = new Label();
        private final Label problem = new Label();
        private final VBox lines = new VBox(2, file, problem);

        Row() {
            file.getStyleClass().add(Styles.TEXT_BOLD);
            problem.setWrapText(true);
            lines.setAlignment(Pos.CENTER_LEFT);
            // The list then gives it its own width, and never scrolls sideways.
            setPrefWidth(0);
        }

        @Override
        protected double computePrefHeight(double width) {
            double room = getListView().getWidth() - 48;
            return isEmpty() ? super.computePrefHeight(width) : lines.prefHeight(room) + 16;
        }

        @Override
        protected void updateItem(@Nullable Finding finding, boolean empty) {
            super.updateItem(finding, empty);
            setGraphic(finding == null || empty ? null : lines);
            if (finding != null) {
                Path path = finding.file();
                file.setText(path == null ? "This level" : String.valueOf(path.getFileName()));
                problem.setText(finding.problem().describe());
            }
        }
    }
}
