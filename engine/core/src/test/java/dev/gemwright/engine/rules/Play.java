package dev.gemwright.engine.rules;

import static dev.gemwright.engine.rules.Notation.at;
import static dev.gemwright.engine.rules.Notation.cells;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.journal.MatchEvent;
import dev.gemwright.engine.journal.MoveResult;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.LossReason;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.model.PredictedMove;
import dev.gemwright.engine.model.Rotation;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A started {@link Scene}: moves, and checks of the board and of the last move. */
final class Play {
    private static final Action NOTHING = new Action.RandomClear(0);

    final Board board;
    MoveResult result;
    private final int cols;
    private final int rows;
    private BoardSnapshot before;
    private List<Step> steps;

    Play(Board board, int cols, int rows) {
        this.board = board;
        this.cols = cols;
        this.rows = rows;
    }

    Play play(Move move) {
        before = board.snapshot();
        result = board.play(move);
        steps = new ArrayList<>(result.steps());
        return this;
    }

    Play swap(int ax, int ay, int bx, int by) {
        return play(new Move.Swap(at(ax, ay), at(bx, by)));
    }

    Play tap(int x, int y) {
        return play(new Move.Tap(at(x, y)));
    }

    Play rotate(int x, int y, Rotation dir) {
        return play(new Move.Rotate(at(x, y), dir));
    }

    Play shiftRow(int row, int by) {
        return play(new Move.ShiftRow(row, by));
    }

    Play shiftColumn(int col, int by) {
        return play(new Move.ShiftColumn(col, by));
    }

    Play path(String places) {
        return play(new Move.Path(cells(places)));
    }

    Play act(Action action) {
        return play(new Move.Apply(action));
    }

    Play hammer(int x, int y) {
        return act(new Action.Hammer(at(x, y)));
    }

    Play endTurn() {
        return play(new Move.EndTurn());
    }

    Play addMoves(int count) {
        return play(new Move.AddMoves(count));
    }

    /** Lets the board match and settle as drawn, by an action that hits nothing and is left out of the steps. */
    Play resolve() {
        act(NOTHING).steps.remove(step(Step.Detonate.class));
        return this;
    }

    Block block(int x, int y) {
        return board.block(x, y);
    }

    <T extends Step> List<T> steps(Class<T> type) {
        return steps.stream().filter(type::isInstance).map(type::cast).toList();
    }

    <T extends Step> T step(Class<T> type) {
        return steps(type).get(0);
    }

    List<MatchEvent> matchEvents() {
        return steps(Step.Match.class).stream()
                .flatMap(step -> step.matches().stream())
                .toList();
    }

    List<Move> moves() {
        return board.findMoves().stream().map(PredictedMove::move).toList();
    }

    String picture() {
        return picture(at -> Notation.symbol(board, at));
    }

    /** The last move, if any, was valid and left this board. */
    Play shows(String picture) {
        assertThat(result == null || result.valid()).as("valid").isTrue();
        return same(picture(), picture);
    }

    /** The last move was invalid, changed nothing and has steps of these types. */
    Play refused(String types) {
        assertThat(result.valid()).as("valid").isFalse();
        assertThat(board.snapshot()).isEqualTo(before);
        return journal(types);
    }

    String stepTypes() {
        return steps.stream().map(Step::type).collect(Collectors.joining(" "));
    }

    Play journal(String types) {
        return same(stepTypes(), types);
    }

    /** Each match as its shape and pivot, such as {@code four@2,0}. */
    Play matches(String matches) {
        return same(
                matchEvents().stream()
                        .map(match -> match.shape().keyword() + "@" + match.pivot())
                        .collect(Collectors.joining(" ")),
                matches);
    }

    /** Each detonation as its kind and place, such as {@code blast@1,1}. */
    Play detonates(String detonations) {
        return same(
                steps(Step.Detonate.class).stream()
                        .map(step -> step.kind().keyword() + "@" + step.at())
                        .collect(Collectors.joining(" ")),
                detonations);
    }

    /** How many hits each cell's layers took in the last move. */
    Play hits(String picture) {
        List<XY> hit = steps(Step.CellLayerDamage.class).stream()
                .flatMap(step -> step.hits().stream())
                .map(Step.CoverHit::at)
                .toList();
        return same(picture(at -> Collections.frequency(hit, at)), picture);
    }

    Play tiers(String picture) {
        return same(
                picture(at -> block(at.x(), at.y()) == null
                        ? "."
                        : block(at.x(), at.y()).tier()),
                picture);
    }

    /** Each overlay as the first letter of its kind. */
    Play overlays(String picture) {
        return same(
                picture(at -> board.overlay(at.x(), at.y()) == null
                        ? '.'
                        : board.overlay(at.x(), at.y()).kind().charAt(0)),
                picture);
    }

    /** Each cell's top layer as the first letter of its kind. */
    Play layers(String picture) {
        return same(
                picture(at -> {
                    List<CellLayer> layers = board.cell(at.x(), at.y()).state().layers();
                    return layers.isEmpty()
                            ? '.'
                            : layers.get(layers.size() - 1).kind().charAt(0);
                }),
                picture);
    }

    Play hp(int x, int y, int hp) {
        assertThat(block(x, y).hp()).isEqualTo(hp);
        return this;
    }

    /** The first goal still asks for this many. */
    Play needs(long remaining) {
        assertThat(board.goals().get(0).remaining()).isEqualTo(remaining);
        return this;
    }

    long count(String name) {
        return board.snapshot().grid().stream()
                .filter(block -> block != null && block.init().isCalled(name))
                .count();
    }

    Play scores(long points) {
        assertThat(result.totals().score()).isEqualTo(points);
        return this;
    }

    Play fired(int specials) {
        assertThat(result.totals().specialsFired()).isEqualTo(specials);
        return this;
    }

    Play stands(Outcome outcome) {
        assertThat(board.outcome()).isEqualTo(outcome);
        return this;
    }

    Play lostBy(LossReason reason) {
        assertThat(board.lossReason()).isEqualTo(reason);
        return stands(Outcome.LOST);
    }

    /** The last move spent this many draws. */
    Play draws(int count) {
        return streamAt(new Dice(before.rng()).skip(count));
    }

    Play streamAt(Dice dice) {
        assertThat(board.snapshot().rng()).as("stream").isEqualTo(dice.state);
        return this;
    }

    private Play same(String actual, String expected) {
        assertThat(actual).isEqualTo(expected);
        return this;
    }

    private String picture(Function<XY, Object> symbol) {
        return IntStream.range(0, rows)
                .mapToObj(y -> IntStream.range(0, cols)
                        .mapToObj(x -> symbol.apply(at(x, y)).toString())
                        .collect(Collectors.joining()))
                .collect(Collectors.joining(" "));
    }
}
