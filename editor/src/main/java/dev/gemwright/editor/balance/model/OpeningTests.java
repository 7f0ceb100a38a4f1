package dev.gemwright.editor.balance.model;

import dev.gemwright.editor.measure.Trials;
import dev.gemwright.editor.tools.LevelSettings;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.sim.OpeningWinRate;
import dev.gemwright.engine.sim.Rate;
import dev.gemwright.engine.sim.Results;
import dev.gemwright.engine.sim.Trial;
import java.util.Collection;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.stream.LongStream;
import javafx.collections.FXCollections;
import javafx.collections.ObservableMap;
import org.jspecify.annotations.Nullable;

/** The win rates from the opening boards that have been tested, for one level and bot at a time. */
public final class OpeningTests {
    public static final int SEEDS = 30;
    public static final int GAMES = 100;

    private final BalanceModel model;
    private final ObservableMap<Long, Rate> rates = FXCollections.observableHashMap();
    private @Nullable Trial tested;

    public OpeningTests(BalanceModel model) {
        this.model = model;
        model.report().subscribe(report -> report.ifPresent(this::follow));
    }

    public ObservableMap<Long, Rate> rates() {
        return rates;
    }

    /** Tests the first seeds, from the level's own on, that have not been tested. */
    public void testMore(LevelResults report) {
        Trial trial = report.results().trial();
        List<Long> seeds = LongStream.range(0, Results.RECORDED)
                .mapToObj(game -> (trial.seed() + game) & Limits.MAX_SEED)
                .filter(seed -> !rates.containsKey(seed))
                .limit(SEEDS)
                .toList();
        int before = rates.size();
        String text = "Playing " + Wording.counted(seeds.size(), "opening") + " " + GAMES
                + " times each, with other refills…";
        DoubleSupplier progress = () -> (rates.size() - before) / Math.max(1.0, seeds.size());
        model.jobs.start(text, progress, onUi -> {
            for (long seed : seeds) {
                Rate rate = OpeningWinRate.winRate(trial, seed, GAMES, Trials.threads());
                onUi.accept(() -> rates.put(seed, rate));
            }
            onUi.accept(() -> model.jobs.finish(Jobs.Message.done(summary())));
        });
    }

    private String summary() {
        Collection<Fairness> verdicts = Fairness.of(rates).values();
        long harder = verdicts.stream().filter(Fairness.HARDER::equals).count();
        long easier = verdicts.stream().filter(Fairness.EASIER::equals).count();
        return "Of " + Wording.counted(rates.size(), "opening") + ", "
                + (harder + easier == 0
                        ? "none differs from the rest by more than luck explains."
                        : harder + " harder and " + easier + " easier than luck explains.");
    }

    // The level's own seed changes no other seed's opening.
    private void follow(LevelResults report) {
        Trial trial = report.results().trial();
        Trial unseeded = Trial.of(LevelSettings.configure(trial.level(), config -> config.seed(0)), trial.bot());
        if (!unseeded.equals(tested)) {
            tested = unseeded;
            rates.clear();
        }
    }
}
