package dev.gemwright.editor.balance.model;

import dev.gemwright.editor.document.GoalCounts;
import dev.gemwright.editor.document.LimitUnit;
import dev.gemwright.editor.document.Target;
import dev.gemwright.editor.measure.RateWords;
import dev.gemwright.editor.measure.Trials;
import dev.gemwright.editor.players.Calibration;
import dev.gemwright.editor.players.TunedLimit;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.WinBonus;
import dev.gemwright.engine.sim.Results;
import dev.gemwright.engine.sim.Simulation;
import dev.gemwright.engine.sim.StarSuggestion;
import dev.gemwright.engine.sim.Trial;
import dev.gemwright.engine.sim.Tuning;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;

/** Sets the limit, of moves or of time, and the stars from fresh games, each as one undo step. */
public record Tuner(BalanceModel model) {
    private static final int GAMES = 1_000;

    /** What a level with no target is tuned for. */
    private static final Target USUAL = new Target(50);

    public static Target aimOf(Level level) {
        return Target.of(level).orElse(USUAL);
    }

    public void setLimit(Level level) {
        Target aim = aimOf(level);
        Trial trial = trialOf(level);
        List<Simulation> batches = new CopyOnWriteArrayList<>();
        Optional<Calibration> calibration = model.document().getValue().flatMap(model.live.players::forTargetOf);
        model.jobs.start(
                "Finding the " + LimitUnit.of(level).limitName + " for " + aim.winPercent()
                        + " %, and confirming it on fresh seeds…",
                // The number of batches is not known ahead, but there are at least two.
                () -> batches.stream().mapToDouble(Tuner::done).sum() / Math.max(2, batches.size()),
                onUi -> {
                    TunedLimit tuned = TunedLimit.of(trial, aim, calibration, GAMES, Trials.threads(), batches::add);
                    onUi.accept(() -> apply(level, aim, tuned));
                });
    }

    public void suggestStars(Level level) {
        Trial trial = trialOf(level);
        Simulation simulation = new Simulation(trial.withHorizon(trial.limit()), Trials.threads());
        model.jobs.start("Scoring " + Wording.counted(GAMES, "game") + "…", () -> done(simulation), onUi -> {
            Results results = simulation.playTo(GAMES);
            onUi.accept(() -> applyStars(results));
        });
    }

    private void apply(Level level, Target aim, TunedLimit tuned) {
        Tuning.Limit limit = tuned.limit();
        LimitUnit unit = LimitUnit.of(level);
        boolean onTarget = aim.verdict(tuned.judged()) == Target.Verdict.ON_TARGET;
        if (!limit.reached() && !onTarget) {
            model.jobs.finish(Jobs.Message.trouble("No " + unit.limitName + " gives " + aim.winPercent() + " %: "
                    + (tuned.predicted().isPresent() ? "players are predicted to win " : "the bot wins ")
                    + RateWords.percent(tuned.judged().value()) + " at best, so the level is unchanged."));
            return;
        }
        Integer before = LimitUnit.limitOf(level);
        model.jobs.clear();
        model.setLimit(limit.value());
        String change = before == null
                ? "Move limit set to "
                : before == limit.value()
                        ? "The " + unit.limitName + " stays at "
                        : Wording.capital(unit.limitName) + " changed from " + unit.brief(before) + " to ";
        String text = change + unit.brief(limit.value()) + ". "
                + tuned.predicted()
                        .map(rate -> RateWords.PREDICTED + ": " + RateWords.rate(rate) + ". ")
                        .orElse("") + "On " + Wording.number(GAMES) + " fresh seeds the bot wins "
                + RateWords.rate(limit.rate()) + unit.pace() + ".";
        model.jobs.finish(onTarget ? Jobs.Message.done(text) : Jobs.Message.trouble(text + " No limit comes nearer."));
    }

    private void applyStars(Results results) {
        StarSuggestion suggestion = StarSuggestion.from(results);
        model.jobs.clear();
        model.edit("Suggest stars", suggestion::applyTo);
        long wins = results.winRate().hits();
        String stars = suggestion.stars().stream().map(Wording::number).collect(Collectors.joining(" · "));
        String source = wins > 0
                ? "the scores of " + Wording.counted(wins, "win")
                : "the scores of all games, since none was won";
        model.jobs.finish(Jobs.Message.done("Stars set to " + stars + ", from " + source + "."
                + bonusChange(results.trial().level(), suggestion.bonus())));
    }

    private static String bonusChange(Level level, WinBonus now) {
        WinBonus before = level.config().winBonus();
        if (now.equals(before)) {
            return "";
        }
        return (before.pointsPerMove() == 0 ? " Added a win bonus of " : " Raised the win bonus to ")
                + Wording.number(now.pointsPerMove())
                + " points for " + LimitUnit.of(level).eachLeft() + ", so that quicker wins earn more stars.";
    }

    // Any edit corrects a miscounted goal, so the games are of the level as the edit will leave it.
    private Trial trialOf(Level level) {
        return Trials.of(GoalCounts.recount(level), model.bot());
    }

    private static double done(Simulation simulation) {
        return Math.min(1, (double) simulation.begun() / GAMES);
    }
}
