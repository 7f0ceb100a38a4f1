package dev.gemwright.engine.properties;

import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.HitType;
import dev.gemwright.engine.model.MergeRules;
import dev.gemwright.engine.model.MergeStyle;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Which cells of a picture can match and which do, exactly as the rules word it. */
record NaiveMatches(BoardConfig config, Picture picture) {
    static final int NO_KEY = -1;

    boolean levelsAll() {
        return config.merge() != null && config.merge().style() == MergeStyle.LEVEL_ALL;
    }

    /** Blocks match when their keys are equal. */
    int key(int cell) {
        Block block = picture.blocks[cell];
        OverlayEntry overlay = picture.overlays[cell];
        MergeRules merge = config.merge();
        if (block == null
                || !block.matchable()
                || block.color() == BlockInit.COLORLESS
                || (overlay != null && overlay.locksMatch())
                || (merge != null && !merge.explode() && block.tier() >= merge.maxTier())) {
            return NO_KEY;
        }
        boolean damaged = block.kind() != BlockKind.INGREDIENT;
        if (overlay != null && overlay.absorbsClear()) {
            damaged = overlay.hitFilter().contains(HitType.MATCH);
        } else if (block.kind() == BlockKind.BLOCKER) {
            damaged = block.hitFilter().contains(HitType.MATCH);
        }
        return damaged ? block.color() + (levelsAll() ? 0 : 100 * block.tier()) : NO_KEY;
    }

    /** The cells that are in a run or a square. */
    BitSet matched() {
        int cols = picture.cols;
        int[] keys = new int[picture.blocks.length];
        Arrays.setAll(keys, this::key);
        BitSet matched = new BitSet();
        for (int cell = 0; cell < keys.length; cell++) {
            if (cell % cols + 2 < cols) {
                markIfAlike(matched, keys, cell, cell + 1, cell + 2);
            }
            if (cell + 2 * cols < keys.length) {
                markIfAlike(matched, keys, cell, cell + cols, cell + 2 * cols);
            }
        }
        for (int cell = 0; cell + cols < keys.length && config.squareMatch(); cell++) {
            int[] square = {cell, cell + 1, cell + cols, cell + cols + 1};
            if (cell % cols + 1 < cols && Arrays.stream(square).noneMatch(matched::get)) {
                markIfAlike(matched, keys, square);
            }
        }
        return matched;
    }

    /** The cells of the same key that touch this one. */
    List<Integer> neighbours(int cell, boolean diagonals) {
        List<Integer> found = new ArrayList<>();
        for (int i = 0; i < 9; i++) {
            XY at = picture.place(cell).plus(i % 3 - 1, i / 3 - 1);
            if (i != 4 && (diagonals || i % 2 == 1) && picture.contains(at) && key(picture.index(at)) == key(cell)) {
                found.add(picture.index(at));
            }
        }
        return found;
    }

    /** The connected cells of each key. */
    List<Set<Integer>> regions(boolean diagonals) {
        List<Set<Integer>> regions = new ArrayList<>();
        Set<Integer> seen = new HashSet<>();
        for (int cell = 0; cell < picture.blocks.length; cell++) {
            if (key(cell) != NO_KEY && seen.add(cell)) {
                List<Integer> region = new ArrayList<>(List.of(cell));
                for (int next = 0; next < region.size(); next++) {
                    neighbours(region.get(next), diagonals).stream()
                            .filter(seen::add)
                            .forEach(region::add);
                }
                regions.add(new TreeSet<>(region));
            }
        }
        return regions;
    }

    private static void markIfAlike(BitSet matched, int[] keys, int... cells) {
        for (int cell : cells) {
            if (keys[cell] == NO_KEY || keys[cell] != keys[cells[0]]) {
                return;
            }
        }
        Arrays.stream(cells).forEach(matched::set);
    }
}
