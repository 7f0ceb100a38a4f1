package dev.gemwright.editor.tools;

import dev.gemwright.editor.document.parts.CannonPart;
import dev.gemwright.editor.document.parts.CellContents;
import dev.gemwright.editor.document.parts.GroundPart;
import dev.gemwright.editor.document.parts.HpPart;
import dev.gemwright.editor.document.parts.LayerPart;
import dev.gemwright.editor.document.parts.NumberPart;
import dev.gemwright.editor.document.parts.OverlayPart;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.parts.Plane;
import dev.gemwright.editor.document.parts.PortalPart;
import dev.gemwright.editor.document.parts.WallPart;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.DropRule;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.Wall;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Painting as the designer has set it up: mirrored, and around what is locked. */
public record BrushSettings(Mirror mirror, Locks locks) {
    /** The same part for each of these places, in their order. */
    public static Map<XY, Part> evenly(Collection<XY> places, Part part) {
        Map<XY, Part> stroke = new LinkedHashMap<>();
        places.forEach(at -> stroke.put(at, part));
        return stroke;
    }

    /**
     * Puts each part on its place, and a large one from there to the right and down. With {@code stacking}, a layer goes on
     * top even of one of its own kind.
     */
    public Level paint(Level level, Map<XY, Part> stroke, boolean stacking) {
        Level walled = level;
        Map<XY, Part> onCells = new LinkedHashMap<>(stroke);
        for (Map.Entry<XY, Part> entry : stroke.entrySet()) {
            if (entry.getValue() instanceof WallPart wall) {
                walled = setWalls(walled, List.of(CellEdge.of(entry.getKey(), wall.side())), wall.wall());
                onCells.remove(entry.getKey());
            }
        }
        Map<XY, Part> parts = laidOut(level, onCells);
        List<DropRule> rules = parts.values().stream()
                .flatMap(part -> part instanceof CannonPart cannon ? cannon.rules().stream() : Stream.empty())
                .distinct()
                .toList();
        return tidy(level, CannonEdits.bringing(walled, rules, (start, renaming) -> {
            parts.replaceAll((at, part) -> part instanceof CannonPart cannon
                    ? new CannonPart(renaming.apply(cannon.cannon()), List.of())
                    : part);
            return put(start, parts, stacking);
        }));
    }

    /** Where a stroke and its images land. A large part is left out where it has no room, or would lie on an earlier one. */
    public Map<XY, Part> laidOut(Level level, Map<XY, Part> stroke) {
        Map<XY, Part> parts = mirror.parts(level, stroke);
        Set<XY> taken = new HashSet<>();
        parts.entrySet().removeIf(entry -> {
            Body body = new Body(entry.getKey(), entry.getValue());
            return body.part().isLarge()
                    && !(body.hasGroundIn(level)
                            && body.cells().stream().noneMatch(taken::contains)
                            && taken.addAll(body.cells()));
        });
        return parts;
    }

    /** One cell with a part on it, as far as the locks allow. */
    public CellContents put(CellContents contents, Part part, boolean stacking) {
        return locks.change(contents, putting(part, stacking));
    }

    /** Puts a wall on each of these edges that parts two cells, or with null takes their walls away. */
    public Level setWalls(Level level, Collection<CellEdge> edges, @Nullable Wall wall) {
        Map<CellEdge, Wall> walls = WallEdits.of(level);
        mirror.edges(level, edges).forEach(edge -> walls.compute(edge, (same, old) -> wall));
        return locks.has(Plane.BOARD) ? level : WallEdits.with(level, walls);
    }

    /** Takes the part, or whatever stands in its place, from each cell. */
    public Level erase(Level level, Collection<XY> places, Part part) {
        if (part instanceof WallPart wall) {
            return setWalls(level, Lists.mapped(places, at -> CellEdge.of(at, wall.side())), null);
        }
        return take(level, evenly(mirror.places(level, places), part));
    }

    /** Takes the topmost part that is not locked from each cell. */
    public Level peel(Level level, Collection<XY> places) {
        Set<XY> exits = portalExits(level);
        Bodies bodies = new Bodies(level);
        Map<XY, Part> tops = new HashMap<>();
        for (XY at : mirror.places(level, places)) {
            tops.put(at, parts(bodies, at, exits).get(0));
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
        UnaryOperator<CellContents> linking =
                open -> open.with(cell -> cell.portal(links.get(open.placed().at())));
        return Painting.change(level, links.keySet(), locks, linking);
    }

    /**
     * All that can be picked from a cell, from the top down. The exit of a portal and a body that covers the cell count;
     * walls and what is locked do not.
     */
    public List<Part> parts(Level level, XY at) {
        return parts(new Bodies(level), at, portalExits(level));
    }

    /** What an erasing stroke that starts here removes: the kind in hand if the cell has it, or else its top part. */
    public Part eraseTarget(Level level, XY first, Part inHand) {
        if (!level.contains(first) || inHand instanceof HpPart) {
            return inHand;
        }
        CellContents contents = locks.open(new Bodies(level).seen(first));
        List<Part> parts = parts(level, first);
        boolean hasItsLike =
                parts.contains(inHand) || !inHand.takeFrom(contents).equals(contents);
        boolean bare = parts.get(0).equals(new GroundPart(Ground.FLOOR));
        boolean strayHole = contents.ground() == Ground.HOLE && !(inHand instanceof GroundPart);
        return hasItsLike || bare || strayHole ? inHand : parts.get(0);
    }

    private List<Part> parts(Bodies bodies, XY at, Set<XY> exits) {
        List<Part> parts = new ArrayList<>(locks.open(bodies.seen(at)).allParts());
        parts.removeIf(WallPart.class::isInstance);
        if (exits.contains(at) && !parts.contains(PortalPart.PORTAL)) {
            parts.add(parts.size() - 1, PortalPart.PORTAL);
        }
        return parts;
    }

    private Level put(Level level, Map<XY, Part> parts, boolean stacking) {
        Bodies bodies = new Bodies(level);
        Map<XY, UnaryOperator<CellContents>> changes = new HashMap<>();
        Set<Body> replaced = new HashSet<>();
        parts.forEach((at, part) -> {
            Optional<Body> body = bodyFor(bodies, at, part);
            if (body.isPresent() && (part instanceof HpPart || part instanceof NumberPart)) {
                add(changes, body.get().at(), numbering(body.get(), part::putOn));
                return;
            }
            // The same body again keeps its unknown keys.
            body.filter(old -> !old.equals(new Body(at, part))).ifPresent(replaced::add);
            add(changes, at, putting(part, stacking));
        });
        return change(bodies.without(parts.keySet(), replaced::contains), changes);
    }

    private Level take(Level level, Map<XY, Part> parts) {
        Bodies bodies = new Bodies(level);
        Map<XY, UnaryOperator<CellContents>> changes = new HashMap<>();
        parts.forEach((at, part) -> {
            Optional<Body> body = bodyFor(bodies, at, part);
            UnaryOperator<CellContents> taking =
                    body.isPresent() && part instanceof HpPart ? numbering(body.get(), part::takeFrom) : part::takeFrom;
            add(changes, body.map(Body::at).orElse(at), taking);
        });
        for (PlacedCell cell : level.cells()) {
            if (parts.get(cell.portal()) == PortalPart.PORTAL) {
                add(changes, cell.at(), PortalPart.PORTAL::takeFrom);
            }
        }
        return tidy(level, change(level, changes));
    }

    /** The body that a part works on from this cell, if one that is not locked covers it. */
    private Optional<Body> bodyFor(Bodies bodies, XY at, Part part) {
        if (bodies.on(at).isEmpty()
                || part instanceof LayerPart
                || (part instanceof HpPart && locks.open(bodies.seen(at)).top() instanceof OverlayPart)) {
            return Optional.empty();
        }
        return bodies.on(at, part.plane()).filter(body -> !locks.has(body.plane()));
    }

    /** Gives a large block a number, though an overlay may lie on the cell that holds it. */
    private static UnaryOperator<CellContents> numbering(Body body, UnaryOperator<CellContents> change) {
        return holder -> {
            BlockInit block = change.apply(body.part().putOn(CellContents.plain(body.at())))
                    .placed()
                    .block();
            return holder.with(cell -> cell.block(block));
        };
    }

    private Level change(Level level, Map<XY, UnaryOperator<CellContents>> changes) {
        return Painting.change(
                level,
                changes.keySet(),
                locks,
                open -> Objects.requireNonNull(changes.get(open.placed().at())).apply(open));
    }

    private static void add(Map<XY, UnaryOperator<CellContents>> changes, XY at, UnaryOperator<CellContents> change) {
        changes.merge(at, change, (first, then) -> contents -> then.apply(first.apply(contents)));
    }

    private static UnaryOperator<CellContents> putting(Part part, boolean stacking) {
        return stacking && part instanceof LayerPart layer ? layer::stackOn : part::putOn;
    }

    private static Level tidy(Level before, Level after) {
        return SpawnerEdits.keepingTopRow(before, CannonEdits.tidy(before, after));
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
