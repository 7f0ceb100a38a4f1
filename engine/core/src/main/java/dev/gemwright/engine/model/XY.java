package dev.gemwright.engine.model;

/** A cell's place: column {@code x} from the left and row {@code y} from the top, both from 0. Sorts row by row. */
public record XY(int x, int y) implements Comparable<XY> {
    /** The place {@code dx} to the right and {@code dy} down. */
    public XY plus(int dx, int dy) {
        return new XY(x + dx, y + dy);
    }

    /** The neighbouring place in this direction. */
    public XY plus(Dir dir) {
        return plus(dir.dx(), dir.dy());
    }

    @Override
    public int compareTo(XY other) {
        return y != other.y ? Integer.compare(y, other.y) : Integer.compare(x, other.x);
    }

    @Override
    public String toString() {
        return x + "," + y;
    }
}
