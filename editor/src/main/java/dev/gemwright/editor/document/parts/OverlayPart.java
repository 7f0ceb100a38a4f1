package dev.gemwright.editor.document.parts;

import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.OverlayEntry;
import java.util.Optional;

/** An overlay. A cell has one at most. */
public record OverlayPart(OverlayEntry overlay) implements Part {
    @Override
    public String kind() {
        return overlay.kind();
    }

    @Override
    public PieceGroup group() {
        return PieceGroup.OVERLAYS;
    }

    @Override
    public CellContents putOn(CellContents contents) {
        if (!fits(contents.ground()) || overlay.equals(contents.placed().overlay())) {
            return contents;
        }
        return takeFrom(contents).with(cell -> cell.overlay(overlay));
    }

    @Override
    public CellContents takeFrom(CellContents contents) {
        return contents.with(cell -> cell.overlay(null));
    }

    @Override
    public int hp() {
        return overlay.hp();
    }

    @Override
    public Part withHp(int hp) {
        return new OverlayPart(overlay.withHp(hp));
    }

    @Override
    public Optional<GoalDef> goal() {
        return Optional.of(GoalDef.clearOverlay(kind(), 0));
    }
}
