package dev.gemwright.editor.design.control.editors;

import dev.gemwright.editor.design.control.ListControls;
import dev.gemwright.editor.design.control.Panels;
import dev.gemwright.editor.design.control.Sheet;
import dev.gemwright.editor.design.control.slot.Slot;
import dev.gemwright.editor.design.control.slot.SlotEdit;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.fields.PlaceFields;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.XY;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.GridPane;

/** The cells that an action hits around its centre: a grid to click for the near ones, and numbers for any. */
final class PatternEditor {
    private static final int REACH = 4;
    private static final XY CENTRE = new XY(0, 0);

    private PatternEditor() {}

    static void addTo(Sheet sheet, Slot<List<XY>> offsets) {
        String id = sheet.scope().idOf(offsets);
        GridPane grid = Nodes.styled(new GridPane(), "pattern");
        Tooltip tooltip = new Tooltip("Click the cells that are hit; the ringed one is where it fires");
        for (int y = -REACH; y <= REACH; y++) {
            for (int x = -REACH; x <= REACH; x++) {
                ToggleButton cell = cell(sheet, offsets, new XY(x, y));
                cell.setId(id + "-grid-" + (x + REACH) + "-" + (y + REACH));
                cell.setTooltip(tooltip);
                grid.add(cell, x + REACH, y + REACH);
            }
        }
        sheet.add(grid);
        sheet.section(id, "As numbers", () -> Panels.counted(offsets.get().size(), "cell"), body -> {
            ListControls<XY> list = new ListControls<>(body, offsets, "cell");
            list.items(
                    CENTRE,
                    (part, offset, index) -> part.row("Right, down", "Cells from the centre; less than 0 is left or up")
                            .number(FieldRows.slot(offset, PlaceFields.OFFSET, "x"), -Limits.MAX_SIZE, Limits.MAX_SIZE)
                            .number(FieldRows.slot(offset, PlaceFields.OFFSET, "y"), -Limits.MAX_SIZE, Limits.MAX_SIZE)
                            .bare()
                            .then(list.remover(index)));
            list.adder(old -> new XY(REACH + 1, 0));
        });
    }

    private static ToggleButton cell(Sheet sheet, Slot<List<XY>> offsets, XY offset) {
        ToggleButton cell = new ToggleButton();
        cell.getStyleClass().setAll(offset.equals(CENTRE) ? List.of("spot", "centre") : List.of("spot"));
        cell.setAccessibleText("Offset " + offset);
        Supplier<Boolean> hit = () -> offsets.all().stream().allMatch(all -> all.contains(offset));
        sheet.follow(hit, cell::setSelected);
        cell.setOnAction(event -> {
            boolean add = !hit.get();
            int index = offsets.get().indexOf(offset);
            offsets.edit(new SlotEdit<>(
                    "Edit pattern",
                    old -> old.contains(offset) == add
                            ? old
                            : add ? Lists.added(old, offset) : Lists.removed(old, old.indexOf(offset)),
                    keys -> add ? keys : keys.withoutItem(offsets.path(), index)));
            cell.setSelected(hit.get());
        });
        return cell;
    }
}
