package dev.gemwright.engine.rules.turn;

import dev.gemwright.engine.model.Tutorial;
import dev.gemwright.engine.rules.state.Progress;
import dev.gemwright.engine.rules.state.RuleCounters;
import dev.gemwright.engine.rules.state.State;

/** Has a tutorial's moves draw from its own seed, and the rest of the game from the game's. That waits in two counters, so that snapshots keep it. */
final class TutorialSeeds {
    private final Progress progress;
    private final Tutorial tutorial;
    private final int steps;

    TutorialSeeds(State state) {
        progress = state.progress;
        tutorial = state.config.tutorial();
        steps = tutorial.steps().size();
    }

    long ofDeal(long gameSeed) {
        return steps == 0 ? gameSeed : tutorial.seed();
    }

    void dealt(long gameSeed) {
        if (steps > 0) {
            keep(gameSeed);
        }
    }

    void moveEnded() {
        if (progress.moveCount == steps) {
            RuleCounters counters = progress.counters;
            progress.rng.seed(
                    (long) counters.get(counters.slot("seedHigh")) << 16 | counters.get(counters.slot("seedLow")));
            keep(0);
        }
    }

    private void keep(long seed) {
        progress.counters.set(progress.counters.slot("seedHigh"), (int) (seed >> 16) & 0xFFFF);
        progress.counters.set(progress.counters.slot("seedLow"), (int) seed & 0xFFFF);
    }
}
