package dev.gemwright.engine.rules.turn;

import dev.gemwright.engine.journal.MatchEvent;
import dev.gemwright.engine.model.MatchShape;
import dev.gemwright.engine.model.MergeRules;
import dev.gemwright.engine.model.MergeStyle;
import dev.gemwright.engine.model.Preset;
import dev.gemwright.engine.rules.effect.Firing;
import dev.gemwright.engine.rules.effect.Hits;
import dev.gemwright.engine.rules.effect.Merger;
import dev.gemwright.engine.rules.effect.PieceWatcher;
import dev.gemwright.engine.rules.effect.Rearranger;
import dev.gemwright.engine.rules.effect.Scorekeeper;
import dev.gemwright.engine.rules.grid.Blocks;
import dev.gemwright.engine.rules.grid.CellSet;
import dev.gemwright.engine.rules.grid.Geometry;
import dev.gemwright.engine.rules.grid.Grid;
import dev.gemwright.engine.rules.grid.Groups;
import dev.gemwright.engine.rules.grid.RulesListener;
import dev.gemwright.engine.rules.match.MatchFinder;
import dev.gemwright.engine.rules.match.SpecialSpawns;
import dev.gemwright.engine.rules.mechanic.BoardOperations;
import dev.gemwright.engine.rules.refill.Settler;
import dev.gemwright.engine.rules.state.State;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Resolves a move in rounds: matches, firing, new blocks, settling. */
final class Rounds implements BoardOperations.Resolver {
    private static final int MAX_ROUNDS = 200;

    /** The groups of the next round. */
    final Groups groups;

    final Firing firing;

    private final State state;
    private final Grid grid;
    private final MatchFinder finder;
    private final Scorekeeper scorekeeper;
    private final Hits hits;
    private final SpecialSpawns specialSpawns;
    private final @Nullable Merger merger;
    private final Settler settler;
    private final RulesListener listener;
    private final boolean matchesLines;
    private final boolean levelsAll;
    private final boolean colorless;

    /** Whether a run of three matters for more than its cells and its points. */
    private final boolean listsThrees;

    /** One block of each group, from before the hits. */
    private final long[] members;

    private int played;
    private Runnable beforeRound = () -> {};

    Rounds(State state, MatchFinder finder, Settler settler, Rearranger rearranger, RulesListener listener) {
        this.state = state;
        this.finder = finder;
        this.settler = settler;
        this.listener = listener;
        grid = state.grid;
        groups = new Groups(grid.geometry, grid.keys());
        scorekeeper = new Scorekeeper(state, listener);
        settler.afterExit = scorekeeper::ingredientLeft;
        hits = new Hits(state, scorekeeper, listener);
        firing = new Firing(state, hits, rearranger, listener);
        specialSpawns = new SpecialSpawns(state);
        MergeRules merge = state.config.merge();
        merger = merge == null ? null : new Merger(state, merge, hits, listener);
        matchesLines = state.config.preset() == Preset.MATCH3;
        levelsAll = merge != null && merge.style() == MergeStyle.LEVEL_ALL;
        colorless = state.config.colorlessSpecials();
        listsThrees = listener.followsBlocks()
                || merge != null
                || state.config.scorer() != null
                || specialSpawns.hasOneFor(MatchShape.THREE);
        members = new long[grid.geometry.size];
    }

    /** Runs this before anything can happen to a piece. */
    void beforeEachRound(Runnable wiring) {
        beforeRound = wiring;
    }

    @Override
    public Firing firing() {
        return firing;
    }

    @Override
    public void watch(PieceWatcher watcher) {
        hits.intricate.watcher = watcher;
        settler.onExit = cell -> watcher.removing(cell, Grid.BLOCK, null, 0);
    }

    void swapped(int cell) {
        beforeRound.run();
        Objects.requireNonNull(hits.intricate.watcher).swapped(cell);
    }

    @Override
    public void fireWaiting() {
        hits.beginRound();
        firing.fireAll();
    }

    /** Starts a move. It also drops what one left behind when a game's own function threw in the middle of it. */
    void begin() {
        played = 0;
        scorekeeper.depth = 0;
        groups.clear();
        firing.reset();
        if (merger != null) {
            merger.reset();
        }
    }

    /** Takes the matches on the board, if its preset has any, as the groups of the first round. */
    void takeMatches(CellSet moved) {
        if (matchesLines && finder.findAll(groups, listsThrees) && levelsAll) {
            groups.retainTouching(moved);
        }
    }

    /** Plays the first round with the groups as they are, and then any cascade. */
    void resolve(MatchEvent.Cause cause) {
        MatchEvent.Cause next = cause;
        // One call of play, so that the JIT compiler makes one copy of it.
        do {
            play(next);
            next = MatchEvent.Cause.CASCADE;
        } while (hasNextRound());
    }

    /** Plays rounds while the board has a match, or something waits to fire. */
    void cascade() {
        if (hasNextRound()) {
            resolve(MatchEvent.Cause.CASCADE);
        }
    }

    private boolean hasNextRound() {
        return played < MAX_ROUNDS && (takeCascade() || firing.isWaiting());
    }

    private boolean takeCascade() {
        if (matchesLines && !levelsAll) {
            return finder.findAll(groups, listsThrees);
        }
        groups.clear();
        return false;
    }

    @Override
    public void settleAndCascade() {
        settler.settle();
        cascade();
    }

    @Override
    public void fireEverySpecial() {
        played = 0;
        firing.armEverySpecial();
        cascade();
    }

    // In one piece on purpose: see "Inlining" in docs/performance.md.
    private void play(MatchEvent.Cause cause) {
        beforeRound.run();
        hits.beginRound();
        int depth = played++;
        scorekeeper.depth = depth;
        listener.roundOpened(depth);
        if (!groups.isEmpty()) {
            listener.matching(groups, depth, cause);
            for (int group = 0; group < groups.count(); group++) {
                members[group] = grid.block(groups.pivot(group));
                scorekeeper.matched(groups.pivot(group), groups.shape(group), groups.size(group));
            }
            scorekeeper.matchedThrees(groups.unlisted());
            hits.strike(groups, !levelsAll);
            if (levelsAll && merger != null) {
                merger.raise(groups);
                merger.explodeAll();
            }
        }
        firing.fireAll();
        for (int group = 0; group < groups.count() && !levelsAll; group++) {
            long special = merger == null ? specialSpawns.of(groups, group) : 0;
            int cell = merger != null || special != 0 ? cellForNewBlock(group) : Geometry.NOWHERE;
            if (cell != Geometry.NOWHERE && merger != null) {
                merger.mergeInto(cell, group, members[group]);
            } else if (cell != Geometry.NOWHERE) {
                state.create(cell, colorless ? special : Blocks.withColor(special, Blocks.color(members[group])));
                listener.specialMade(cell, groups.shape(group));
            }
        }
        if (!levelsAll && merger != null) {
            merger.explodeAll();
        }
        settler.settle();
    }

    /** The group's pivot if it was emptied, else its first emptied cell, else {@link Geometry#NOWHERE}. */
    private int cellForNewBlock(int group) {
        if (grid.isEmpty(groups.pivot(group))) {
            return groups.pivot(group);
        }
        int first = Geometry.NOWHERE;
        for (int i = 0; i < groups.size(group); i++) {
            int cell = groups.cell(group, i);
            if (grid.isEmpty(cell) && (first == Geometry.NOWHERE || cell < first)) {
                first = cell;
            }
        }
        return first;
    }
}
