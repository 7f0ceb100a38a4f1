package dev.gemwright.editor.picture;

import dev.gemwright.engine.model.BlockInit;

/** A block in a {@link Picture}, which an animation may put anywhere. */
public final class Sprite {
    private final int id;
    private BlockInit block;
    private double x;
    private double y;
    private double scale = 1;
    private double opacity = 1;
    private double rotation;
    private boolean aloft;

    Sprite(int id, BlockInit block, double x, double y) {
        this.id = id;
        this.block = block;
        this.x = x;
        this.y = y;
    }

    /** The block's id in a game; in a level, a negative number of its own. */
    public int id() {
        return id;
    }

    public BlockInit block() {
        return block;
    }

    public void setBlock(BlockInit block) {
        this.block = block;
    }

    /** The column: 2 is exactly on column 2, and 2.5 halfway to the next. */
    public double x() {
        return x;
    }

    /** The row, which may be fractional like {@link #x}. */
    public double y() {
        return y;
    }

    public void moveTo(double x, double y) {
        this.x = x;
        this.y = y;
    }

    /** The size about its centre; 1 fills a cell. */
    public double scale() {
        return scale;
    }

    public void setScale(double scale) {
        this.scale = scale;
    }

    /** From 0, unseen, to 1. */
    public double opacity() {
        return opacity;
    }

    public void setOpacity(double opacity) {
        this.opacity = opacity;
    }

    /** Degrees clockwise about its centre. */
    public double rotation() {
        return rotation;
    }

    public void setRotation(double degrees) {
        this.rotation = degrees;
    }

    /** Whether it flies over the board: in front of overlays, and seen over holes and the rim. */
    public boolean isAloft() {
        return aloft;
    }

    public void setAloft(boolean aloft) {
        this.aloft = aloft;
    }
}
