package dev.gemwright.editor.design.inspector;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.design.control.Scope;
import dev.gemwright.editor.design.control.Sheet;
import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.ui.Changes;
import dev.gemwright.editor.ui.Nodes;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Tab;

/** The Rules and Cell tabs. Each is built when it is first shown, and follows the level only while it is. */
public final class Inspector {
    private Inspector() {}

    public static void addTabs(
            DesignModel model, Art art, RuleSetActions ruleSets, BiFunction<String, Node, Tab> addTab) {
        add(model, Scope.of("rules", art, model), "Rules", addTab, sheet -> RulesPanel.addTo(sheet, model, ruleSets));
        add(model, Scope.of("cell", art, model), "Cell", addTab, sheet -> CellPanel.addTo(sheet, model));
    }

    private static void add(
            DesignModel model, Scope scope, String title, BiFunction<String, Node, Tab> addTab, Consumer<Sheet> build) {
        Sheet sheet = Nodes.styled(new Sheet(scope), "inspector-panel");
        Tab tab = addTab.apply(title, sheet);
        tab.setId("tab-" + scope.id());
        Runnable update = () -> {
            if (tab.isSelected()) {
                sheet.buildOrRefresh(build);
            }
        };
        Changes.on(update, tab.selectedProperty(), model.selectionProperty());
        model.watch(level -> update.run());
    }
}
