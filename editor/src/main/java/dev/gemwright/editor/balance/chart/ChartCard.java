package dev.gemwright.editor.balance.chart;

import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.ui.Tooltips;
import javafx.scene.control.Label;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** A titled chart or map with a line that reads it out, or else the reason why there is nothing to show. */
public final class ChartCard extends VBox {
    private final Label title = Nodes.label("", "heading");
    private final Label readout = Nodes.label("", "note");
    private final Label reason = Nodes.label("", "empty");
    private final Region content;
    private String summary = "";

    public ChartCard(String id, Region content) {
        this.content = content;
        setId(id);
        title.setId(id + "-title");
        readout.setId(id + "-readout");
        reason.setId(id + "-empty");
        reason.setWrapText(true);
        StackPane body = new StackPane(content, reason);
        body.setMinSize(0, 0);
        setVgrow(body, Priority.ALWAYS);
        getChildren().addAll(title, readout, body);
        getStyleClass().add("panel");
        setMinSize(0, 0);
    }

    public void setTitle(String text, String tooltip) {
        title.setText(text);
        Tooltips.add(title, tooltip);
    }

    public void show(String inShort) {
        summary = inShort;
        readout.setText(summary);
        content.setVisible(true);
        reason.setVisible(false);
    }

    public void showNothing(String why) {
        readout.setText("");
        reason.setText(why);
        content.setVisible(false);
        reason.setVisible(true);
    }

    /** Says what is under the pointer; with nothing there, the summary again. */
    public void point(String text) {
        readout.setText(text.isEmpty() ? summary : text);
    }
}
