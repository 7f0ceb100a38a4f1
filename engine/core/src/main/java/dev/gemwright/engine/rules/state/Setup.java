package dev.gemwright.engine.rules.state;

import dev.gemwright.engine.fields.ConfigFields;
import dev.gemwright.engine.fields.RulesFields;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.model.CellState;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.rules.grid.Geometry;
import dev.gemwright.engine.rules.turn.Game;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A checked level before the deal: what is placed, and which cells wait for a block or a colour. Never changes. */
public final class Setup {
    /** The field that is named when a large block has no room. */
    public static final String BODIES = "cells.block";

    /** The board with everything but the waiting cells' blocks. */
    public final State placed;

    /** The cells to be dealt, in order. */
    public final int[] waiting;

    /** By cell, the placed block that waits for its colour, if any. */
    public final long[] uncolored;

    /**
     * Pieces on holes and conduits are left out.
     *
     * @throws BoardException if the config or a cell is out of range
     */
    public Setup(BoardConfig config, List<PlacedCell> cells) {
        ConfigFields.CONFIG.check("", config);
        RulesFields.RULES.check("", config);
        Geometry geometry = new Geometry(config.cols(), config.rows());
        Map<Integer, PlacedCell> byCell = new HashMap<>();
        for (int i = 0; i < cells.size(); i++) {
            PlacedCell cell = cells.get(i);
            Checks.placedCell("cells[" + i + "]", cell, geometry);
            Checks.cannon("cells[" + i + "].cannon", cell.cannon(), config);
            if (byCell.put(geometry.cell(cell.at()), cell) != null) {
                throw new BoardException("cells[" + i + "]", "an earlier entry is also for " + cell.at());
            }
        }
        List<CellState> states = new ArrayList<>();
        for (int cell = 0; cell < geometry.size; cell++) {
            states.add(cellState(config.layout().get(geometry.y(cell)).charAt(geometry.x(cell)), byCell.get(cell)));
        }
        placed = new State(config, states);
        uncolored = new long[geometry.size];
        int[] found = new int[geometry.size];
        int count = 0;
        for (int cell = 0; cell < geometry.size; cell++) {
            PlacedCell content = byCell.get(cell);
            if (content != null && content.cannon() != null) {
                content.cannon().queue().forEach(placed.types::pack);
            }
            if (placed.holdsBlocks(cell) && (content == null || place(cell, content)) && placed.grid.isEmpty(cell)) {
                found[count++] = cell;
            }
        }
        waiting = Arrays.copyOf(found, count);
    }

    /** A state for a {@link Game} that will deal from this setup. */
    public State newState() {
        return placed.copy();
    }

    /** Places a cell's pieces, and returns whether it still waits for the deal. */
    private boolean place(int cell, PlacedCell content) {
        placed.setOverlay(cell, content.overlay());
        placed.setLayers(cell, content.layers());
        BlockInit given = content.block();
        if (given == null) {
            return !content.empty();
        }
        BlockInit block = placed.arriving(given);
        if (!placed.grid.isEmpty(cell)) {
            throw new BoardException(
                    BODIES,
                    "the block at " + content.at() + " lies under the one at "
                            + placed.geometry.place(placed.grid.anchor(cell)));
        }
        Checks.room(BODIES, cell, block, placed);
        if (block.color() != null) {
            placed.setBlock(cell, Block.of(0, block));
            return false;
        }
        uncolored[cell] = placed.types.pack(block);
        return true;
    }

    private static CellState cellState(char symbol, @Nullable PlacedCell content) {
        Ground ground = Objects.requireNonNull(Ground.ofSymbol(symbol));
        CellState cell = content == null ? CellState.builder().ground(ground).build() : content.on(ground);
        return symbol == Ground.EXIT_SYMBOL ? cell.toBuilder().exit(true).build() : cell;
    }
}
