package dev.gemwright.editor.balance;

import dev.gemwright.editor.balance.model.BalanceModel;
import dev.gemwright.editor.balance.model.LevelResults;
import dev.gemwright.editor.ui.Changes;
import dev.gemwright.editor.ui.Nodes;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** Keeps a page up to date while it shows, and says why when there are no games for it. */
final class ReportTab extends StackPane {
    /** One view of a report. */
    interface Page {
        Node node();

        void show(LevelResults report);
    }

    private final BalanceModel model;
    private final Page page;
    private final ObservableValue<Boolean> selected;
    private final Label reason = Nodes.named("balance-empty", Nodes.label("", "empty"));
    private @Nullable LevelResults shown;

    ReportTab(BalanceModel model, Page page, ObservableValue<Boolean> selected) {
        this.model = model;
        this.page = page;
        this.selected = selected;
        reason.setWrapText(true);
        getChildren().addAll(page.node(), reason);
        setMinSize(0, 0);
        model.document().subscribe(() -> shown = null);
        Changes.on(this::refresh, model.document(), model.report(), model.live.statusProperty(), selected);
        refresh();
    }

    private void refresh() {
        if (!selected.getValue()) {
            return;
        }
        LevelResults report = model.report().getValue().orElse(null);
        String why = model.live.statusProperty().get().reason();
        if (report != null && !report.equals(shown)) {
            shown = report;
            page.show(report);
        }
        // For the moment between an edit and its first games the old page stays, dimmed, so that nothing flashes.
        boolean visible = report != null || (shown != null && why.isEmpty());
        page.node().setVisible(visible);
        page.node().setDisable(report == null);
        reason.setVisible(!visible);
        reason.setText(why.isEmpty() ? "The bot is playing its first games…" : why);
    }
}
