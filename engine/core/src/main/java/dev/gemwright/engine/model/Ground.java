package dev.gemwright.engine.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One character of a layout. {@link #EXIT_SYMBOL} is a floor that is also an exit. */
public enum Ground {
    FLOOR('.', CellKind.NORMAL, null),
    HOLE('#', CellKind.BLOCKED, null),
    CONDUIT('~', CellKind.CONDUIT, null),
    BELT_UP('^', CellKind.CONVEYOR, Dir.UP),
    BELT_DOWN('v', CellKind.CONVEYOR, Dir.DOWN),
    BELT_LEFT('<', CellKind.CONVEYOR, Dir.LEFT),
    BELT_RIGHT('>', CellKind.CONVEYOR, Dir.RIGHT);

    /** The layout character of a floor with an exit. */
    public static final char EXIT_SYMBOL = 'E';

    private static final List<Ground> ALL = List.of(values());

    private final char symbol;
    private final CellKind kind;
    private final @Nullable Dir belt;

    Ground(char symbol, CellKind kind, @Nullable Dir belt) {
        this.symbol = symbol;
        this.kind = kind;
        this.belt = belt;
    }

    /** The ground that a layout character stands for, or null if it stands for none. */
    public static @Nullable Ground ofSymbol(char symbol) {
        for (Ground ground : ALL) {
            if (ground.symbol == symbol) {
                return ground;
            }
        }
        return symbol == EXIT_SYMBOL ? FLOOR : null;
    }

    /** The ground of this kind; a belt runs right. */
    public static Ground of(CellKind kind) {
        return switch (kind) {
            case NORMAL -> FLOOR;
            case BLOCKED -> HOLE;
            case CONDUIT -> CONDUIT;
            case CONVEYOR -> BELT_RIGHT;
        };
    }

    /** The belt that runs this way, which must not be diagonal. */
    public static Ground belt(Dir dir) {
        for (Ground ground : ALL) {
            if (ground.belt == dir) {
                return ground;
            }
        }
        throw new BoardException("conveyor", "a belt cannot run " + dir.keyword());
    }

    /** The way this belt runs, or null if this is no belt. */
    public @Nullable Dir belt() {
        return belt;
    }

    /** The character in a layout row. */
    public char symbol() {
        return symbol;
    }

    /** The kind of cell that this makes. */
    public CellKind kind() {
        return kind;
    }
}
