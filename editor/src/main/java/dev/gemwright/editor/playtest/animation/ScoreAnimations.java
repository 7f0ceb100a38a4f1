package dev.gemwright.editor.playtest.animation;

import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.journal.MatchEvent;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.GoalType;
import dev.gemwright.engine.model.MatchShape;
import dev.gemwright.engine.model.Scoring;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Spreads a move's points and goal progress, which the journal gives only as totals, over the moments that earn them. */
final class ScoreAnimations {
    private static final List<String> CHEERS = List.of("Nice!", "Great!", "Brilliant!");
    private static final int ROUNDS_PER_CHEER = 3;
    private static final double BONUS_SECONDS = 0.9;

    private final Script script;
    private final Scoring scoring;
    private final List<Purse> purses = new ArrayList<>();
    private final Map<XY, Purse> purseOfCell = new HashMap<>();
    private long multiplier = 1;

    ScoreAnimations(Script script, Scoring scoring) {
        this.script = script;
        this.scoring = scoring;
    }

    void startRound(int depth) {
        multiplier = depth + 1L;
        purseOfCell.clear();
        int cheer = depth / ROUNDS_PER_CHEER - 1;
        if (depth % ROUNDS_PER_CHEER == 0 && cheer >= 0 && cheer < CHEERS.size()) {
            script.announce(CHEERS.get(cheer), script.beat());
        }
    }

    void match(MatchEvent match, double time) {
        long extra = Math.max(0, match.length() - 2);
        long bonus = match.shape() == MatchShape.GROUP
                ? scoring.groupFactor() * extra * extra
                : scoring.shapes().getOrDefault(match.shape(), 0);
        earn(open(match.pivot(), match.color(), match.cells(), time), bonus, time);
    }

    void detonation(Step.Detonate step, double time) {
        open(step.cells().size() == 1 ? step.cells().get(0) : step.at(), Pen.WHITE, step.cells(), time);
    }

    void cleared(Step.Cleared cleared, double time) {
        Block block = cleared.block();
        Purse purse = purseOfCell.get(cleared.at());
        earn(purse != null ? purse : open(cleared.at(), block.color(), List.of(), time), scoring.perBlock(), time);
        script.count(time, tally -> tally.counted(goal -> counts(goal, block), 1));
    }

    /** Counts a layer, an overlay or an ingredient. */
    void removed(GoalType type, String label, double time) {
        script.count(
                time,
                tally -> tally.counted(
                        goal -> goal.type() == type && goal.label().equals(label), 1));
    }

    /** Counts the bonus up, a move at a time. */
    void winBonus(Step.WinBonus bonus) {
        double time = script.beat();
        script.announce("Bonus +" + Wording.number(bonus.points()), time);
        int parts = Math.min(bonus.movesLeft(), 20);
        for (int part = 0; part < parts; part++) {
            long points = bonus.points() * (part + 1) / parts - bonus.points() * part / parts;
            script.count(time + BONUS_SECONDS * part / parts, tally -> tally.scored(points));
        }
        script.pause(BONUS_SECONDS);
    }

    /** Floats the points of each match and detonation; call it after the last step. */
    void showPoints() {
        Map<XY, Purse> latest = new HashMap<>();
        List<Purse> shown = new ArrayList<>();
        for (Purse purse : purses) {
            // Numbers side by side at one time would hide each other.
            Purse under = IntStream.of(0, -1, 1)
                    .mapToObj(dx -> latest.get(purse.at.plus(dx, 0)))
                    .filter(other -> other != null && Math.abs(purse.time - other.time) < 0.3)
                    .findFirst()
                    .orElse(null);
            if (under != null) {
                under.points += purse.points;
            } else {
                latest.put(purse.at, purse);
                shown.add(purse);
            }
        }
        for (Purse purse : shown) {
            if (purse.points > 0) {
                double size = Math.min(0.7, 0.22 + 0.13 * Math.log10((double) purse.points));
                script.caption("+" + purse.points, purse.at, size, purse.color, purse.time);
            }
        }
    }

    private static boolean counts(GoalDef goal, Block block) {
        return switch (goal.type()) {
            case CLEAR_COLOR -> goal.color() == block.color();
            case CLEAR_TAGGED -> block.tags().contains(goal.label());
            case FIRE_SPECIALS -> block.special() != null;
            default -> false;
        };
    }

    private Purse open(XY at, int color, List<XY> cells, double time) {
        Purse purse = new Purse(at, color, time);
        purses.add(purse);
        cells.forEach(cell -> purseOfCell.put(cell, purse));
        return purse;
    }

    private void earn(Purse purse, long base, double time) {
        long points = base * multiplier;
        purse.points += points;
        purse.time = Math.max(purse.time, time);
        script.count(time, tally -> tally.scored(points));
    }

    /** The points that float up as one number. */
    private static final class Purse {
        final XY at;
        final int color;
        double time;
        long points;

        Purse(XY at, int color, double time) {
            this.at = at;
            this.color = color;
            this.time = time;
        }
    }
}
