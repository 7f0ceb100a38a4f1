package dev.gemwright.editor.art;

import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.OverlayEntry;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** Finds the drawing of anything in a level. An unknown kind gets a neutral labelled shape. Safe on any thread. */
public final class Art {
    /** More than the largest board can show at once. */
    private static final int MAX_CACHED = 4 * Limits.MAX_CELLS;

    private final Pieces pieces = new Pieces();
    private final Map<Object, Drawing> drawings = new ConcurrentHashMap<>();

    /** A block with its hp, tier and fuse. One whose colour is still to be dealt is drawn in grey. */
    public Drawing block(BlockInit block) {
        return cached(block, () -> pieces.block(block));
    }

    /** The plain block of a colour. */
    public Drawing gem(int color) {
        return block(BlockInit.ofColor(color));
    }

    /** An overlay with its hp. */
    public Drawing overlay(OverlayEntry overlay) {
        return cached(overlay, () -> pieces.overlay(overlay.kind(), overlay.hp()));
    }

    /** A layer with its hp. */
    public Drawing layer(CellLayer layer) {
        return layers(List.of(layer));
    }

    /** A cell's layers, the top one last. */
    public Drawing layers(List<CellLayer> layers) {
        return layers.isEmpty() ? Drawing.EMPTY : cached(List.copyOf(layers), () -> pieces.layers(layers));
    }

    /** A floor, hole, conduit or belt as a tile of its own, for a palette or a ghost. */
    public Drawing ground(Ground ground) {
        return cached(ground, () -> Grounds.of(ground));
    }

    /** A conduit that blocks pass in these directions. Its glass is in its badges, to be shown in front of them. */
    public Drawing conduit(List<Dir> ways) {
        return cached(new Pipes(List.copyOf(ways)), () -> Grounds.conduit(ways));
    }

    public Drawing marker(Marker marker) {
        return cached(marker, () -> Markers.of(marker));
    }

    /** Arrows for the directions in which blocks leave a cell. */
    public Drawing flow(List<Dir> flow) {
        return cached(List.copyOf(flow), () -> Markers.flow(flow));
    }

    /** Where blocks go into the portal pair with this number, from 1. */
    public Drawing portalEntry(int pair) {
        return cached(new PortalEnd(pair, true), () -> Markers.portal(pair, true));
    }

    /** Where blocks come out of the portal pair with this number, from 1. */
    public Drawing portalExit(int pair) {
        return cached(new PortalEnd(pair, false), () -> Markers.portal(pair, false));
    }

    /** What a goal counts, without its count. */
    public Drawing goal(GoalDef goal) {
        return switch (goal.type()) {
            case CLEAR_COLOR -> gem(goal.color());
            case CLEAR_TAGGED ->
                block(BlockInit.builder()
                        .kind(BlockKind.BLOCKER)
                        .tags(List.of(goal.label()))
                        .build());
            case CLEAR_LAYER -> cached(goal.withCount(0), () -> Emblems.onTile(layer(CellLayer.of(goal.label(), 1))));
            case CLEAR_OVERLAY -> cached(goal.withCount(0), () -> Emblems.onTile(pieces.overlay(goal.label(), 1)));
            case INGREDIENTS ->
                block(BlockInit.builder().kind(BlockKind.INGREDIENT).build());
            case FIRE_SPECIALS -> cached(goal.type(), Emblems::specials);
            default -> cached(goal.type(), Emblems::trophy);
        };
    }

    /** A booster's picture. */
    public Drawing action(Action action) {
        return cached(action, () -> Boosters.of(action));
    }

    /** A gold star, or the empty place of one that is not earned yet. */
    public Drawing star(boolean earned) {
        return cached(new Star(earned), () -> Emblems.star(earned));
    }

    /** The application's icon. */
    public Drawing appIcon() {
        return Emblems.appIcon();
    }

    private Drawing cached(Object subject, Supplier<Drawing> maker) {
        Drawing drawing = drawings.get(subject);
        if (drawing == null) {
            if (drawings.size() >= MAX_CACHED) {
                drawings.clear();
            }
            drawing = maker.get();
            drawings.put(subject, drawing);
        }
        return drawing;
    }

    private record PortalEnd(int pair, boolean entry) {}

    private record Pipes(List<Dir> ways) {}

    private record Star(boolean earned) {}
}
