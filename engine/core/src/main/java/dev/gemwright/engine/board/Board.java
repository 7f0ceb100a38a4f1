package dev.gemwright.engine.board;

import dev.gemwright.engine.internal.Internal;
import dev.gemwright.engine.journal.MoveResult;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.model.Booster;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.GoalState;
import dev.gemwright.engine.model.LossReason;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.PredictedMove;
import dev.gemwright.engine.model.Preset;
import dev.gemwright.engine.model.Rotation;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.rules.eval.Hints;
import dev.gemwright.engine.rules.grid.Geometry;
import dev.gemwright.engine.rules.grid.RulesListener;
import dev.gemwright.engine.rules.record.JournalWriter;
import dev.gemwright.engine.rules.state.Setup;
import dev.gemwright.engine.rules.state.State;
import dev.gemwright.engine.rules.turn.Game;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A match-3 board. A move resolves at once and returns its journal, which a game then plays back.
 *
 * <p>An invalid move is no error: it changes nothing and returns an invalid result. A bad argument throws a {@link
 * BoardException}, and the board is then as it was; so it is, too, when a game's own function throws. A board belongs to
 * one thread at a time.
 */
public final class Board {
    private final State state;
    private final State backup;
    private final JournalWriter journal;
    private final Game game;
    private final Hints hints;
    private final Snapshots snapshots;
    private final Edits edits;
    private final Presentation presentation;

    private Board(BoardConfig config, List<PlacedCell> cells) {
        Setup setup = new Setup(config, cells);
        state = setup.newState();
        backup = setup.newState();
        journal = new JournalWriter(state);
        game = new Game(state, journal);
        game.deal(setup, config.seed());
        hints = new Hints(game);
        snapshots = new Snapshots(state);
        edits = new Edits(game, state);
        presentation = new Presentation(config.cols());
    }

    /**
     * Deals a board.
     *
     * @throws BoardException if the config is out of range or no start can be dealt
     */
    public static Board create(BoardConfig config) {
        return new Board(config, List.of());
    }

    /**
     * Places these cells, and deals the rest around them. Pieces on holes and conduits are left out.
     *
     * @throws BoardException if the config or a cell is out of range or no start can be dealt
     */
    public static Board create(BoardConfig config, List<PlacedCell> cells) {
        return new Board(config, cells);
    }

    /** The config that made this board. */
    public BoardConfig config() {
        return state.config;
    }

    /** The number of columns. */
    public int cols() {
        return config().cols();
    }

    /** The number of rows. */
    public int rows() {
        return config().rows();
    }

    /** The family of rules. */
    public Preset preset() {
        return config().preset();
    }

    /** How many colours are dealt. */
    public int colors() {
        return config().colors();
    }

    /** The score so far. */
    public long score() {
        return state.progress.score;
    }

    /** The valid moves made; actions and {@link #endTurn} are not among them. */
    public int moveCount() {
        return state.progress.moveCount;
    }

    /** The moves left, or null if there is no limit. It stops at 0, and the board goes on accepting moves. */
    public @Nullable Integer movesLeft() {
        return snapshots.movesLeft();
    }

    /** The milliseconds left, or null if there is no time limit. */
    public @Nullable Integer millisLeft() {
        return snapshots.millisLeft();
    }

    /** The goals as they stand now. */
    public List<GoalState> goals() {
        return snapshots.goals();
    }

    /** Where the game stands. The first win or loss that a move brings stays, unless {@link #addMoves} reopens it. */
    public Outcome outcome() {
        return game.outcomes.outcome();
    }

    /** Why the game is lost, or null if it is not. */
    public @Nullable LossReason lossReason() {
        return game.outcomes.lossReason();
    }

    /** The boosters with their uses left. An action uses up the first that can be aimed to give it, but needs none. */
    public List<Booster> boosters() {
        return state.progress.boosters;
    }

    /** Replaces the {@link #boosters}. */
    public void setBoosters(List<Booster> boosters) {
        edits.setBoosters(boosters);
    }

    /** A live view of a cell: it shows the board as it is, and its setters change the board. */
    public Cell cell(int x, int y) {
        return new Cell(edits, edits.cell(x, y));
    }

    /** The block at a place, or null if there is none or the place is off the board. */
    public @Nullable Block block(int x, int y) {
        int cell = state.geometry.cell(x, y);
        return cell == Geometry.NOWHERE ? null : state.block(cell);
    }

    /** The overlay at a place, or null if there is none or the place is off the board. */
    public @Nullable OverlayEntry overlay(int x, int y) {
        int cell = state.geometry.cell(x, y);
        return cell == Geometry.NOWHERE ? null : state.overlay(cell);
    }

    /**
     * Places a new block, drawing its colour if it has none, or empties the cell. Nothing falls or resolves.
     *
     * @return the new block, or null if {@code init} is
     */
    public @Nullable Block setBlock(int x, int y, @Nullable BlockInit init) {
        return edits.setBlock(edits.cell(x, y), init);
    }

    /** Replaces or, with null, removes a cell's overlay. */
    public void setOverlay(int x, int y, @Nullable OverlayEntry overlay) {
        edits.setOverlay(edits.cell(x, y), overlay);
    }

    /** Lays a layer on top of a cell's others. */
    public void addLayer(int x, int y, CellLayer layer) {
        edits.addLayer(edits.cell(x, y), layer);
    }

    /** Visits every cell, row by row, holes included. */
    public void forEach(CellVisitor visitor) {
        for (int y = 0; y < rows(); y++) {
            for (int x = 0; x < cols(); x++) {
                visitor.visit(x, y, cell(x, y), block(x, y), overlay(x, y));
            }
        }
    }

    /** One line for each row: a digit is a colour, {@code *} colourless, {@code .} empty, {@code #} a hole, {@code ~} a conduit. */
    public String debugGrid() {
        return Primitives.dump(this, at -> true);
    }

    /** Plays any move. */
    public MoveResult play(Move move) {
        backup.copyFrom(state);
        journal.begin();
        MoveResult result = null;
        try {
            result = journal.result(game.play(move));
            return result;
        } finally {
            // A game's own function may throw anything, an Error or a checked exception too.
            if (result == null) {
                state.copyFrom(backup);
            }
        }
    }

    /** Swaps two blocks. */
    public MoveResult swap(XY a, XY b) {
        return play(new Move.Swap(a, b));
    }

    /** Turns clockwise the 2x2 square whose top-left cell is {@code at}. */
    public MoveResult rotate(XY at) {
        return rotate(at, Rotation.CW);
    }

    /** Turns the 2x2 square whose top-left cell is {@code at}. */
    public MoveResult rotate(XY at, Rotation dir) {
        return play(new Move.Rotate(at, dir));
    }

    /** Slides a row to the right, or to the left if {@code by} is negative, wrapping round. */
    public MoveResult shiftRow(int row, int by) {
        return play(new Move.ShiftRow(row, by));
    }

    /** Slides a column down, or up if {@code by} is negative, wrapping round. */
    public MoveResult shiftColumn(int col, int by) {
        return play(new Move.ShiftColumn(col, by));
    }

    /** Fires a special or, in {@link Preset#COLLAPSE}, clears a group. */
    public MoveResult tap(XY at) {
        return play(new Move.Tap(at));
    }

    /** Judges a {@link Preset#CHAIN} path without playing it, as while the player drags. */
    public PathCheck pathAt(List<XY> cells) {
        return PathCheck.of(game, cells);
    }

    /** Plays a {@link Preset#CHAIN} path. */
    public MoveResult playPath(List<XY> cells) {
        return play(new Move.Path(cells));
    }

    /** Applies a fully aimed action. It uses no move and runs no turn tick. */
    public MoveResult applyAction(Action action) {
        return play(new Move.Apply(action));
    }

    /**
     * Whether a fully aimed action would change a piece or the score. One that would not, such as a hammer on an
     * ingredient, is still valid and uses up a booster, so ask this first. The game's own functions are called as in play.
     */
    public boolean wouldChange(Action action) {
        backup.copyFrom(state);
        return new Game(backup, RulesListener.SILENT).play(new Move.Apply(action)) && !backup.looksLike(state);
    }

    /** Runs the turn tick, in which belts move and pieces spread or count down. */
    public MoveResult endTurn() {
        return play(new Move.EndTurn());
    }

    /** Grants more moves, which reopens a game that was lost for want of them. */
    public MoveResult addMoves(int count) {
        return play(new Move.AddMoves(count));
    }

    /** Reports the time that has passed. The board has no clock of its own, so that replays stay exact. */
    public MoveResult elapse(int millis) {
        return play(new Move.Elapse(millis));
    }

    /** Grants more time, which reopens a game that was lost for want of it. */
    public MoveResult addSeconds(int seconds) {
        return play(new Move.AddSeconds(seconds));
    }

    /**
     * Every legal move of the config's controls, the best first. A move is rated by what its own matches and specials do
     * for the open goals; what would fall or be spawned is not looked at.
     */
    public List<PredictedMove> findMoves() {
        return hints.ranked();
    }

    /** The first of {@link #findMoves}, or null if there is none. */
    public @Nullable PredictedMove hint() {
        List<PredictedMove> moves = findMoves();
        return moves.isEmpty() ? null : moves.get(0);
    }

    /** Plays the best move, up to 100 times or until there is an outcome. */
    public List<MoveResult> autoplay() {
        return autoplay(AutoplayOptions.DEFAULT);
    }

    /** Plays by itself until there is an outcome or the options' most moves are made. */
    public List<MoveResult> autoplay(AutoplayOptions options) {
        return options.playOn(this);
    }

    /** The board's state, without what is being presented. */
    public BoardSnapshot snapshot() {
        return snapshots.take(game.outcomes);
    }

    /**
     * Returns to a snapshot of any board whose config agrees with this one's in all but seed and functions.
     *
     * @throws BoardException if the snapshot is another config's or is out of range
     */
    public void restore(BoardSnapshot snapshot) {
        snapshots.restoreInto(backup, snapshot);
        state.copyFrom(backup);
    }

    /** Marks a result's region as busy while the game plays it back. */
    public void beginPresent(MoveResult result) {
        presentation.begin(result);
    }

    /** Frees the region of a result that is being presented; other results may keep some of its cells busy. */
    public void endPresent(MoveResult result) {
        presentation.end(result);
    }

    /** The index, {@code y * cols + x}, of every busy cell, in ascending order. */
    public List<Integer> busy() {
        return presentation.busy();
    }

    /** Whether no busy cell is in this place's column, so that a move there will not disturb an animation. */
    public boolean canMove(XY a) {
        return canMove(a, a);
    }

    /** Whether no busy cell is in the column of either place. */
    public boolean canMove(XY a, XY b) {
        return presentation.isFree(a.x()) && presentation.isFree(b.x());
    }

    /**
     * How many steps of the last move came before an effect first picked cells at random.
     *
     * @hidden
     */
    @Internal
    @SuppressWarnings("InvalidBlockTag") // Error Prone does not know the hidden tag.
    public int stepsBeforeRandomPick() {
        return journal.stepsBeforeRandomPick();
    }

    State state() {
        return state;
    }
}
