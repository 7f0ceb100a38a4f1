package dev.gemwright.editor.art;

import dev.gemwright.editor.art.builtin.BoosterArt;
import dev.gemwright.editor.art.builtin.FittingArt;
import dev.gemwright.editor.art.builtin.GroundArt;
import dev.gemwright.editor.art.builtin.ItemArt;
import dev.gemwright.editor.art.builtin.Marker;
import dev.gemwright.editor.art.builtin.MarkerArt;
import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.art.vector.Footprint;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.Cannon;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.DropRule;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.HiddenItem;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.Wall;
import dev.gemwright.engine.model.XY;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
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

    /** Where a belt that runs this way goes into the tunnel with this number, from 1, or comes out of it. */
    public Drawing beltTunnel(int pair, Dir way, boolean entry) {
        return cached(new TunnelEnd(pair, way, entry), pieces -> FittingArt.tunnel(pair, way, entry));
    }

    /** A wall with its hp, through the middle of the square: lying if it is below a cell, and else upright. */
    public Drawing wall(Wall wall, boolean below) {
        return cached(new WallSide(wall, below), pieces -> pieces.wall(wall, below));
    }

    /** A hidden item, uncovered. */
    public Drawing item(HiddenItem item) {
        return cached(item, pieces -> pieces.item(item));
    }

    /**
     * A hidden item on the board.
     *
     * @param bare its cells that nothing covers, counted from its first
     * @param seeThrough whether it shows faintly on the others, with its outline as a badge
     */
    public Drawing buriedItem(HiddenItem item, List<XY> bare, boolean seeThrough) {
        return cached(
                new Buried(item, List.copyOf(bare), seeThrough),
                pieces -> ItemArt.buried(item(item), Footprint.of(item), bare, seeThrough));
    }

    /** A cannon that shows its queue, and what it drops by those of the level's rules that it names. */
    public Drawing cannon(Cannon cannon, List<DropRule> rules) {
        return cannon(Stream.concat(
                        cannon.queue().stream(),
                        rules.stream()
                                .filter(rule -> cannon.drops().contains(rule.name()))
                                .flatMap(rule -> rule.blocks().stream()))
                .toList());
    }

    /** A cannon that shows the first few kinds of these blocks. It keeps to the top of the square. */
    public Drawing cannon(List<BlockInit> blocks) {
        List<BlockInit> shown =
                blocks.stream().distinct().limit(FittingArt.MOST_SHOWN).toList();
        return cached(
                new Load(shown),
                pieces -> FittingArt.cannon(shown.stream().map(this::block).toList()));
    }

    /** The part of a blocker's drawing that shows one of its colours, as one of so many that are left. */
    public Drawing colorMark(BlockInit block, int color, int index, int count) {
        return new BlockComposer(loadedSkin(), block).colorMark(color, index, count);
    }

    /** What a goal counts, without its count. */
    public Drawing goal(GoalDef goal) {
        return cached(goal.withCount(0), pieces -> new GoalIcons(pieces).of(goal));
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

    private record TunnelEnd(int pair, Dir way, boolean entry) {}

    private record WallSide(Wall wall, boolean below) {}

    private record Buried(HiddenItem item, List<XY> bare, boolean seeThrough) {}

    private record Load(List<BlockInit> blocks) {}

    private record Pipes(List<Dir> ways) {}

    private record Star(boolean earned) {}
}
