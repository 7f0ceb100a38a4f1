package dev.gemwright.engine.properties;

import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.journal.MatchEvent;
import dev.gemwright.engine.journal.MoveResult;
import dev.gemwright.engine.journal.RefillSpawn;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Preset;
import dev.gemwright.engine.model.ReactionTrigger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Replays one result on the board as it was, and holds its matches and settlings against the naive ones. */
final class JournalAudit {
    private static final int MAX_ROUNDS = 200;

    private final BoardConfig config;
    private final BoardSnapshot before;
    private final MoveResult result;
    private final Picture picture;
    private final Presenter presenter;
    private final NaiveMatches matches;
    private boolean unsettled;
    private int rounds;
    private boolean finale;
    private boolean ticked;

    JournalAudit(BoardConfig config, BoardSnapshot before, MoveResult result) {
        this.config = config;
        this.before = before;
        this.result = result;
        picture = new Picture(before);
        presenter = new Presenter(picture);
        matches = new NaiveMatches(config, picture);
    }

    void leadsTo(BoardSnapshot after) {
        List<Step> steps = result.steps();
        for (int i = 0; i < steps.size(); i++) {
            Step step = steps.get(i);
            if (endsRound(step)
                    || (step instanceof Step.React react && !ticked && beginsTick(react))
                    || (isSettling(step) && (i == 0 || !isSettling(steps.get(i - 1))))) {
                settles(steps.subList(i, steps.size()));
            }
            inspect(step, i == steps.size() - 1);
            presenter.apply(step);
            if (isToldByItsChanges(step)) {
                result.changes().get(i).forEach(presenter::take);
            }
            if (step instanceof Step.Shuffle || (!result.valid() && i == 0)) {
                leavesNoMatch(step);
            }
        }
        settles(List.of());
        Picture start = new Picture(before);
        Set<Integer> region = new HashSet<>(result.region());
        for (int cell = 0; cell < picture.blocks.length; cell++) {
            Require.that(picture.agrees(cell, after), "the journal gives the board's pieces", picture.place(cell));
            Require.that(region.contains(cell) || start.agrees(cell, after), "a changed cell is in the region", cell);
        }
        Collections.sort(presenter.newIds);
        List<Integer> handedOut =
                IntStream.range(before.nextId(), after.nextId()).boxed().toList();
        Require.equal(presenter.newIds, handedOut, "the ids of the new blocks");
    }

    private static boolean isToldByItsChanges(Step step) {
        return step instanceof Step.React
                || step instanceof Step.TimerTick
                || step instanceof Step.WallDamage
                || step instanceof Step.Uncover
                || step instanceof Step.BlockDamage;
    }

    private static boolean isSettling(Step step) {
        return step instanceof Step.Fall || step instanceof Step.IngredientExit;
    }

    private boolean beginsTick(Step.React react) {
        ticked = react.reaction().when() == ReactionTrigger.TURN_END
                || react.reaction().when() == ReactionTrigger.TIMER_ZERO;
        return ticked;
    }

    private static boolean endsRound(Step step) {
        return step instanceof Step.CascadeStart
                || step instanceof Step.Conveyor
                || step instanceof Step.Spread
                || step instanceof Step.WinBonus
                || step instanceof Step.TimerTick
                || step instanceof Step.BombTick;
    }

    /** These steps must start with the settling that is due, so that one that is left out shows too. */
    private void settles(List<Step> rest) {
        List<Step> actual = new ArrayList<>();
        List<Deque<RefillSpawn>> spawned = new ArrayList<>();
        for (int i = 0; i < rest.size() && isSettling(rest.get(i)); i++) {
            actual.add(FallRecorder.inOrder(rest.get(i)));
            if (actual.get(i) instanceof Step.Fall fall) {
                spawned.add(new ArrayDeque<>(fall.spawns()));
            }
        }
        Require.equal(actual, unsettled ? new NaiveSettling(config, picture, spawned).settle() : List.of(), "settling");
        unsettled = false;
    }

    private void inspect(Step step, boolean last) {
        unsettled |= step instanceof Step.React || step instanceof Step.CascadeStart || step instanceof Step.Conveyor;
        if (step instanceof Step.CascadeStart round) {
            // Each wave of a finale counts its rounds afresh.
            rounds = finale && round.depth() == 0 ? 0 : rounds;
            Require.that(round.depth() == rounds++ && rounds <= MAX_ROUNDS, "rounds count up to their limit", round);
        } else if (step instanceof Step.WinBonus) {
            finale = true;
        } else if (step instanceof Step.GameOver) {
            Require.that(last, "gameOver is the last step", step);
        } else if (step instanceof Step.Match match) {
            BitSet cells = new BitSet();
            for (MatchEvent event : match.matches()) {
                for (int i = 0; i < event.length(); i++) {
                    int cell = picture.index(event.cells().get(i));
                    Require.that(!cells.get(cell), "a cell is in one match at most", event);
                    Require.equal(event.blocks().get(i), picture.blocks[cell], "a matched block");
                    cells.set(cell);
                }
            }
            if (config.preset() == Preset.MATCH3 && !matches.levelsAll()) {
                Require.equal(cells, matches.matched(), "the matched cells");
            }
        }
    }

    /** Neither a shuffle nor a refused move puts a block that it moves into a match. */
    private void leavesNoMatch(Step step) {
        if (config.preset() != Preset.MATCH3 || (step instanceof Step.Swap && matches.levelsAll())) {
            return;
        }
        matches.matched().stream().forEach(cell -> {
            Block block = picture.blocks[cell];
            boolean locked = picture.overlays[cell] != null
                    && (picture.overlays[cell].locksMove() || picture.overlays[cell].locksSwap());
            boolean moved = step instanceof Step.Shuffle
                    ? block.kind() == BlockKind.NORMAL && !block.isStatic() && !locked
                    : result.region().contains(cell);
            Require.that(!moved, "the step leaves its blocks out of matches", step);
        });
    }
}
