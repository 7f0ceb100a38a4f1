package dev.gemwright.editor.picture;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.art.builtin.BoardArt;
import dev.gemwright.editor.art.builtin.Marker;
import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.art.vector.Footprint;
import dev.gemwright.editor.document.parts.Plane;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.model.Cannon;
import dev.gemwright.engine.model.CellState;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.HiddenItem;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.Wall;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What a picture shows, back to front. Every way of drawing a board starts from this. */
public final class BoardScene {
    /** How far a cannon stands above its cell, which is as far as the rim reaches. */
    private static final double CANNON_RISE = BoardArt.RIM;

    private static final Map<Integer, Drawing> TILES = new ConcurrentHashMap<>();

    private final Picture picture;
    private final Art art;
    private final List<Placement> placements = new ArrayList<>();

    private BoardScene(Picture picture, Art art) {
        this.picture = picture;
        this.art = art;
    }

    /** The tiles and the rim, cell by cell. */
    public static List<Placement> tiles(Picture picture) {
        List<Placement> tiles = new ArrayList<>();
        for (int y = -1; y <= picture.rows() && picture.shows(Plane.BOARD); y++) {
            for (int x = -1; x <= picture.cols(); x++) {
                int around = 0;
                for (int dy = -1; dy <= 1; dy++) {
                    for (int dx = -1; dx <= 1; dx++) {
                        around |= picture.isOnBoard(x + dx, y + dy) ? BoardArt.bit(dx, dy) : 0;
                    }
                }
                if (around != 0) {
                    int key = around * 2 + (picture.isOnBoard(x, y) ? (x + y) & 1 : 0);
                    tiles.add(Placement.still(
                            TILES.computeIfAbsent(key, k -> BoardArt.backdrop(k / 2, k % 2 == 1)), x, y));
                }
            }
        }
        tiles.removeIf(tile -> !tile.isVisible());
        return tiles;
    }

    /** Everything that lies on the tiles. */
    public static List<Placement> all(Picture picture, Art art) {
        BoardScene scene = new BoardScene(picture, art);
        scene.addAll();
        return scene.placements;
    }

    /** What no move changes, behind the pieces. */
    public static List<Placement> ground(Picture picture, Art art) {
        BoardScene scene = new BoardScene(picture, art);
        scene.eachCell(Plane.BOARD, scene::addGround);
        return scene.placements;
    }

    /** What no move changes, in front of the pieces. */
    public static List<Placement> signs(Picture picture, Art art) {
        BoardScene scene = new BoardScene(picture, art);
        scene.eachCell(Plane.BOARD, scene::addGlass);
        scene.addSigns();
        return scene.placements;
    }

    private void addAll() {
        eachCell(Plane.BOARD, this::addGround);
        eachCell(
                Plane.LAYERS,
                (x, y, cell) -> add(x, y, art.layers(cell.layers()).body()));
        eachCell(Plane.BLOCKS, this::addStart);
        eachCell(Plane.LAYERS, (x, y, cell) -> addItem(x, y, cell, Drawing::body));
        // Looked up once, as that is much of the cost of a frame.
        List<Drawing> blocks = Lists.mapped(picture.sprites(), sprite -> art.block(sprite.block()));
        addSprites(blocks, false, Drawing::body);
        eachCell(Plane.BOARD, this::addGlass);
        eachCell(Plane.OVERLAYS, (x, y, cell) -> add(x, y, overlay(cell).body()));
        eachCell(Plane.LAYERS, (x, y, cell) -> addItem(x, y, cell, Drawing::badges));
        addSigns();
        eachCell(Plane.BOARD, this::addWalls);
        eachCell(Plane.BOARD, this::addCannon);
        eachCell(
                Plane.LAYERS,
                (x, y, cell) -> add(x, y, art.layers(cell.layers()).badges()));
        eachCell(Plane.OVERLAYS, (x, y, cell) -> add(x, y, overlay(cell).badges()));
        addSprites(blocks, false, Drawing::badges);
        addSprites(blocks, true, UnaryOperator.identity());
    }

    private void addGround(int x, int y, PictureCell cell) {
        Ground ground = cell.state().ground();
        if (ground == Ground.CONDUIT) {
            add(x, y, conduit(x, y).body());
        } else if (ground != Ground.FLOOR && ground != Ground.HOLE) {
            add(x, y, art.ground(ground));
        }
    }

    private void addStart(int x, int y, PictureCell cell) {
        Marker start = cell.start();
        // The dealt mark would blur a belt's arrows.
        if (start != null && (start != Marker.DEALT || cell.state().ground().belt() == null)) {
            add(x, y, art.marker(start));
        }
    }

    private void addItem(int x, int y, PictureCell cell, UnaryOperator<Drawing> part) {
        HiddenItem item = cell.state().item();
        if (item == null) {
            return;
        }
        Footprint footprint = Footprint.of(item);
        List<XY> bare = new ArrayList<>();
        for (int row = 0; row < item.height(); row++) {
            for (int col = 0; col < item.width(); col++) {
                XY at = new XY(x + col, y + row);
                if (picture.contains(at) && isBare(picture.cell(at))) {
                    bare.add(new XY(col, row));
                }
            }
        }
        add(Placement.still(part.apply(art.buriedItem(item, bare, picture.isDesign())), x, y, footprint));
    }

    // As in the rules, a layer that nothing can damage hides no item.
    private static boolean isBare(PictureCell cell) {
        return cell.layers().stream().allMatch(layer -> layer.hitFilter().isEmpty());
    }

    private void addGlass(int x, int y, PictureCell cell) {
        if (cell.state().ground() == Ground.CONDUIT) {
            add(x, y, conduit(x, y).badges());
        }
    }

    private void addSigns() {
        eachCell(Plane.BOARD, this::addMarkers);
        addPairs(CellState::portal, (cell, pair) -> art.portalEntry(pair), (cell, pair) -> art.portalExit(pair));
        addPairs(
                cell -> cell.conveyor() == null ? null : cell.beltTo(),
                (cell, pair) -> beltEnd(cell, pair, true),
                (cell, pair) -> beltEnd(cell, pair, false));
    }

    private void addMarkers(int x, int y, PictureCell cell) {
        CellState state = cell.state();
        if (picture.isDesign() && state.spawner() && state.cannon() == null) {
            add(x, y, art.marker(Marker.SPAWNER));
        }
        if (state.exit()) {
            add(x, y, art.marker(Marker.EXIT));
        }
        if (picture.isDesign() && !state.flow().equals(CellState.DEFAULT_FLOW)) {
            add(x, y, art.flow(state.flow()));
        }
    }

    /** Pairs are numbered in the row order of their entries; entries that share an exit share its number. */
    private void addPairs(Link link, PairEnd entry, PairEnd exit) {
        Map<XY, Integer> numbers = new LinkedHashMap<>();
        eachCell(Plane.BOARD, (x, y, cell) -> {
            XY to = link.from(cell.state());
            if (to != null) {
                add(x, y, entry.on(cell.state(), numbers.computeIfAbsent(to, unused -> numbers.size() + 1)));
            }
        });
        numbers.forEach((to, number) -> {
            if (picture.contains(to)) {
                add(to.x(), to.y(), exit.on(picture.cell(to).state(), number));
            }
        });
    }

    private Drawing beltEnd(CellState cell, int pair, boolean entry) {
        return art.beltTunnel(pair, Objects.requireNonNullElse(cell.conveyor(), Dir.RIGHT), entry);
    }

    private void addWalls(int x, int y, PictureCell cell) {
        Wall right = cell.state().wallRight();
        if (right != null) {
            add(x + 0.5, y, art.wall(right, false));
        }
        Wall below = cell.state().wallBelow();
        if (below != null) {
            add(x, y + 0.5, art.wall(below, true));
        }
    }

    private void addCannon(int x, int y, PictureCell cell) {
        Cannon cannon = cell.state().cannon();
        if (cannon != null) {
            add(x, y - CANNON_RISE, art.cannon(cannon, picture.drops()));
        }
    }

    private Drawing conduit(int x, int y) {
        return art.conduit(Conduits.ways(picture, new XY(x, y)));
    }

    private Drawing overlay(PictureCell cell) {
        OverlayEntry overlay = cell.overlay();
        return overlay == null ? Drawing.EMPTY : art.overlay(overlay);
    }

    private void addSprites(List<Drawing> blocks, boolean aloft, UnaryOperator<Drawing> part) {
        int index = 0;
        for (Sprite sprite : picture.sprites()) {
            Drawing block = blocks.get(index++);
            if (sprite.isAloft() == aloft && picture.shows(Plane.BLOCKS)) {
                add(Placement.of(part.apply(block), sprite));
            }
        }
    }

    private void add(double x, double y, Drawing drawing) {
        if (!drawing.isEmpty()) {
            add(Placement.still(drawing, x, y));
        }
    }

    private void add(Placement placement) {
        if (placement.isVisible()) {
            placements.add(placement);
        }
    }

    private void eachCell(Plane plane, CellVisitor visitor) {
        if (picture.shows(plane)) {
            for (int y = 0; y < picture.rows(); y++) {
                for (int x = 0; x < picture.cols(); x++) {
                    visitor.visit(x, y, picture.cell(x, y));
                }
            }
        }
    }

    private interface CellVisitor {
        void visit(int x, int y, PictureCell cell);
    }

    private interface Link {
        @Nullable
        XY from(CellState cell);
    }

    private interface PairEnd {
        Drawing on(CellState cell, int pair);
    }
}
