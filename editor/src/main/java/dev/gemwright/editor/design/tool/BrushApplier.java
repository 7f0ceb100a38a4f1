package dev.gemwright.editor.design.tool;

import dev.gemwright.editor.design.model.CellWords;
import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.document.parts.BlockPart;
import dev.gemwright.editor.document.parts.CellContents;
import dev.gemwright.editor.document.parts.FlowPart;
import dev.gemwright.editor.document.parts.GatePart;
import dev.gemwright.editor.document.parts.GroundPart;
import dev.gemwright.editor.document.parts.HpPart;
import dev.gemwright.editor.document.parts.LayerPart;
import dev.gemwright.editor.document.parts.OverlayPart;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.parts.PortalPart;
import dev.gemwright.editor.document.parts.StartPart;
import dev.gemwright.editor.document.parts.WallPart;
import dev.gemwright.editor.tools.Bodies;
import dev.gemwright.editor.tools.Body;
import dev.gemwright.editor.tools.Box;
import dev.gemwright.editor.tools.BrushSettings;
import dev.gemwright.editor.tools.CellEdge;
import dev.gemwright.editor.tools.DragRoute;
import dev.gemwright.editor.tools.Mirror;
import dev.gemwright.editor.tools.Regions;
import dev.gemwright.editor.tools.SpawnerEdits;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.XY;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Applies the piece in hand to the cells that a tool names, so that painting tools only have to name cells. */
record BrushApplier(ToolState state, DesignModel model) {
    /** A larger region shows ghosts along its rim only, so that the pointer stays quick. */
    private static final int MAX_GHOSTS = 256;

    /** Previews painting the cells, or erasing it if that is what the stroke does. */
    void apply(Stroke stroke, CoveredCells covered) {
        Part held = model.hand().part();
        BrushSettings work = state.brush();
        if (stroke.erasing() && edge(stroke).isPresent()) {
            model.preview("Erase fence", level -> work.setWalls(level, edges(stroke, covered), null));
        } else if (stroke.erasing()) {
            // A cell that spawns with no mark needs one before it can be erased.
            boolean unmarked = held == GatePart.SPAWNER
                    && !isLocked(held)
                    && SpawnerEdits.byRule(model.committed()).contains(stroke.first());
            Level start = unmarked ? SpawnerEdits.marked(model.committed()) : model.committed();
            Part target = work.eraseTarget(start, stroke.first(), held);
            model.preview("Erase " + erased(target), level -> work.erase(start, covered.cells(), target));
        } else if (isLocked(held)) {
            state.hint.set("The " + held.plane().name().toLowerCase(Locale.ROOT) + " plane is locked.");
        } else if (held == PortalPart.PORTAL) {
            model.preview("Link portal", level -> work.link(level, stroke.first(), stroke.last()));
            state.hint.set(stroke.first().equals(stroke.last()) ? "Drag from the portal's entry to its exit." : "");
        } else if (held instanceof WallPart wall) {
            model.preview(
                    "Paint " + CellWords.name(held, model.catalogue()),
                    level -> work.setWalls(level, edges(stroke, covered), wall.wall()));
        } else {
            boolean stacking = stacks(held);
            String verb = stacking ? "Stack " : runs(held) ? "Lay " : "Paint ";
            Map<XY, Part> parts = parts(covered, held);
            model.preview(verb + CellWords.name(held, model.catalogue()), level -> work.paint(level, parts, stacking));
            if (held == GatePart.SPAWNER
                    && model.level().config().spawners()
                            != model.committed().config().spawners()) {
                state.hint.set("The top row still spawns. Right-click a cell there to stop it.");
            }
        }
    }

    /** The edge that a stroke starts on: with a wall in hand, or when the right button is pressed on one. */
    Optional<CellEdge> edge(Stroke stroke) {
        if (model.hand().part() instanceof WallPart wall) {
            return Optional.of(
                    stroke.points().isEmpty()
                            ? CellEdge.of(stroke.first(), wall.side())
                            : EdgeRoute.nearest(stroke.points().get(0)));
        }
        return stroke.erasing() ? state.wallUnder(stroke) : Optional.empty();
    }

    /** What a click would do. Once a stroke has changed the board, that shows the rest. */
    List<Ghost> ghosts(Stroke click, Function<Stroke, CoveredCells> covered) {
        Level level = model.level();
        Mirror mirror = state.mirror.get();
        Part held = model.hand().part();
        if (!level.equals(model.committed())) {
            return held instanceof WallPart || held.isLarge()
                    ? List.of()
                    : Ghost.all(mirror.places(level, click.trail()), Ghost.Effect.PAINT);
        }
        CoveredCells reach = held == PortalPart.PORTAL
                ? new CoveredCells(click.trail(), CoveredCells.Course.AS_HELD)
                : covered.apply(click);
        if (held instanceof WallPart wall) {
            return wallGhosts(mirror.edges(level, edges(click, reach)), wall);
        }
        if (held.isLarge()) {
            return bodyGhosts(parts(reach, held));
        }
        List<XY> cells = reach.cells();
        Map<XY, Part> parts = BrushSettings.evenly(cells.size() > MAX_GHOSTS ? Regions.rim(cells) : cells, held);
        Bodies bodies = new Bodies(level);
        return Lists.mapped(
                mirror.parts(level, parts).entrySet(), entry -> ghost(bodies, entry.getKey(), entry.getValue()));
    }

    private List<Ghost> wallGhosts(Set<CellEdge> edges, WallPart held) {
        List<CellEdge> open = Lists.filtered(edges, edge -> edge.partsCellsOf(model.level()) && !isLocked(held));
        Ghost.Effect effect = open.isEmpty() ? Ghost.Effect.REFUSE : Ghost.Effect.PAINT;
        return Lists.mapped((open.isEmpty() ? edges : open), edge -> Ghost.on(edge, effect, held.wall()));
    }

    private List<Ghost> bodyGhosts(Map<XY, Part> stroke) {
        Map<XY, Part> landed = state.brush().laidOut(model.level(), stroke);
        boolean refused = landed.isEmpty() || isLocked(model.hand().part());
        Function<Map.Entry<XY, Part>, Ghost> ghost = entry -> new Ghost(
                new Body(entry.getKey(), entry.getValue()).box(),
                refused ? Ghost.Effect.REFUSE : Ghost.Effect.PAINT,
                refused ? null : entry.getValue());
        return (refused ? stroke : landed)
                .entrySet().stream().limit(refused ? 1 : MAX_GHOSTS).map(ghost).toList();
    }

    private Ghost ghost(Bodies bodies, XY at, Part part) {
        CellContents contents = bodies.seen(at);
        CellContents open = state.locks().open(contents);
        boolean changes = !state.brush().put(contents, part, stacks(part)).equals(contents);
        boolean blocked = !changes && !part.putOn(open).equals(open);
        if (blocked || isLocked(part) || !part.suits(open)) {
            return Ghost.on(at, Ghost.Effect.REFUSE);
        }
        return new Ghost(
                new Body(at, part).box(), Ghost.Effect.PAINT, changes || part == PortalPart.PORTAL ? part : null);
    }

    private Map<XY, Part> parts(CoveredCells covered, Part held) {
        if (held.isLarge()) {
            return BrushSettings.evenly(corners(covered, held), held);
        }
        if (!runs(held) || covered.course() == CoveredCells.Course.AS_HELD) {
            return BrushSettings.evenly(covered.cells(), held);
        }
        boolean flow = held instanceof FlowPart;
        Map<XY, Dir> route = DragRoute.along(covered.cells(), flow && covered.course() == CoveredCells.Course.SLANTED);
        Map<XY, Part> parts = new LinkedHashMap<>();
        route.forEach((at, way) -> parts.put(at, flow ? new FlowPart(List.of(way)) : new GroundPart(Ground.belt(way))));
        return parts.isEmpty() ? Map.of(covered.cells().get(0), held) : parts;
    }

    /** Where large pieces may start: inside a region that has room for one, and otherwise around each cell. */
    private List<XY> corners(CoveredCells covered, Part held) {
        Set<XY> region = new HashSet<>(covered.cells());
        List<XY> inside = covered.cells().stream()
                .filter(at -> covered.course() == CoveredCells.Course.AS_HELD)
                .filter(at -> region.containsAll(new Body(at, held).cells()))
                .sorted()
                .toList();
        Level level = model.committed();
        Function<XY, Box> around =
                at -> new Body(at, held).box().moved((1 - held.width()) / 2, (1 - held.height()) / 2);
        Stream<Box> boxes = covered.cells().stream().filter(level::contains).map(around);
        return inside.isEmpty()
                ? boxes.map(box -> box.pushedInto(Box.of(level)).first()).toList()
                : inside;
    }

    private List<CellEdge> edges(Stroke stroke, CoveredCells covered) {
        if (covered.course() == CoveredCells.Course.AS_HELD) {
            return CellEdge.around(covered.cells());
        }
        if (stroke.points().isEmpty()) {
            Dir side = ((WallPart) model.hand().part()).side();
            return Lists.mapped(covered.cells(), at -> CellEdge.of(at, side));
        }
        return covered.course() == CoveredCells.Course.SLANTED
                ? EdgeRoute.straight(stroke.points())
                : EdgeRoute.along(stroke.points());
    }

    // Hp goes to whichever plane is open.
    private boolean isLocked(Part part) {
        return !(part instanceof HpPart) && state.locks().has(part.plane());
    }

    private boolean stacks(Part part) {
        return part instanceof LayerPart && model.hand().stackingProperty().get();
    }

    private static boolean runs(Part part) {
        return part instanceof FlowPart
                || (part instanceof GroundPart ground && ground.ground().belt() != null);
    }

    private String erased(Part target) {
        if (target instanceof BlockPart || target instanceof StartPart) {
            return "blocks";
        }
        return target instanceof OverlayPart ? "overlays" : CellWords.name(target, model.catalogue());
    }
}
