package dev.gemwright.engine.rules.turn;

import dev.gemwright.engine.fields.MoveFields;
import dev.gemwright.engine.fields.type.WholeType;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.TutorialStep;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.rules.effect.Rearranger;
import dev.gemwright.engine.rules.grid.Geometry;
import dev.gemwright.engine.rules.grid.RulesListener;
import dev.gemwright.engine.rules.match.MatchFinder;
import dev.gemwright.engine.rules.match.MoveFinder;
import dev.gemwright.engine.rules.match.MoveList;
import dev.gemwright.engine.rules.match.MovePredictor;
import dev.gemwright.engine.rules.match.MoveValidator;
import dev.gemwright.engine.rules.mechanic.BoardOperations;
import dev.gemwright.engine.rules.mechanic.Mechanics;
import dev.gemwright.engine.rules.refill.Dealer;
import dev.gemwright.engine.rules.refill.Settler;
import dev.gemwright.engine.rules.refill.Shuffler;
import dev.gemwright.engine.rules.refill.Supply;
import dev.gemwright.engine.rules.state.Setup;
import dev.gemwright.engine.rules.state.State;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rules, wired to one state and one listener. It keeps nothing between moves but buffers and caches. */
public final class Game {
    public final State state;
    public final MoveValidator validator;
    public final MovePredictor predictor;
    public final OutcomeRules outcomes;
    public final Mechanics mechanics;

    private final Geometry geometry;
    private final Supply supply;
    private final MoveFinder legal;
    private final Dealer dealer;
    private final Turn turn;
    private final PlayerMoves moves;
    private final PlayerActions actions;
    private final int[] path;

    /** A game on this state, which {@link #deal} or {@link State#copyFrom} then fills. */
    public Game(State state, RulesListener listener) {
        this.state = state;
        geometry = state.geometry;
        MatchFinder finder = new MatchFinder(state);
        validator = new MoveValidator(state, finder);
        predictor = new MovePredictor(state.grid, finder, validator);
        legal = new MoveFinder(state, finder, validator);

        supply = new Supply(state, finder);
        dealer = new Dealer(state, supply, finder, legal);
        Shuffler shuffler = new Shuffler(state, finder, legal, listener);
        Rearranger rearranger = new Rearranger(state.grid, shuffler, listener);
        Settler settler = new Settler(state, supply, listener);
        Rounds rounds = new Rounds(state, finder, settler, rearranger, listener);
        BoardOperations board = new BoardOperations(state, listener, rounds, supply);
        mechanics = new Mechanics(board);
        rounds.beforeEachRound(mechanics::wireNewOnes);
        outcomes = new OutcomeRules(state.progress, legal, mechanics);
        turn = new Turn(state, rounds, mechanics, board, legal, shuffler, outcomes, listener);
        moves = new PlayerMoves(state, validator, rounds, turn, listener);
        actions = new PlayerActions(state, rearranger, rounds, turn);
        path = new int[geometry.size + 1];
    }

    /**
     * Starts a new game from the setup that made the state.
     *
     * @throws BoardException if no start can be dealt
     */
    public void deal(Setup setup, long seed) {
        dealer.deal(setup, turn.seeds.ofDeal(seed));
        turn.seeds.dealt(seed);
    }

    /** The tutorial's step that is due, or null. */
    public @Nullable TutorialStep tutorialStep() {
        return state.config.tutorial().step(state.progress.moveCount);
    }

    /** Draws a colour from the spawn weights. */
    public int drawColor() {
        return supply.drawColor();
    }

    /** The legal moves, good until the state changes. */
    public MoveList legalMoves() {
        return legal.all();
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
            WholeType.require("count", add.count(), 0, Limits.MAX_MOVES);
            outcomes.addMoves(add.count());
        } else if (move instanceof Move.Elapse elapse) {
            MoveFields.MOVE.check("", move);
            outcomes.elapse(elapse.millis());
        } else if (move instanceof Move.AddSeconds add) {
            MoveFields.MOVE.check("", move);
            outcomes.addSeconds(add.seconds());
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
