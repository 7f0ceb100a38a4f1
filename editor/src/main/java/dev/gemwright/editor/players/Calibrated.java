package dev.gemwright.editor.players;

import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.sim.Rate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/**
 * A calibration with what it makes of the levels that it was fitted to.
 *
 * @param misses those levels, the one that it misses most first
 */
public record Calibrated(Calibration calibration, List<Miss> misses) {
    /** A level's players, beside the prediction of a model that never saw them. */
    public record Miss(KnownLevels.Known level, Rate players, Rate bot, double heldOut) {
        /** Above 0, players win more often than predicted. */
        public double error() {
            return players.value() - heldOut;
        }
    }

    /** Has the bots measure a level, or finds that it cannot be dealt. */
    public interface Measurer {
        Optional<Map<BotMeasure, Rate>> measure(KnownLevels.Known level) throws InterruptedException;
    }

    /** There is too little data. The message says how little. */
    public static final class TooLittleData extends Exception {
        private static final long serialVersionUID = 1;

        TooLittleData(String message) {
            super(message);
        }
    }

    /** Fits the levels that have enough attempts. No bot plays unless there are enough of those. */
    public static Calibrated of(
            List<KnownLevels.Known> levels, Function<KnownLevels.Known, Rate> players, Measurer measurer)
            throws InterruptedException, TooLittleData {
        List<KnownLevels.Known> played = usable(levels, players);
        require(played.size());
        Map<KnownLevels.Known, CalibrationFit.Sample> samples = new LinkedHashMap<>();
        for (KnownLevels.Known level : played) {
            measurer.measure(level)
                    .ifPresent(
                            measures -> samples.put(level, new CalibrationFit.Sample(measures, players.apply(level))));
        }
        require(samples.size());
        CalibrationFit fit = CalibrationFit.of(List.copyOf(samples.values()));
        List<Miss> misses = new ArrayList<>();
        samples.forEach((level, sample) -> misses.add(new Miss(
                level,
                sample.players(),
                Objects.requireNonNull(sample.measures().get(BotMeasure.CASUAL)),
                fit.heldOut().get(misses.size()))));
        misses.sort(Comparator.comparingDouble(miss -> -Math.abs(miss.error())));
        return new Calibrated(fit.calibration(), misses);
    }

    /** The levels that a calibration would learn from. */
    public static List<KnownLevels.Known> usable(
            List<KnownLevels.Known> levels, Function<KnownLevels.Known, Rate> players) {
        return Lists.filtered(
                levels,
                level -> !level.level().config().goals().isEmpty() && CalibrationFit.isEnough(players.apply(level)));
    }

    private static void require(int levels) throws TooLittleData {
        Optional<String> refusal = CalibrationFit.refusal(levels);
        if (refusal.isPresent()) {
            throw new TooLittleData(refusal.get());
        }
    }
}
