package dev.gemwright.engine.rules;

import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.PredictedMove;
import dev.gemwright.engine.model.XY;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rules, wired to one state and one listener. It keeps nothing between moves but buffers and caches. */
public final class Game {
    public final State state;
    public final Referee referee;
    public final Predictor predictor;
    public final Judge judge;

    private final Geometry geometry;
    private final Supply supply;
    private final MoveFinder legal;
    private final Dealer dealer;
    private final Turn turn;
    private final PlayerMoves moves;
    private final PlayerActions actions;
    private final int[] path;
    private @Nullable Glance glance;
    private @Nullable Topology glanced;

    /** A game on this state, which {@link #deal} or {@link State#copyFrom} then fills. */
    public Game(State state, Listener listener) {
        this.state = state;
        geometry = state.geometry;
        MatchFinder finder = new MatchFinder(state);
        referee = new Referee(state, finder);
        predictor = new Predictor(state.grid, finder, referee);
        legal = new MoveFinder(state, finder, referee);
        judge = new Judge(state, legal, listener);
        supply = new Supply(state, finder);
        dealer = new Dealer(state, supply, finder, legal);
        Shuffler shuffler = new Shuffler(state, finder, legal, listener);
        Rearranger rearranger = new Rearranger(state.grid, shuffler, listener);
        Settler settler = new Settler(state, supply, listener);
        Rounds rounds = new Rounds(state, finder, settler, rearranger, listener);
        turn = new Turn(
                state, rounds, new TurnTick(state, settler, rounds, listener), legal, shuffler, judge, listener);
        moves = new PlayerMoves(state, referee, rounds, turn, listener);
        actions = new PlayerActions(state, rearranger, rounds, turn);
        path = new int[geometry.size + 1];
    }

    /**
     * Starts a new game from the setup that made the state.
     *
     * @throws BoardException if no start can be dealt
     */
    public void deal(Setup setup, long seed) {
        dealer.deal(setup, seed);
    }

    /** Draws a colour from the spawn weights. */
    public int drawColor() {
        return supply.drawColor();
    }

    /** The legal moves, good until the state changes. */
    public MoveList legalMoves() {
        return legal.all();
    }

    /** The legal moves with their predictions, those that do most for the goals first. */
    public List<PredictedMove> rankedMoves() {
        // A glance works out the ways to the exits once, and a game may change the cells.
        if (glance == null || glanced != state.grid.topology) {
            glance = new Glance(this);
            glanced = state.grid.topology;
        }
        return predictor.rank(legalMoves(), glance);
    }

    /** Plays a packed move that {@link #legalMoves} lists for this very state, and returns whether it was valid. */
    public boolean play(int move) {
        int cell = MoveList.cell(move);
        return switch (MoveList.kind(move)) {
            case MoveList.SWAP -> moves.legalSwap(cell, MoveList.argument(move));
            case MoveList.TAP -> moves.tap(cell);
            case MoveList.PATH -> moves.path(path, legal.all().copyPath(move, path));
            case MoveList.ROTATE -> moves.rotate(cell, MoveList.rotation(move));
            case MoveList.SHIFT_ROW -> moves.shift(Step.Axis.ROW, geometry.y(cell), MoveList.argument(move));
            default -> moves.shift(Step.Axis.COL, geometry.x(cell), MoveList.argument(move));
        };
    }

    /** As {@link #play(int)}, from the list of another game whose board is the same, which spares listing again. */
    public boolean play(MoveList list, int move) {
        return MoveList.kind(move) == MoveList.PATH ? moves.path(path, list.copyPath(move, path)) : play(move);
    }

    /** Plays any move, and returns whether it was valid. */
    public boolean play(Move move) {
        if (move instanceof Move.Swap swap) {
            return moves.swap(geometry.cell(swap.a()), geometry.cell(swap.b()));
        } else if (move instanceof Move.Tap tap) {
            return moves.tap(geometry.cell(tap.at()));
        } else if (move instanceof Move.Path drawn) {
            return moves.path(cells(drawn.cells()), drawn.cells().size());
        } else if (move instanceof Move.Rotate rotate) {
            return moves.rotate(geometry.cell(rotate.at()), rotate.dir());
        } else if (move instanceof Move.ShiftRow shift) {
            return moves.shift(Step.Axis.ROW, shift.row(), shift.by());
        } else if (move instanceof Move.ShiftColumn shift) {
            return moves.shift(Step.Axis.COL, shift.col(), shift.by());
        } else if (move instanceof Move.Apply apply) {
            return actions.apply(apply.action());
        } else if (move instanceof Move.AddMoves add) {
            Checks.range("count", add.count(), 0, Limits.MAX_MOVES);
            judge.addMoves(add.count());
        } else if (move instanceof Move.EndTurn) {
            endTurn();
        } else {
            throw new BoardException("move", "must be a move, not " + move);
        }
        return true;
    }

    /** Runs the turn tick, which a level without {@code autoTick} leaves to its player. */
    public void endTurn() {
        turn.begin();
        turn.finish(true);
    }

    /** The cells at these places; {@link Geometry#NOWHERE} for those off the board. */
    public int[] cells(List<XY> places) {
        return places.stream().mapToInt(geometry::cell).toArray();
    }
}
