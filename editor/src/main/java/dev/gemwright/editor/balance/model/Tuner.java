package dev.gemwright.editor.balance.model;

import dev.gemwright.editor.document.GoalCounts;
import dev.gemwright.editor.document.Target;
import dev.gemwright.editor.measure.RateWords;
import dev.gemwright.editor.measure.Trials;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.WinBonus;
import dev.gemwright.engine.sim.Results;
import dev.gemwright.engine.sim.Simulation;
import dev.gemwright.engine.sim.StarSuggestion;
import dev.gemwright.engine.sim.Trial;
import dev.gemwright.engine.sim.Tuning;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;

/** Sets the move limit and the stars from fresh games, each as one undo step. */
public record Tuner(BalanceModel model) {
    private static final int GAMES = 1_000;

    /** What a level with no target is tuned for. */
    private static final Target USUAL = new Target(50);

    public static Target aimOf(Level level) {
        return Target.of(level).orElse(USUAL);
    }

    public void setMoveLimit(Level level) {
        Target aim = aimOf(level);
        Trial trial = trialOf(level);
        List<Simulation> batches = new CopyOnWriteArrayList<>();
        model.jobs.start(
                "Finding the move limit for " + aim.winPercent() + " %, and confirming it on fresh seeds…",
                // The number of batches is not known ahead, but there are at least two.
                () -> batches.stream().mapToDouble(Tuner::done).sum() / Math.max(2, batches.size()),
                onUi -> {
                    Tuning.Limit limit = Tuning.moveLimit(trial, aim.winRate(), GAMES, Trials.threads(), batches::add);
                    onUi.accept(() -> apply(level, aim, limit));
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

    private void apply(Level level, Target aim, Tuning.Limit limit) {
        boolean onTarget = aim.verdict(limit.rate()) == Target.Verdict.ON_TARGET;
        if (!limit.reached() && !onTarget) {
            model.jobs.finish(Jobs.Message.trouble("No move limit gives " + aim.winPercent() + " %: the bot wins "
                    + RateWords.percent(limit.rate().value()) + " at best, so the level is unchanged."));
            return;
        }
        Integer before = level.config().moveLimit();
        model.jobs.clear();
        model.setMoveLimit(limit.moves());
        String change = before == null
                ? "Move limit set to "
                : before == limit.moves() ? "The move limit stays at " : "Move limit changed from " + before + " to ";
        String text = change + limit.moves() + ". On " + Wording.number(GAMES) + " fresh seeds the bot wins "
                + RateWords.rate(limit.rate()) + ".";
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
                + bonusChange(results.trial().level().config().winBonus(), suggestion.bonus())));
    }

    private static String bonusChange(WinBonus before, WinBonus now) {
        if (now.equals(before)) {
            return "";
        }
        return (before.pointsPerMove() == 0 ? " Added a win bonus of " : " Raised the win bonus to ")
                + Wording.number(now.pointsPerMove())
                + " points for each move left, so that quicker wins earn more stars.";
    }

    // Any edit corrects a miscounted goal, so the games are of the level as the edit will leave it.
    private Trial trialOf(Level level) {
        return Trials.of(GoalCounts.recount(level), model.bot());
    }

    private static double done(Simulation simulation) {
        return Math.min(1, (double) simulation.begun() / GAMES);
    }
}
