package dev.gemwright.editor.design.tool;

import atlantafx.base.theme.Styles;
import dev.gemwright.editor.tools.Mirror;
import dev.gemwright.editor.ui.Command;
import dev.gemwright.editor.ui.Tooltips;
import java.util.Locale;
import javafx.beans.property.ObjectProperty;
import javafx.scene.control.MenuButton;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.ToggleGroup;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** The toolbar's choice of mirror. It lights up while one is on. */
final class MirrorMenu extends MenuButton {
    private final ObjectProperty<Mirror> mirror;
    private final ToggleGroup choices = new ToggleGroup();

    MirrorMenu(ObjectProperty<Mirror> mirror) {
        super("Mirror");
        this.mirror = mirror;
        setId("mirror");
        setFocusTraversable(false);
        setMinWidth(USE_PREF_SIZE);
        Tooltips.add(
                this,
                "Repeat every edit across the board (M)\n"
                        + "Belts, flow and portals are mirrored too. A diagonal flow that would rise goes straight up.");
        for (Mirror choice : Mirror.values()) {
            RadioMenuItem item = new RadioMenuItem(name(choice));
            item.setId("mirror-" + choice.name().toLowerCase(Locale.ROOT).replace('_', '-'));
            item.setToggleGroup(choices);
            item.setOnAction(event -> mirror.set(choice));
            getItems().add(item);
        }
        mirror.addListener((property, before, now) -> refresh());
        refresh();
    }

    /** The command that steps through the choices. */
    Command next() {
        Mirror[] all = Mirror.values();
        return new Command(
                        "next-mirror",
                        "Next Mirror",
                        "Mirror left-right, top-bottom, both ways, by a half-turn, or not at all",
                        icon(Mirror.LEFT_RIGHT),
                        () -> mirror.set(all[(mirror.get().ordinal() + 1) % all.length]))
                .shortcut("M");
    }

    private void refresh() {
        Mirror now = mirror.get();
        choices.selectToggle(choices.getToggles().get(now.ordinal()));
        setGraphic(new FontIcon(icon(now)));
        setAccessibleText("Mirror: " + name(now));
        getStyleClass().removeAll(Styles.FLAT, Styles.ACCENT);
        getStyleClass().add(now == Mirror.OFF ? Styles.FLAT : Styles.ACCENT);
    }

    private static String name(Mirror mirror) {
        return switch (mirror) {
            case OFF -> "Off";
            case LEFT_RIGHT -> "Left-Right";
            case TOP_BOTTOM -> "Top-Bottom";
            case BOTH -> "Both";
            case HALF_TURN -> "Half-Turn";
        };
    }

    private static Ikon icon(Mirror mirror) {
        return switch (mirror) {
            case OFF, LEFT_RIGHT -> MaterialDesignA.ARROW_SPLIT_VERTICAL;
            case TOP_BOTTOM -> MaterialDesignA.ARROW_SPLIT_HORIZONTAL;
            case BOTH -> MaterialDesignB.BORDER_INSIDE;
            case HALF_TURN -> MaterialDesignS.SYNC;
        };
    }
}
