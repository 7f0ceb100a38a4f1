package dev.gemwright.engine.rules.record;

import dev.gemwright.engine.journal.Change;
import dev.gemwright.engine.journal.DetonationKind;
import dev.gemwright.engine.journal.FallMove;
import dev.gemwright.engine.journal.MatchEvent;
import dev.gemwright.engine.journal.MoveResult;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.HiddenItem;
import dev.gemwright.engine.model.HitType;
import dev.gemwright.engine.model.LossReason;
import dev.gemwright.engine.model.MatchShape;
import dev.gemwright.engine.model.Reaction;
import dev.gemwright.engine.model.Rotation;
import dev.gemwright.engine.model.Wall;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.rules.grid.Blocks;
import dev.gemwright.engine.rules.grid.CellSet;
import dev.gemwright.engine.rules.grid.Covers;
import dev.gemwright.engine.rules.grid.Geometry;
import dev.gemwright.engine.rules.grid.Grid;
import dev.gemwright.engine.rules.grid.Groups;
import dev.gemwright.engine.rules.grid.Pieces;
import dev.gemwright.engine.rules.grid.Ring;
import dev.gemwright.engine.rules.grid.RulesListener;
import dev.gemwright.engine.rules.state.State;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/** The listener that turns a move into its {@link MoveResult}. */
public final class JournalWriter implements RulesListener {
    private final State state;
    private final Grid grid;
    private final List<String> goalIds;
    private final StepBuffer buffer;
    private final FallPathRecorder fallPaths;
    private final int[] cells;
    private final List<MatchEvent> matches = new ArrayList<>();
    private final StepBuffer.Beat<Step.CoverHit> overlayHits;
    private final StepBuffer.Beat<Step.CoverHit> layerHits;
    private final StepBuffer.Beat<Step.BlockHit> blockHits;
    private final StepBuffer.Beat<Step.Cleared> clears;
    private final StepBuffer.Beat<Step.WallHit> wallHits;
    private final StepBuffer.Beat<XY> timers;
    private final StepBuffer.Beat<Step.TierHit> raises;
    private final StepBuffer.Beat<FallMove> conveyed;
    private final StepBuffer.Beat<Step.Growth> growth;
    private final StepBuffer.Beat<Step.FuseTick> ticks;
    private final StepBuffer.Beat<Step.Relocation> relocations;
    private TotalsCounter totals;
    private int stepsBeforeRandomPick;
    private boolean inFinale;

    /** A writer for the game on this state. */
    public JournalWriter(State state) {
        this.state = state;
        grid = state.grid;
        goalIds = GoalDef.idsOf(state.config.goals());
        buffer = new StepBuffer(state.geometry);
        fallPaths = new FallPathRecorder(state, buffer);
        cells = new int[state.geometry.size];
        overlayHits = buffer.beat(Step.OverlayDamage::new);
        layerHits = buffer.beat(Step.CellLayerDamage::new);
        blockHits = buffer.beat(Step.BlockDamage::new);
        clears = buffer.beat(Step.Clear::new);
        wallHits = buffer.beat(Step.WallDamage::new);
        timers = buffer.beat(Step.TimerTick::new);
        raises = buffer.beat(Step.TierUp::new);
        conveyed = buffer.beat(Step.Conveyor::new);
        growth = buffer.beat(Step.Spread::new);
        ticks = buffer.beat(Step.BombTick::new);
        relocations = buffer.beat(Step.Shuffle::new);
        totals = new TotalsCounter(state.progress, goalIds);
    }

    /** Starts a move's journal. */
    public void begin() {
        buffer.clear();
        inFinale = false;
        stepsBeforeRandomPick = Integer.MAX_VALUE;
        fallPaths.clear();
        totals = new TotalsCounter(state.progress, goalIds);
    }

    /** How many of the move's steps came before an effect first picked cells at random; all, if none did. */
    public int stepsBeforeRandomPick() {
        return Math.min(stepsBeforeRandomPick, buffer.steps().size());
    }

    /** What happened since {@link #begin}. */
    public MoveResult result(boolean valid) {
        return MoveResult.of(
                valid, buffer.steps(), buffer.changes(), buffer.region(), totals.totals(), totals.goalsDelta());
    }

    @Override
    public void swapping(int a, int b) {
        buffer.add(new Step.Swap(buffer.at(a), buffer.at(b), id(a), id(b)));
    }

    @Override
    public void swapRefused(int a, int b) {
        buffer.add(new Step.SwapBack(buffer.at(a), buffer.at(b), id(a), id(b)));
    }

    @Override
    public void rotating(Ring ring, Rotation dir, boolean kept) {
        XY at = buffer.at(ring.cells, ring.size).get(0);
        List<Integer> ids = new ArrayList<>();
        for (int i = 0; i < ring.size; i++) {
            ids.add(id(ring.cells[i]));
        }
        buffer.add(new Step.Rotate(at, dir, List.copyOf(ids)));
        if (!kept) {
            Collections.rotate(ids, ring.by);
            buffer.add(new Step.Rotate(at, dir == Rotation.CW ? Rotation.CCW : Rotation.CW, List.copyOf(ids)));
        }
    }

    @Override
    public void shifting(Ring ring, Step.Axis axis, int index, int by, boolean kept) {
        List<FallMove> moves = fallPaths.round(ring, by % ring.size);
        buffer.add(new Step.Shift(axis, index, by, moves));
        if (!kept) {
            buffer.add(new Step.Shift(axis, index, -by, FallPathRecorder.reversed(moves)));
        }
    }

    @Override
    public void tapping(int cell, int[] group, int size) {
        int[] sorted = Arrays.copyOf(group, size);
        Arrays.sort(sorted);
        buffer.add(new Step.Tap(buffer.at(cell), buffer.at(sorted, size)));
    }

    @Override
    public void drawing(int[] path, int length, boolean loop) {
        buffer.add(new Step.Path(buffer.at(path, length), loop));
    }

    @Override
    public void roundOpened(int depth) {
        totals.chainDepth = inFinale ? totals.chainDepth : depth;
        buffer.add(new Step.CascadeStart(depth));
    }

    @Override
    public void matching(Groups groups, int depth, MatchEvent.Cause cause) {
        matches.clear();
        for (int group = 0; group < groups.count(); group++) {
            matches.add(MatchEvents.of(state, groups, group, depth, cause));
        }
        buffer.at(groups.cells, groups.cellCount());
        totals.matches += groups.count();
        buffer.add(new Step.Match(List.copyOf(matches)));
    }

    @Override
    public void pickingAtRandom() {
        stepsBeforeRandomPick = Math.min(stepsBeforeRandomPick, buffer.steps().size());
    }

    @Override
    public void specialFired() {
        totals.specialsFired++;
    }

    @Override
    public void detonating(int sourceId, int cell, DetonationKind kind, CellSet area) {
        buffer.add(new Step.Detonate(
                sourceId == 0 ? null : sourceId, state.geometry.place(cell), kind, buffer.at(cells, area.list(cells))));
    }

    @Override
    public void overlayDamaged(int cell, long overlay) {
        overlayHits.add(hitOn(cell, overlay));
        pieceSet(cell, Grid.OVERLAY);
    }

    @Override
    public void layerDamaged(int cell, long layer) {
        layerHits.add(hitOn(cell, layer));
        pieceSet(cell, Grid.TOP_LAYER);
    }

    @Override
    public void blockCracked(int cell) {
        blockHits.add(new Step.BlockHit(id(cell), buffer.at(cell), Blocks.hp(grid.block(cell))));
        noteBlock(cell);
    }

    @Override
    public void clearing(int cell, HitType cause) {
        Block block = state.blockIn(cell);
        totals.cleared(block);
        clears.add(new Step.Cleared(block.id(), buffer.at(cell), block, cause));
    }

    @Override
    public void beatEnded() {
        buffer.endBeats();
    }

    @Override
    public void specialMade(int cell, MatchShape shape) {
        totals.specialsMade++;
        buffer.add(new Step.SpecialSpawn(state.blockIn(cell), buffer.at(cell), shape));
        noteBlock(cell);
    }

    @Override
    public void converted(int cell) {
        buffer.add(new Step.SpecialSpawn(state.blockIn(cell), buffer.at(cell), null));
        noteBlock(cell);
    }

    @Override
    public void secondBlastLeft(int cell) {
        buffer.add(new Step.SecondBlast(buffer.at(cell), state.blockIn(cell)));
        noteBlock(cell);
    }

    @Override
    public void refitted(int cell) {
        buffer.note(new Change.Fittings(buffer.at(cell), grid.cells.get(cell)));
    }

    @Override
    public void reacting(int cell, long piece, Reaction reaction, int[] cells, int count) {
        buffer.add(new Step.React(buffer.at(cell), state.types.unpackAny(piece), reaction, buffer.at(cells, count)));
    }

    @Override
    public void pieceSet(int cell, int plane) {
        switch (plane) {
            case Grid.BLOCK -> noteBlock(cell);
            case Grid.OVERLAY -> buffer.note(new Change.OverlaySet(buffer.at(cell), state.overlay(cell)));
            default -> buffer.note(new Change.LayersSet(buffer.at(cell), List.copyOf(state.layers(cell))));
        }
    }

    @Override
    public void timerTicked(int cell) {
        timers.add(buffer.at(cell));
        noteBlock(cell);
    }

    @Override
    public void wallDamaged(int cell, Dir side) {
        Wall wall = side == Dir.RIGHT
                ? grid.cells.get(cell).wallRight()
                : grid.cells.get(cell).wallBelow();
        wallHits.add(new Step.WallHit(buffer.at(cell), side, wall == null ? 0 : Objects.requireNonNull(wall.hp())));
        refitted(cell);
    }

    @Override
    public void uncovered(int cell, HiddenItem item) {
        buffer.add(new Step.Uncover(buffer.at(cell), item));
        refitted(cell);
    }

    @Override
    public void painted(int cell) {
        buffer.add(new Step.Paint(id(cell), buffer.at(cell), Blocks.color(grid.block(cell))));
        noteBlock(cell);
    }

    @Override
    public void fused(int cell, int group) {
        Block block = state.blockIn(cell);
        List<Step.Source> from = MatchEvents.consumed(state, matches.get(group));
        buffer.add(new Step.Merge(buffer.at(cell), block.id(), block, block.tier(), block.color(), from));
        noteBlock(cell);
    }

    @Override
    public void raised(int cell) {
        raises.add(new Step.TierHit(id(cell), buffer.at(cell), Blocks.tier(grid.block(cell))));
        noteBlock(cell);
    }

    @Override
    public void exploding(int cell) {
        buffer.add(new Step.Explode(buffer.at(cell), id(cell)));
    }

    @Override
    public void falling(int from, int entry, int to) {
        fallPaths.fall(from, entry, to);
    }

    @Override
    public void spawned(int spawner, int cell) {
        fallPaths.spawn(spawner, cell);
    }

    @Override
    public void fallEnded() {
        fallPaths.endFall();
    }

    @Override
    public void exiting(int cell) {
        buffer.add(new Step.IngredientExit(id(cell), buffer.at(cell), state.blockIn(cell)));
    }

    @Override
    public void conveying(Ring belt) {
        fallPaths.round(belt, 1).forEach(conveyed::add);
    }

    @Override
    public void overlayGrew(int cell) {
        long overlay = grid.overlays[cell];
        growth.add(new Step.Growth(kindOf(overlay), buffer.at(cell), Covers.hp(overlay)));
        pieceSet(cell, Grid.OVERLAY);
    }

    @Override
    public void countedDown(int cell) {
        ticks.add(new Step.FuseTick(id(cell), buffer.at(cell), Pieces.counter(grid.block(cell))));
        noteBlock(cell);
    }

    @Override
    public void relocated(int from, int to) {
        relocations.add(new Step.Relocation(id(to), buffer.at(from), buffer.at(to)));
    }

    @Override
    public void winBonus(int movesLeft, long points) {
        inFinale = true;
        buffer.add(new Step.WinBonus(movesLeft, points));
    }

    @Override
    public void gameOver(LossReason reason) {
        buffer.add(new Step.GameOver(reason));
    }

    @Override
    public void progressed(int cell) {
        totals.reportProgress(cell == Geometry.NOWHERE ? null : state.geometry.place(cell), buffer::note);
    }

    private void noteBlock(int cell) {
        buffer.note(new Change.BlockSet(buffer.at(cell), state.blockIn(cell)));
    }

    private int id(int cell) {
        return grid.id(cell);
    }

    private String kindOf(long cover) {
        return state.types.kind(state.types.of(cover).kind);
    }

    private Step.CoverHit hitOn(int cell, long cover) {
        return new Step.CoverHit(buffer.at(cell), kindOf(cover), Covers.hp(cover) - 1);
    }
}
