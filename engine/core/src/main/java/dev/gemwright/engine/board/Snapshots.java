package dev.gemwright.engine.board;

import dev.gemwright.engine.fields.ActionFields;
import dev.gemwright.engine.fields.type.WholeType;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.model.CellState;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.GoalState;
import dev.gemwright.engine.model.GoalType;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.rules.state.Checks;
import dev.gemwright.engine.rules.state.Progress;
import dev.gemwright.engine.rules.state.State;
import dev.gemwright.engine.rules.turn.OutcomeRules;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Takes snapshots of a state, and checks and restores them. */
final class Snapshots {
    private final State state;
    private final List<GoalDef> goals;
    private final List<String> goalIds;
    private final String configHash;

    Snapshots(State state) {
        this.state = state;
        goals = state.config.goals();
        goalIds = GoalDef.idsOf(goals);
        configHash = ConfigHash.of(state.config);
    }

    @Nullable
    Integer movesLeft() {
        return state.progress.movesLeft == Progress.UNLIMITED ? null : state.progress.movesLeft;
    }

    @Nullable
    Integer millisLeft() {
        return state.progress.millisLeft == Progress.UNLIMITED ? null : state.progress.millisLeft;
    }

    List<GoalState> goals() {
        List<GoalState> states = new ArrayList<>();
        for (int goal = 0; goal < goals.size(); goal++) {
            states.add(GoalState.of(goalIds.get(goal), goals.get(goal), state.progress.remaining(goal)));
        }
        return List.copyOf(states);
    }

    BoardSnapshot take(OutcomeRules outcomes) {
        List<CellState> cells = new ArrayList<>();
        List<@Nullable Block> grid = new ArrayList<>();
        List<@Nullable OverlayEntry> overlays = new ArrayList<>();
        for (int cell = 0; cell < state.geometry.size(); cell++) {
            cells.add(state.cell(cell));
            grid.add(state.block(cell));
            overlays.add(state.overlay(cell));
        }
        Progress progress = state.progress;
        return BoardSnapshot.builder()
                .configHash(configHash)
                .cols(state.config.cols())
                .rows(state.config.rows())
                .cells(cells)
                .grid(grid)
                .overlays(overlays)
                .goals(goals())
                .score(progress.score)
                .moveCount(progress.moveCount)
                .movesLeft(movesLeft())
                .millisLeft(millisLeft())
                .counters(state.counters())
                .nextId(progress.nextId)
                .rng(progress.rng.state())
                .damagedOverlays(state.damagedOverlays())
                .boosters(progress.boosters)
                .outcome(outcomes.outcome())
                .lossReason(outcomes.lossReason())
                .provisional(progress.outcome != outcomes.outcome())
                .build();
    }

    /** A refused snapshot may leave the target half written. */
    void restoreInto(State target, BoardSnapshot snapshot) {
        if (!snapshot.configHash().equals(configHash)) {
            throw new BoardException("snapshot.configHash", "the snapshot is of a board with another config");
        }
        restorePieces(target, snapshot);
        restoreProgress(target.progress, snapshot);
        target.setDamagedOverlays(snapshot.damagedOverlays());
        target.setCounters(snapshot.counters());
    }

    private void restorePieces(State target, BoardSnapshot snapshot) {
        int size = state.geometry.size();
        WholeType.require("snapshot.cells.length", snapshot.cells().size(), size, size);
        WholeType.require("snapshot.grid.length", snapshot.grid().size(), size, size);
        WholeType.require("snapshot.overlays.length", snapshot.overlays().size(), size, size);
        for (int cell = 0; cell < size; cell++) {
            Checks.cell("snapshot.cells[" + cell + "]", snapshot.cells().get(cell), state);
        }
        target.setCells(snapshot.cells());
        for (int cell = 0; cell < size; cell++) {
            target.setBlock(cell, null);
        }
        Set<Integer> ids = new HashSet<>();
        for (int cell = 0; cell < size; cell++) {
            Block block = snapshot.grid().get(cell);
            OverlayEntry overlay = snapshot.overlays().get(cell);
            String field = "snapshot.grid[" + cell + "]";
            if ((block != null || overlay != null) && !target.holdsBlocks(cell)) {
                throw new BoardException(field, "a hole or a conduit holds nothing");
            }
            if (block != null) {
                Checks.block(field, block.init());
                if (!target.grid.isEmpty(cell)) {
                    throw new BoardException(field, "a large block already covers this cell");
                }
                Checks.room(field, cell, block.init(), target);
                WholeType.require(field + ".id", block.id(), 1, snapshot.nextId() - 1L);
                if (!ids.add(block.id())) {
                    throw new BoardException(field + ".id", "another block also has the id " + block.id());
                }
                target.setBlock(cell, block);
            }
            Checks.overlay("snapshot.overlays[" + cell + "]", overlay);
            target.setOverlay(cell, overlay);
        }
    }

    private void restoreProgress(Progress progress, BoardSnapshot snapshot) {
        WholeType.require("snapshot.goals.length", snapshot.goals().size(), goals.size(), goals.size());
        for (int goal = 0; goal < goals.size(); goal++) {
            long remaining = snapshot.goals().get(goal).remaining();
            long most = goals.get(goal).type() == GoalType.CLEAR_ALL
                    ? Limits.MAX_COUNT
                    : goals.get(goal).count();
            WholeType.require("snapshot.goals[" + goal + "].remaining", remaining, 0, most);
            progress.setRemaining(goal, remaining);
        }
        Integer movesLeft = snapshot.movesLeft();
        Integer millisLeft = snapshot.millisLeft();
        WholeType.require("snapshot.millisLeft", millisLeft == null ? 0 : millisLeft, 0, Integer.MAX_VALUE);
        WholeType.require("snapshot.movesLeft", movesLeft == null ? 0 : movesLeft, 0, Integer.MAX_VALUE);
        WholeType.require("snapshot.moveCount", snapshot.moveCount(), 0, Integer.MAX_VALUE);
        WholeType.require("snapshot.nextId", snapshot.nextId(), 1, Integer.MAX_VALUE);
        ActionFields.BOOSTERS.check("snapshot.boosters", snapshot.boosters());
        if ((snapshot.outcome() == Outcome.LOST) != (snapshot.lossReason() != null)) {
            throw new BoardException("snapshot.lossReason", "a lost game has one, and no other game does");
        }
        progress.score = snapshot.score();
        progress.moveCount = snapshot.moveCount();
        progress.movesLeft = movesLeft == null ? Progress.UNLIMITED : movesLeft;
        progress.millisLeft = millisLeft == null ? Progress.UNLIMITED : millisLeft;

        progress.nextId = snapshot.nextId();
        progress.rng.seed(snapshot.rng());
        progress.boosters = snapshot.boosters();
        progress.outcome = snapshot.provisional() ? Outcome.PLAYING : snapshot.outcome();
        progress.lossReason = snapshot.provisional() ? null : snapshot.lossReason();
    }
}
