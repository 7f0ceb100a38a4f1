package dev.gemwright.engine.properties;

import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.journal.DetonationKind;
import dev.gemwright.engine.journal.GoalDelta;
import dev.gemwright.engine.journal.MoveResult;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.journal.Totals;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.GoalState;
import dev.gemwright.engine.model.GoalType;
import dev.gemwright.engine.model.LossReason;
import dev.gemwright.engine.model.MatchShape;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.model.Reaction;
import dev.gemwright.engine.model.ReactionEffect;
import dev.gemwright.engine.model.Scorer;
import dev.gemwright.engine.model.Scoring;
import dev.gemwright.engine.model.SpecialFamily;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;

/** Works out a move's totals, goal progress and outcome from its steps alone. */
final class Accounts {
    private final BoardConfig config;
    private final List<Block> cleared = new ArrayList<>();
    private final List<Block> exited = new ArrayList<>();
    private final Set<Integer> secondBlasts = new HashSet<>();
    private final List<Step.React> reactions = new ArrayList<>();
    private final List<String> items = new ArrayList<>();
    private final List<String> layers = new ArrayList<>();
    private final List<String> overlays = new ArrayList<>();
    private int depth;
    private int deepest;
    private int matches;
    private int specialsMade;
    private int combos;
    private boolean finale;
    private long score;
    private long bonus;
    private long paidFor = Long.MAX_VALUE;

    Accounts(BoardConfig config) {
        this.config = config;
    }

    void check(BoardSnapshot before, MoveResult result, BoardSnapshot after) {
        result.steps().forEach(this::enter);
        boolean open = before.outcome() == Outcome.PLAYING
                || before.provisional()
                || ((before.lossReason() == LossReason.OUT_OF_MOVES || before.lossReason() == LossReason.OUT_OF_TIME)
                        && (result.steps().isEmpty() || result.steps().get(0) instanceof Step.WinBonus));
        boolean wins = result.valid() && open && after.outcome() == Outcome.WON && !after.provisional();
        long spare = after.millisLeft() != null
                ? after.millisLeft() / (1000 * BoardConfig.SECONDS_PER_MOVE)
                : Objects.requireNonNullElse(after.movesLeft(), 0);
        // A finale may add moves after the bonus is paid.
        Require.equal(bonus, wins ? Math.min(spare, paidFor) * config.winBonus().pointsPerMove() : 0L, "the win bonus");
        Require.equal(result.totals(), totals(), "the totals");
        Require.equal(after.score(), before.score() + score + bonus, "the score");
        List<GoalDelta> deltas = new ArrayList<>();
        for (int i = 0; i < before.goals().size(); i++) {
            GoalState goal = before.goals().get(i);
            long amount = Math.min(goal.remaining(), counted(goal.def()));
            if (goal.def().type() == GoalType.CLEAR_ALL) {
                // What a finale brings in does not count against a game that is won.
                amount = goal.remaining()
                        - (finale || before.outcome() == Outcome.WON
                                ? after.goals().get(i).remaining()
                                : onBoard(goal.def().label(), after));
            } else if (goal.def().type() == GoalType.FIRE_COMBO || goal.def().type() == GoalType.COVER_CELLS) {
                // The steps do not say which kinds were combined or placed.
                amount =
                        Math.min(amount, goal.remaining() - after.goals().get(i).remaining());
            }
            long remaining = goal.remaining() - amount;
            Require.equal(after.goals().get(i).remaining(), remaining, "what remains of a goal");
            if (amount != 0) {
                deltas.add(new GoalDelta(goal.id(), amount, remaining, remaining == 0));
            }
        }
        Require.equal(result.goalsDelta(), deltas, "the goals' progress");
    }

    private void enter(Step step) {
        if (step instanceof Step.CascadeStart round) {
            depth = round.depth();
            deepest = finale ? deepest : depth;
        } else if (step instanceof Step.Match match) {
            matches += match.matches().size();
            match.matches().forEach(event -> score(Scorer.Kind.MATCH, event.length(), event.shape()));
        } else if (step instanceof Step.Clear clear) {
            clear.blocks().forEach(gone -> cleared.add(gone.block()));
            score(Scorer.Kind.CLEAR, clear.blocks().size(), null);
        } else if (step instanceof Step.SpecialSpawn spawn && spawn.fromShape() != null) {
            specialsMade++;
        } else if (step instanceof Step.IngredientExit exit) {
            exited.add(exit.block());
            score += config.scoring().perIngredient();
        } else if (step instanceof Step.React react) {
            reactions.add(react);
        } else if (step instanceof Step.Uncover uncover) {
            items.add(uncover.item().kind());
        } else if (step instanceof Step.SecondBlast second) {
            secondBlasts.add(second.block().id());
        } else if (step instanceof Step.Detonate detonate && detonate.kind() == DetonationKind.COMBO) {
            combos++;
        } else if (step instanceof Step.WinBonus paid) {
            bonus += paid.points();
            paidFor = config.winBonus().specials().isEmpty() ? Long.MAX_VALUE : paid.movesLeft();
            finale = true;
        } else if (step instanceof Step.OverlayDamage damage) {
            addRemoved(overlays, damage.hits());
        } else if (step instanceof Step.CellLayerDamage damage) {
            addRemoved(layers, damage.hits());
            score += (long) config.scoring().perLayer() * damage.hits().size();
        }
    }

    private static void addRemoved(List<String> kinds, List<Step.CoverHit> hits) {
        hits.stream().filter(hit -> hit.remainingHp() == 0).forEach(hit -> kinds.add(hit.kind()));
    }

    private void score(Scorer.Kind kind, int blocks, MatchShape shape) {
        Scoring scoring = config.scoring();
        if (config.scorer() != null) {
            score += config.scorer().score(Scorer.Event.of(kind, blocks, shape, depth));
        } else if (shape == MatchShape.GROUP) {
            score += blocks < 3 ? 0 : (depth + 1L) * scoring.groupFactor() * (blocks - 2) * (blocks - 2);
        } else {
            score += (depth + 1L)
                    * (shape == null
                            ? scoring.perBlock() * blocks
                            : scoring.shapes().get(shape));
        }
    }

    private Totals totals() {
        Map<Integer, Integer> byColor = new HashMap<>();
        Map<String, Integer> byTag = new HashMap<>();
        for (Block block : cleared) {
            byColor.merge(block.color(), 1, Integer::sum);
            Set.copyOf(block.tags()).forEach(tag -> byTag.merge(tag, 1, Integer::sum));
        }
        byColor.remove(BlockInit.COLORLESS);
        return Totals.builder()
                .matches(matches)
                .blocksCleared(cleared.size())
                .chainDepth(deepest)
                .specialsMade(specialsMade)
                .specialsFired((int) counted(GoalDef.fireSpecials(1)))
                .score(score + bonus)
                .clearedByColor(byColor)
                .clearedByTag(byTag)
                .build();
    }

    private long counted(GoalDef goal) {
        return switch (goal.type()) {
            case SCORE -> score;
            case CLEAR_COLOR -> cleared(block -> block.color() == goal.color());
            case CLEAR_TAGGED -> cleared(block -> block.tags().contains(goal.label()));
            case CLEAR_LAYER -> Collections.frequency(layers, goal.label());
            case CLEAR_OVERLAY -> Collections.frequency(overlays, goal.label());
            case INGREDIENTS -> exited.size();
            case EXIT_TAGGED ->
                exited.stream()
                        .filter(block -> block.tags().contains(goal.label()))
                        .count();
            case FIRE_SPECIALS -> cleared(this::fires);
            case FIRE_SPECIAL ->
                cleared(block -> fires(block)
                        && goal.families()
                                .contains(SpecialFamily.of(block.special().kind())));
            case FIRE_COMBO -> combos;
            case CLEAR_ALL -> 0;
            case COLLECT ->
                reactions.stream()
                        .map(Step.React::reaction)
                        .filter(reaction -> reaction.effect() == ReactionEffect.COUNT
                                && reaction.kind().equals(goal.label()))
                        .mapToLong(Reaction::amount)
                        .sum();
            case COVER_CELLS ->
                reactions.stream()
                        .filter(react -> react.reaction().places())
                        .mapToLong(react -> react.cells().size())
                        .sum();
            case UNCOVER_ITEMS -> Collections.frequency(items, goal.label());
        };
    }

    /** Every special that clears fires, and counts once. */
    private boolean fires(Block block) {
        return block.special() != null && !secondBlasts.contains(block.id());
    }

    private static long onBoard(String kind, BoardSnapshot board) {
        return board.grid().stream()
                        .filter(block -> block != null && block.tags().contains(kind))
                        .count()
                + board.overlays().stream()
                        .filter(overlay -> overlay != null && overlay.kind().equals(kind))
                        .count()
                + board.cells().stream()
                        .flatMap(cell -> cell.layers().stream())
                        .filter(layer -> layer.kind().equals(kind))
                        .count();
    }

    private long cleared(Predicate<Block> test) {
        return cleared.stream().filter(test).count();
    }
}
