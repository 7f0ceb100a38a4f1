package dev.gemwright.editor.campaign;

import dev.gemwright.editor.document.LevelNames;
import dev.gemwright.editor.document.project.LevelsChange;
import dev.gemwright.editor.index.LevelEntry;
import dev.gemwright.editor.index.LevelIndex;
import dev.gemwright.editor.tools.bulk.BulkEdit;
import dev.gemwright.editor.ui.LatestWork;
import dev.gemwright.editor.ui.LeastSize;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.ui.Theme;
import dev.gemwright.editor.ui.Tooltips;
import dev.gemwright.editor.util.Wording;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Shows, level by level, what a bulk edit will change. Nothing is written until the designer agrees. */
final class BulkDialog {
    private static final ButtonType APPLY = new ButtonType("Apply", ButtonBar.ButtonData.OK_DONE);

    private final Dialog<ButtonType> dialog = new Dialog<>();
    private final ListView<PlannedEdit> list = Nodes.named("bulk-preview", new ListView<>());
    private final Label summary = Nodes.named("bulk-summary", Nodes.wrapped(new Label()));
    private final ProgressBar progress = new ProgressBar(0);
    private final VBox content =
            new VBox(10, list, Nodes.styled(new HBox(Nodes.growing(summary), progress), "campaign-row"));
    private final LatestWork work = new LatestWork("bulk-preview");
    private final List<PlannedEdit> plan = new ArrayList<>();
    private final LevelIndex index;
    private final CampaignEdits edits;
    private final Node apply;

    BulkDialog(Window owner, String heading, LevelIndex index, CampaignEdits edits) {
        this.index = index;
        this.edits = edits;
        dialog.initOwner(owner);
        dialog.setTitle("Gemwright");
        dialog.setHeaderText(heading);
        LeastSize.set(dialog, 560, 400);
        DialogPane pane = dialog.getDialogPane();
        pane.getStylesheets().add(Theme.sheet(BulkDialog.class, "campaign.css"));
        pane.setContent(content);
        pane.getButtonTypes().addAll(APPLY, ButtonType.CANCEL);
        apply = pane.lookupButton(APPLY);
        VBox.setVgrow(list, Priority.ALWAYS);
        list.setCellFactory(unused -> new PreviewCell());
        list.setFocusTraversable(false);
        list.setPlaceholder(Nodes.label("The changes show here first.", "campaign-note"));
        reset("");
    }

    /** Puts a form above the preview, which then follows it. */
    void follow(BulkForm form, List<LevelEntry> entries) {
        content.getChildren().add(0, form);
        dialog.setOnShown(event -> form.focusValue());
        form.onChange(() -> {
            try {
                BulkEdit edit = form.edit();
                Map<LevelEntry, BulkEdit> each = new LinkedHashMap<>();
                entries.forEach(entry -> each.put(entry, edit));
                preview(each);
            } catch (IllegalArgumentException bad) {
                String why = String.valueOf(bad.getMessage());
                reset(why.isEmpty() ? "" : Wording.stopped(Wording.capital(why)));
            }
        });
    }

    void preview(Map<LevelEntry, BulkEdit> wanted) {
        reset("");
        work.stream(edits.planner(wanted), level -> {
            plan.add(level);
            if (level.change() != null || !level.skipped().isEmpty()) {
                list.getItems().add(level);
            }
            progress.setProgress((double) plan.size() / wanted.size());
            summary.setText("Level " + Wording.number(plan.size()) + " of " + Wording.number(wanted.size()) + "…");
            if (plan.size() == wanted.size()) {
                finish();
            }
        });
        Nodes.setShown(progress, true);
    }

    /** The plan, if the designer agrees to it. */
    Optional<List<PlannedEdit>> ask() {
        boolean agreed = dialog.showAndWait().filter(APPLY::equals).isPresent();
        work.cancel();
        return agreed ? Optional.of(plan) : Optional.empty();
    }

    private void reset(String words) {
        work.cancel();
        plan.clear();
        list.getItems().clear();
        summary.setText(words);
        progress.setProgress(0);
        Nodes.setShown(progress, false);
        apply.setDisable(true);
    }

    private void finish() {
        long changed = plan.stream().filter(level -> level.change() != null).count();
        long skipped = plan.stream().filter(level -> !level.skipped().isEmpty()).count();
        long commented = plan.stream().filter(level -> level.commentLine() > 0).count();
        summary.setText((changed == 0 ? "Nothing will change." : Wording.counted(changed, "level") + " will change.")
                + (skipped == 0 ? "" : " " + Wording.number(skipped) + " left out.")
                + (commented == 0
                        ? ""
                        : " The comments in " + Wording.counted(commented, "file")
                                + " will be lost, unless you undo."));
        Nodes.setShown(progress, false);
        apply.setDisable(changed == 0);
    }

    private final class PreviewCell extends ListCell<PlannedEdit> {
        @Override
        protected void updateItem(@Nullable PlannedEdit level, boolean empty) {
            super.updateItem(level, empty);
            setPrefWidth(0);
            setGraphic(null);
            if (level != null) {
                LevelsChange.Item change = level.change();
                String name = index.entry(level.file())
                        .map(entry -> entry.numberText() + ". " + entry.title())
                        .orElse(LevelNames.stem(level.file()));
                String what = change == null
                        ? "Left out, as " + level.skipped()
                        : String.join("; ", level.lines())
                                + (change.unsaved() ? " (it has unsaved edits, and stays unsaved)" : "");
                Label words = Nodes.label(what, change == null ? "bulk-skipped" : "bulk-change");
                Tooltips.add(words, what.replace("; ", "\n"));
                setGraphic(Nodes.styled(new HBox(Nodes.label(name, "bulk-level"), words), "campaign-row"));
                ((HBox) getGraphic()).maxWidthProperty().bind(widthProperty().subtract(20));
            }
        }
    }
}
