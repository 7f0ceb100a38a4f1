package dev.gemwright.editor.art;

import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.OverlayEntry;
import java.util.List;

/** Finds the drawing of anything in a level. An unknown kind gets a neutral labelled shape. Safe on any thread. */
public final class Art {
    /** A block with its hp, tier and fuse. One whose colour is still to be dealt is drawn in grey. */
    public Drawing block(BlockInit block) {
        Integer color = block.color();
        return color == null || color < 0 ? named(block.kind().keyword()) : gem(color);
    }

    /** The plain block of a colour. */
    public Drawing gem(int color) {
        return new Sketch()
                .fill(Outline.circle(50, 50, 38), GemColor.of(color).argb())
                .done();
    }

    /** An overlay with its hp. */
    public Drawing overlay(OverlayEntry overlay) {
        return new Sketch().stroke("M10 10 L90 90 M90 10 L10 90", 0xFFB0B8C8, 8).done();
    }

    /** A layer with its hp. */
    public Drawing layer(CellLayer layer) {
        return new Sketch().fill(Outline.box(2, 2, 96, 96, 12), 0xA0FF74C3).done();
    }

    /** A cell's layers, the top one last. */
    public Drawing layers(List<CellLayer> layers) {
        return layers.isEmpty() ? Drawing.EMPTY : layer(layers.get(layers.size() - 1));
    }

    /** A floor, hole, conduit or belt as a tile of its own, for a palette or a ghost. */
    public Drawing ground(Ground ground) {
        return named(String.valueOf(ground.symbol()));
    }

    public Drawing marker(Marker marker) {
        return new Sketch().fill(Outline.circle(50, 50, 8), 0x40FFFFFF).done();
    }

    /** Arrows for the directions in which blocks leave a cell. */
    public Drawing flow(List<Dir> flow) {
        return marker(Marker.EXIT);
    }

    /** Where blocks go into the portal pair with this number, from 1. */
    public Drawing portalEntry(int pair) {
        return marker(Marker.EXIT);
    }

    /** Where blocks come out of the portal pair with this number, from 1. */
    public Drawing portalExit(int pair) {
        return marker(Marker.EXIT);
    }

    /** What a goal counts, without its count. */
    public Drawing goal(GoalDef goal) {
        return named(goal.type().keyword());
    }

    /** A booster's picture. */
    public Drawing action(Action action) {
        return named(action.type());
    }

    /** A gold star, or the empty place of one that is not earned yet. */
    public Drawing star(boolean earned) {
        return gem(earned ? 3 : 8);
    }

    /** The application's icon. */
    public Drawing appIcon() {
        return gem(0);
    }

    private static Drawing named(String name) {
        return new Sketch()
                .fill(Outline.box(10, 10, 80, 80, 14), 0xFF7A8296)
                .label(name.substring(0, Math.min(4, name.length())), 50, 50, 26, 0xFFFFFFFF)
                .done();
    }
}
