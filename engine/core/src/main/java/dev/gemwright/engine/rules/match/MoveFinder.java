package dev.gemwright.engine.rules.match;

import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Control;
import dev.gemwright.engine.model.Preset;
import dev.gemwright.engine.model.Rotation;
import dev.gemwright.engine.rules.grid.Band;
import dev.gemwright.engine.rules.grid.Geometry;
import dev.gemwright.engine.rules.grid.Grid;
import dev.gemwright.engine.rules.grid.Groups;
import dev.gemwright.engine.rules.grid.Ring;
import dev.gemwright.engine.rules.state.State;

/** Lists the legal moves of the level's controls. The list is kept until the grid changes. */
public final class MoveFinder {
    private final Grid grid;
    private final Geometry geometry;
    private final BoardConfig config;
    private final MatchFinder finder;
    private final MoveValidator validator;
    private final SwapMasks swapMasks;
    private final PathSearch paths;
    private final Groups regions;
    private final Ring ring;
    private final MoveList list;
    private final boolean swaps;
    private final boolean taps;
    private final boolean rotates;
    private final boolean shifts;
    private long listedVersion = -1;
    private boolean complete;
    private boolean oneIsEnough;

    public MoveFinder(State state, MatchFinder finder, MoveValidator validator) {
        this.finder = finder;
        this.validator = validator;
        grid = state.grid;
        geometry = state.geometry;
        config = state.config;
        swapMasks = new SwapMasks(grid, validator, finder.squares);
        paths = new PathSearch(grid, config.chain());
        regions = new Groups(geometry, grid.keys());
        ring = new Ring(grid);
        list = new MoveList(geometry);
        boolean match3 = config.preset() == Preset.MATCH3;
        swaps = match3 && config.controls().contains(Control.SWAP);
        taps = config.tapActivatesSpecials();
        rotates = match3 && config.controls().contains(Control.ROTATE);
        shifts = match3 && config.controls().contains(Control.SHIFT);
    }

    public MoveList all() {
        if (listedVersion != grid.version || !complete) {
            fill(false);
        }
        return list;
    }

    public boolean exists() {
        if (listedVersion != grid.version) {
            fill(true);
        }
        return list.size() > 0;
    }

    // In one piece on purpose: see "Inlining" in docs/performance.md.
    private void fill(boolean stopAtOne) {
        oneIsEnough = stopAtOne;
        complete = true;
        list.clear();
        if (swaps && !config.swapAnywhere() && !finder.hasMatch()) {
            swapMasks.addTo(list);
        } else if (swaps) {
            for (int a = 0; a < geometry.size && wantsMore(); a++) {
                if (config.swapAnywhere()) {
                    for (int b = a + 1; b < geometry.size; b++) {
                        addSwap(a, b);
                    }
                } else {
                    addSwap(a, geometry.step(a, 1, 0));
                    addSwap(a, geometry.step(a, 0, 1));
                }
            }
        }
        for (Band band = grid.top; taps && band.isOnBoard(); band = band.below) {
            long fired = band.specials & ~band.locked;
            for (long mask = fired & band.matchAffected; mask != 0; mask &= mask - 1) {
                fired ^= validator.tapFires(band.first(mask)) ? 0 : Long.lowestOneBit(mask);
            }
            list.addTaps(band.firstCell, fired);
        }
        if (rotates) {
            addRotations();
        }
        if (shifts) {
            addShifts(Step.Axis.ROW);
            addShifts(Step.Axis.COL);
        }
        if (config.preset() != Preset.MATCH3) {
            addRegions();
        }
        listedVersion = grid.version;
    }

    private boolean wantsMore() {
        complete &= !oneIsEnough || list.size() == 0;
        return complete;
    }

    private void addSwap(int a, int b) {
        if (validator.canTrySwap(a, b) && validator.keepsSwap(a, b)) {
            list.add(MoveList.SWAP, a, b);
        }
    }

    private void addRotations() {
        for (int cell = 0; cell < geometry.size && wantsMore(); cell++) {
            addRotation(cell, Rotation.CW);
            addRotation(cell, Rotation.CCW);
        }
    }

    private void addRotation(int cell, Rotation dir) {
        if (ring.ofSquare(cell, dir) && validator.canTryTurn(ring) && validator.keepsTurn(ring)) {
            list.add(MoveList.ROTATE, cell, dir.ordinal());
        }
    }

    private void addShifts(Step.Axis axis) {
        boolean row = axis == Step.Axis.ROW;
        for (int index = 0; index < (row ? geometry.rows : geometry.cols) && wantsMore(); index++) {
            if (!ring.ofLine(axis, index, 1) || !validator.canTryTurn(ring)) {
                continue;
            }
            for (ring.by = 1; ring.by < ring.size; ring.by++) {
                if (validator.keepsTurn(ring)) {
                    list.add(row ? MoveList.SHIFT_ROW : MoveList.SHIFT_COLUMN, ring.cells[0], ring.by);
                }
            }
        }
    }

    private void addRegions() {
        boolean chain = config.preset() == Preset.CHAIN;
        regions.clear();
        for (int cell = 0; cell < geometry.size && wantsMore(); cell++) {
            // Tapping a special fires it, so a group is tapped at its first other cell.
            if (grid.keys()[cell] == Grid.NO_KEY
                    || regions.groupOf(cell) >= 0
                    || (!chain && validator.tapFires(cell))) {
                continue;
            }
            regions.addFlood(cell, chain && config.chain().adjacency() == 8);
            int region = regions.count() - 1;
            if (chain) {
                paths.addTo(list, regions, region);
            } else if (regions.size(region) >= config.minGroup()) {
                list.add(MoveList.TAP, cell, 0);
            }
        }
    }
}
