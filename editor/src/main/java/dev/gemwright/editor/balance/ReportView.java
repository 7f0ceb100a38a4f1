package dev.gemwright.editor.balance;

import dev.gemwright.editor.balance.model.LevelResults;
import javafx.scene.Node;

/** One tab's view of a report. */
interface ReportView {
    Node node();

    void show(LevelResults report);
}
