package dev.gemwright.editor.playtest.journal;

import static dev.gemwright.editor.util.Wording.counted;

import dev.gemwright.editor.picture.Legend;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.journal.Change;
import dev.gemwright.engine.journal.DetonationKind;
import dev.gemwright.engine.journal.FallMove;
import dev.gemwright.engine.journal.MoveResult;
import dev.gemwright.engine.journal.RefillSpawn;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.Rotation;
import dev.gemwright.engine.model.SpecialKind;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Puts each kind of step into words, and finds its cells. */
public final class JournalEntries {
    private static final Set<Class<?>> AFTER_ROUNDS = Set.of(
            Step.Conveyor.class,
            Step.Spread.class,
            Step.BombTick.class,
            Step.TimerTick.class,
            Step.Shuffle.class,
            Step.WinBonus.class,
            Step.GameOver.class);

    private JournalEntries() {}

    /** An entry for each of a move's steps. */
    public static List<JournalEntry> of(MoveResult result, Legend legend) {
        List<Step> steps = result.steps();
        return IntStream.range(0, steps.size())
                .mapToObj(i -> isIdleRound(steps, i)
                        ? entry("nothing matches", List.of())
                        : of(steps.get(i), result.changes().get(i), steps.subList(0, i), legend))
                .toList();
    }

    // Every valid move opens a round, though a free swap or a shuffle may leave it nothing to do.
    private static boolean isIdleRound(List<Step> steps, int index) {
        return steps.get(index) instanceof Step.CascadeStart
                && (index + 1 == steps.size()
                        || AFTER_ROUNDS.contains(steps.get(index + 1).getClass()));
    }

    private static JournalEntry of(Step step, List<Change> changes, List<Step> before, Legend legend) {
        if (step instanceof Step.Swap swap) {
            return entry("swap " + swap.a() + " with " + swap.b(), List.of(swap.a(), swap.b()));
        } else if (step instanceof Step.SwapBack back) {
            return entry("no match, so the blocks swap back", List.of(back.a(), back.b()));
        } else if (step instanceof Step.Rotate rotate) {
            XY at = rotate.at();
            String text = "turn four blocks " + (rotate.dir() == Rotation.CW ? "clockwise" : "anticlockwise");
            return entry(text, List.of(at, at.plus(1, 0), at.plus(0, 1), at.plus(1, 1)));
        } else if (step instanceof Step.Shift shift) {
            return shift(shift);
        } else if (step instanceof Step.Tap tap) {
            return entry(
                    "tap " + tap.at(),
                    Stream.concat(Stream.of(tap.at()), tap.group().stream()).toList());
        } else if (step instanceof Step.Path path) {
            String text = "draw a " + (path.loop() ? "loop" : "chain") + " of "
                    + Set.copyOf(path.cells()).size();
            return entry(text, path.cells());
        } else if (step instanceof Step.CascadeStart round) {
            String text = round.depth() == 0 ? "First round" : "Cascade " + round.depth();
            return new JournalEntry(
                    round.depth() == 0 ? text : text + ", points ×" + (round.depth() + 1), List.of(), true);
        } else if (step instanceof Step.Match match) {
            String shapes = match.matches().stream().map(Phrases::match).collect(Collectors.joining(", "));
            Stream<XY> cells = match.matches().stream().flatMap(one -> one.cells().stream());
            return entry("match " + shapes, cells.toList());
        } else if (step instanceof Step.SpecialSpawn spawn) {
            return entry("a " + Phrases.block(spawn.block().init()) + " is made at " + spawn.at(), List.of(spawn.at()));
        } else if (step instanceof Step.Detonate fired) {
            String text = ComboWords.isStrike(fired)
                    ? ComboWords.strike(fired, before)
                    : source(fired, before) + " at "
                            + fired.at() + " hits "
                            + counted(fired.cells().size(), "cell");
            return entry(
                    text,
                    Stream.concat(Stream.of(fired.at()), fired.cells().stream()).toList());
        } else if (step instanceof Step.OverlayDamage damage) {
            return covers(damage.hits());
        } else if (step instanceof Step.CellLayerDamage damage) {
            return covers(damage.hits());
        } else if (step instanceof Step.BlockDamage damage) {
            Stream<BlockInit> damaged = changes.stream()
                    .flatMap(change -> change instanceof Change.BlockSet set
                            ? Stream.of(set.block().init())
                            : Stream.empty());
            return entry("damage " + named(damaged, legend), damage.hits(), Step.BlockHit::at);
        } else if (step instanceof Step.Clear clear) {
            Stream<BlockInit> cleared =
                    clear.blocks().stream().map(gone -> gone.block().init());
            return entry("clear " + named(cleared, legend), clear.blocks(), Step.Cleared::at);
        } else if (step instanceof Step.Paint paint) {
            return entry("paint " + paint.at() + " " + Phrases.color(paint.color()), List.of(paint.at()));
        } else if (step instanceof Step.Fall fall) {
            return fall(fall);
        } else if (step instanceof Step.IngredientExit exit) {
            return entry("an ingredient leaves at " + exit.at(), List.of(exit.at()));
        } else if (step instanceof Step.Conveyor belts) {
            return entry("belts carry " + counted(belts.shifts().size(), "block"), belts.shifts(), FallMove::to);
        } else if (step instanceof Step.Spread spread) {
            String growth = spread.growth().stream()
                    .map(one -> one.kind() + " spreads to " + one.at())
                    .collect(Collectors.joining("; "));
            return entry(growth, spread.growth(), Step.Growth::at);
        } else if (step instanceof Step.BombTick tick) {
            int least = tick.ticks().stream()
                    .mapToInt(Step.FuseTick::remaining)
                    .min()
                    .orElse(0);
            String text = tick.ticks().size() == 1 ? "a fuse burns down to " : "fuses burn down, the shortest to ";
            return entry(text + least, tick.ticks(), Step.FuseTick::at);
        } else if (step instanceof Step.Merge merge) {
            String text =
                    counted(merge.from().size(), "block") + " merge into tier " + merge.tier() + " at " + merge.at();
            return entry(text, merge.from(), Step.Source::at);
        } else if (step instanceof Step.TierUp up) {
            return entry("raise " + counted(up.hits().size(), "block") + " by a tier", up.hits(), Step.TierHit::at);
        } else if (step instanceof Step.Explode explode) {
            return entry("a top-tier block explodes at " + explode.at(), List.of(explode.at()));
        } else if (step instanceof Step.Shuffle shuffle) {
            return entry("shuffle " + counted(shuffle.moves().size(), "block"), shuffle.moves(), Step.Relocation::to);
        } else if (step instanceof Step.SecondBlast blast) {
            return entry("the bomb at " + blast.at() + " will fall and fire again", List.of(blast.at()));
        } else if (step instanceof Step.React react) {
            return entry(
                    legend.reaction(react.piece(), react.reaction()),
                    Stream.concat(Stream.of(react.at()), react.cells().stream()).toList());
        } else if (step instanceof Step.TimerTick tick) {
            String text = tick.cells().size() == 1
                    ? "a timer counts down"
                    : tick.cells().size() + " timers count down";
            return entry(text, tick.cells());
        } else if (step instanceof Step.WallDamage damage) {
            String fences = tally(damage.hits(), hit -> hit.remainingHp() == 0 ? "break " : "crack ")
                    .map(kind -> kind.getKey() + counted(kind.getValue(), "fence"))
                    .collect(Collectors.joining(", "));
            return entry(fences, damage.hits(), Step.WallHit::at);
        } else if (step instanceof Step.Uncover found) {
            return entry("uncover the " + found.item().kind() + " at " + found.at(), List.of(found.at()));
        } else if (step instanceof Step.WinBonus bonus) {
            String text =
                    "win bonus for " + counted(bonus.movesLeft(), "move") + " left: +" + Wording.number(bonus.points());
            return entry(text, List.of());
        } else if (step instanceof Step.GameOver over) {
            return entry(Phrases.loss(over.reason()) + ": the level is lost", List.of());
        }
        // A step with no words of its own is listed by its type.
        return entry(step.type().replaceAll("(?=[A-Z])", " ").toLowerCase(Locale.ROOT), List.of());
    }

    // A hit that no special fired is a reaction's or a booster's, and a booster's comes before any reaction.
    private static String source(Step.Detonate fired, List<Step> before) {
        if (fired.sourceId() != null) {
            // A seeker's hit on its neighbours is a blast too.
            boolean seeker = before.stream()
                    .flatMap(step -> step instanceof Step.Clear clear ? clear.blocks().stream() : Stream.empty())
                    .filter(gone -> Objects.equals(fired.sourceId(), gone.id()))
                    .map(gone -> gone.block().special())
                    .anyMatch(special -> special != null && special.kind() == SpecialKind.SEEKER);
            return Phrases.special(seeker ? DetonationKind.SEEKER : fired.kind());
        }
        return before.stream().anyMatch(Step.React.class::isInstance) ? "the reaction" : "the booster";
    }

    // A piece's name may be a plural already, or have none.
    private static String named(Stream<BlockInit> blocks, Legend legend) {
        Map<Boolean, List<BlockInit>> named =
                blocks.collect(Collectors.partitioningBy(block -> !block.tags().isEmpty() && block.special() == null));
        return Stream.concat(
                        tally(named.getOrDefault(false, List.of()), Phrases::block)
                                .map(kind -> counted(kind.getValue(), kind.getKey())),
                        tally(named.getOrDefault(true, List.of()), legend::nameOf)
                                .map(kind -> kind.getKey() + (kind.getValue() > 1 ? " ×" + kind.getValue() : "")))
                .collect(Collectors.joining(", "));
    }

    private static JournalEntry shift(Step.Shift shift) {
        boolean row = shift.axis() == Step.Axis.ROW;
        String forwards = row ? "right" : "down";
        String backwards = row ? "left" : "up";
        String way = shift.by() > 0 ? forwards : backwards;
        return entry(
                "slide " + (row ? "row " : "column ") + shift.index() + " " + way + " by " + Math.abs(shift.by()),
                shift.moves(),
                FallMove::to);
    }

    private static JournalEntry fall(Step.Fall fall) {
        List<String> parts = new ArrayList<>();
        if (!fall.moves().isEmpty()) {
            parts.add(fall.moves().size() == 1 ? "1 block falls" : fall.moves().size() + " blocks fall");
        }
        if (!fall.spawns().isEmpty()) {
            parts.add(
                    fall.spawns().size() == 1
                            ? "1 new one enters"
                            : fall.spawns().size() + " new ones enter");
        }
        Stream<XY> cells = Stream.concat(
                fall.moves().stream().map(FallMove::to), fall.spawns().stream().map(RefillSpawn::to));
        return entry(String.join(", ", parts), cells.toList());
    }

    private static JournalEntry covers(List<Step.CoverHit> hits) {
        String text = tally(hits, hit -> (hit.remainingHp() == 0 ? "remove " : "crack ") + hit.kind())
                .map(kind -> kind.getKey() + " on " + counted(kind.getValue(), "cell"))
                .collect(Collectors.joining(", "));
        return entry(text, hits, Step.CoverHit::at);
    }

    private static <T> Stream<Map.Entry<String, Long>> tally(List<T> items, Function<T, String> name) {
        return items.stream()
                .collect(Collectors.groupingBy(name, LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream();
    }

    private static <T> JournalEntry entry(String text, List<T> items, Function<T, XY> place) {
        return entry(text, items.stream().map(place).toList());
    }

    private static JournalEntry entry(String text, List<XY> cells) {
        return new JournalEntry(Wording.capital(text), cells.stream().distinct().toList(), false);
    }
}
