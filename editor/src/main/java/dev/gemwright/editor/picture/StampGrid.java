package dev.gemwright.editor.picture;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.art.builtin.BoardArt;
import dev.gemwright.editor.art.builtin.Marker;
import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.document.parts.Plane;
import dev.gemwright.engine.model.CellState;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;

/**
 * Everything that a picture shows, as a list of stamps for each cell, back to front. A cell whose list is unchanged
 * has unchanged pixels. The grid includes a ring of cells round the board, for the rim.
 */
public final class StampGrid {
    private static final Map<Integer, Drawing> BACKDROPS = new ConcurrentHashMap<>();

    private final Picture picture;
    private final Art art;
    private final int cellPixels;
    private final int width;
    private final boolean[] onBoard;
    private final List<List<Stamp>> stamps;

    StampGrid(Picture picture, Art art, int cellPixels) {
        this(picture, art, cellPixels, true);
    }

    private StampGrid(Picture picture, Art art, int cellPixels, boolean backdrops) {
        this.picture = picture;
        this.art = art;
        this.cellPixels = cellPixels;
        this.width = picture.cols() + 2;
        this.onBoard = new boolean[width * (picture.rows() + 2)];
        this.stamps = new ArrayList<>(onBoard.length);
        for (int i = 0; i < onBoard.length; i++) {
            stamps.add(new ArrayList<>(4));
        }
        eachCell((x, y, cell) -> onBoard[index(x, y)] = cell.state().ground() != Ground.HOLE);
        if (backdrops && picture.shows(Plane.BOARD)) {
            addBackdrops();
        }
        eachCell(Plane.BOARD, this::addGround);
        eachCell(
                Plane.LAYERS,
                (x, y, cell) -> add(x, y, art.layers(cell.layers()).body()));
        eachCell(Plane.BLOCKS, this::addStart);
        // Looked up once, as that is much of the cost of a frame.
        List<Drawing> blocks = picture.sprites().stream()
                .map(sprite -> art.block(sprite.block()))
                .toList();
        addSprites(blocks, false, Drawing::body);
        eachCell(Plane.BOARD, this::addGlass);
        eachCell(Plane.OVERLAYS, (x, y, cell) -> add(x, y, overlay(cell).body()));
        eachCell(Plane.BOARD, this::addMarkers);
        addPortals();
        eachCell(
                Plane.LAYERS,
                (x, y, cell) -> add(x, y, art.layers(cell.layers()).badges()));
        eachCell(Plane.OVERLAYS, (x, y, cell) -> add(x, y, overlay(cell).badges()));
        addSprites(blocks, false, Drawing::badges);
        addSprites(blocks, true, UnaryOperator.identity());
    }

    /** What lies on the {@link #board}, measured in a drawing's units. */
    public static StampGrid overBoard(Picture picture, Art art) {
        return new StampGrid(picture, art, Drawing.SIZE, false);
    }

    /** The tiles and the rim in one piece. */
    public Drawing board() {
        return picture.shows(Plane.BOARD)
                ? BoardArt.whole(picture.cols(), picture.rows(), this::isOnBoard)
                : Drawing.EMPTY;
    }

    /** The stamps of a cell, from column and row -1 to one past the last. */
    public List<Stamp> at(int x, int y) {
        return stamps.get(index(x, y));
    }

    private void addBackdrops() {
        for (int y = -1; y <= picture.rows(); y++) {
            for (int x = -1; x <= picture.cols(); x++) {
                int around = 0;
                for (int dy = -1; dy <= 1; dy++) {
                    for (int dx = -1; dx <= 1; dx++) {
                        around |= isOnBoard(x + dx, y + dy) ? BoardArt.bit(dx, dy) : 0;
                    }
                }
                int key = around * 2 + (isOnBoard(x, y) ? (x + y) & 1 : 0);
                add(x, y, BACKDROPS.computeIfAbsent(key, k -> BoardArt.backdrop(k / 2, k % 2 == 1)));
            }
        }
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

    private void addGlass(int x, int y, PictureCell cell) {
        if (cell.state().ground() == Ground.CONDUIT) {
            add(x, y, conduit(x, y).badges());
        }
    }

    private void addMarkers(int x, int y, PictureCell cell) {
        CellState state = cell.state();
        if (state.spawner()) {
            add(x, y, art.marker(Marker.SPAWNER));
        }
        if (state.exit()) {
            add(x, y, art.marker(Marker.EXIT));
        }
        if (!state.flow().equals(CellState.DEFAULT_FLOW)) {
            add(x, y, art.flow(state.flow()));
        }
    }

    private Drawing conduit(int x, int y) {
        return art.conduit(Conduits.ways(picture, new XY(x, y)));
    }

    /** Pairs are numbered in the row order of their entries; entries that share an exit share its number. */
    private void addPortals() {
        Map<XY, Integer> numbers = new LinkedHashMap<>();
        eachCell(Plane.BOARD, (x, y, cell) -> {
            XY to = cell.state().portal();
            if (to != null) {
                add(x, y, art.portalEntry(numbers.computeIfAbsent(to, unused -> numbers.size() + 1)));
            }
        });
        numbers.forEach((to, number) -> {
            if (picture.contains(to)) {
                add(to.x(), to.y(), art.portalExit(number));
            }
        });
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
                addSprite(sprite, part.apply(block));
            }
        }
    }

    /** Unless it is aloft, a sprite lands only on the board cells that it overlaps, which hides it beyond the edge. */
    private void addSprite(Sprite sprite, Drawing drawing) {
        if (drawing.isEmpty() || sprite.scale() <= 0 || sprite.opacity() <= 0) {
            return;
        }
        int left = (int) Math.round(sprite.x() * cellPixels);
        int top = (int) Math.round(sprite.y() * cellPixels);
        double span = sprite.scale() * (sprite.rotation() == 0 ? 1 : Math.sqrt(2));
        int spill = (int) Math.ceil((span - 1) * cellPixels / 2);
        int lastX = Math.min(picture.cols(), Math.floorDiv(left + cellPixels - 1 + spill, cellPixels));
        int lastY = Math.min(picture.rows(), Math.floorDiv(top + cellPixels - 1 + spill, cellPixels));
        for (int y = Math.max(-1, Math.floorDiv(top - spill, cellPixels)); y <= lastY; y++) {
            for (int x = Math.max(-1, Math.floorDiv(left - spill, cellPixels)); x <= lastX; x++) {
                if (sprite.isAloft() || isOnBoard(x, y)) {
                    at(x, y).add(new Stamp(
                            drawing,
                            left - x * cellPixels,
                            top - y * cellPixels,
                            sprite.scale(),
                            Math.min(1, sprite.opacity()),
                            sprite.rotation()));
                }
            }
        }
    }

    private void add(int x, int y, Drawing drawing) {
        if (!drawing.isEmpty()) {
            at(x, y).add(Stamp.still(drawing));
        }
    }

    private boolean isOnBoard(int x, int y) {
        return x >= 0 && y >= 0 && x < picture.cols() && y < picture.rows() && onBoard[index(x, y)];
    }

    private int index(int x, int y) {
        return (y + 1) * width + x + 1;
    }

    private void eachCell(Plane plane, CellVisitor visitor) {
        if (picture.shows(plane)) {
            eachCell(visitor);
        }
    }

    private void eachCell(CellVisitor visitor) {
        for (int y = 0; y < picture.rows(); y++) {
            for (int x = 0; x < picture.cols(); x++) {
                visitor.visit(x, y, picture.cell(x, y));
            }
        }
    }

    private interface CellVisitor {
        void visit(int x, int y, PictureCell cell);
    }
}
