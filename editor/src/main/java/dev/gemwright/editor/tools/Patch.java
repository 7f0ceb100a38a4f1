package dev.gemwright.editor.tools;

import dev.gemwright.editor.document.parts.CellContents;
import dev.gemwright.editor.document.parts.PortalPart;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.XY;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Cells lifted from a board, with all that is on them. There is one at least. */
public record Patch(Map<XY, CellContents> byPlace) {
    public Patch {
        byPlace = Map.copyOf(byPlace);
    }

    public static Patch of(Level level, Collection<XY> places) {
        Map<XY, CellContents> byPlace = new HashMap<>();
        places.forEach(at -> byPlace.put(at, CellContents.of(level, at)));
        return new Patch(byPlace);
    }

    public Set<XY> places() {
        return byPlace.keySet();
    }

    public Box box() {
        return Box.around(places());
    }

    /** This without the portals that lead out of it, which would mean nothing in another place. */
    Patch detached() {
        return mapped(contents -> {
            XY exit = contents.placed().portal();
            return exit == null || byPlace.containsKey(exit) ? contents : PortalPart.PORTAL.takeFrom(contents);
        });
    }

    /** Whether some cell sends its blocks sideways or up. */
    public boolean hasFlowPath() {
        return byPlace.values().stream()
                .flatMap(contents -> contents.placed().flow().stream())
                .anyMatch(way -> way.dy() <= 0);
    }

    /**
     * The cells in their new places, facing their new way. Flow turns as a whole if there is a path in it; plain
     * gravity stays down. A portal's exit goes along if it is one of the cells.
     */
    public Patch transformed(Transform transform) {
        Transform gravity = transform.xx() < 0 ? Transform.LEFT_RIGHT : Transform.NONE;
        Transform ofFlow = hasFlowPath() ? transform : gravity;
        return mapped(contents -> {
            PlacedCell old = contents.placed();
            BlockInit block = old.block();
            XY exit = old.portal();
            PlacedCell placed = old.toBuilder()
                    .at(transform.place(old.at()))
                    .block(block == null ? null : transform.block(block))
                    .flow(contents.ground() == Ground.HOLE ? old.flow() : ofFlow.flow(old.flow()))
                    .portal(exit != null && byPlace.containsKey(exit) ? transform.place(exit) : exit)
                    .build();
            return new CellContents(transform.ground(contents.ground()), placed);
        });
    }

    private Patch mapped(UnaryOperator<CellContents> change) {
        return new Patch(byPlace.values().stream()
                .map(change)
                .collect(Collectors.toMap(contents -> contents.placed().at(), contents -> contents)));
    }
}
