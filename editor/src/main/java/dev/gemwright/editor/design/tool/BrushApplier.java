package dev.gemwright.editor.design.tool;

import dev.gemwright.editor.design.model.CellWords;
import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.document.parts.BlockPart;
import dev.gemwright.editor.document.parts.CellContents;
import dev.gemwright.editor.document.parts.FlowPart;
import dev.gemwright.editor.document.parts.GroundPart;
import dev.gemwright.editor.document.parts.HpPart;
import dev.gemwright.editor.document.parts.LayerPart;
import dev.gemwright.editor.document.parts.OverlayPart;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.parts.PortalPart;
import dev.gemwright.editor.document.parts.StartPart;
import dev.gemwright.editor.tools.BrushSettings;
import dev.gemwright.editor.tools.DragRoute;
import dev.gemwright.editor.tools.Mirror;
import dev.gemwright.editor.tools.Regions;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.XY;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/** Applies the piece in hand to the cells that a tool names, so that painting tools only have to name cells. */
final class BrushApplier {
    /** A larger region shows ghosts along its rim only, so that the pointer stays quick. */
    private static final int MAX_GHOSTS = 256;

    private final ToolState state;
    private final DesignModel model;

    BrushApplier(ToolState state) {
        this.state = state;
        model = state.model;
    }

    /** Previews painting the cells, or erasing it if that is what the stroke does. */
    void apply(Stroke stroke, CoveredCells covered) {
        Part held = model.hand().part();
        BrushSettings work = state.brush();
        if (stroke.erasing()) {
            Part target = work.eraseTarget(model.committed(), stroke.first(), held);
            model.preview("Erase " + erased(target), level -> work.erase(level, covered.cells(), target));
        } else if (isLocked(held)) {
            state.hint.set("The " + held.plane().name().toLowerCase(Locale.ROOT) + " plane is locked.");
        } else if (held == PortalPart.PORTAL) {
            model.preview("Link portal", level -> work.link(level, stroke.first(), stroke.last()));
            state.hint.set(stroke.first().equals(stroke.last()) ? "Drag from the portal's entry to its exit." : "");
        } else {
            boolean stacking = stacks(held);
            String verb = stacking ? "Stack " : runs(held) ? "Lay " : "Paint ";
            Map<XY, Part> parts = parts(covered, held);
            model.preview(verb + CellWords.name(held, model.catalogue()), level -> work.paint(level, parts, stacking));
        }
    }

    /** What a click would do. Once a stroke has changed the board, that shows the rest. */
    List<Ghost> ghosts(XY at, Function<Stroke, CoveredCells> covered) {
        Level level = model.level();
        Mirror mirror = state.mirror.get();
        if (!level.equals(model.committed())) {
            return Ghost.all(mirror.places(level, List.of(at)), Ghost.Effect.PAINT);
        }
        Part held = model.hand().part();
        List<XY> cells = held == PortalPart.PORTAL
                ? List.of(at)
                : covered.apply(new Stroke(List.of(at), false)).cells();
        Map<XY, Part> parts = BrushSettings.evenly(cells.size() > MAX_GHOSTS ? Regions.rim(cells) : cells, held);
        return mirror.parts(level, parts).entrySet().stream()
                .map(entry -> ghost(CellContents.of(level, entry.getKey()), entry.getValue()))
                .toList();
    }

    private Ghost ghost(CellContents contents, Part part) {
        XY at = contents.placed().at();
        CellContents open = state.locks().open(contents);
        boolean changes = !state.brush().put(contents, part, stacks(part)).equals(contents);
        boolean blocked = !changes && !part.putOn(open).equals(open);
        if (blocked || isLocked(part) || !part.suits(open)) {
            return new Ghost(at, Ghost.Effect.REFUSE, null);
        }
        return new Ghost(at, Ghost.Effect.PAINT, changes || part == PortalPart.PORTAL ? part : null);
    }

    private Map<XY, Part> parts(CoveredCells covered, Part held) {
        if (!runs(held) || covered.course() == CoveredCells.Course.AS_HELD) {
            return BrushSettings.evenly(covered.cells(), held);
        }
        boolean flow = held instanceof FlowPart;
        Map<XY, Dir> route = DragRoute.along(covered.cells(), flow && covered.course() == CoveredCells.Course.SLANTED);
        Map<XY, Part> parts = new LinkedHashMap<>();
        route.forEach((at, way) -> parts.put(at, flow ? new FlowPart(List.of(way)) : new GroundPart(Ground.belt(way))));
        return parts.isEmpty() ? Map.of(covered.cells().get(0), held) : parts;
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
