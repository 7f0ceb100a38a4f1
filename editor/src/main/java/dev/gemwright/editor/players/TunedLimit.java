package dev.gemwright.editor.players;

import dev.gemwright.editor.document.Target;
import dev.gemwright.engine.sim.Estimate;
import dev.gemwright.engine.sim.Results;
import dev.gemwright.engine.sim.Simulation;
import dev.gemwright.engine.sim.Trial;
import dev.gemwright.engine.sim.Tuning;
import java.util.Collections;
import java.util.Comparator;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;

/** The limit that comes nearest a target: for the bot or, where there is a {@code predicted} win rate, for the players. */
public record TunedLimit(Tuning.Limit limit, Optional<Prediction> predicted) {
    /** As {@link Tuning#moveLimit}, which it is unless there is a calibration. */
    public static TunedLimit of(
            Trial trial,
            Target target,
            Optional<Calibration> calibration,
            int games,
            int threads,
            Consumer<Simulation> watcher)
            throws InterruptedException {
        if (calibration.isEmpty()) {
            return new TunedLimit(Tuning.moveLimit(trial, target.winRate(), games, threads, watcher), Optional.empty());
        }
        // The search starts where the bot is on target, and doubles its step until it has passed the target; then it
        // halves the gap.
        Tuning.Limit forBot = Tuning.moveLimit(trial, target.winRate(), Math.min(games, 200), threads, watcher);
        NavigableMap<Integer, Prediction> tried = new TreeMap<>();
        int tooFew = 0;
        int enough = Tuning.WIDEST + 1;
        for (int moves = Math.max(1, Math.min(Tuning.WIDEST, forBot.moves())), step = 2;
                enough - tooFew > 1;
                step *= 2) {
            Prediction prediction = calibration.get().predict(Tuning.withLimit(trial.level(), moves), threads);
            tried.put(moves, prediction);
            boolean reaches = prediction.value() >= target.winRate();
            tooFew = reaches ? tooFew : moves;
            enough = reaches ? moves : enough;
            moves = tooFew == 0
                    ? Math.max(1, moves - step)
                    : enough > Tuning.WIDEST ? Math.min(Tuning.WIDEST, moves + step) : (tooFew + enough) / 2;
        }
        Map.Entry<Integer, Prediction> nearest = Collections.min(
                tried.entrySet(),
                Comparator.comparingDouble(entry -> Math.abs(entry.getValue().value() - target.winRate())));
        Results confirmed = Tuning.confirm(trial, nearest.getKey(), games, threads, watcher);
        return new TunedLimit(
                new Tuning.Limit(nearest.getKey(), enough <= Tuning.WIDEST, tried.lastKey(), confirmed),
                Optional.of(nearest.getValue()));
    }

    /** The win rate that the target is for. */
    public Estimate judged() {
        return predicted.isPresent() ? predicted.get() : limit.rate();
    }

    /** A level that nobody is seen to win meets no target, however wide its tolerance. */
    public boolean meets(Target target) {
        return limit.rate().hits() > 0 && target.verdict(judged()) == Target.Verdict.ON_TARGET;
    }
}
