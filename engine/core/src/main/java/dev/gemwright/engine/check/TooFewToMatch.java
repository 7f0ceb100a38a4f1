package dev.gemwright.engine.check;

import dev.gemwright.engine.check.analysis.ColorNames;
import dev.gemwright.engine.check.analysis.LevelAnalysis;
import dev.gemwright.engine.check.analysis.Places;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Placed blocks of a colour that the level never deals, and of which there are too few for one match. */
final class TooFewToMatch {
    private TooFewToMatch() {}

    static List<Problem> check(LevelAnalysis analysis) {
        List<BlockInit> placed = analysis.pieces.stream()
                .map(PlacedCell::block)
                .filter(Objects::nonNull)
                .toList();
        List<Problem> problems = new ArrayList<>();
        for (int color = 0; color < Limits.MAX_COLORS; color++) {
            check(analysis, placed, color).ifPresent(problems::add);
        }
        return problems;
    }

    private static Optional<Problem> check(LevelAnalysis analysis, List<BlockInit> placed, int color) {
        Predicate<BlockInit> matches = block -> block.matchable() && analysis.possiblePieces.canBe(block, color);
        long count = placed.stream().filter(matches).count();
        int needed = smallestMatch(analysis.config);
        if (count >= needed
                || analysis.possiblePieces.arriving().anyMatch(matches)
                || analysis.possiblePieces.paints(color)) {
            return Optional.empty();
        }
        List<XY> cells = Places.where(analysis.pieces, cell -> waitsForMatch(analysis, cell.block(), color));
        if (cells.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(Problem.warning(
                "too-few-to-match",
                Places.count(cells.size(), ColorNames.of(color) + " block", ColorNames.of(color) + " blocks")
                        + " can never match: a match takes " + needed + ", and the level deals no "
                        + ColorNames.of(color) + ".",
                cells,
                Fix.ofBlocks(
                        "Leave the colour to the deal",
                        cells,
                        block -> block.toBuilder().color(null).build())));
    }

    // A special that fires when it is tapped needs no match.
    private static boolean waitsForMatch(LevelAnalysis analysis, @Nullable BlockInit block, int color) {
        return block != null
                && block.matchable()
                && Objects.equals(block.color(), color)
                && !(block.special() != null && analysis.config.tapActivatesSpecials());
    }

    private static int smallestMatch(BoardConfig config) {
        return switch (config.preset()) {
            case MATCH3 -> 3;
            case COLLAPSE -> config.minGroup();
            case CHAIN -> config.chain().minLength();
        };
    }
}
