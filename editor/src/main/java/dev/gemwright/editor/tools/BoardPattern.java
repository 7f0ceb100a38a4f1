package dev.gemwright.editor.tools;

import dev.gemwright.editor.document.parts.CellContents;
import dev.gemwright.editor.document.parts.GatePart;
import dev.gemwright.editor.document.parts.GroundPart;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.parts.PieceGroup;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.XY;
import java.util.Optional;
import java.util.stream.IntStream;

/** Which kinds of piece a board has on each cell, without their hp and colours: what makes two levels look alike. */
public final class BoardPattern {
    /** The share of the cells with something on them in which two boards must agree. */
    public static final double ALIKE = 0.85;

    private static final int BARE = 0;

    private final int cols;
    private final int[] cells;
    private final int marked;

    /** How alike two boards are, from 0 to 1. */
    public record Likeness(double share, boolean mirrored) {}

    private BoardPattern(int cols, int[] cells) {
        this.cols = cols;
        this.cells = cells;
        marked = (int) IntStream.of(cells).filter(cell -> cell != BARE).count();
    }

    public static BoardPattern of(Level level) {
        int cols = level.config().cols();
        int[] cells = new int[cols * level.config().rows()];
        for (XY at : Box.of(level).cells()) {
            for (Part part : CellContents.of(level, at).parts()) {
                boolean bare = part.equals(new GroundPart(Ground.FLOOR)) || part == GatePart.SPAWNER;
                String kind = part.group() == PieceGroup.BLOCKS ? "gem" : part.kind();
                // A large piece marks all its cells, since a mirror moves its corner.
                for (int i = 0; !bare && i < part.width() * part.height(); i++) {
                    XY covered = new XY(at.x() + i % part.width(), at.y() + i / part.width());
                    if (level.contains(covered)) {
                        cells[covered.y() * cols + covered.x()] += kind.hashCode();
                    }
                }
            }
        }
        return new BoardPattern(cols, cells);
    }

    public int cols() {
        return cols;
    }

    public int rows() {
        return cells.length / cols;
    }

    /** Empty unless the two are alike as they are or mirrored. Bare boards are alike in nothing. */
    public Optional<Likeness> likenessTo(BoardPattern other) {
        return likenessTo(other, ALIKE);
    }

    /** As above, where agreeing in this share of the cells is enough. */
    public Optional<Likeness> likenessTo(BoardPattern other, double least) {
        Likeness best = null;
        if (cols == other.cols
                && cells.length == other.cells.length
                && marked > 0
                && Math.min(marked, other.marked) >= least * Math.max(marked, other.marked)) {
            for (int flips = 0; flips < 4; flips++) {
                double share = share(other, (flips & 1) != 0, (flips & 2) != 0, least);
                best = share >= least && (best == null || share > best.share) ? new Likeness(share, flips > 0) : best;
            }
        }
        return Optional.ofNullable(best);
    }

    private double share(BoardPattern other, boolean leftRight, boolean topBottom, double least) {
        int rows = rows();
        int same = 0;
        int different = 0;
        double mostDifferent = marked / least - marked;
        for (int y = 0; y < rows && different <= mostDifferent; y++) {
            int row = (topBottom ? rows - 1 - y : y) * cols;
            for (int x = 0; x < cols; x++) {
                int own = cells[y * cols + x];
                int theirs = other.cells[row + (leftRight ? cols - 1 - x : x)];
                different += own != theirs ? 1 : 0;
                same += own == theirs && own != BARE ? 1 : 0;
            }
        }
        return (double) same / (same + different);
    }
}
