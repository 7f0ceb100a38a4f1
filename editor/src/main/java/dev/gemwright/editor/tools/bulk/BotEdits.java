package dev.gemwright.editor.tools.bulk;

import dev.gemwright.editor.document.LimitUnit;
import dev.gemwright.editor.document.Target;
import dev.gemwright.editor.players.Calibration;
import dev.gemwright.editor.players.TunedLimit;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.sim.Simulation;
import dev.gemwright.engine.sim.StarSuggestion;
import dev.gemwright.engine.sim.Trial;
import java.util.Optional;
import java.util.function.Function;

/**
 * The bulk edits that a bot has to play for.
 *
 * @param trial says which games to play of a level
 * @param calibration what the targets are for, if not for the bot
 */
public record BotEdits(Function<Level, Trial> trial, Optional<Calibration> calibration, int games, int threads) {
    /** Sets the limit, of moves or of time, that puts a level on its target. */
    public BulkEdit tune() {
        return (level, place) -> {
            Target target = Target.of(level)
                    .orElseThrow(
                            () -> new BulkEdit.NotForLevel(Target.fault(level).orElse("it has no target")));
            if (level.config().goals().isEmpty()) {
                throw new BulkEdit.NotForLevel("it has no goals");
            }
            TunedLimit tuned = TunedLimit.of(trial.apply(level), target, calibration, games, threads, batch -> {});
            if (!tuned.meets(target)) {
                throw new BulkEdit.NotForLevel("no " + LimitUnit.of(level).limitName + " puts it on target");
            }
            return tuned.limit().applyTo(level);
        };
    }

    /** Sets a level's stars, and the win bonus that they need. */
    public BulkEdit stars() {
        return (level, place) -> {
            Simulation simulation = new Simulation(trial.apply(level).withHorizon(0), threads);

            return StarSuggestion.from(simulation.playTo(games)).applyTo(level);
        };
    }
}
