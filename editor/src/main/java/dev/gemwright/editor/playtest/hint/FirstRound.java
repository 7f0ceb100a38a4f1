package dev.gemwright.editor.playtest.hint;

import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.journal.MatchEvent;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.MatchShape;
import dev.gemwright.engine.model.Scoring;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Reads a journal as far as the first fall, after which refills would show. */
final class FirstRound {
    private final Scoring scoring;

    private final Set<XY> reach = new HashSet<>();
    private final Set<XY> cleared = new HashSet<>();
    private final List<Block> gone = new ArrayList<>();
    private final Set<XY> damaged = new HashSet<>();
    private final Map<XY, BlockInit> made = new HashMap<>();
    private final List<String> layers = new ArrayList<>();
    private final List<String> overlays = new ArrayList<>();
    private final Map<Integer, BlockInit> blocks = new HashMap<>();
    private long points;
    private boolean random;
    private final Set<XY> pivots = new HashSet<>();

    private FirstRound(BoardSnapshot before, Scoring scoring) {
        this.scoring = scoring;
        for (Block block : before.grid()) {
            if (block != null) {
                blocks.put(block.id(), block.init());
            }
        }
    }

    /** Only the first {@code sure} steps are free of random picks. */
    static Forecast of(List<Step> steps, int sure, BoardSnapshot before, Scoring scoring) {
        FirstRound round = new FirstRound(before, scoring);
        for (int i = 0; i < steps.size(); i++) {
            Step step = steps.get(i);
            if (endsIt(step)) {
                round.random |= step instanceof Step.Shuffle;
                break;
            }
            round.random |= i >= sure;
            if (i < sure || round.isMadeWhateverIsPicked(step)) {
                round.read(step);
            }
        }
        List<Long> goals = before.goals().stream()
                .map(goal -> Math.min(goal.remaining(), round.progress(goal.def())))
                .toList();
        return new Forecast(round.reach, round.cleared, round.damaged, round.made, goals, round.points, round.random);
    }

    /** A match whose pivot has cleared leaves its special there. */
    private boolean isMadeWhateverIsPicked(Step step) {
        return step instanceof Step.SpecialSpawn spawn
                && spawn.fromShape() != null
                && pivots.contains(spawn.at())
                && cleared.contains(spawn.at());
    }

    private static boolean endsIt(Step step) {
        return step instanceof Step.Fall
                || step instanceof Step.Shuffle
                || step instanceof Step.Conveyor
                || step instanceof Step.Spread
                || (step instanceof Step.CascadeStart round && round.depth() > 0);
    }

    private void read(Step step) {
        if (step instanceof Step.Match match) {
            match.matches().forEach(event -> points += bonus(event));
            match.matches().forEach(event -> pivots.add(event.pivot()));
        } else if (step instanceof Step.Detonate detonate) {
            reach.addAll(detonate.cells());
        } else if (step instanceof Step.Clear clear) {
            clear.blocks().forEach(this::clear);
        } else if (step instanceof Step.BlockDamage damage) {
            damage.hits().forEach(hit -> damaged.add(hit.at()));
        } else if (step instanceof Step.OverlayDamage damage) {
            strip(damage.hits(), overlays);
        } else if (step instanceof Step.CellLayerDamage damage) {
            strip(damage.hits(), layers);
        } else if (step instanceof Step.SpecialSpawn spawn) {
            made.put(spawn.at(), spawn.block().init());
        } else if (step instanceof Step.Merge merge) {
            made.put(merge.at(), merge.block().init());
        } else if (step instanceof Step.Paint paint) {
            change(paint.blockId(), paint.at(), block -> block.color(paint.color()));
        } else if (step instanceof Step.TierUp up) {
            up.hits().forEach(hit -> change(hit.blockId(), hit.at(), block -> block.tier(hit.tier())));
        }
    }

    private void clear(Step.Cleared block) {
        cleared.add(block.at());
        made.remove(block.at());
        gone.add(block.block());
        points += scoring.perBlock();
    }

    private void change(int id, XY at, UnaryOperator<BlockInit.Builder> how) {
        BlockInit block = blocks.get(id);
        if (block != null) {
            made.put(at, how.apply(block.toBuilder()).build());
        }
    }

    private void strip(List<Step.CoverHit> hits, List<String> removed) {
        for (Step.CoverHit hit : hits) {
            damaged.add(hit.at());
            if (hit.remainingHp() == 0) {
                removed.add(hit.kind());
            }
        }
    }

    private long bonus(MatchEvent match) {
        long beyondTwo = Math.max(0, match.length() - 2);
        return match.shape() == MatchShape.GROUP
                ? scoring.groupFactor() * beyondTwo * beyondTwo
                : scoring.shapes().getOrDefault(match.shape(), 0);
    }

    private long progress(GoalDef goal) {
        return switch (goal.type()) {
            case SCORE -> points;
            case CLEAR_COLOR -> count(block -> block.color() == goal.color());
            case CLEAR_TAGGED -> count(block -> block.tags().contains(goal.label()));
            case FIRE_SPECIALS -> count(block -> block.special() != null);
            case CLEAR_LAYER -> Collections.frequency(layers, goal.label());
            case CLEAR_OVERLAY -> Collections.frequency(overlays, goal.label());
            default -> 0;
        };
    }

    private long count(Predicate<Block> counts) {
        return gone.stream().filter(counts).count();
    }
}
