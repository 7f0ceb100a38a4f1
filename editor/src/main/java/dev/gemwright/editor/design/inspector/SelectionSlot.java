package dev.gemwright.editor.design.inspector;

import dev.gemwright.editor.design.control.slot.Slot;
import dev.gemwright.editor.design.control.slot.SlotEdit;
import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.document.parts.CellContents;
import dev.gemwright.editor.tools.Painting;
import dev.gemwright.editor.tools.settings.UnknownKeys;
import dev.gemwright.engine.json.Extras;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.XY;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The selected cells. A change is made to each of them, so whatever it does not touch stays as each had it. */
final class SelectionSlot implements Slot<CellContents> {
    private static final XY NOWHERE = new XY(0, 0);
    private static final PlacedCell BLANK = PlacedCell.builder(NOWHERE).build();

    private final DesignModel model;
    private @Nullable Level level;
    private Set<XY> places = Set.of();
    private List<CellContents> different = List.of();

    SelectionSlot(DesignModel model) {
        this.model = model;
    }

    @Override
    public CellContents get() {
        return all().isEmpty() ? new CellContents(Ground.FLOOR, BLANK) : all().get(0);
    }

    /** The squares without their places, so that thousands of like cells are one value to every control. */
    @Override
    public List<CellContents> all() {
        Level now = model.level();
        if (now != level || !places.equals(model.selection())) {
            level = now;
            places = model.selection();
            Map<XY, PlacedCell> placed = new HashMap<>();
            now.cells().forEach(cell -> placed.put(cell.at(), cell));
            Set<CellContents> squares = new LinkedHashSet<>();
            for (XY at : places) {
                PlacedCell cell = placed.get(at);
                squares.add(new CellContents(
                        now.ground(at),
                        cell == null ? BLANK : cell.toBuilder().at(NOWHERE).build()));
            }
            different = List.copyOf(squares);
        }
        return different;
    }

    @Override
    public void preview(CellContents value) {
        change(new SlotEdit<>(
                "Edit cells", old -> value.with(cell -> cell.at(old.placed().at()))));
    }

    @Override
    public void change(SlotEdit<CellContents> change) {
        UnaryOperator<CellContents> edit = old -> {
            CellContents next = change.value().apply(old);
            Extras keys = old.placed().extras();
            return next.equals(old)
                    ? old
                    : next.with(cell -> cell.extras(change.unknownKeys().apply(keys)));
        };
        model.preview(change.step(), start -> UnknownKeys.tidy(Painting.change(start, model.selection(), edit)));
    }

    @Override
    public void revert(CellContents before) {
        Slot.of(model).revert(model.committed());
    }

    @Override
    public void commit() {
        model.commit();
    }
}
