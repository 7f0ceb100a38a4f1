package dev.gemwright.editor.app.window;

import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.LevelNames;
import dev.gemwright.editor.document.project.OpenLevels;
import dev.gemwright.editor.ui.Changes;
import dev.gemwright.editor.ui.Command;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.util.Lists;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.collections.ListChangeListener;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** A tab for each open level. A lone level needs none, and keeps the room for its board. */
public final class LevelTabs extends ScrollPane {
    private static final PseudoClass SELECTED = PseudoClass.getPseudoClass("selected");
    private static final PseudoClass PREVIEWED = PseudoClass.getPseudoClass("previewed");

    private final HBox strip = Nodes.styled(new HBox(), "strip");
    private final Map<LevelDocument, Node> tabs = new HashMap<>();
    private final OpenLevels openLevels;
    private final Consumer<LevelDocument> close;

    public LevelTabs(OpenLevels openLevels, Consumer<LevelDocument> close) {
        this.openLevels = openLevels;
        this.close = close;
        setId("level-tabs");
        setContent(strip);
        setFitToWidth(true);
        setMinHeight(USE_PREF_SIZE);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        setVbarPolicy(ScrollBarPolicy.NEVER);
        visibleProperty()
                .bind(Bindings.size(openLevels.documents())
                        .greaterThan(1)
                        .or(openLevels.hasLevel().and(openLevels.hasProject())));
        managedProperty().bind(visibleProperty());
        openLevels.documents().addListener((ListChangeListener<LevelDocument>) change -> {
            tabs.keySet().retainAll(openLevels.documents());
            strip.getChildren()
                    .setAll(Lists.mapped(openLevels.documents(), open -> tabs.computeIfAbsent(open, this::tab)));
            mark();
        });
        Changes.on(this::mark, openLevels.currentProperty(), openLevels.previewedProperty());
    }

    private void mark() {
        tabs.forEach((document, tab) -> {
            tab.pseudoClassStateChanged(SELECTED, openLevels.current().equals(Optional.of(document)));
            tab.pseudoClassStateChanged(
                    PREVIEWED, document.equals(openLevels.previewedProperty().get()));
        });
        // Tabs that overflow are all as narrow as can be, so this share of the way shows the current one.
        int index = openLevels.documents().indexOf(openLevels.currentProperty().getValue());
        setHvalue(Math.max(0, index) / Math.max(1.0, openLevels.documents().size() - 1));
    }

    private Node tab(LevelDocument document) {
        Label name = Nodes.growing(new Label());
        name.textProperty()
                .bind(document.dirtyProperty()
                        .flatMap(dirty -> document.title().map(title -> (dirty ? "● " : "") + title)));
        Tooltip where = new Tooltip();
        where.textProperty()
                .bind(document.fileProperty()
                        .map(file -> file.map(Path::toString).orElse("Not saved yet")));
        name.setTooltip(where);
        ButtonBase cross = new Command("tab-close", "Close Level", MaterialDesignC.CLOSE, () -> close.accept(document))
                .tooltip("Close the level")
                .button();
        HBox tab = Nodes.styled(new HBox(name, cross), "level-tab");
        // Not ids: JavaFX keeps the styles of every id that it has ever seen.
        name.textProperty().subscribe(unused -> {
            String key = "tab-" + LevelNames.stemFor(document.title().getValue());
            name.setUserData(key);
            cross.setUserData(key + "-close");
        });
        tab.setOnMouseClicked(event -> {
            if (event.getButton() == MouseButton.MIDDLE) {
                close.accept(document);
            } else if (event.getClickCount() > 1) {
                openLevels.show(document);
            } else {
                openLevels.select(document);
            }
        });
        // The scroll pane would take the focus from the board.
        tab.setOnMousePressed(event -> event.consume());
        return tab;
    }
}
