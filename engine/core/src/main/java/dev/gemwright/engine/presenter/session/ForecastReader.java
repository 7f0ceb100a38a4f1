package dev.gemwright.engine.presenter.session;

import dev.gemwright.engine.journal.Change;
import dev.gemwright.engine.journal.MoveResult;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.GoalState;
import dev.gemwright.engine.model.ReactionTrigger;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads a move's journal up to where it would give away what the player cannot know, such as refills. */
final class ForecastReader {
    private static final Set<Class<?>> AFTER_FIRST_ROUND = Set.of(
            Step.Fall.class,
            Step.Shuffle.class,
            Step.Conveyor.class,
            Step.Spread.class,
            Step.BombTick.class,
            Step.TimerTick.class,
            Step.WinBonus.class);

    private final Set<XY> reach = new HashSet<>();
    private final Set<XY> cleared = new HashSet<>();
    private final Set<XY> damaged = new HashSet<>();
    private final Set<XY> pivots = new HashSet<>();
    private final Map<XY, BlockInit> made = new HashMap<>();
    private final Map<String, Long> progress = new HashMap<>();
    private final List<Step.React> reactions = new ArrayList<>();
    private long points;

    private ForecastReader() {}

    /** Only the first {@code sure} steps are free of random picks. */
    static Forecast read(MoveResult result, int sure, List<GoalState> goals) {
        ForecastReader reader = new ForecastReader();
        boolean random = false;
        for (int i = 0; i < result.steps().size(); i++) {
            Step step = result.steps().get(i);
            if (AFTER_FIRST_ROUND.contains(step.getClass())
                    || (step instanceof Step.React react
                            && isInTurnTick(react.reaction().when()))
                    || (step instanceof Step.CascadeStart round && round.depth() > 0)) {
                random |= step instanceof Step.Shuffle;
                break;
            }
            random |= i >= sure;
            if (i < sure || reader.isMadeWhateverIsPicked(step)) {
                reader.read(step);
                result.changes().get(i).forEach(change -> reader.read(step, change));
            } else if (i == sure && step instanceof Step.React react) {
                // The piece is sure to react, though its cells are left to chance.
                reader.reactions.add(new Step.React(react.at(), react.piece(), react.reaction(), List.of()));
            }
        }
        List<Long> gains = goals.stream()
                .map(goal -> reader.progress.getOrDefault(goal.id(), 0L))
                .toList();
        return new Forecast(
                reader.reach,
                reader.cleared,
                reader.damaged,
                reader.made,
                reader.reactions,
                gains,
                reader.points,
                random);
    }

    /** A match whose pivot has cleared leaves its special there. */
    private boolean isMadeWhateverIsPicked(Step step) {
        return step instanceof Step.SpecialSpawn spawn
                && spawn.fromShape() != null
                && pivots.contains(spawn.at())
                && cleared.contains(spawn.at());
    }

    private void read(Step step) {
        if (step instanceof Step.Match match) {
            match.matches().forEach(event -> pivots.add(event.pivot()));
        } else if (step instanceof Step.Detonate detonate) {
            reach.addAll(detonate.cells());
        } else if (step instanceof Step.React react) {
            reactions.add(react);
            reach.addAll(react.cells());
        } else if (step instanceof Step.WallDamage damage) {
            damage.hits().forEach(hit -> reach.add(hit.at()));
        } else if (step instanceof Step.Clear clear) {
            for (Step.Cleared block : clear.blocks()) {
                cleared.add(block.at());
                made.remove(block.at());
                reachAllOf(block.at(), block.block().init());
            }
        }
    }

    private void read(Step step, Change change) {
        if (change instanceof Change.BlockSet set && step instanceof Step.BlockDamage) {
            damaged.add(set.at());
            reachAllOf(set.at(), set.block().init());
        } else if (change instanceof Change.BlockSet set) {
            made.put(set.at(), set.block().init());
        } else if (change instanceof Change.OverlaySet set && !(step instanceof Step.React)) {
            damaged.add(set.at());
        } else if (change instanceof Change.LayersSet set && !(step instanceof Step.React)) {
            damaged.add(set.at());
        } else if (change instanceof Change.Points scored) {
            points += scored.amount();
        } else if (change instanceof Change.Goal goal) {
            progress.merge(goal.id(), goal.amount(), Long::sum);
        }
    }

    private void reachAllOf(XY corner, BlockInit block) {
        for (int i = 1; i < block.width() * block.height(); i++) {
            reach.add(corner.plus(i % block.width(), i / block.width()));
        }
    }

    private static boolean isInTurnTick(ReactionTrigger when) {
        return when == ReactionTrigger.TURN_END || when == ReactionTrigger.TIMER_ZERO;
    }
}
