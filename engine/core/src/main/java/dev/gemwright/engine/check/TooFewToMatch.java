package dev.gemwright.engine.check;

import dev.gemwright.engine.check.analysis.ColorNames;
import dev.gemwright.engine.check.analysis.LevelAnalysis;
import dev.gemwright.engine.check.analysis.Places;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.XY;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Placed blocks of a colour that the level never deals, and of which there are too few for one match. */
final class TooFewToMatch {
    private TooFewToMatch() {}

    static void check(LevelAnalysis analysis, Problems problems) {
        List<BlockInit> placed = analysis.pieces.stream()
                .map(PlacedCell::block)
                .filter(Objects::nonNull)
                .toList();
        for (int color = 0; color < Limits.MAX_COLORS; color++) {
            check(analysis, placed, color, problems);
        }
    }

    private static void check(LevelAnalysis analysis, List<BlockInit> placed, int color, Problems problems) {
        Predicate<BlockInit> matches = block -> block.matchable() && analysis.possiblePieces.canBe(block, color);
        long count = placed.stream().filter(matches).count();
        int needed = smallestMatch(analysis.config);
        if (count >= needed
                || analysis.possiblePieces.arriving().anyMatch(matches)
                || analysis.possiblePieces.paints(color)) {
            return;
        }
        List<XY> cells = Places.where(analysis.pieces, cell -> waitsForMatch(analysis, cell.block(), color));
        String name = ColorNames.of(color);
        problems.warnAt(
                cells,
                "too-few-to-match",
                Places.count(cells.size(), name + " block", name + " blocks") + " can never match: a match takes "
                        + needed + ", and the level deals no " + name + ".",
                Fix.ofBlocks("Leave the colour to the deal", cells, block -> block.color(null)));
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
