package dev.gemwright.engine.presenter.animation;

import dev.gemwright.engine.journal.Change;
import dev.gemwright.engine.journal.MoveResult;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.presenter.session.PlayedMove;

/**
 * Animates one move. A step's pieces and numbers come from its changes, whatever the step is; a step needs a branch here
 * only to look better than that. Whatever is still amiss after the last step glides into place.
 */
final class MoveAnimator {
    private final PlayedMove played;
    private final Timeline timeline;
    private final ScoreAnimator score;
    private final TravelAnimator travels;
    private final FallAnimator falls;
    private final ClearAnimator clears;
    private final DetonationAnimator detonations;
    private final PieceAnimator pieces;
    private final ReactionAnimator reactions;

    MoveAnimator(PlayedMove played) {
        this.played = played;
        timeline = new Timeline(played.before());
        score = new ScoreAnimator(timeline);
        travels = new TravelAnimator(timeline);
        falls = new FallAnimator(timeline);
        clears = new ClearAnimator(timeline, score);
        detonations = new DetonationAnimator(timeline, score, clears);
        pieces = new PieceAnimator(timeline);
        reactions = new ReactionAnimator(timeline);
    }

    Animation animate() {
        MoveResult result = played.result();
        if (!result.valid() && result.steps().isEmpty()) {
            travels.refuse(played.move());
        }
        addSteps(result.steps().size());
        score.showLabels();
        BoardTransitions.changeTo(timeline, played.after());
        OutcomeAnimator.announce(timeline, played);
        return timeline.build();
    }

    /** The board at rest after the first steps of the move. */
    Frame after(int steps) {
        addSteps(steps);
        return timeline.build().at(Double.POSITIVE_INFINITY);
    }

    private void addSteps(int count) {
        for (int i = 0; i < count; i++) {
            double start = timeline.now();
            timeline.startStep();
            add(played.result().steps().get(i));
            for (Change change : played.result().changes().get(i)) {
                pieces.add(change);
                score.add(change, start);
            }
        }
    }

    private void add(Step step) {
        if (step instanceof Step.Swap swap) {
            travels.swap(swap);
            detonations.swapped(swap);
        } else if (step instanceof Step.SwapBack back) {
            travels.swapBack(back);
        } else if (step instanceof Step.Rotate rotate) {
            travels.rotate(rotate);
        } else if (step instanceof Step.Shift shift) {
            travels.carry(shift.moves());
        } else if (step instanceof Step.Conveyor belts) {
            travels.carry(belts.shifts());
        } else if (step instanceof Step.Shuffle shuffle) {
            travels.shuffle(shuffle);
        } else if (step instanceof Step.Fall fall) {
            falls.fall(fall);
            detonations.settle();
        } else if (step instanceof Step.Tap tap) {
            clears.tap(tap);
        } else if (step instanceof Step.Path path) {
            clears.path(path);
        } else if (step instanceof Step.CascadeStart round) {
            clears.startRound(round.depth());
        } else if (step instanceof Step.Match match) {
            clears.match(match);
        } else if (step instanceof Step.Clear clear) {
            clear.blocks().forEach(clears::clear);
        } else if (step instanceof Step.IngredientExit exit) {
            clears.exit(exit);
        } else if (step instanceof Step.Detonate detonate) {
            detonations.detonate(detonate);
        } else if (step instanceof Step.Explode explode) {
            detonations.explode(explode);
        } else if (step instanceof Step.SpecialSpawn spawn && spawn.fromShape() == null) {
            detonations.convert(spawn);
        } else if (step instanceof Step.SpecialSpawn spawn) {
            clears.gatherMatch(spawn.at());
        } else if (step instanceof Step.Merge merge) {
            clears.gatherMatch(merge.at());
        } else if (step instanceof Step.React react) {
            reactions.react(react);
        } else if (step instanceof Step.WallDamage damage) {
            damage.hits().forEach(pieces::crackWall);
        } else if (step instanceof Step.Uncover uncover) {
            pieces.uncover(uncover);
        } else if (step instanceof Step.WinBonus bonus) {
            score.winBonus(bonus);
            detonations.startFinale();
        } else if (step instanceof Step.GameOver over) {
            OutcomeAnimator.showCause(timeline, over.reason());
        }
    }
}
