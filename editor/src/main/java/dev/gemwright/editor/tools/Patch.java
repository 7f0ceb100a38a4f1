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
public record Patch(Map<XY, CellContents> squares) {
    public Patch {
        squares = Map.copyOf(squares);
    }

    public static Patch of(Level level, Collection<XY> places) {
        Map<XY, CellContents> squares = new HashMap<>();
        places.forEach(at -> squares.put(at, CellContents.of(level, at)));
        return new Patch(squares);
    }

    public Set<XY> places() {
        return squares.keySet();
    }

    public Box box() {
        return Box.around(places());
    }

    /** This without the portals that lead out of it, which would mean nothing in another place. */
    public Patch detached() {
        return mapped(square -> {
            XY exit = square.placed().portal();
            return exit == null || squares.containsKey(exit) ? square : PortalPart.PORTAL.takeFrom(square);
        });
    }

    /** Whether some cell sends its blocks sideways or up. */
    public boolean hasFlowPath() {
        return squares.values().stream()
                .flatMap(square -> square.placed().flow().stream())
                .anyMatch(way -> way.dy() <= 0);
    }

    /**
     * The cells in their new places, facing their new way. Flow turns as a whole if there is a path in it; plain
     * gravity stays down. A portal's exit goes along if it is one of the cells.
     */
    public Patch transformed(Transform transform) {
        Transform gravity = transform.xx() < 0 ? Transform.LEFT_RIGHT : Transform.NONE;
        Transform ofFlow = hasFlowPath() ? transform : gravity;
        return mapped(square -> {
            PlacedCell old = square.placed();
            BlockInit block = old.block();
            XY exit = old.portal();
            PlacedCell placed = old.toBuilder()
                    .at(transform.place(old.at()))
                    .block(block == null ? null : transform.block(block))
                    .flow(square.ground() == Ground.HOLE ? old.flow() : ofFlow.flow(old.flow()))
                    .portal(exit != null && squares.containsKey(exit) ? transform.place(exit) : exit)
                    .build();
            return new CellContents(transform.ground(square.ground()), placed);
        });
    }

    private Patch mapped(UnaryOperator<CellContents> change) {
        return new Patch(squares.values().stream()
                .map(change)
                .collect(Collectors.toMap(square -> square.placed().at(), square -> square)));
    }
}
