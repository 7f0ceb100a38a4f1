package dev.gemwright.editor.balance.model;

import dev.gemwright.editor.measure.Trials;
import dev.gemwright.editor.ui.LatestWork;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.sim.Results;
import dev.gemwright.engine.sim.Simulation;
import dev.gemwright.engine.sim.Trial;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Games of a level with no goals. The live results leave it out, as it has no win rate, but it does have scores. */
final class ScoreGames {
    private static final int GAMES = 1_000;

    private final LatestWork work = new LatestWork("score-games");
    private final Runnable onPlayed;
    private @Nullable Trial asked;
    private Optional<Results> results = Optional.empty();

    ScoreGames(Runnable onPlayed) {
        this.onPlayed = onPlayed;
    }

    /** Empty until they are played, which the first call starts; and for good if the level cannot be dealt. */
    Optional<Results> of(Trial trial) {
        if (!trial.equals(asked)) {
            asked = trial;
            results = Optional.empty();
            work.<Optional<Results>>stream(publish -> publish.accept(play(trial)), played -> {
                results = played;
                onPlayed.run();
            });
        }
        return results;
    }

    void stop() {
        work.cancel();
        asked = null;
    }

    private static Optional<Results> play(Trial trial) throws InterruptedException {
        try {
            return Optional.of(new Simulation(trial.withHorizon(trial.limit()), Trials.threads()).playTo(GAMES));

        } catch (BoardException cannotDeal) {
            return Optional.empty();
        }
    }
}
