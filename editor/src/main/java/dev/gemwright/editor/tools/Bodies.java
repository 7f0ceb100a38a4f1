package dev.gemwright.editor.tools;

import dev.gemwright.editor.document.parts.CellContents;
import dev.gemwright.editor.document.parts.ItemPart;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.parts.Plane;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.XY;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** The large blocks and hidden items of a level, by the cells that they cover. */
public final class Bodies {
    private final Level level;
    private final List<Body> all;
    private final Map<XY, List<Body>> byCell = new HashMap<>();

    public Bodies(Level level) {
        this.level = level;
        all = level.cells().stream().flatMap(Body::heldBy).toList();
        for (Body body : all) {
            body.cells().stream()
                    .filter(level::contains)
                    .forEach(at -> byCell.computeIfAbsent(at, free -> new ArrayList<>())
                            .add(body));
        }
    }

    /** In reading order. */
    public List<Body> all() {
        return all;
    }

    /** Those that cover a cell. */
    public List<Body> on(XY at) {
        return byCell.getOrDefault(at, List.of());
    }

    public Optional<Body> on(XY at, Plane plane) {
        return on(at).stream().filter(body -> body.plane() == plane).findFirst();
    }

    /** A cell as a designer sees it: with the bodies that cover it, wherever they are held. */
    public CellContents seen(XY at) {
        CellContents contents = CellContents.of(level, at);
        for (Body body : on(at)) {
            // In a level that was written by hand, a body may lie over another piece.
            if (body.part() instanceof ItemPart
                    ? contents.placed().item() == null
                    : contents.placed().block() == null) {
                contents = body.part().putOn(contents);
            }
        }
        return contents;
    }

    /** The body that a part which is seen on this cell stands for, if it stands for one. */
    public Optional<Body> behind(XY at, Part seen) {
        return on(at, seen.plane()).filter(body -> body.part().equals(seen));
    }

    /** These cells, and the rest of each body on them that is not locked. */
    public Set<XY> whole(Collection<XY> places, Locks locks) {
        Set<XY> cells = new LinkedHashSet<>(places);
        Set<Body> added = new HashSet<>();
        Deque<XY> open = new ArrayDeque<>(places);
        while (!open.isEmpty()) {
            for (Body body : on(open.pop())) {
                if (!locks.has(body.plane()) && added.add(body)) {
                    body.cells().stream()
                            .filter(level::contains)
                            .filter(cells::add)
                            .forEach(open::add);
                }
            }
        }
        return cells;
    }

    /** The level without the bodies on these cells that pass a test. */
    Level without(Collection<XY> places, Predicate<Body> goes) {
        Map<XY, PlacedCell> changed = new HashMap<>();
        places.stream().flatMap(at -> on(at).stream()).distinct().filter(goes).forEach(body -> {
            PlacedCell holder = changed.getOrDefault(body.at(), level.cell(body.at()));
            CellContents left = body.part().takeFrom(new CellContents(Ground.FLOOR, holder));
            changed.put(body.at(), left.placed());
        });
        return Painting.withCells(level, changed.values());
    }
}
