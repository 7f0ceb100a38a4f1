package dev.gemwright.editor.players;

import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.GoalState;
import dev.gemwright.engine.model.Keyword;
import dev.gemwright.engine.sim.Bot;
import dev.gemwright.engine.sim.Rate;
import dev.gemwright.engine.sim.Results;
import dev.gemwright.engine.sim.Simulation;
import dev.gemwright.engine.sim.Trial;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** What the bots measure of a level for a {@link Calibration}. Each is a share that rises as the level gets easier. */
public enum BotMeasure implements Keyword {
    CASUAL("The casual bot’s win rate"),
    CASUAL_FEWER("The casual bot’s win rate with a quarter fewer moves"),
    CASUAL_MORE("The casual bot’s win rate with a quarter more moves"),
    GREEDY("The greedy bot’s win rate"),
    RANDOM("The random bot’s win rate"),
    MOVES_LEFT("The share of its moves that the casual bot has left"),
    GOAL_PROGRESS("The share of the goals that the casual bot gets done");

    private static final int GAMES = 1_000;

    public final String words;

    BotMeasure(String words) {
        this.words = words;
    }

    /**
     * Plays a level that has goals, from its own seed, so that the same level always gets the same figures.
     *
     * @param beforeGame may hold a thread up
     * @throws BoardException if it cannot be dealt
     */
    public static Map<BotMeasure, Rate> of(Level level, int threads, Runnable beforeGame) throws InterruptedException {
        return of(level, GAMES, threads, beforeGame);
    }

    /** As above, from this many games of the casual bot, and half as many of each of the others. */
    public static Map<BotMeasure, Rate> of(Level level, int games, int threads, Runnable beforeGame)
            throws InterruptedException {
        Trial trial = Trial.of(level, Bot.CASUAL);
        int limit = trial.limit();
        int quarter = Math.max(1, (limit + 2) / 4);
        Results casual = new Simulation(
                        trial.withHorizon(trial.hasLimit() ? limit + quarter : limit), threads, beforeGame)
                .playTo(games);
        Map<BotMeasure, Rate> measures = new EnumMap<>(BotMeasure.class);
        measures.put(CASUAL, casual.winRate());
        measures.put(CASUAL_FEWER, casual.winRateAt(Math.max(0, limit - quarter)));
        measures.put(CASUAL_MORE, casual.winRateAt(limit + quarter));
        for (BotMeasure measure : List.of(GREEDY, RANDOM)) {
            Trial other =
                    Trial.of(level, measure == GREEDY ? Bot.GREEDY : Bot.RANDOM).withHorizon(0);
            measures.put(
                    measure,
                    new Simulation(other, threads, beforeGame).playTo(games / 2).winRate());
        }
        long movesLeft = IntStream.rangeClosed(0, limit)
                .mapToLong(moves -> casual.winsIn(moves) * (limit - moves))
                .sum();
        measures.put(MOVES_LEFT, new Rate(movesLeft / Math.max(1, limit), games));
        List<GoalState> goals = level.createBoard().goals();
        double undone = IntStream.range(0, goals.size())
                .mapToDouble(goal -> Math.min(
                        games,
                        (double) casual.goalLeft(goal)
                                / (double) Math.max(1, goals.get(goal).remaining())))
                .average()
                .orElse(games);
        measures.put(GOAL_PROGRESS, new Rate(games - Math.round(undone), games));
        return measures;
    }

    /** The log of the odds, with half a game added to each side so that 0 and 1 have one. */
    static double logOdds(Rate rate) {
        return Math.log(((double) rate.hits() + 0.5) / ((double) (rate.games() - rate.hits()) + 0.5));
    }
}
