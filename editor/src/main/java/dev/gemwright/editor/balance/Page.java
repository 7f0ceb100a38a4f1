package dev.gemwright.editor.balance;

import javafx.scene.Node;

/** One tab's view of a report. */
interface Page {
    Node node();

    void show(Report report);
}
