package dev.gemwright.editor.browser;

import atlantafx.base.controls.CustomTextField;
import atlantafx.base.theme.Styles;
import dev.gemwright.editor.document.project.FolderScan;
import dev.gemwright.editor.document.project.OpenLevels;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.index.LevelQuery;
import dev.gemwright.editor.index.RowDrag;
import dev.gemwright.editor.ui.Command;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.ui.Theme;
import dev.gemwright.editor.ui.Tooltips;
import dev.gemwright.engine.format.LevelFormat;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** The browser's column: the project's name, the search, the rows, and what needs a decision. */
final class BrowserView extends VBox {
    final LevelList list;
    final RenameField rename;
    final CustomTextField search = new CustomTextField();

    BrowserView(OpenLevels openLevels, BrowserModel model, BrowserActions actions, Command add) {
        list = new LevelList(model, actions);
        rename = new RenameField(list, actions);
        new RowDrag<>(list, LevelRow.class, actions::moveBeside).install();
        list.setPlaceholder(label(
                "browser-empty",
                Bindings.createStringBinding(
                        () -> emptyWords(model), model.index.rows, model.index.search, model.index.reading)));
        StackPane rows = new StackPane(list, rename);
        setVgrow(rows, Priority.ALWAYS);
        getChildren()
                .addAll(
                        header(openLevels, model, add),
                        searchBar(model, actions),
                        damage(openLevels, actions),
                        misnamed(model, actions),
                        rows,
                        undo(actions));
        setId("browser");
        getStylesheets().add(Theme.sheet(BrowserView.class, "browser.css"));
    }

    private static Node header(OpenLevels openLevels, BrowserModel model, Command add) {
        Label name = label("browser-title", openLevels.projectProperty().map(Project::name));
        name.setWrapText(true);
        Tooltip folder = new Tooltip();
        folder.textProperty()
                .bind(openLevels
                        .projectProperty()
                        .map(project -> project.folder().toString()));
        name.setTooltip(folder);
        Label count = label(
                "browser-count",
                Bindings.createStringBinding(model.index::count, model.index.rows, model.index.revision()));
        VBox words = new VBox(name, count);
        words.setMinWidth(0);
        HBox.setHgrow(words, Priority.ALWAYS);
        HBox header = Nodes.styled(new HBox(words, add.button()), "browser-header");
        header.setMinHeight(USE_PREF_SIZE);
        return header;
    }

    private Node searchBar(BrowserModel model, BrowserActions actions) {
        search.setId("browser-search");
        search.setPromptText("Search");
        search.setAccessibleText("Search levels");
        Tooltips.add(search, LevelQuery.HELP);
        search.setLeft(new FontIcon(MaterialDesignM.MAGNIFY));
        search.getStyleClass().add(Styles.SMALL);
        search.textProperty().bindBidirectional(model.index.search);
        search.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                search.clear();
                list.requestFocus();
                event.consume();
            } else if ((event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.DOWN)
                    && !list.getItems().isEmpty()) {
                actions.preview(list.getItems().get(0));
                list.requestFocus();
                event.consume();
            }
        });
        return Nodes.styled(new StackPane(search), "browser-search-bar");
    }

    private static Node damage(OpenLevels openLevels, BrowserActions actions) {
        ObservableValue<Optional<String>> damage = openLevels.projectProperty().flatMap(Project::damageProperty);
        Label words = Nodes.wrapped(new Label("The project file cannot be read, so it is left alone."));
        Tooltip reason = new Tooltip();
        reason.textProperty().bind(damage.map(why -> why.orElse("")));
        words.setTooltip(reason);
        String about = "Write a new project file, and keep the damaged one beside it";
        Button replace = button("browser-replace", "Replace it", about, actions::replaceDamagedFile);
        return shownWhen(
                new VBox(words, replace),
                "browser-damage",
                damage.map(Optional::isPresent).orElse(false));
    }

    private static Node misnamed(BrowserModel model, BrowserActions actions) {
        ObservableValue<List<Path>> files = model.index.scan.map(FolderScan::misnamed);
        Label words = Nodes.wrapped(label("browser-misnamed-text", files.map(BrowserView::misnamedWords)));
        String tooltip = "End the name in " + LevelFormat.EXTENSION
                + ", which brings the level into the project and its exports";
        Button rename = button("browser-adopt", "Rename", tooltip, actions::adoptMisnamed);
        return shownWhen(new VBox(words, rename), "browser-misnamed", files.map(all -> !all.isEmpty()));
    }

    private static String misnamedWords(List<Path> files) {
        if (files.isEmpty()) {
            return "";
        }
        return files.get(0).getFileName()
                + (files.size() == 1
                        ? " is left out: its name does"
                        : " and " + (files.size() - 1) + " more are left out: their names do")
                + " not end in " + LevelFormat.EXTENSION + ".";
    }

    private Node undo(BrowserActions actions) {
        Label words = Nodes.growing(new Label("Deleted"));
        Button undo =
                button("browser-undo", "Undo", "Bring the level back", () -> list.keepingFocus(actions::undelete));
        return shownWhen(new HBox(words, undo), "browser-deleted", actions.justDeleted);
    }

    private static Node shownWhen(Node node, String id, ObservableValue<Boolean> condition) {
        return Nodes.shownWhen(condition, Nodes.named(id, node));
    }

    private static Button button(String id, String text, String tip, Runnable action) {
        Button button = Nodes.button(id, text, action);
        Tooltips.add(button, tip);
        button.getStyleClass().add(Styles.SMALL);
        return button;
    }

    private static Label label(String id, ObservableValue<String> text) {
        return Nodes.named(id, Nodes.label(text));
    }

    private static String emptyWords(BrowserModel model) {
        if (model.index.search.get().isBlank()) {
            return "No levels yet.\nAdd one with +.";
        }
        return model.index.reading.get() ? "Searching…" : "No level matches.";
    }
}
