package dev.gemwright.engine.board;

import dev.gemwright.engine.fields.ActionFields;
import dev.gemwright.engine.fields.PieceFields;
import dev.gemwright.engine.fields.type.WholeType;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.Booster;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.CellState;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.rules.state.Checks;
import dev.gemwright.engine.rules.state.State;
import dev.gemwright.engine.rules.turn.Game;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks and makes the changes with which a game sets a board up. */
record Edits(Game game, State state) {

    /** The index of a place that must be on the board. */
    int cell(int x, int y) {
        WholeType.require("x", x, 0, state.config.cols() - 1);
        WholeType.require("y", y, 0, state.config.rows() - 1);
        return state.geometry.cell(x, y);
    }

    CellState cellState(int cell) {
        return state.cell(cell);
    }

    void setCell(int cell, CellState changed) {
        Checks.cell("", changed, state);
        List<CellState> cells = new ArrayList<>();
        for (int other = 0; other < state.geometry.size(); other++) {
            cells.add(other == cell ? changed : state.cell(other));
        }
        state.setCells(cells);
        state.recountGoals();
    }

    @Nullable
    Block setBlock(int cell, @Nullable BlockInit init) {
        if (init == null) {
            state.setBlock(cell, null);
            state.recountGoals();
            return null;
        }
        Checks.floor("block", cell, state);
        Checks.block("block", init);
        Checks.room("block", cell, init, state);
        BlockInit block = state.arriving(init);
        BlockInit colored = block.color() != null
                ? block
                : block.toBuilder().color(game.drawColor()).build();
        state.setBlock(cell, Block.of(state.progress.nextId++, colored));
        state.recountGoals();
        return state.block(cell);
    }

    void setOverlay(int cell, @Nullable OverlayEntry overlay) {
        if (overlay != null) {
            Checks.floor("overlay", cell, state);
        }
        Checks.overlay("overlay", overlay);
        state.setOverlay(cell, overlay);
        state.recountGoals();
    }

    void addLayer(int cell, CellLayer layer) {
        List<CellLayer> layers = new ArrayList<>(state.layers(cell));
        layers.add(layer);
        setLayers(cell, layers);
    }

    void setLayers(int cell, List<CellLayer> layers) {
        if (!layers.isEmpty()) {
            Checks.floor("layers", cell, state);
        }
        PieceFields.LAYERS.check("layers", layers);
        state.setLayers(cell, layers);
        state.recountGoals();
    }

    void setBoosters(List<Booster> boosters) {
        ActionFields.BOOSTERS.check("boosters", boosters);
        state.progress.boosters = List.copyOf(boosters);
    }
}
