package dev.gemwright.editor.tools;

import dev.gemwright.editor.document.parts.Plane;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Keeps bodies whole after cells were changed one by one. What is new takes the place of what was there, and a new body
 * that has no room is refused. A body that the change did not touch stays as it is, even a broken one.
 */
final class BodyRepair {
    private final Level before;
    private final Level after;
    private final Plane plane;
    private final Map<XY, PlacedCell> repaired = new HashMap<>();
    private final Set<XY> taken = new HashSet<>();

    private BodyRepair(Level before, Level after, Plane plane) {
        this.before = before;
        this.after = after;
        this.plane = plane;
    }

    static Level of(Level before, Level after) {
        return new BodyRepair(before, new BodyRepair(before, after, Plane.BLOCKS).run(), Plane.LAYERS).run();
    }

    private Level run() {
        List<Body> old = new ArrayList<>();
        for (Body body : after.cells().stream().flatMap(this::bodyIn).toList()) {
            Optional<Body> earlier = bodyIn(before.cell(body.at())).findAny();
            if (earlier.map(Body::box).equals(Optional.of(body.box()))) {
                old.add(body);
            } else if (body.hasGroundIn(after) && Collections.disjoint(taken, body.cells())) {
                taken.addAll(body.cells());
                body.cells().stream().skip(1).forEach(this::clear);
            } else if (!taken.contains(body.at())) {
                restore(body.at());
                earlier.ifPresent(old::add);
            }
        }
        old.stream().filter(this::isDisplaced).map(Body::at).forEach(this::clear);
        return Painting.withCells(after, repaired.values());
    }

    private Stream<Body> bodyIn(PlacedCell cell) {
        return Body.heldBy(cell).filter(body -> body.plane() == plane);
    }

    private boolean isDisplaced(Body body) {
        return body.cells().stream()
                .anyMatch(at -> taken.contains(at)
                        || (body.part().fits(before.ground(at)) && !body.part().fits(after.ground(at)))
                        || (plane == Plane.BLOCKS && !at.equals(body.at()) && gainedBlock(at)));
    }

    private boolean gainedBlock(XY at) {
        return before.cell(at).block() == null && cell(at).block() != null;
    }

    private void clear(XY at) {
        copy(PlacedCell.builder(at).build());
    }

    private void restore(XY at) {
        copy(before.cell(at));
    }

    private void copy(PlacedCell from) {
        PlacedCell.Builder cell = cell(from.at()).toBuilder();
        repaired.put(
                from.at(),
                (plane == Plane.BLOCKS ? cell.block(from.block()).empty(from.empty()) : cell.item(from.item()))
                        .build());
    }

    private PlacedCell cell(XY at) {
        return repaired.getOrDefault(at, after.cell(at));
    }
}
