package dev.gemwright.editor.tools;

import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.Wall;
import dev.gemwright.engine.model.XY;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** The edge between two cells, known by the one that holds its wall. Its side is to the right or down. */
public record CellEdge(XY at, Dir side) {
    /** The four sides of a cell. */
    public static final List<Dir> SIDES = List.of(Dir.UP, Dir.DOWN, Dir.LEFT, Dir.RIGHT);

    /** The edge on any side of a cell. */
    public static CellEdge of(XY at, Dir side) {
        return switch (side) {
            case UP -> new CellEdge(at.plus(side), Dir.DOWN);
            case LEFT -> new CellEdge(at.plus(side), Dir.RIGHT);
            default -> new CellEdge(at, side);
        };
    }

    /** The edges between these cells and all others. */
    public static List<CellEdge> around(Collection<XY> cells) {
        Set<XY> inside = new HashSet<>(cells);
        Function<XY, Stream<CellEdge>> outer = at ->
                SIDES.stream().filter(side -> !inside.contains(at.plus(side))).map(side -> of(at, side));
        return cells.stream().flatMap(outer).distinct().toList();
    }

    /** The cell on its other side. */
    public XY other() {
        return at.plus(side);
    }

    public Optional<Wall> wallIn(Level level) {
        return Optional.ofNullable(
                side == Dir.RIGHT ? level.cell(at).wallRight() : level.cell(at).wallBelow());
    }

    /** Whether it has a cell on each side, so that a wall on it would part them. */
    public boolean partsCellsOf(Level level) {
        return level.ground(at) != Ground.HOLE && level.ground(other()) != Ground.HOLE;
    }

    boolean touches(Set<XY> cells) {
        return cells.contains(at) || cells.contains(other());
    }

    boolean isInside(Set<XY> cells) {
        return cells.contains(at) && cells.contains(other());
    }

    CellEdge transformed(Transform transform) {
        return of(transform.place(at), transform.dir(side));
    }
}
