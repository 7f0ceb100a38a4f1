package dev.gemwright.editor.tools;

import dev.gemwright.editor.document.parts.CellContents;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.DropRule;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.Wall;
import dev.gemwright.engine.model.XY;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Cells lifted from a board, with all that is on them. There is one at least.
 *
 * @param byPlace the cells without their walls
 * @param walls those between the cells and around them
 * @param rules the drop rules that their cannons name
 */
public record Patch(Map<XY, CellContents> byPlace, Map<CellEdge, Wall> walls, List<DropRule> rules) {
    public Patch {
        byPlace = Map.copyOf(byPlace);
        walls = Map.copyOf(walls);
        rules = List.copyOf(rules);
    }

    public static Patch of(Level level, Collection<XY> places) {
        Map<XY, CellContents> byPlace = new HashMap<>();
        places.forEach(at -> byPlace.put(at, new CellContents(level.ground(at), WallEdits.bare(level.cell(at)))));
        Map<CellEdge, Wall> walls = WallEdits.of(level);
        walls.keySet().removeIf(edge -> !edge.touches(byPlace.keySet()));
        return new Patch(byPlace, walls, CannonEdits.rulesOf(level, places));
    }

    public Set<XY> places() {
        return byPlace.keySet();
    }

    public Box box() {
        return Box.around(places());
    }

    /** This without the links that lead out of it, which would mean nothing in another place. */
    Patch detached() {
        return mapped(cell -> CellLink.changeAll(cell, to -> byPlace.containsKey(to) ? to : null));
    }

    /** Whether some cell sends its blocks sideways or up. */
    public boolean hasFlowPath() {
        return byPlace.values().stream()
                .flatMap(contents -> contents.placed().flow().stream())
                .anyMatch(way -> way.dy() <= 0);
    }

    /**
     * The cells in their new places, facing their new way. Flow turns as a whole if there is a path in it; plain
     * gravity stays down. The far end of a link goes along if it is one of the cells.
     */
    public Patch transformed(Transform transform) {
        Transform gravity = transform.xx() < 0 ? Transform.LEFT_RIGHT : Transform.NONE;
        Transform ofFlow = hasFlowPath() ? transform : gravity;
        Map<XY, CellContents> moved = new HashMap<>();
        byPlace.forEach((at, contents) -> {
            PlacedCell old = CellLink.changeAll(
                    Body.without(contents.placed()), to -> byPlace.containsKey(to) ? transform.place(to) : to);
            BlockInit block = old.block();
            PlacedCell placed = old.toBuilder()
                    .at(transform.place(at))
                    .block(block == null ? null : transform.block(block))
                    .flow(contents.ground() == Ground.HOLE ? old.flow() : ofFlow.flow(old.flow()))
                    .build();
            moved.put(placed.at(), new CellContents(transform.ground(contents.ground()), placed));
        });
        // Another of a body's cells may now be its top left one.
        byPlace.values().stream()
                .map(CellContents::placed)
                .forEach(from -> Body.heldBy(from)
                        .map(body -> body.transformed(transform))
                        .forEach(body -> moved.computeIfPresent(
                                body.at(),
                                (at, to) -> new CellContents(to.ground(), body.carried(from, to.placed())))));
        Map<CellEdge, Wall> turned = new HashMap<>();
        walls.forEach((edge, wall) -> turned.put(edge.transformed(transform), wall));
        return new Patch(moved, turned, rules);
    }

    /** This with each cell changed in its place. */
    Patch mapped(UnaryOperator<PlacedCell> change) {
        Map<XY, CellContents> changed = new HashMap<>(byPlace);
        changed.replaceAll((at, contents) -> new CellContents(contents.ground(), change.apply(contents.placed())));
        return new Patch(changed, walls, rules);
    }
}
