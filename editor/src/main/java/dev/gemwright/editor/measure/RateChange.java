package dev.gemwright.editor.measure;

import dev.gemwright.engine.sim.GameRecord;
import dev.gemwright.engine.sim.Rate;
import dev.gemwright.engine.sim.Results;

/** The win rates of two versions of a level, over the same seeds. */
public record RateChange(Rate before, Rate now) {
    /** Compares as many games as both have played. Their trials must start from one seed. */
    static RateChange between(Results before, Results now) {
        if (before.games() == now.games()) {
            return new RateChange(before.winRate(), now.winRate());
        }
        int shared = Math.min(before.records().size(), now.records().size());
        return new RateChange(first(before, shared), first(now, shared));
    }

    /** From -1 to 1; above 0 the level has become easier. */
    public double value() {
        return now.value() - before.value();
    }

    /** Whether it is more than luck: the 95 % interval of the difference, by Newcombe's method, leaves out 0. */
    public boolean isClear() {
        Rate higher = value() > 0 ? now : before;
        Rate lower = value() > 0 ? before : now;
        return Math.abs(value()) > Math.hypot(higher.value() - higher.low(), lower.high() - lower.value());
    }

    private static Rate first(Results results, int games) {
        return new Rate(
                results.records().stream().limit(games).filter(GameRecord::won).count(), games);
    }
}
