package dev.gemwright.engine.rules.mechanic;

import dev.gemwright.engine.rules.grid.PieceType;
import dev.gemwright.engine.rules.grid.Topology;
import dev.gemwright.engine.rules.state.State;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The mechanics that one game uses, by hook. A level that uses none pays for none. */
public final class Mechanics {
    /** Every mechanic, in the order in which they act. */
    private static final List<Listing> ALL = List.of(
            Listing.ofLevel(Belts::isUsedBy, Belts::new),
            Listing.ofPiece(Spreading::isUsedBy, Spreading::new),
            Listing.ofPiece(Reactions::isUsedBy, Reactions::watching),
            Listing.ofPiece(Countdown::isUsedBy, Countdown::new),
            Listing.ofLevel(PointsForMovesLeft::isUsedBy, PointsForMovesLeft::new),
            Listing.ofLevel(SpecialsForMovesLeft::isUsedBy, SpecialsForMovesLeft::new));

    /** When a mechanic is needed, and how it is made. */
    private record Listing(
            Predicate<State> levelUses, Predicate<PieceType> pieceUses, Function<BoardOperations, Mechanic> make) {
        static Listing ofLevel(Predicate<State> uses, Function<BoardOperations, Mechanic> make) {
            return new Listing(uses, type -> false, make);
        }

        static Listing ofPiece(Predicate<PieceType> uses, Function<BoardOperations, Mechanic> make) {
            return new Listing(state -> false, uses, make);
        }
    }

    private final BoardOperations board;
    private final State state;
    private final @Nullable Mechanic[] wired = new Mechanic[ALL.size()];
    private Mechanic.OnTurnEnd[] onTurnEnd = {};
    private Mechanic.OnWin[] onWin = {};
    private Mechanic.Threat[] threats = {};
    private int typesSeen;
    private @Nullable Topology topologySeen;

    public Mechanics(BoardOperations board) {
        this.board = board;
        state = board.state;
    }

    /** Switches on what new sorts of piece or changed cells need. They can arrive at any time, as from a game's own code. */
    public void wireNewOnes() {
        if (typesSeen == state.types.count() && topologySeen == state.grid.topology) {
            return;
        }
        for (int i = 0; i < wired.length; i++) {
            if (wired[i] == null && isNeeded(ALL.get(i))) {
                wired[i] = ALL.get(i).make.apply(board);
                onTurnEnd = having(Mechanic.OnTurnEnd.class).toArray(onTurnEnd);
                onWin = having(Mechanic.OnWin.class).toArray(onWin);
                threats = having(Mechanic.Threat.class).toArray(threats);
            }
        }
        typesSeen = state.types.count();
        topologySeen = state.grid.topology;
    }

    public void turnEnded(int firstNewId) {
        wireNewOnes();
        for (Mechanic.OnTurnEnd mechanic : onTurnEnd) {
            mechanic.turnEnded(firstNewId);
        }
    }

    public void won() {
        wireNewOnes();
        for (Mechanic.OnWin mechanic : onWin) {
            mechanic.won();
        }
    }

    public boolean hasThreats() {
        return threats.length > 0;
    }

    public double threatOf(long block) {
        double threat = 0;
        for (Mechanic.Threat mechanic : threats) {
            threat += mechanic.threatOf(block);
        }
        return threat;
    }

    private boolean isNeeded(Listing listing) {
        for (int type = typesSeen; type < state.types.count(); type++) {
            if (listing.pieceUses.test(state.types.get(type))) {
                return true;
            }
        }
        return listing.levelUses.test(state);
    }

    private <T> List<T> having(Class<T> hook) {
        return Arrays.stream(wired).filter(hook::isInstance).map(hook::cast).toList();
    }
}
