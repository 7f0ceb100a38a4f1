package dev.gemwright.editor.tools;

import dev.gemwright.editor.document.parts.CellContents;
import dev.gemwright.editor.document.parts.PortalPart;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Clearing, moving and pasting whole cells: mirrored, and around what is locked. */
public record Arranging(Mirror mirror, Locks locks) {
    /** Makes these cells plain floor. Portals to them go. */
    public Level clear(Level level, Collection<XY> places) {
        Map<XY, CellContents> byPlace = new HashMap<>();
        mirror.places(level, places).forEach(at -> byPlace.put(at, plain(at)));
        return replace(level, byPlace, Map.of());
    }

    /** The patch and its images, the patch itself last since it wins where they overlap. */
    public List<Patch> images(Level level, Patch patch) {
        List<Patch> images = new ArrayList<>();
        mirror.images(level).forEach(image -> images.add(0, patch.transformed(image)));
        return images;
    }

    /** Puts a patch in place of the cells beneath it. What is off the board is left out. */
    public Level paste(Level level, Patch patch) {
        Map<XY, CellContents> byPlace = new HashMap<>();
        images(level, patch).forEach(image -> byPlace.putAll(image.byPlace()));
        // A special from a larger board may aim beyond this one, and resizing leaves such an aim open.
        return LevelSettings.resize(
                replace(level, byPlace, Map.of()),
                level.config().cols(),
                level.config().rows());
    }

    /** Moves or turns cells, leaving plain floor behind. Portals follow both of their ends. */
    public Level move(Level level, Set<XY> places, Transform transform) {
        Map<XY, CellContents> byPlace = new HashMap<>();
        Map<XY, XY> moved = new HashMap<>();
        for (Transform image : mirror.images(level)) {
            List<XY> from = image.places(places);
            // Cells that are their own image move once.
            if (!from.isEmpty() && from.stream().noneMatch(moved::containsKey)) {
                Transform mirrored = image.then(transform).then(image);
                from.forEach(at -> moved.put(at, mirrored.place(at)));
                Patch patch = Patch.of(level, from).detached().transformed(mirrored);
                patch.byPlace().forEach(byPlace::putIfAbsent);
            }
        }
        for (PlacedCell cell : level.cells()) {
            XY exit = cell.portal();
            if (exit != null && moved.containsKey(cell.at())) {
                XY to = moved.getOrDefault(exit, exit);
                boolean covered = !moved.containsKey(exit) && byPlace.containsKey(exit);
                byPlace.computeIfPresent(
                        moved.get(cell.at()),
                        (at, contents) -> contents.with(entry -> entry.portal(covered ? null : to)));
            }
        }
        moved.keySet().forEach(at -> byPlace.putIfAbsent(at, plain(at)));
        return replace(level, byPlace, moved);
    }

    /** Sets byPlace. A portal from elsewhere to one of them follows it if it has moved, and otherwise goes. */
    private Level replace(Level level, Map<XY, CellContents> replacements, Map<XY, XY> moved) {
        Map<XY, CellContents> byPlace = new HashMap<>(replacements);
        for (PlacedCell cell : level.cells()) {
            if (replacements.containsKey(cell.portal())) {
                byPlace.putIfAbsent(
                        cell.at(),
                        CellContents.of(level, cell.at()).with(entry -> entry.portal(moved.get(cell.portal()))));
            }
        }
        return Painting.change(level, byPlace.keySet(), before -> {
            CellContents after =
                    Objects.requireNonNull(byPlace.get(before.placed().at()));
            XY exit = after.placed().portal();
            return locks.change(
                    before, open -> exit == null || level.contains(exit) ? after : PortalPart.PORTAL.takeFrom(after));
        });
    }

    private static CellContents plain(XY at) {
        return new CellContents(Ground.FLOOR, PlacedCell.builder(at).build());
    }
}
