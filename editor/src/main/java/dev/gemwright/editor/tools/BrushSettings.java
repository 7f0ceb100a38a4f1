package dev.gemwright.editor.tools;

import dev.gemwright.editor.document.parts.CellContents;
import dev.gemwright.editor.document.parts.GroundPart;
import dev.gemwright.editor.document.parts.HpPart;
import dev.gemwright.editor.document.parts.LayerPart;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.parts.PortalPart;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Painting as the designer has set it up: mirrored, and around what is locked. */
public record BrushSettings(Mirror mirror, Locks locks) {
    /** The same part for each of these places, in their order. */
    public static Map<XY, Part> evenly(Collection<XY> places, Part part) {
        Map<XY, Part> stroke = new LinkedHashMap<>();
        places.forEach(at -> stroke.put(at, part));
        return stroke;
    }

    /** Puts each part on its place. With {@code stacking}, a layer goes on top even of one of its own kind. */
    public Level paint(Level level, Map<XY, Part> stroke, boolean stacking) {
        Map<XY, Part> parts = mirror.parts(level, stroke);
        return Painting.change(level, parts.keySet(), contents -> {
            Part part = Objects.requireNonNull(parts.get(contents.placed().at()));
            return put(contents, part, stacking);
        });
    }

    /** One cell with a part on it, as far as the locks allow. */
    public CellContents put(CellContents contents, Part part, boolean stacking) {
        return locks.change(contents, stacking && part instanceof LayerPart layer ? layer::stackOn : part::putOn);
    }

    /** Takes the part, or whatever stands in its place, from each cell. */
    public Level erase(Level level, Collection<XY> places, Part part) {
        return take(level, evenly(mirror.places(level, places), part));
    }

    /** Takes the topmost part that is not locked from each cell. */
    public Level peel(Level level, Collection<XY> places) {
        Set<XY> exits = portalExits(level);
        Map<XY, Part> tops = new HashMap<>();
        for (XY at : mirror.places(level, places)) {
            tops.put(at, parts(level, at, exits).get(0));
        }
        return take(level, tops);
    }

    /** Links a portal, if both of its ends can hold a block. */
    public Level link(Level level, XY entry, XY exit) {
        Map<XY, XY> links = new HashMap<>();
        for (Transform image : mirror.images(level)) {
            if (!entry.equals(exit) && holdsBlock(level, image.place(entry)) && holdsBlock(level, image.place(exit))) {
                links.putIfAbsent(image.place(entry), image.place(exit));
            }
        }
        return Painting.change(
                level,
                links.keySet(),
                contents -> locks.change(
                        contents,
                        open -> open.with(
                                cell -> cell.portal(links.get(open.placed().at())))));
    }

    /** All that can be picked from a cell, from the top down. The exit of a portal counts; what is locked does not. */
    public List<Part> parts(Level level, XY at) {
        return parts(level, at, portalExits(level));
    }

    /** What an erasing stroke that starts here removes: the kind in hand if the cell has it, or else its top part. */
    public Part eraseTarget(Level level, XY first, Part inHand) {
        if (!level.contains(first) || inHand instanceof HpPart) {
            return inHand;
        }
        CellContents contents = locks.open(CellContents.of(level, first));
        List<Part> parts = parts(level, first);
        boolean hasItsLike =
                parts.contains(inHand) || !inHand.takeFrom(contents).equals(contents);
        boolean bare = parts.get(0).equals(new GroundPart(Ground.FLOOR));
        boolean strayHole = contents.ground() == Ground.HOLE && !(inHand instanceof GroundPart);
        return hasItsLike || bare || strayHole ? inHand : parts.get(0);
    }

    private List<Part> parts(Level level, XY at, Set<XY> exits) {
        List<Part> parts =
                new ArrayList<>(locks.open(CellContents.of(level, at)).allParts());
        if (exits.contains(at) && !parts.contains(PortalPart.PORTAL)) {
            parts.add(parts.size() - 1, PortalPart.PORTAL);
        }
        return parts;
    }

    private Level take(Level level, Map<XY, Part> parts) {
        Map<XY, UnaryOperator<CellContents>> changes = new HashMap<>();
        parts.forEach((at, part) -> changes.put(at, part::takeFrom));
        for (PlacedCell cell : level.cells()) {
            if (parts.get(cell.portal()) == PortalPart.PORTAL) {
                changes.merge(
                        cell.at(),
                        PortalPart.PORTAL::takeFrom,
                        (own, unlink) -> contents -> unlink.apply(own.apply(contents)));
            }
        }
        return Painting.change(
                level,
                changes.keySet(),
                contents -> locks.change(
                        contents,
                        Objects.requireNonNull(changes.get(contents.placed().at()))));
    }

    private static boolean holdsBlock(Level level, XY at) {
        return level.ground(at).kind().holdsBlock();
    }

    private static Set<XY> portalExits(Level level) {
        return level.cells().stream()
                .map(PlacedCell::portal)
                .filter(Objects::nonNull)
                .collect(Collectors.toSet());
    }
}
