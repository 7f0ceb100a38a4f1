package dev.gemwright.editor.design.view;

import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.document.parts.Plane;
import dev.gemwright.editor.ui.Changes;
import dev.gemwright.editor.ui.Command;
import dev.gemwright.editor.util.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;

/** Which planes show and which are locked. To the tools, a hidden plane is a locked one. */
final class PlaneSwitches {
    /** One plane's switches. */
    record Switches(Plane plane, String name, BooleanProperty shown, BooleanProperty locked) {}

    private final List<Switches> all = List.of(
            switches(Plane.BOARD, "Board"),
            switches(Plane.BLOCKS, "Blocks"),
            switches(Plane.OVERLAYS, "Overlays"),
            switches(Plane.LAYERS, "Layers"));
    private final List<Command> shows = new ArrayList<>();
    private final List<Command> locks = new ArrayList<>();

    PlaneSwitches(DesignModel model) {
        for (Switches one : all) {
            Changes.on(() -> guard(model, one), one.locked(), one.shown());
            String word = one.name().toLowerCase(Locale.ROOT);
            int key = shows.size() + 1;
            shows.add(Command.toggle("show-" + word, "Show " + one.name(), MaterialDesignE.EYE_OUTLINE, one.shown())
                    .tooltip("Show or hide the " + word + "; what is hidden cannot be painted")
                    .under("Show")
                    .shortcut("Shortcut+" + key));
            locks.add(Command.toggle("lock-" + word, "Lock " + one.name(), MaterialDesignL.LOCK_OUTLINE, one.locked())
                    .tooltip("Keep the tools off the " + word)
                    .under("Lock")
                    .shortcut("Shortcut+" + (key + all.size())));
        }
    }

    Switches of(Plane plane) {
        return all.stream().filter(one -> one.plane() == plane).findFirst().orElseThrow();
    }

    Set<Plane> hidden() {
        return all.stream()
                .filter(one -> !one.shown().get())
                .map(Switches::plane)
                .collect(Collectors.toSet());
    }

    /** Runs this whenever a switch changes. */
    void watch(Runnable watcher) {
        for (Switches one : all) {
            Changes.on(watcher, one.shown(), one.locked());
        }
    }

    List<Command> commands() {
        return Lists.joined(shows, locks);
    }

    /** For each plane, its name under an eye, and a padlock. */
    List<Node> chips() {
        return IntStream.range(0, all.size()).mapToObj(this::chip).toList();
    }

    private Node chip(int index) {
        Switches one = all.get(index);
        ButtonBase show = shows.get(index).chip(one.name());
        ButtonBase lock = locks.get(index).chip("");
        style(show, "show", one.shown(), MaterialDesignE.EYE_OUTLINE, MaterialDesignE.EYE_OFF_OUTLINE);
        style(lock, "lock", one.locked(), MaterialDesignL.LOCK, MaterialDesignL.LOCK_OPEN_VARIANT_OUTLINE);
        return new HBox(show, lock);
    }

    private static void style(ButtonBase button, String style, BooleanProperty state, Ikon on, Ikon off) {
        button.getStyleClass().add(style);
        button.graphicProperty().bind(state.map(isOn -> new FontIcon(isOn ? on : off)));
    }

    private static void guard(DesignModel model, Switches one) {
        if (one.locked().get() || !one.shown().get()) {
            model.lockedPlanes().add(one.plane());
        } else {
            model.lockedPlanes().remove(one.plane());
        }
    }

    private static Switches switches(Plane plane, String name) {
        return new Switches(plane, name, new SimpleBooleanProperty(true), new SimpleBooleanProperty());
    }
}
