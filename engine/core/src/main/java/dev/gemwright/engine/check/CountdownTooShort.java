package dev.gemwright.engine.check;

import dev.gemwright.engine.check.analysis.LevelAnalysis;
import dev.gemwright.engine.check.analysis.Places;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.SpawnEntry;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Fuses that leave the player no fair chance. Never an error: one lucky move may clear the block, or win. */
final class CountdownTooShort {
    private static final String CODE = "fuse-too-short";
    /** The moves that a fix gives beyond the fewest. */
    private static final int SLACK = 3;

    private CountdownTooShort() {}

    static void check(LevelAnalysis analysis, Problems problems) {
        List<XY> tooShort = new ArrayList<>();
        List<XY> onUnbreakable = new ArrayList<>();
        int limit = Objects.requireNonNullElse(analysis.config.moveLimit(), Integer.MAX_VALUE);
        for (PlacedCell cell : analysis.pieces) {
            BlockInit block = cell.block();
            if (block == null) {
                continue;
            }
            if (block.kind() == BlockKind.BLOCKER && !analysis.possibleHits.clears(block, cell.at())) {
                if (fuse(block) < limit) {
                    onUnbreakable.add(cell.at());
                }
            } else if (fuse(block) < fewestMoves(block, cell.overlay())) {
                tooShort.add(cell.at());
            }
        }
        problems.warnAt(
                tooShort,
                CODE,
                Places.count(tooShort.size(), "fuse runs", "fuses run")
                        + " out before the player has a fair chance to clear the block.",
                new Fix("Lengthen the fuses", level -> Repairs.cells(level, tooShort, CountdownTooShort::lengthened)));
        problems.warnAt(
                onUnbreakable,
                CODE,
                Places.count(onUnbreakable.size(), "fuse is on a blocker", "fuses are on blockers")
                        + " that nothing can break, and will end the game before the moves run out.",
                Fix.ofBlocks("Remove the fuses", onUnbreakable, block -> block.bombTimer(null)));
        if (analysis.possiblePieces.drawn.stream().anyMatch(CountdownTooShort::isTooShort)) {
            problems.warn(
                    CODE,
                    "A fuse in the spawn table runs out before the player has a fair chance to clear the block.",
                    new Fix("Lengthen the fuses", CountdownTooShort::lengthenSpawned));
        }
    }

    private static int fuse(BlockInit block) {
        return Objects.requireNonNullElse(block.bombTimer(), Integer.MAX_VALUE);
    }

    /** One move for each hit that it takes, and at least two, since a single move is a matter of luck. */
    private static int fewestMoves(BlockInit block, @Nullable OverlayEntry overlay) {
        int shield = overlay != null && (overlay.absorbsClear() || overlay.locksMatch()) ? overlay.hp() : 0;
        return Math.max(2, block.hp() + shield);
    }

    private static boolean isTooShort(BlockInit spawned) {
        return fuse(spawned) < fewestMoves(spawned, null);
    }

    private static PlacedCell.Builder lengthened(PlacedCell cell) {
        BlockInit block = cell.block();
        return cell.toBuilder().block(block == null ? null : lengthened(block, cell.overlay()));
    }

    private static BlockInit lengthened(BlockInit block, @Nullable OverlayEntry overlay) {
        return block.toBuilder().bombTimer(fewestMoves(block, overlay) + SLACK).build();
    }

    private static Level lengthenSpawned(Level level) {
        List<SpawnEntry> table = new ArrayList<>();
        for (SpawnEntry entry : level.config().spawnTable()) {
            BlockInit block = entry.block();
            table.add(
                    block != null && isTooShort(block)
                            ? SpawnEntry.of(entry.weight(), lengthened(block, null))
                            : entry);
        }
        return Repairs.config(level, config -> config.spawnTable(table));
    }
}
