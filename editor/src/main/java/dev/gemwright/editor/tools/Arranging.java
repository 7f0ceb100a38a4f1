package dev.gemwright.editor.tools;

import dev.gemwright.editor.document.parts.CellContents;
import dev.gemwright.editor.document.parts.Plane;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.Wall;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Clearing, moving and pasting whole cells: mirrored, and around what is locked. A body on one of them goes as a whole. */
public record Arranging(Mirror mirror, Locks locks) {
    /** Makes these cells plain floor. Their walls and the links to them go. */
    public Level clear(Level level, Collection<XY> places) {
        Map<XY, CellContents> byPlace = new HashMap<>();
        mirror.places(level, places).forEach(at -> byPlace.put(at, CellContents.plain(at)));
        Map<CellEdge, Wall> walls = WallEdits.of(level);
        walls.keySet().removeIf(edge -> edge.touches(byPlace.keySet()));
        return CannonEdits.tidy(level, replace(level, byPlace, Map.of(), walls));
    }

    /** The patch and its images, the patch itself last since it wins where they overlap. */
    public List<Patch> images(Level level, Patch patch) {
        List<Patch> images = new ArrayList<>();
        mirror.images(level).forEach(image -> images.add(0, patch.transformed(image)));
        return images;
    }

    /** Puts a patch in place of the cells beneath it. What is off the board is left out. */
    public Level paste(Level level, Patch patch) {
        Level pasted = CannonEdits.bringing(level, patch.rules(), (start, renaming) -> {
            Map<XY, CellContents> byPlace = new HashMap<>();
            Map<CellEdge, Wall> walls = WallEdits.of(start);
            for (Patch image : images(start, patch.mapped(cell -> CannonEdits.change(cell, renaming)))) {
                byPlace.putAll(image.byPlace());
                walls.keySet().removeIf(edge -> edge.isInside(image.places()));
                walls.putAll(image.walls());
            }
            return replace(start, byPlace, Map.of(), walls);
        });
        // A special from a larger board may aim beyond this one.
        return StoredActions.keptOnBoard(CannonEdits.tidy(level, pasted));
    }

    /** Moves or turns cells, leaving plain floor behind. Links follow both of their ends. */
    public Level move(Level level, Set<XY> places, Transform transform) {
        Bodies bodies = new Bodies(level);
        Map<XY, CellContents> byPlace = new HashMap<>();
        Map<XY, XY> moved = new HashMap<>();
        Map<CellEdge, Wall> carried = new HashMap<>();
        for (Transform image : mirror.images(level)) {
            Set<XY> from = bodies.whole(image.places(places), locks);
            // Cells that are their own image move once.
            if (!from.isEmpty() && from.stream().noneMatch(moved::containsKey)) {
                Transform mirrored = image.then(transform).then(image);
                from.forEach(at -> moved.put(at, mirrored.place(at)));
                Patch patch = Patch.of(level, from).detached().transformed(mirrored);
                patch.byPlace().forEach(byPlace::putIfAbsent);
                patch.walls().forEach(carried::putIfAbsent);
            }
        }
        for (PlacedCell cell : level.cells()) {
            for (CellLink link : CellLink.values()) {
                XY end = link.in(cell);
                if (end != null && moved.containsKey(cell.at())) {
                    XY to = !moved.containsKey(end) && byPlace.containsKey(end) ? null : moved.getOrDefault(end, end);
                    byPlace.computeIfPresent(
                            moved.get(cell.at()),
                            (at, contents) -> new CellContents(contents.ground(), link.set(contents.placed(), to)));
                }
            }
        }
        Map<CellEdge, Wall> walls = WallEdits.of(level);
        walls.keySet().removeIf(edge -> edge.touches(moved.keySet()) || edge.isInside(byPlace.keySet()));
        walls.putAll(carried);
        moved.keySet().forEach(at -> byPlace.putIfAbsent(at, CellContents.plain(at)));
        return replace(level, byPlace, moved, walls);
    }

    /** Sets cells and walls. A link from elsewhere to one of the cells follows it if it has moved, and otherwise goes. */
    private Level replace(
            Level level, Map<XY, CellContents> replacements, Map<XY, XY> moved, Map<CellEdge, Wall> walls) {
        Level cleared = new Bodies(level).without(replacements.keySet(), body -> !locks.has(body.plane()));
        Map<XY, CellContents> byPlace = new HashMap<>(replacements);
        for (PlacedCell cell : cleared.cells()) {
            PlacedCell following = CellLink.changeAll(cell, to -> replacements.containsKey(to) ? moved.get(to) : to);
            if (!following.equals(cell)) {
                byPlace.putIfAbsent(cell.at(), new CellContents(level.ground(cell.at()), following));
            }
        }
        Level replaced = Painting.change(cleared, byPlace.keySet(), locks, before -> {
            CellContents after =
                    Objects.requireNonNull(byPlace.get(before.placed().at()));
            return new CellContents(
                    after.ground(), CellLink.changeAll(after.placed(), to -> level.contains(to) ? to : null));
        });
        return locks.has(Plane.BOARD) ? replaced : WallEdits.with(replaced, walls);
    }
}
