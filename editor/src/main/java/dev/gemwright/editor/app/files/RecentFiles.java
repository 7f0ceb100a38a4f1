package dev.gemwright.editor.app.files;

import atlantafx.base.theme.Styles;
import dev.gemwright.editor.app.settings.SettingsStore;
import dev.gemwright.editor.document.LevelNames;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.ui.Tooltips;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;

/** The levels and projects that were opened lately, as a menu and as a list for the welcome page. */
public final class RecentFiles {
    private static final int ON_WELCOME_PAGE = 6;

    private final SettingsStore settings;
    private final ObservableValue<List<Path>> paths;
    private final Consumer<List<Path>> open;

    public RecentFiles(SettingsStore settings, Consumer<List<Path>> open) {
        this.settings = settings;
        this.paths = settings.recent();
        this.open = open;
    }

    public Menu menu() {
        Menu menu = new Menu("Open Recent", new FontIcon(MaterialDesignH.HISTORY));
        menu.setId("menu-recent");
        MenuItem clear = new MenuItem("Clear the List");
        clear.setOnAction(event -> settings.change(now -> now.withRecent(List.of())));
        paths.subscribe(recent -> {
            menu.getItems().clear();
            for (Path path : recent) {
                MenuItem item = new MenuItem(name(path) + "  –  " + place(path), icon(path));
                item.setId("menu-recent-" + menu.getItems().size());
                item.setMnemonicParsing(false);
                item.setOnAction(event -> open.accept(List.of(path)));
                menu.getItems().add(item);
            }
            menu.getItems().addAll(new SeparatorMenuItem(), clear);
            menu.setDisable(recent.isEmpty());
        });
        return menu;
    }

    public Region list() {
        VBox list = Nodes.styled(new VBox(), "recents");
        Label none = new Label(
                "Levels and projects that you open will be listed here.\nYou can also drop a file or a folder on this window.");
        none.getStyleClass().add(Styles.TEXT_MUTED);
        none.setWrapText(true);
        paths.subscribe(recent -> {
            list.getChildren().clear();
            recent.stream()
                    .limit(ON_WELCOME_PAGE)
                    .forEach(path ->
                            list.getChildren().add(row(path, list.getChildren().size())));
            if (recent.isEmpty()) {
                list.getChildren().add(none);
            }
        });
        return list;
    }

    private Node row(Path path, int index) {
        Label name = Nodes.whole(new Label(name(path), icon(path)));
        name.setMaxWidth(240);
        Label place = Nodes.label(place(path), Styles.TEXT_MUTED, Styles.TEXT_SMALL);
        place.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        Button row = Nodes.styled(new Button(null, new HBox(name, place)), Styles.FLAT);
        row.setId("recent-" + index);
        row.setAccessibleText(name(path));
        Tooltips.add(row, path.toString());
        row.setMaxWidth(Double.MAX_VALUE);
        row.setMinWidth(0);
        row.setOnAction(event -> open.accept(List.of(path)));
        return row;
    }

    private static String name(Path path) {
        return path.getFileName() == null ? path.toString() : LevelNames.stem(path);
    }

    private static String place(Path path) {
        return Objects.toString(path.getParent(), "");
    }

    // Told by the name, as asking a drive that has gone could hold up the start.
    private static FontIcon icon(Path path) {
        boolean level = path.toString().toLowerCase(Locale.ROOT).endsWith(".json");
        return new FontIcon(level ? MaterialDesignF.FILE_OUTLINE : MaterialDesignF.FOLDER_OUTLINE);
    }
}
