package dev.gemwright.editor.design.inspector;

import dev.gemwright.editor.design.control.Option;
import dev.gemwright.editor.design.control.Sheet;
import dev.gemwright.editor.design.control.Switches;
import dev.gemwright.editor.design.control.slot.Slot;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.model.Dir;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.scene.control.ToggleButton;
import org.controlsfx.control.SegmentedButton;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;

/** The ways in which blocks leave a cell, as arrows that are numbered in the order in which they are tried. */
final class FlowButtons {
    private static final List<Dir> WAYS = List.of(Dir.LEFT, Dir.DOWN_LEFT, Dir.DOWN, Dir.DOWN_RIGHT, Dir.RIGHT, Dir.UP);

    private FlowButtons() {}

    static void addTo(Sheet sheet, Slot<List<Dir>> flow) {
        Predicate<Dir> shared = dir -> flow.all().stream().allMatch(ways -> ways.contains(dir));
        SegmentedButton bar =
                Switches.buttons(sheet, flow, Lists.mapped(WAYS, dir -> new Option<>(dir, "")), shared, dir -> {
                    boolean add = !shared.test(dir);
                    flow.edit("Set flow", old -> {
                        List<Dir> others = Lists.filtered(old, way -> way != dir);
                        return !add ? others : old.contains(dir) ? old : Lists.added(old, dir);
                    });
                });
        for (Dir dir : WAYS) {
            ToggleButton button = bar.getButtons().get(WAYS.indexOf(dir));
            button.setGraphic(new FontIcon(arrow(dir)));
            button.setAccessibleText(dir.keyword());
            Supplier<Integer> place = () ->
                    flow.isMixed() || flow.get().size() < 2 ? 0 : flow.get().indexOf(dir) + 1;
            sheet.follow(place, turn -> button.setText(turn == 0 ? "" : turn.toString()));
        }
        sheet.row("Flow", "The ways in which a block tries to leave, in the order that you click them")
                .bare()
                .hold(bar);
        sheet.remark(
                "note",
                () -> flow.isMixed()
                        ? "The cells flow in different ways."
                        : flow.get().isEmpty() ? "Blocks stay here." : "");
    }

    private static Ikon arrow(Dir dir) {
        return switch (dir) {
            case UP -> MaterialDesignA.ARROW_UP;
            case DOWN -> MaterialDesignA.ARROW_DOWN;
            case LEFT -> MaterialDesignA.ARROW_LEFT;
            case RIGHT -> MaterialDesignA.ARROW_RIGHT;
            case DOWN_LEFT -> MaterialDesignA.ARROW_BOTTOM_LEFT;
            case DOWN_RIGHT -> MaterialDesignA.ARROW_BOTTOM_RIGHT;
        };
    }
}
