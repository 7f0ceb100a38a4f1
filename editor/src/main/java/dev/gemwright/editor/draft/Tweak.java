package dev.gemwright.editor.draft;

import dev.gemwright.editor.document.GoalCounts;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.editor.players.Prediction;
import dev.gemwright.editor.tools.DropEdits;
import dev.gemwright.editor.tools.LevelSettings;
import dev.gemwright.editor.tools.Locks;
import dev.gemwright.editor.tools.settings.Goals;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.check.Problem;
import dev.gemwright.engine.check.analysis.ColorNames;
import dev.gemwright.engine.check.analysis.GoalPieces;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.model.DropRule;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.sim.Bot;
import dev.gemwright.engine.sim.RateChange;
import dev.gemwright.engine.sim.Results;
import dev.gemwright.engine.sim.Simulation;
import dev.gemwright.engine.sim.Trial;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A small edit that leaves the limit alone.
 *
 * @param name such as "One colour fewer"
 * @param level the level after it
 */
public record Tweak(String name, Level level) {
    private static final int GAMES = 1_000;
    private static final int FEWEST_COLORS = 3;

    /** A tweak with what it does to a bot's win rate, and in a calibrated project the players' predicted rate after it. */
    public record Measured(Tweak tweak, RateChange change, Optional<Prediction> predicted) {}

    /** Plays the level and its tweaks on the same seeds, and hands on each that clearly moves the win rate the wanted way. */
    public static void offer(
            Level level,
            boolean easier,
            Locks locks,
            Surroundings surroundings,
            Bot bot,
            int threads,
            Consumer<Measured> onTweak)
            throws InterruptedException {
        int games = bot == Bot.EXPERT ? GAMES / 5 : GAMES;
        Set<String> known = Set.copyOf(Lists.mapped(surroundings.problemsOf(level), Problem::code));
        Results before = new Simulation(Trial.of(level, bot).withHorizon(0), threads).playTo(games);
        for (Tweak tweak : all(level, easier, locks, surroundings.catalogue())) {
            if (known.containsAll(Lists.mapped(surroundings.problemsOf(tweak.level), Problem::code))) {
                try {
                    RateChange change = RateChange.between(
                            before, new Simulation(Trial.of(tweak.level, bot).withHorizon(0), threads).playTo(games));
                    if (change.isClear() && (change.value() > 0) == easier) {
                        onTweak.accept(new Measured(tweak, change, surroundings.predict(tweak.level, threads)));
                    }
                } catch (BoardException ignored) {
                    // A tweak that some seed cannot deal is not offered.
                }
            }
        }
    }

    /** Those that are likely to go the wanted way. More drops can help or hinder, so both are tried. */
    static List<Tweak> all(Level level, boolean easier, Locks locks, PieceCatalogue catalogue) {
        List<Tweak> tweaks = new ArrayList<>(PieceTweaks.of(level, easier, locks, catalogue));
        for (int i = 0; i < level.config().drops().size(); i++) {
            tweaks.add(paced(level, i, 1));
            tweaks.add(paced(level, i, -1));
        }
        List<Boolean> following = GoalCounts.following(level);
        for (int i = 0; i < following.size(); i++) {
            GoalDef goal = level.config().goals().get(i);
            long count = Math.max(1, goal.count() + (easier ? -1 : 1) * Math.max(1, goal.count() / 8));
            if (!following.get(i) && goal.count() > 0) {
                tweaks.add(new Tweak(
                        "Ask for " + GoalPieces.asked(goal.withCount(count)), Goals.setCount(level, i, count)));
            }
        }
        colors(level, easier).ifPresent(tweaks::add);
        Set<Level> seen = new HashSet<>(Set.of(level));
        return Lists.filtered(
                Lists.mapped(tweaks, tweak -> new Tweak(tweak.name, GoalCounts.recount(tweak.level))),
                tweak -> seen.add(tweak.level));
    }

    private static Optional<Tweak> colors(Level level, boolean fewer) {
        List<Integer> dealt = level.config().dealtColors();
        List<Integer> asked = Lists.mapped(level.config().goals(), GoalDef::color);
        IntStream choices = fewer
                ? dealt.stream()
                        .mapToInt(color -> color)
                        .filter(color -> dealt.size() > FEWEST_COLORS && !asked.contains(color))
                : IntStream.range(0, ColorNames.ALL.size()).filter(color -> !dealt.contains(color));
        return (fewer ? choices.max() : choices.min())
                .stream()
                        .mapToObj(color -> new Tweak(
                                (fewer ? "Deal no " : "Also deal ") + ColorNames.of(color),
                                LevelSettings.toggleColor(level, color)))
                        .findAny();
    }

    private static Tweak paced(Level level, int index, int more) {
        DropRule rule = level.config().drops().get(index);
        DropRule paced = rule.toBuilder()
                .chance(scaled(rule.chance(), more, 100))
                .everyMoves(scaled(rule.everyMoves(), -more, Limits.MAX_MOVES))
                .everyBlocks(scaled(rule.everyBlocks(), -more, Limits.MAX_MOVES))
                .build();
        return new Tweak(
                "Drop " + rule.name() + (more > 0 ? " more often" : " less often"),
                DropEdits.replace(level, index, paced));
    }

    private static @Nullable Integer scaled(@Nullable Integer value, int sign, int most) {
        return value == null
                ? null
                : Math.max(1, Math.min(Math.max(most, value), value + sign * Math.max(1, value / 3)));
    }
}
