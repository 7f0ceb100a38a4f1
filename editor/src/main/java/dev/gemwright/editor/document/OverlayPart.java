package dev.gemwright.editor.document;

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
    public Plane plane() {
        return Plane.OVERLAYS;
    }

    @Override
    public PieceGroup group() {
        return PieceGroup.OVERLAYS;
    }

    @Override
    public Square putOn(Square square) {
        if (!fits(square.ground()) || overlay.equals(square.placed().overlay())) {
            return square;
        }
        return takeFrom(square).with(cell -> cell.overlay(overlay));
    }

    @Override
    public Square takeFrom(Square square) {
        return square.with(cell -> cell.overlay(null));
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
