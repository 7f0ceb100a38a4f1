package dev.gemwright.editor.picture;

import dev.gemwright.editor.art.builtin.Marker;
import dev.gemwright.editor.document.parts.Plane;
import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.CellState;
import dev.gemwright.engine.model.DropRule;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** A board as it is to be shown. Change it freely, then have its view redraw. */
public final class Picture {
    private static final Map<Ground, CellState> BARE = Arrays.stream(Ground.values())
            .collect(Collectors.toUnmodifiableMap(
                    ground -> ground,
                    ground -> CellState.builder().ground(ground).build()));

    private final int cols;
    private final int rows;
    private final List<DropRule> drops;
    private final boolean design;
    private final List<PictureCell> cells = new ArrayList<>();
    private final Map<Integer, Sprite> sprites = new LinkedHashMap<>();

    private Set<Plane> hidden = Set.of();

    private Picture(int cols, int rows, List<DropRule> drops, boolean design) {
        this.drops = drops;
        this.design = design;
        this.cols = Math.max(0, Math.min(cols, Limits.MAX_SIZE));
        this.rows = Math.max(0, Math.min(rows, Limits.MAX_SIZE));
    }

    /** A picture with no cells. */
    public static Picture blank() {
        return new Picture(0, 0, List.of(), false);
    }

    /** A level as it is designed: placed blocks are sprites, and the other cells are marked as dealt or empty. */
    public static Picture of(Level level) {
        Picture picture = new Picture(
                level.config().cols(), level.config().rows(), level.config().drops(), true);
        List<String> layout = level.config().layout();
        for (int y = 0; y < picture.rows; y++) {
            String row = y < layout.size() ? layout.get(y) : "";
            for (int x = 0; x < picture.cols; x++) {
                Ground ground = Objects.requireNonNullElse(
                        x < row.length() ? Ground.ofSymbol(row.charAt(x)) : null, Ground.HOLE);
                PictureCell cell = new PictureCell(Objects.requireNonNull(BARE.get(ground)));
                cell.setStart(ground.kind().holdsBlock() ? Marker.DEALT : null);
                picture.cells.add(cell);
            }
        }
        for (PlacedCell placed : level.cells()) {
            if (picture.contains(placed.at())) {
                picture.place(placed);
            }
        }
        return picture;
    }

    /** A board of a game of this level. */
    public static Picture of(BoardSnapshot snapshot, Level level) {
        return of(snapshot, level.config().drops());
    }

    /** A game at one moment, with its level's drop rules for the cannons to show. Each sprite has its block's id. */
    public static Picture of(BoardSnapshot snapshot, List<DropRule> drops) {
        Picture picture = new Picture(snapshot.cols(), snapshot.rows(), drops, false);
        for (int i = 0; i < snapshot.cells().size(); i++) {
            PictureCell cell = new PictureCell(snapshot.cells().get(i));
            cell.setOverlay(snapshot.overlays().get(i));
            picture.cells.add(cell);
            Block block = snapshot.grid().get(i);
            if (block != null) {
                picture.add(block, new XY(i % picture.cols, i / picture.cols));
            }
        }
        return picture;
    }

    private void place(PlacedCell placed) {
        XY at = placed.at();
        PictureCell cell = cell(at);
        cell.setState(placed.on(cell.state().ground()));
        cell.setOverlay(placed.overlay());
        BlockInit block = placed.block();
        if (block != null) {
            for (int y = at.y(); y < Math.min(rows, at.y() + block.height()); y++) {
                for (int x = at.x(); x < Math.min(cols, at.x() + block.width()); x++) {
                    cell(x, y).setStart(null);
                }
            }
            add(placedId(at.x(), at.y()), block, at.x(), at.y());
        } else if (placed.empty() && cell.start() != null) {
            cell.setStart(Marker.EMPTY);
        }
    }

    /** Gives a level's picture the blocks and colours of a deal. It may be that of an earlier draft, of any size. */
    public void deal(BoardSnapshot deal) {
        for (int y = 0; y < Math.min(rows, deal.rows()); y++) {
            for (int x = 0; x < Math.min(cols, deal.cols()); x++) {
                Block dealt = deal.grid().get(y * deal.cols() + x);
                // A large block is never dealt, so it is one that the earlier draft had placed.
                if (dealt != null && !dealt.init().isLarge()) {
                    deal(x, y, dealt.init());
                }
            }
        }
    }

    private void deal(int x, int y, BlockInit dealt) {
        int id = placedId(x, y);
        Sprite placed = sprites.get(id);
        if (cell(x, y).start() == Marker.DEALT) {
            cell(x, y).setStart(null);
            add(id, dealt, x, y);
        } else if (placed != null
                && placed.block().color() == null
                && placed.block().kind() == dealt.kind()) {
            placed.setBlock(placed.block().toBuilder().color(dealt.color()).build());
        }
    }

    private int placedId(int x, int y) {
        return -1 - y * cols - x;
    }

    /** Leaves these planes out when it is drawn. */
    public void hide(Set<Plane> planes) {
        hidden = Set.copyOf(planes);
    }

    public boolean shows(Plane plane) {
        return !hidden.contains(plane);
    }

    /** Whether it shows a level to its designer, who may see what is hidden from the player. */
    boolean isDesign() {
        return design;
    }

    List<DropRule> drops() {
        return drops;
    }

    /** Whether this place has a cell that is no hole. */
    public boolean isOnBoard(int x, int y) {
        return x >= 0
                && y >= 0
                && x < cols
                && y < rows
                && cells.get(y * cols + x).state().ground() != Ground.HOLE;
    }

    public int cols() {
        return cols;
    }

    public int rows() {
        return rows;
    }

    /** Whether this place is inside the board's rectangle. */
    public boolean contains(XY at) {
        return at.x() >= 0 && at.y() >= 0 && at.x() < cols && at.y() < rows;
    }

    /** The cell at a place that the picture {@link #contains}. */
    public PictureCell cell(XY at) {
        return cell(at.x(), at.y());
    }

    PictureCell cell(int x, int y) {
        return cells.get(Objects.checkIndex(y, rows) * cols + Objects.checkIndex(x, cols));
    }

    /** The sprites, back to front, as a read-only view. */
    public Collection<Sprite> sprites() {
        return Collections.unmodifiableCollection(sprites.values());
    }

    /** Adds a block's sprite in front of the others, in place of any with its id. */
    public Sprite add(Block block, XY at) {
        return add(block.id(), block.init(), at.x(), at.y());
    }

    /** Adds a sprite in front of the others, in place of any with this id. */
    public Sprite add(int id, BlockInit block, double x, double y) {
        Sprite sprite = new Sprite(id, block, x, y);
        toFront(sprite);
        return sprite;
    }

    public void toFront(Sprite sprite) {
        sprites.remove(sprite.id());
        sprites.put(sprite.id(), sprite);
    }

    /** Removes the sprite with this id, if there is one. */
    public void remove(int id) {
        sprites.remove(id);
    }
}
