package dev.gemwright.editor.draft;

import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.editor.players.BotMeasure;
import dev.gemwright.editor.players.Calibration;
import dev.gemwright.editor.players.Prediction;
import dev.gemwright.editor.tools.LevelSettings;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.check.Problem;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.sim.Bot;
import dev.gemwright.engine.sim.Rate;
import dev.gemwright.engine.sim.Results;
import dev.gemwright.engine.sim.Simulation;
import dev.gemwright.engine.sim.StarSuggestion;
import dev.gemwright.engine.sim.Trial;
import dev.gemwright.engine.sim.Tuning;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Takes one design through ever costlier tests, so that a poor one is dropped after few games. It works on one thread. */
final class Candidate {
    private static final int SCREEN_GAMES = 24;
    private static final int TUNING_GAMES = 200;
    private static final int CONFIRMING_GAMES = 600;
    private static final int RANDOM_GAMES = 80;
    private static final int EXPERT_GAMES = 20;
    /** What one of the expert's moves costs, in moves of the casual bot. */
    private static final int EXPERT_COST = 25;
    /** The search deals from here on. A level's own seed, from which it is confirmed, is lower by more than any run of games. */
    private static final long SEARCH_SEEDS = 1L << 30;
    /** By how much a rough figure, and then the confirmed one, may miss the target. */
    private static final double ROUGH_MISS = 0.08;

    private static final double MISS = 0.05;
    /** By how much the expert must win more often than the random bot. */
    private static final double SKILL_LEAD = 0.2;

    /** The moves that a player must have to choose from at the start, on average over a few deals. */
    private static final int FIRST_MOVES = 3;

    private static final int DEALS = 4;
    private static final double MOST_SHUFFLED = 0.3;

    private final Brief brief;
    private final Surroundings surroundings;
    private final Predicate<Level> isNovel;
    private final long seed;
    private final double target;
    private long movesPlayed;

    /** A level's win rate by its limit. */
    private interface Curve {
        double at(int moves) throws InterruptedException;
    }

    Candidate(Brief brief, Surroundings surroundings, Predicate<Level> isNovel, long seed) {
        this.brief = brief;
        this.surroundings = surroundings;
        this.isNovel = isNovel;
        this.seed = seed;
        target = brief.aim().target().winRate();
    }

    /** The work done so far, which unlike time is the same on every machine. */
    long movesPlayed() {
        return movesPlayed;
    }

    /** Weakens or strengthens the design until a limit in the brief's range can meet the target, and then tunes it. */
    Draft develop() throws Rejection, InterruptedException {
        int weakest = 0;
        int strongest = Composer.STRONGEST;
        for (int strength = Composer.MIDDLING; ; strength = (weakest + strongest) / 2) {
            Composer composer = new Composer(brief, surroundings.catalogue(), seed, strength);
            Level level = checked(composer, strength);
            boolean crowded = isCrowded(level);
            Curve rough = curve(level, crowded ? 0 : SCREEN_GAMES);
            boolean tooHard = crowded || rough.at(brief.aim().mostMoves()) < target - Math.min(ROUGH_MISS, target / 2);
            if (!tooHard && rough.at(brief.aim().fewestMoves()) <= target + ROUGH_MISS) {
                return confirmed(tuned(level), composer);
            }
            weakest = tooHard ? weakest : strength + 1;
            strongest = tooHard ? strength - 1 : strongest;
            if (weakest > strongest) {
                throw new Rejection(
                        crowded
                                ? Rejection.Cause.NO_ROOM
                                : tooHard ? Rejection.Cause.TOO_HARD : Rejection.Cause.TOO_EASY);
            }
        }
    }

    private Level checked(Composer composer, int strength) throws Rejection {
        Level placed = composer.compose();
        Set<String> kinds = PieceCatalogue.partsOf(placed).map(Part::kind).collect(Collectors.toSet());
        if (!kinds.containsAll(Lists.mapped(composer.pieces, Part::kind))
                || (!brief.site().isNew() && placed.equals(brief.site().level()))) {
            throw new Rejection(Rejection.Cause.NO_ROOM);
        }
        Level level = Tuning.withLimit(
                DraftGoals.add(placed, composer.pieces, brief, strength, new Dice(~seed)),
                brief.aim().mostMoves());
        int goals = level.config().goals().size();
        level = brief.site().isNew() ? surroundings.fitted(level) : level;
        if (level.config().goals().size() < goals) {
            throw new Rejection(Rejection.Cause.PROBLEM, "The game’s format has no goal for one of the pieces.");
        }
        if (!isNovel.test(level)) {
            throw new Rejection(Rejection.Cause.ALIKE);
        }
        requireNoProblem(level);
        return level;
    }

    private static boolean isCrowded(Level level) {
        return IntStream.range(0, DEALS)
                        .map(deal -> level.createBoard(level.config().seed() + deal)
                                .findMoves()
                                .size())
                        .sum()
                < DEALS * FIRST_MOVES;
    }

    /** A warning that the designer's own level has already is not the draft's doing. */
    private void requireNoProblem(Level level) throws Rejection {
        List<Problem> problems = surroundings.problemsOf(level);
        Set<String> own = problems.isEmpty() || brief.site().isNew()
                ? Set.of()
                : Set.copyOf(Lists.mapped(surroundings.problemsOf(brief.site().level()), Problem::code));
        for (Problem problem : problems) {
            if (problem.isError() || !own.contains(problem.code())) {
                throw new Rejection(Rejection.Cause.PROBLEM, problem.message());
            }
        }
    }

    private Level tuned(Level level) throws Rejection, InterruptedException {
        Curve curve = curve(level, TUNING_GAMES);
        int low = brief.aim().fewestMoves();
        int high = brief.aim().mostMoves();
        while (high - low > 1) {
            int middle = (low + high) / 2;
            if (curve.at(middle) < target) {
                low = middle;
            } else {
                high = middle;
            }
        }
        double lowMiss = Math.abs(curve.at(low) - target);
        double highMiss = Math.abs(curve.at(high) - target);
        if (Math.min(lowMiss, highMiss) > MISS) {
            throw new Rejection(Rejection.Cause.OFF_TARGET);
        }
        return Tuning.withLimit(level, lowMiss < highMiss ? low : high);
    }

    private Draft confirmed(Level level, Composer composer) throws Rejection, InterruptedException {
        Rate random = play(searched(level), Bot.RANDOM, RANDOM_GAMES).winRate();
        if (random.value() + SKILL_LEAD > 1) {
            throw new Rejection(Rejection.Cause.LUCK);
        }
        Results results = play(level, Bot.CASUAL, CONFIRMING_GAMES);
        if (results.gamesWithShuffle().value() > MOST_SHUFFLED) {
            throw new Rejection(Rejection.Cause.NO_ROOM);
        }
        Optional<Prediction> predicted = surroundings.predict(level, 1);
        double rate = predicted.map(Prediction::value).orElse(results.winRate().value());
        if (Math.abs(rate - target)
                        > Math.min(MISS, Math.max(0.01, brief.aim().target().tolerance() / 100.0))
                || results.winRate().hits() == 0) {
            throw new Rejection(Rejection.Cause.OFF_TARGET);
        }
        Rate expert = play(searched(level), Bot.EXPERT, EXPERT_GAMES).winRate();
        if (expert.value() < random.value() + SKILL_LEAD || expert.low() <= random.high()) {
            throw new Rejection(Rejection.Cause.LUCK);
        }
        Level done = brief.aim().target().applyTo(withStars(level, results));
        if (brief.site().isNew()) {
            done = done.toBuilder()
                    .name(
                            composer.pieces.isEmpty()
                                    ? "Open Board"
                                    : surroundings
                                                    .catalogue()
                                                    .identify(composer.pieces.get(0))
                                                    .name() + " " + composer.motif.title())
                    .build();
        }
        requireNoProblem(done);
        return new Draft(done, brief, composer.motif, composer.pieces, results.winRate(), predicted, expert, random);
    }

    /** A game's own format may have no place for the stars, or for the bonus that they need. */
    private Level withStars(Level level, Results results) {
        Level starred = StarSuggestion.from(results).applyTo(level);
        return surroundings
                        .format()
                        .filter(format -> !format.check(starred, null).isEmpty())
                        .isPresent()
                ? level
                : starred;
    }

    /** One run of games shows the bot's rate at every limit. A calibration must be asked for each. */
    private Curve curve(Level level, int games) throws InterruptedException {
        Calibration calibration = surroundings.calibration().orElse(null);
        if (calibration == null) {
            Results results = play(searched(level), Bot.CASUAL, games);
            return moves -> results.winRateAt(moves).value();
        }
        Map<Integer, Double> known = new HashMap<>();
        return moves -> {
            if (!known.containsKey(moves)) {
                movesPlayed += 2L * games * moves;
                known.put(
                        moves,
                        calibration
                                .predict(BotMeasure.of(Tuning.withLimit(searched(level), moves), games, 1, () -> {}))
                                .value());
            }
            return Objects.requireNonNull(known.get(moves));
        };
    }

    private static Level searched(Level level) {
        return LevelSettings.configure(
                level, config -> config.seed((level.config().seed() + SEARCH_SEEDS) & Limits.MAX_SEED));
    }

    private Results play(Level level, Bot bot, int games) throws InterruptedException {
        Results results = new Simulation(Trial.of(level, bot).withHorizon(0), 1).playTo(games);
        movesPlayed += results.moves() * (bot == Bot.EXPERT ? EXPERT_COST : 1);
        return results;
    }
}
