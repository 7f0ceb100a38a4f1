package dev.gemwright.editor.design.control;

import atlantafx.base.theme.Tweaks;
import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.canvas.PieceIcon;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.ui.Theme;
import dev.gemwright.editor.ui.Tooltips;
import dev.gemwright.editor.util.Wording;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;

/** The pieces of a panel that look the same everywhere in the workspace. */
public final class Panels {
    public static final int TILE_PICTURE = 30;

    private Panels() {}

    /** Gives the root of the workspace, or of one of its pop-ups, the stylesheet. */
    public static void style(Parent root) {
        for (String name : List.of("design.css", "sheet.css")) {
            root.getStylesheets().add(Theme.sheet(Panels.class, name));
        }
    }

    public static Label label(String text, String styleClass) {
        Label label = new Label(text);
        label.getStyleClass().add(styleClass);
        return label;
    }

    public static Label heading(String title) {
        return label(title.toUpperCase(Locale.ROOT), "heading");
    }

    /** A count with its noun, such as "2 stars"; "None" for 0. */
    public static String counted(int count, String noun) {
        return count == 0 ? "None" : Wording.counted(count, noun);
    }

    /** How many settings differ from the usual ones. */
    public static String changed(long count) {
        return count == 0 ? "Usual" : count + " changed";
    }

    /** The different names, if there are one or two; else "None" or "Several". */
    public static String few(Stream<String> names) {
        List<String> first = names.distinct().limit(3).toList();
        return first.isEmpty() ? "None" : first.size() > 2 ? "Several" : String.join(", ", first);
    }

    /** A caption as it reads within a sentence. Abbreviations and single letters keep their capitals. */
    public static String inSentence(String caption) {
        boolean word = caption.length() > 1 && Character.isLowerCase(caption.charAt(1));
        return word ? Character.toLowerCase(caption.charAt(0)) + caption.substring(1) : caption;
    }

    /** Makes a button a picture with its name beneath. */
    public static <B extends ButtonBase> B tile(B button, String id, String name, Drawing picture) {
        button.setId(id);
        button.setMnemonicParsing(false);
        button.setText(name);
        button.setGraphic(new PieceIcon(picture, TILE_PICTURE));
        button.getStyleClass().setAll("piece-tile");
        return button;
    }

    /** A menu behind three dots. */
    public static MenuButton dots(String id, String name, String tooltip) {
        MenuButton menu = Nodes.named(id, new MenuButton("", new FontIcon(MaterialDesignD.DOTS_VERTICAL)));
        menu.setAccessibleText(name);
        Tooltips.add(menu, tooltip);
        return Nodes.styled(menu, "dots", Tweaks.NO_ARROW);
    }

    /** Scrolls up and down only, and only when it must. */
    public static ScrollPane scrolling(Node content) {
        ScrollPane pane = new ScrollPane(content);
        pane.setFitToWidth(true);
        pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        return pane;
    }
}
