package dev.gemwright.engine.properties;

import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Control;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.MatchShape;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.PredictedMove;
import dev.gemwright.engine.model.Preset;
import dev.gemwright.engine.model.Rotation;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.rules.state.State;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Holds a board's list of moves against trying every move there is. */
final class BruteForce {
    private final BoardConfig config;
    private final Board board;
    private final Picture picture;
    private final NaiveMatches matches;
    private final Probe probe;

    /** The state must hold the same position as the board. */
    BruteForce(Board board, BoardSnapshot snapshot, State state) {
        this.board = board;
        config = board.config();
        picture = new Picture(snapshot);
        matches = new NaiveMatches(config, picture);
        probe = new Probe(state);
    }

    void check() {
        List<Move> listed = new ArrayList<>();
        for (PredictedMove predicted : board.findMoves()) {
            Require.that(probe.isValid(predicted.move()), "a listed move is valid", predicted);
            checkPrediction(predicted);
            listed.add(predicted.move());
        }
        if (config.preset() == Preset.CHAIN) {
            matches.regions(config.chain().adjacency() == 8).forEach(region -> checkPaths(region, listed));
            listed.removeIf(Move.Path.class::isInstance);
        }
        Set<Move> valid = candidates().stream().filter(probe::isValid).collect(Collectors.toSet());
        if (config.preset() == Preset.COLLAPSE) {
            matches.regions(false).forEach(region -> keepOneTap(region, valid));
        }
        Require.equal(new HashSet<>(listed), valid, "the listed moves");
        Require.equal(listed.size(), valid.size(), "the number of listed moves");
    }

    private List<Move> candidates() {
        List<Move> moves = new ArrayList<>();
        for (int cell = 0; cell < picture.blocks.length; cell++) {
            XY at = picture.place(cell);
            moves.add(new Move.Tap(at));
            int last =
                    Math.min(picture.blocks.length - 1, config.swapAnywhere() ? Limits.MAX_CELLS : cell + picture.cols);
            for (int other = cell + 1; other <= last && config.controls().contains(Control.SWAP); other++) {
                moves.add(new Move.Swap(at, picture.place(other)));
            }
            if (config.controls().contains(Control.ROTATE)) {
                moves.add(new Move.Rotate(at, Rotation.CW));
                moves.add(new Move.Rotate(at, Rotation.CCW));
            }
            // Each cell stands for one distance, so a line of n cells is tried from 0 to n - 1.
            if (config.controls().contains(Control.SHIFT)) {
                if (at.x() < floorCells(place -> place.y() == at.y())) {
                    moves.add(new Move.ShiftRow(at.y(), at.x()));
                }
                if (at.y() < floorCells(place -> place.x() == at.x())) {
                    moves.add(new Move.ShiftColumn(at.x(), at.y()));
                }
            }
        }
        return moves;
    }

    private long floorCells(Predicate<XY> line) {
        return IntStream.range(0, picture.blocks.length)
                .filter(cell -> line.test(picture.place(cell))
                        && picture.cells.get(cell).kind().holdsBlock())
                .count();
    }

    /** Of the taps that take a whole group, only the first is listed. */
    private void keepOneTap(Set<Integer> region, Set<Move> valid) {
        boolean kept = false;
        for (int cell : region) {
            Move tap = new Move.Tap(picture.place(cell));
            if (probe.isValid(tap) && !probe.made.isEmpty()) {
                Require.equal(
                        probe.made.get(0).cells(),
                        region.stream().map(picture::place).toList(),
                        "the group");
                if (kept) {
                    valid.remove(tap);
                }
                kept = true;
            }
        }
    }

    private void checkPaths(Set<Integer> region, List<Move> listed) {
        boolean diagonals = config.chain().adjacency() == 8;
        List<Boolean> loops = new ArrayList<>();
        for (Move move : listed) {
            if (move instanceof Move.Path path
                    && region.contains(picture.index(path.cells().get(0)))) {
                loops.add(board.pathAt(path.cells()).loop());
            }
        }
        boolean playable = region.stream().anyMatch(cell -> reaches(new ArrayList<>(), cell, diagonals));
        Require.equal(Collections.frequency(loops, false), playable ? 1 : 0, "a region's open paths");
        int links = region.stream()
                        .mapToInt(cell -> matches.neighbours(cell, diagonals).size())
                        .sum()
                / 2;
        // Longer loops are searched within a budget, so only where the shortest will do is one promised.
        if (config.chain().minLength() <= (diagonals ? 3 : 4)) {
            Require.equal(Collections.frequency(loops, true), links >= region.size() ? 1 : 0, "a region's loops");
        }
    }

    private boolean reaches(List<Integer> path, int next, boolean diagonals) {
        List<Integer> longer = new ArrayList<>(path);
        longer.add(next);
        return longer.size() >= config.chain().minLength()
                || matches.neighbours(next, diagonals).stream()
                        .anyMatch(cell -> !longer.contains(cell) && reaches(longer, cell, diagonals));
    }

    /** Matches that lay there before and hold no moved block are not of the move's making. */
    private void checkPrediction(PredictedMove predicted) {
        List<Probe.Made> own = probe.made.stream()
                .filter(made -> made.shape() == MatchShape.GROUP
                        || made.cells().stream().anyMatch(at -> moves(predicted.move(), at)))
                .toList();
        int best = own.stream()
                .mapToInt(made -> merit(made.shape(), made.cells().size()))
                .max()
                .orElse(-1);
        boolean right = own.isEmpty()
                ? predicted.shape() == MatchShape.GROUP && predicted.length() <= 2
                : merit(predicted.shape(), predicted.length()) == best
                        && own.stream().anyMatch(made -> made.shape() == predicted.shape());
        Require.that(right, "the prediction is the best match made", List.of(predicted, own));
    }

    private static int merit(MatchShape shape, int length) {
        int rank = switch (shape) {
            case GROUP, THREE -> 0;
            case FOUR -> 1;
            case SQUARE -> 2;
            case L, T, CROSS -> 3;
            case FIVE -> 4;
            case LONGER -> 5;
        };
        return rank * Limits.MAX_CELLS + length;
    }

    private static boolean moves(Move move, XY at) {
        return (move instanceof Move.Swap swap
                        && (swap.a().equals(at) || swap.b().equals(at)))
                || (move instanceof Move.Rotate rotate
                        && Presenter.square(rotate.at()).contains(at))
                || (move instanceof Move.ShiftRow row && row.row() == at.y())
                || (move instanceof Move.ShiftColumn column && column.col() == at.x());
    }
}
