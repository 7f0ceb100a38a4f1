package dev.gemwright.editor.art;

import dev.gemwright.editor.art.builtin.BoosterArt;
import dev.gemwright.editor.art.builtin.GroundArt;
import dev.gemwright.editor.art.builtin.Marker;
import dev.gemwright.editor.art.builtin.MarkerArt;
import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.document.parts.BlockPart;
import dev.gemwright.editor.document.pieces.OwnPiece;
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
import java.util.function.Function;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** Finds the drawing of anything in a level. An unknown kind gets a neutral labelled shape. Safe on any thread. */
public final class Art {
    /** More than the largest board can show at once. */
    private static final int MAX_CACHED = 4 * Limits.MAX_CELLS;

    private final ReadOnlyObjectWrapper<LoadedSkin> loadedSkin = new ReadOnlyObjectWrapper<>(LoadedSkin.EMPTY);
    private volatile Cache cache = new Cache(new PieceComposer(LoadedSkin.EMPTY), new ConcurrentHashMap<>());

    /** The drawings so far. They are replaced with the skin, so that no thread can cache an outdated one. */
    private record Cache(PieceComposer pieces, Map<Object, Drawing> drawings) {}

    public LoadedSkin loadedSkin() {
        return cache.pieces().loadedSkin();
    }

    /** Listen here to redraw when the skin changes. It fires on the thread that calls {@link #setLoadedSkin}. */
    public ReadOnlyObjectProperty<LoadedSkin> loadedSkinProperty() {
        return loadedSkin.getReadOnlyProperty();
    }

    /** Draws the pieces in these looks from now on. */
    public void setLoadedSkin(LoadedSkin next) {
        if (!next.equals(loadedSkin())) {
            cache = new Cache(new PieceComposer(next), new ConcurrentHashMap<>());
            loadedSkin.set(next);
        }
    }

    /** A block with its badges. One whose colour is still to be dealt is drawn in grey. */
    public Drawing block(BlockInit block) {
        return cached(block, pieces -> pieces.block(block));
    }

    /** The plain block of a colour. */
    public Drawing gem(int color) {
        return block(BlockInit.ofColor(color));
    }

    /** An overlay with its hp. */
    public Drawing overlay(OverlayEntry overlay) {
        return cached(overlay, pieces -> pieces.overlay(overlay.kind(), overlay.hp()));
    }

    /** A layer with its hp. */
    public Drawing layer(CellLayer layer) {
        return layers(List.of(layer));
    }

    /** A cell's layers, the top one last. */
    public Drawing layers(List<CellLayer> layers) {
        return layers.isEmpty() ? Drawing.EMPTY : cached(List.copyOf(layers), pieces -> pieces.layers(layers));
    }

    /** A floor, hole, conduit or belt as a tile of its own, for a palette or a ghost. */
    public Drawing ground(Ground ground) {
        return cached(ground, pieces -> GroundArt.of(ground));
    }

    /** A conduit that blocks pass in these directions. Its glass is in its badges, to be shown in front of them. */
    public Drawing conduit(List<Dir> ways) {
        return cached(new Pipes(List.copyOf(ways)), pieces -> GroundArt.conduit(ways));
    }

    public Drawing marker(Marker marker) {
        return cached(marker, pieces -> MarkerArt.of(marker));
    }

    /** Arrows for the directions in which blocks leave a cell. */
    public Drawing flow(List<Dir> flow) {
        return cached(List.copyOf(flow), pieces -> MarkerArt.flow(flow));
    }

    /** Where blocks go into the portal pair with this number, from 1. */
    public Drawing portalEntry(int pair) {
        return cached(new PortalEnd(pair, true), pieces -> MarkerArt.portal(pair, true));
    }

    /** Where blocks come out of the portal pair with this number, from 1. */
    public Drawing portalExit(int pair) {
        return cached(new PortalEnd(pair, false), pieces -> MarkerArt.portal(pair, false));
    }

    /** What a goal counts, without its count. */
    public Drawing goal(GoalDef goal) {
        return switch (goal.type()) {
            case CLEAR_COLOR -> gem(goal.color());
            case CLEAR_TAGGED -> cached(goal.withCount(0), pieces -> pieces.block(tagged(goal, pieces.loadedSkin())));
            case CLEAR_LAYER ->
                cached(goal.withCount(0), pieces -> IconArt.onTile(layer(CellLayer.of(goal.label(), 1))));
            case CLEAR_OVERLAY -> cached(goal.withCount(0), pieces -> IconArt.onTile(pieces.overlay(goal.label(), 1)));
            case INGREDIENTS ->
                block(BlockInit.builder().kind(BlockKind.INGREDIENT).build());
            case FIRE_SPECIALS -> cached(goal.type(), IconArt::specials);
            default -> cached(goal.type(), pieces -> IconArt.trophy());
        };
    }

    /** A booster's picture. */
    public Drawing action(Action action) {
        return cached(action, pieces -> BoosterArt.of(action));
    }

    /** A gold star, or the empty place of one that is not earned yet. */
    public Drawing star(boolean earned) {
        return cached(new Star(earned), pieces -> IconArt.star(earned));
    }

    /** The application's icon. */
    public Drawing appIcon() {
        return IconArt.appIcon();
    }

    private static BlockInit tagged(GoalDef goal, LoadedSkin loadedSkin) {
        return loadedSkin.countedBy(goal).map(OwnPiece::part).orElse(null) instanceof BlockPart own
                ? own.block().toBuilder().hp(1).build()
                : BlockInit.builder()
                        .kind(BlockKind.BLOCKER)
                        .tags(List.of(goal.label()))
                        .build();
    }

    private Drawing cached(Object subject, Function<PieceComposer, Drawing> maker) {
        Cache now = cache;
        Drawing drawing = now.drawings().get(subject);
        if (drawing == null) {
            if (now.drawings().size() >= MAX_CACHED) {
                now.drawings().clear();
            }
            drawing = new Drawing(
                    maker.apply(now.pieces()).marks(), new Drawing.Recipe(this, () -> cached(subject, maker)));
            now.drawings().put(subject, drawing);
        }
        return drawing;
    }

    private record PortalEnd(int pair, boolean entry) {}

    private record Pipes(List<Dir> ways) {}

    private record Star(boolean earned) {}
}
