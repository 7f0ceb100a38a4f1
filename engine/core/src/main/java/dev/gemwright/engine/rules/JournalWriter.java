package dev.gemwright.engine.rules;

import dev.gemwright.engine.journal.DetonationKind;
import dev.gemwright.engine.journal.FallMove;
import dev.gemwright.engine.journal.MatchEvent;
import dev.gemwright.engine.journal.MoveResult;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.HitType;
import dev.gemwright.engine.model.LossReason;
import dev.gemwright.engine.model.MatchShape;
import dev.gemwright.engine.model.Rotation;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** The listener that turns a move into its {@link MoveResult}. */
public final class JournalWriter implements Listener {
    private final State state;
    private final Grid grid;
    private final List<String> goalIds;
    private final Script script;
    private final Journeys journeys;
    private final int[] cells;
    private final List<MatchEvent> matches = new ArrayList<>();
    private final Script.Beat<Step.CoverHit> overlayHits;
    private final Script.Beat<Step.CoverHit> layerHits;
    private final Script.Beat<Step.BlockHit> blockHits;
    private final Script.Beat<Step.Cleared> clears;
    private final Script.Beat<Step.TierHit> raises;
    private final Script.Beat<FallMove> conveyed;
    private final Script.Beat<Step.Growth> growth;
    private final Script.Beat<Step.FuseTick> ticks;
    private final Script.Beat<Step.Relocation> relocations;
    private Tally tally;
    private int stepsBeforeRandomPick;

    /** A writer for the game on this state. */
    public JournalWriter(State state) {
        this.state = state;
        grid = state.grid;
        goalIds = GoalDef.idsOf(state.config.goals());
        script = new Script(state.geometry);
        journeys = new Journeys(state, script);
        cells = new int[state.geometry.size];
        overlayHits = script.beat(Step.OverlayDamage::new);
        layerHits = script.beat(Step.CellLayerDamage::new);
        blockHits = script.beat(Step.BlockDamage::new);
        clears = script.beat(Step.Clear::new);
        raises = script.beat(Step.TierUp::new);
        conveyed = script.beat(Step.Conveyor::new);
        growth = script.beat(Step.Spread::new);
        ticks = script.beat(Step.BombTick::new);
        relocations = script.beat(Step.Shuffle::new);
        tally = new Tally(state.progress, goalIds);
    }

    /** Starts a move's journal. */
    public void begin() {
        script.clear();
        stepsBeforeRandomPick = Integer.MAX_VALUE;
        journeys.clear();
        tally = new Tally(state.progress, goalIds);
    }

    /** How many of the move's steps came before an effect first picked cells at random; all, if none did. */
    public int stepsBeforeRandomPick() {
        return Math.min(stepsBeforeRandomPick, script.steps().size());
    }

    /** What happened since {@link #begin}. */
    public MoveResult result(boolean valid) {
        return MoveResult.of(valid, script.steps(), script.region(), tally.totals(), tally.goalsDelta());
    }

    @Override
    public void swapping(int a, int b) {
        script.add(new Step.Swap(script.at(a), script.at(b), id(a), id(b)));
    }

    @Override
    public void swapRefused(int a, int b) {
        script.add(new Step.SwapBack(script.at(a), script.at(b), id(a), id(b)));
    }

    @Override
    public void rotating(Ring ring, Rotation dir, boolean kept) {
        XY at = script.at(ring.cells, ring.size).get(0);
        List<Integer> ids = new ArrayList<>();
        for (int i = 0; i < ring.size; i++) {
            ids.add(id(ring.cells[i]));
        }
        script.add(new Step.Rotate(at, dir, List.copyOf(ids)));
        if (!kept) {
            Collections.rotate(ids, ring.by);
            script.add(new Step.Rotate(at, dir == Rotation.CW ? Rotation.CCW : Rotation.CW, List.copyOf(ids)));
        }
    }

    @Override
    public void shifting(Ring ring, Step.Axis axis, int index, int by, boolean kept) {
        List<FallMove> moves = journeys.round(ring, by % ring.size);
        script.add(new Step.Shift(axis, index, by, moves));
        if (!kept) {
            script.add(new Step.Shift(axis, index, -by, Journeys.reversed(moves)));
        }
    }

    @Override
    public void tapping(int cell, int[] group, int size) {
        int[] sorted = Arrays.copyOf(group, size);
        Arrays.sort(sorted);
        script.add(new Step.Tap(script.at(cell), script.at(sorted, size)));
    }

    @Override
    public void drawing(int[] path, int length, boolean loop) {
        script.add(new Step.Path(script.at(path, length), loop));
    }

    @Override
    public void roundOpened(int depth) {
        tally.chainDepth = depth;
        script.add(new Step.CascadeStart(depth));
    }

    @Override
    public void matching(Groups groups, int depth, MatchEvent.Cause cause) {
        matches.clear();
        for (int group = 0; group < groups.count(); group++) {
            matches.add(MatchEvents.of(state, groups, group, depth, cause));
        }
        script.at(groups.cells, groups.cellCount());
        tally.matches += groups.count();
        script.add(new Step.Match(List.copyOf(matches)));
    }

    @Override
    public void pickingAtRandom() {
        stepsBeforeRandomPick = Math.min(stepsBeforeRandomPick, script.steps().size());
    }

    @Override
    public void specialFired() {
        tally.specialsFired++;
    }

    @Override
    public void detonating(int sourceId, int cell, DetonationKind kind, CellSet area) {
        script.add(new Step.Detonate(
                sourceId == 0 ? null : sourceId, state.geometry.place(cell), kind, script.at(cells, area.list(cells))));
    }

    @Override
    public void damagingOverlay(int cell) {
        overlayHits.add(hitOn(cell, grid.overlays[cell]));
    }

    @Override
    public void damagingLayer(int cell) {
        layerHits.add(hitOn(cell, grid.layers.top(cell)));
    }

    @Override
    public void blockCracked(int cell) {
        blockHits.add(new Step.BlockHit(id(cell), script.at(cell), Blocks.hp(grid.blocks[cell])));
    }

    @Override
    public void clearing(int cell, HitType cause) {
        Block block = state.blockIn(cell);
        tally.cleared(block);
        clears.add(new Step.Cleared(block.id(), script.at(cell), block, cause));
    }

    @Override
    public void beatEnded() {
        script.endBeats();
    }

    @Override
    public void specialMade(int cell, MatchShape shape) {
        tally.specialsMade++;
        script.add(new Step.SpecialSpawn(state.blockIn(cell), script.at(cell), shape));
    }

    @Override
    public void converted(int cell) {
        script.add(new Step.SpecialSpawn(state.blockIn(cell), script.at(cell), null));
    }

    @Override
    public void painted(int cell) {
        script.add(new Step.Paint(id(cell), script.at(cell), Blocks.color(grid.blocks[cell])));
    }

    @Override
    public void fused(int cell, int group) {
        Block block = state.blockIn(cell);
        List<Step.Source> from = MatchEvents.consumed(state, matches.get(group));
        script.add(new Step.Merge(script.at(cell), block.id(), block, block.tier(), block.color(), from));
    }

    @Override
    public void raised(int cell) {
        raises.add(new Step.TierHit(id(cell), script.at(cell), Blocks.tier(grid.blocks[cell])));
    }

    @Override
    public void exploding(int cell) {
        script.add(new Step.Explode(script.at(cell), id(cell)));
    }

    @Override
    public void falling(int from, int entry, int to) {
        journeys.fall(from, entry, to);
    }

    @Override
    public void spawned(int spawner, int cell) {
        journeys.spawn(spawner, cell);
    }

    @Override
    public void fallEnded() {
        journeys.endFall();
    }

    @Override
    public void exiting(int cell) {
        script.add(new Step.IngredientExit(id(cell), script.at(cell), state.blockIn(cell)));
    }

    @Override
    public void conveying(Ring belt) {
        journeys.round(belt, 1).forEach(conveyed::add);
    }

    @Override
    public void overlayGrew(int cell) {
        int overlay = grid.overlays[cell];
        growth.add(new Step.Growth(kindOf(overlay), script.at(cell), Covers.hp(overlay)));
    }

    @Override
    public void fuseBurned(int cell) {
        ticks.add(new Step.FuseTick(id(cell), script.at(cell), grid.fuses[cell]));
    }

    @Override
    public void relocated(int from, int to) {
        relocations.add(new Step.Relocation(id(to), script.at(from), script.at(to)));
    }

    @Override
    public void winBonus(int movesLeft, long points) {
        script.add(new Step.WinBonus(movesLeft, points));
    }

    @Override
    public void gameOver(LossReason reason) {
        script.add(new Step.GameOver(reason));
    }

    private int id(int cell) {
        return grid.ids[cell];
    }

    private String kindOf(int cover) {
        return state.catalog.kind(Covers.kind(cover));
    }

    private Step.CoverHit hitOn(int cell, int cover) {
        return new Step.CoverHit(script.at(cell), kindOf(cover), Covers.hp(cover) - 1);
    }
}
