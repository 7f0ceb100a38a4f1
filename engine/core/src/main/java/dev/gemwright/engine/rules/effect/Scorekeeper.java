package dev.gemwright.engine.rules.effect;

import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.MatchShape;
import dev.gemwright.engine.model.Scorer;
import dev.gemwright.engine.model.Scoring;
import dev.gemwright.engine.rules.grid.Geometry;
import dev.gemwright.engine.rules.grid.RulesListener;
import dev.gemwright.engine.rules.state.Progress;
import dev.gemwright.engine.rules.state.State;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns clears and matches into points. */
public final class Scorekeeper {
    /** The depth of the round under way. */
    public int depth;

    private final Progress progress;
    private final RulesListener listener;
    private final long scoreGoals;
    private final List<GoalDef> goals;
    private final @Nullable Scorer scorer;
    private final long perBlock;
    private final long groupFactor;
    private final long perLayer;
    private final long perIngredient;
    private final long[] bonuses = new long[MatchShape.values().length];

    public Scorekeeper(State state, RulesListener listener) {
        this.listener = listener;
        progress = state.progress;
        scoreGoals = state.goals.score;
        goals = state.config.goals();
        scorer = state.config.scorer();
        Scoring scoring = state.config.scoring();
        perBlock = scoring.perBlock();
        groupFactor = scoring.groupFactor();
        perLayer = scoring.perLayer();
        perIngredient = scoring.perIngredient();
        scoring.shapes().forEach((shape, bonus) -> bonuses[shape.ordinal()] = bonus);
    }

    void cleared(int blocks) {
        add(
                Geometry.NOWHERE,
                scorer == null
                        ? perBlock * blocks * (depth + 1)
                        : scorer.score(Scorer.Event.of(Scorer.Kind.CLEAR, blocks, null, depth)));
    }

    public void matched(int pivot, MatchShape shape, int blocks) {
        long beyondTwo = Math.max(0, blocks - 2);
        long bonus = shape == MatchShape.GROUP ? groupFactor * beyondTwo * beyondTwo : bonuses[shape.ordinal()];
        add(
                pivot,
                scorer == null
                        ? bonus * (depth + 1)
                        : scorer.score(Scorer.Event.of(Scorer.Kind.MATCH, blocks, shape, depth)));
    }

    /** As {@link #matched}, for this many runs of three in a game that has no scorer of its own. */
    public void matchedThrees(int runs) {
        long bonus = bonuses[MatchShape.THREE.ordinal()];
        if (bonus != 0 && runs > 0) {
            add(Geometry.NOWHERE, runs * bonus * (depth + 1));
        }
    }

    void layerDamaged(int cell) {
        if (perLayer > 0) {
            add(cell, perLayer);
        }
    }

    public void ingredientLeft(int cell) {
        if (perIngredient > 0) {
            add(cell, perIngredient);
        }
    }

    private void add(int cell, long points) {
        progress.score += points;
        for (long open = scoreGoals & progress.openGoals; open != 0; open &= open - 1) {
            int goal = Long.numberOfTrailingZeros(open);
            // A game's own scorer may take points away, but a goal never moves back.
            long toGo = Math.max(0, goals.get(goal).count() - progress.score);
            progress.setRemaining(goal, Math.min(progress.remaining(goal), toGo));
        }
        listener.progressed(cell);
    }
}
