package dev.gemwright.editor.playtest.animation;

import dev.gemwright.editor.playtest.session.PlayedMove;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.Scoring;

/** Writes the script of one move, by handing each step of its journal to the part that knows its look. */
final class Choreographer {
    private final PlayedMove turn;
    private final Script script;
    private final ScoreAnimations score;
    private final Travels travels;
    private final Falls falls;
    private final HitAnimations hits;
    private final Detonations detonations;
    private final Changes changes;

    Choreographer(PlayedMove turn, Scoring scoring) {
        this.turn = turn;
        script = new Script(turn.before());
        score = new ScoreAnimations(script, scoring);
        travels = new Travels(script);
        falls = new Falls(script);
        hits = new HitAnimations(script, score);
        detonations = new Detonations(script, score, hits);
        changes = new Changes(script, hits);
        Tally last = Tally.of(turn.after());
        script.count(0, tally -> new Tally(tally.score(), last.moveCount(), last.movesLeft(), tally.goals()));
    }

    Animation write() {
        if (!turn.result().valid() && turn.result().steps().isEmpty()) {
            travels.refuse(turn.move());
        }
        turn.result().steps().forEach(this::write);
        score.showPoints();
        script.count(script.beat(), tally -> Tally.of(turn.after()));
        Finale.write(script, turn);
        return script.finish();
    }

    /** The board at rest after the first steps of the move. */
    Frame after(int steps) {
        turn.result().steps().subList(0, steps).forEach(this::write);
        return script.finish().at(Double.POSITIVE_INFINITY);
    }

    private void write(Step step) {
        if (step instanceof Step.Swap swap) {
            travels.swap(swap.a(), swap.b());
            detonations.swapped(swap);
        } else if (step instanceof Step.SwapBack back) {
            travels.swapBack(back.a(), back.b());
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
        } else if (step instanceof Step.Tap tap) {
            hits.tap(tap);
        } else if (step instanceof Step.Path path) {
            hits.path(path);
        } else if (step instanceof Step.CascadeStart round) {
            hits.startRound(round.depth());
        } else if (step instanceof Step.Match match) {
            hits.match(match);
        } else if (step instanceof Step.OverlayDamage damage) {
            damage.hits().forEach(hits::crackOverlay);
        } else if (step instanceof Step.CellLayerDamage damage) {
            damage.hits().forEach(hits::crackLayer);
        } else if (step instanceof Step.BlockDamage damage) {
            damage.hits().forEach(hits::crackBlock);
        } else if (step instanceof Step.Clear clear) {
            clear.blocks().forEach(hits::clear);
        } else if (step instanceof Step.IngredientExit exit) {
            hits.exit(exit);
        } else if (step instanceof Step.Detonate detonate) {
            detonations.detonate(detonate);
        } else if (step instanceof Step.Explode explode) {
            detonations.explode(explode);
        } else if (step instanceof Step.GameOver over) {
            detonations.gameOver(over, turn.after());
        } else if (step instanceof Step.WinBonus bonus) {
            score.winBonus(bonus);
        } else if (step instanceof Step.SpecialSpawn spawn) {
            detonations.convert(spawn);
            changes.special(spawn);
        } else if (step instanceof Step.Merge merge) {
            changes.merge(merge);
        } else if (step instanceof Step.TierUp tierUp) {
            tierUp.hits().forEach(changes::raise);
        } else if (step instanceof Step.Paint paint) {
            changes.paint(paint);
        } else if (step instanceof Step.Spread spread) {
            changes.spread(spread);
        } else if (step instanceof Step.BombTick tick) {
            changes.tick(tick);
        } else {
            throw new IllegalArgumentException("no animation for the step " + step.type());
        }
    }
}
