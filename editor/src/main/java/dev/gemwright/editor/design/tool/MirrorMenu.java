package dev.gemwright.editor.design.tool;

import atlantafx.base.theme.Styles;
import dev.gemwright.editor.tools.Mirror;
import dev.gemwright.editor.ui.Command;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.ui.Tooltips;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.scene.control.MenuButton;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** The toolbar's choice of mirror. It lights up while one is on. */
final class MirrorMenu extends MenuButton {
    private final ObjectProperty<Mirror> mirror;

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
        Consumer<Mirror> tick = Nodes.choices(this, Mirror.values(), MirrorMenu::name, mirror::set);
        mirror.subscribe(tick.andThen(this::show));
    }

    /** The command that steps through the choices. */
    Command next() {
        Mirror[] all = Mirror.values();
        Runnable step = () -> mirror.set(all[(mirror.get().ordinal() + 1) % all.length]);
        return new Command("next-mirror", "Next Mirror", icon(Mirror.LEFT_RIGHT), step)
                .tooltip("Mirror left-right, top-bottom, both ways, by a half-turn, or not at all")
                .shortcut("M");
    }

    private void show(Mirror now) {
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
