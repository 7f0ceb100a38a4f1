package dev.gemwright.engine.model;

import com.google.auto.value.AutoValue;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The options of a board.
 *
 * <p>Some defaults depend on the preset. An option that equals its default is not remembered as chosen, so it follows a
 * change of preset, and two configs that play alike are equal.
 */
@AutoValue
public abstract class BoardConfig {
    /** The special that each shape makes unless told otherwise. A four's lies across its run, so it is not listed. */
    public static final Map<MatchShape, SpecialDef> DEFAULT_SPECIAL_SPAWNS = Values.sorted(Map.of(
            MatchShape.FIVE, SpecialDef.of(SpecialKind.COLOR_CLEAR),
            MatchShape.LONGER, SpecialDef.of(SpecialKind.COLOR_CLEAR),
            MatchShape.L, SpecialDef.blast(1),
            MatchShape.T, SpecialDef.blast(1),
            MatchShape.CROSS, SpecialDef.blast(1),
            MatchShape.SQUARE, SpecialDef.of(SpecialKind.SEEKER)));

    /** The seconds that stand for a move under a time limit: bots take this long, and a win bonus counts by it. */
    public static final int SECONDS_PER_MOVE = 3;

    BoardConfig() {}

    /** A builder that starts as a plain six-colour swap board of this size. */
    public static Builder builder(int cols, int rows) {
        return new AutoValue_BoardConfig.Builder()
                .seekerTargets(1)
                .seekersHitNeighbors(false)
                .blastsFireTwice(false)
                .tapCombinesSpecials(false)
                .swapFiresSpecials(false)
                .colorlessSpecials(false)
                .drops(List.of())
                .fallThroughHoles(false)
                .spawners(SpawnerRule.MARKED)
                .cols(cols)
                .rows(rows)
                .colors(6)
                .seed(1)
                .preset(Preset.MATCH3)
                .chain(ChainRules.DEFAULT)
                .minGroup(2)
                .squareMatch(false)
                .spawnTable(List.of())
                .specialSpawns(Map.of())
                .tapActivatesSpecials(true)
                .swapAnywhere(false)
                .operatorFreeMove(false)
                .autoTick(true)
                .goals(List.of())
                .controls(Set.of(Control.SWAP))
                .scoring(Scoring.DEFAULT)
                .winBonus(WinBonus.NONE)
                .tutorial(Tutorial.NONE)
                .combos(Map.of())
                .comboMatrix(Map.of());
    }

    /** The number of columns. */
    public abstract int cols();

    /** The number of rows. */
    public abstract int rows();

    /** How many colours are dealt. Default 6. */
    public abstract int colors();

    /** The start of the random stream, taken modulo 2^32. Default 1. */
    public abstract long seed();

    /** The family of rules. Default {@link Preset#MATCH3}. */
    public abstract Preset preset();

    /** The options of {@link Preset#CHAIN}. */
    public abstract ChainRules chain();

    /** How matches raise tiers, or null if they clear their blocks. */
    public abstract @Nullable MergeRules merge();

    abstract @Nullable List<String> chosenLayout();

    /** One string of {@link Ground} symbols for each row. Default: all floor. */
    public final List<String> layout() {
        return Objects.requireNonNullElseGet(chosenLayout(), this::plainLayout);
    }

    /** The smallest group that can be tapped in {@link Preset#COLLAPSE}. Default 2. */
    public abstract int minGroup();

    /** Whether a 2x2 square is a match. Default false. */
    public abstract boolean squareMatch();

    abstract @Nullable Refill chosenRefill();

    /** Whether new blocks enter. Default {@link Refill#TOP}, but none in {@link Preset#COLLAPSE}. */
    public final Refill refill() {
        return Objects.requireNonNullElse(chosenRefill(), defaultRefill());
    }

    abstract @Nullable Boolean chosenDiagonalSlide();

    /** Whether blocks slide into cells that nothing above can feed. Default true, but not in {@link Preset#COLLAPSE}. */
    public final boolean diagonalSlide() {
        return Objects.requireNonNullElse(chosenDiagonalSlide(), preset() != Preset.COLLAPSE);
    }

    abstract @Nullable Boolean chosenHorizontalCollapse();

    /** Whether empty columns close to the left. Default true in {@link Preset#COLLAPSE} only. */
    public final boolean horizontalCollapse() {
        return Objects.requireNonNullElse(chosenHorizontalCollapse(), preset() == Preset.COLLAPSE);
    }

    abstract @Nullable List<Double> chosenSpawnWeights();

    /** One weight for each dealt colour. Default: 1 each. */
    public final List<Double> spawnWeights() {
        return Objects.requireNonNullElseGet(chosenSpawnWeights(), this::evenWeights);
    }

    /** The colours that are dealt: those below {@link #colors} whose weight is above 0. */
    public final List<Integer> dealtColors() {
        List<Double> weights = spawnWeights();
        return IntStream.range(0, weights.size())
                .filter(color -> weights.get(color) > 0)
                .boxed()
                .toList();
    }

    /** What is dealt and spawned in place of plain blocks; empty for plain blocks. */
    public abstract List<SpawnEntry> spawnTable();

    /** The shapes that make another special than their default, or none where the value is empty. */
    public abstract Map<MatchShape, Optional<SpecialDef>> specialSpawns();

    /**
     * The special that a tapped or drawn group leaves, by its least size. Null means the default: in {@link
     * Preset#COLLAPSE} a line at 5, a blast at 7 and a colour clear at 9, and none in {@link Preset#CHAIN}.
     */
    public abstract @Nullable Map<Integer, SpecialDef> collapseSpecials();

    /** Whether tapping a special fires it. Default true. */
    public abstract boolean tapActivatesSpecials();

    /** Whether any two blocks can be swapped, however far apart. Default false. */
    public abstract boolean swapAnywhere();

    /** Whether a rotation or a shift is valid without making a match. Default false. */
    public abstract boolean operatorFreeMove();

    /** Whether the turn tick follows each valid move, instead of waiting for {@code endTurn}. Default true. */
    public abstract boolean autoTick();

    abstract @Nullable Boolean chosenAutoShuffle();

    /** Whether a board with no legal move is shuffled. Default true in {@link Preset#MATCH3} only. */
    public final boolean autoShuffle() {
        return Objects.requireNonNullElse(chosenAutoShuffle(), preset() == Preset.MATCH3);
    }

    /** What the player must achieve. */
    public abstract List<GoalDef> goals();

    /** The moves that the player has, or null for no limit. */
    public abstract @Nullable Integer moveLimit();

    /** The {@link Preset#MATCH3} moves that hints, bots and the deadlock check consider. Default: swaps. */
    public abstract Set<Control> controls();

    /** The points for blocks and matches. */
    public abstract Scoring scoring();

    /** What the moves left at a win are worth. Default {@link WinBonus#NONE}. */
    public abstract WinBonus winBonus();

    /** The opening moves that the player is led through. Default {@link Tutorial#NONE}. */
    public abstract Tutorial tutorial();

    /** The actions that replace a pair's combo, by {@link SpecialKind#comboKey}. */
    public abstract Map<String, List<Action>> combos();

    /** Code that replaces {@link #scoring}, or null. */
    public abstract @Nullable Scorer scorer();

    /** Code that replaces a pair's combo, by {@link SpecialKind#comboKey}. It outranks {@link #combos}. */
    public abstract Map<String, Combo> comboMatrix();

    /** The seconds that the player has, in place of a move limit; or null. The game reports the time that passes. */
    public abstract @Nullable Integer timeLimit();

    /** Which cells spawn. Default {@link SpawnerRule#MARKED}. */
    public abstract SpawnerRule spawners();

    /** Whether blocks fall through holes as through conduits. Default false. */
    public abstract boolean fallThroughHoles();

    /** The pieces that spawners drop at a pace of their own. */
    public abstract List<DropRule> drops();

    /** Whether specials have no colour, and so never match, unless they are given one. Default false. */
    public abstract boolean colorlessSpecials();

    /** Whether any swap of a special fires it, and needs no match. Default false. */
    public abstract boolean swapFiresSpecials();

    /** Whether a tapped special combines with the strongest of those that touch it. Default false. */
    public abstract boolean tapCombinesSpecials();

    /** Whether a blast special fires, falls, and fires again. Default false. */
    public abstract boolean blastsFireTwice();

    /** Whether a seeker first hits the four cells beside it. Default false. */
    public abstract boolean seekersHitNeighbors();

    /** How many cells a seeker flies to. Default 1. */
    public abstract int seekerTargets();

    /** A builder that starts as this config. */
    public abstract Builder toBuilder();

    private Refill defaultRefill() {
        return preset() == Preset.COLLAPSE ? Refill.NONE : Refill.TOP;
    }

    private List<String> plainLayout() {
        return Collections.nCopies(bounded(rows()), ".".repeat(bounded(cols())));
    }

    private List<Double> evenWeights() {
        return Collections.nCopies(bounded(colors()), 1.0);
    }

    // A size out of range is refused by the board, by name; it must not blow up here first.
    private static int bounded(int size) {
        return Math.max(0, Math.min(size, Limits.MAX_SIZE));
    }

    /** Builds a {@link BoardConfig}; each setter is described at its getter. */
    @AutoValue.Builder
    public abstract static class Builder {
        Builder() {}

        public abstract Builder cols(int cols);

        public abstract Builder rows(int rows);

        public abstract Builder colors(int colors);

        public abstract Builder seed(long seed);

        public abstract Builder preset(Preset preset);

        public abstract Builder chain(ChainRules chain);

        public abstract Builder merge(@Nullable MergeRules merge);

        public final Builder layout(List<String> rows) {
            return chosenLayout(List.copyOf(rows));
        }

        public abstract Builder minGroup(int minGroup);

        public abstract Builder squareMatch(boolean squareMatch);

        public final Builder refill(Refill refill) {
            return chosenRefill(refill);
        }

        public final Builder diagonalSlide(boolean diagonalSlide) {
            return chosenDiagonalSlide(diagonalSlide);
        }

        public final Builder horizontalCollapse(boolean horizontalCollapse) {
            return chosenHorizontalCollapse(horizontalCollapse);
        }

        public final Builder spawnWeights(List<Double> weights) {
            return chosenSpawnWeights(List.copyOf(weights));
        }

        public abstract Builder spawnTable(List<SpawnEntry> spawnTable);

        public abstract Builder specialSpawns(Map<MatchShape, Optional<SpecialDef>> specialSpawns);

        public abstract Builder collapseSpecials(@Nullable Map<Integer, SpecialDef> collapseSpecials);

        public abstract Builder tapActivatesSpecials(boolean tapActivatesSpecials);

        public abstract Builder swapAnywhere(boolean swapAnywhere);

        public abstract Builder operatorFreeMove(boolean operatorFreeMove);

        public abstract Builder autoTick(boolean autoTick);

        public final Builder autoShuffle(boolean autoShuffle) {
            return chosenAutoShuffle(autoShuffle);
        }

        public abstract Builder goals(List<GoalDef> goals);

        public abstract Builder moveLimit(@Nullable Integer moveLimit);

        public abstract Builder controls(Set<Control> controls);

        public abstract Builder scoring(Scoring scoring);

        public abstract Builder winBonus(WinBonus winBonus);

        public abstract Builder tutorial(Tutorial tutorial);

        public abstract Builder combos(Map<String, List<Action>> combos);

        public abstract Builder scorer(@Nullable Scorer scorer);

        public abstract Builder comboMatrix(Map<String, Combo> comboMatrix);

        public abstract Builder timeLimit(@Nullable Integer timeLimit);

        public abstract Builder spawners(SpawnerRule spawners);

        public abstract Builder fallThroughHoles(boolean fallThroughHoles);

        public abstract Builder drops(List<DropRule> drops);

        public abstract Builder colorlessSpecials(boolean colorlessSpecials);

        public abstract Builder swapFiresSpecials(boolean swapFiresSpecials);

        public abstract Builder tapCombinesSpecials(boolean tapCombinesSpecials);

        public abstract Builder blastsFireTwice(boolean blastsFireTwice);

        public abstract Builder seekersHitNeighbors(boolean seekersHitNeighbors);

        public abstract Builder seekerTargets(int seekerTargets);

        abstract Builder chosenLayout(@Nullable List<String> layout);

        abstract Builder chosenRefill(@Nullable Refill refill);

        abstract Builder chosenDiagonalSlide(@Nullable Boolean diagonalSlide);

        abstract Builder chosenHorizontalCollapse(@Nullable Boolean horizontalCollapse);

        abstract Builder chosenSpawnWeights(@Nullable List<Double> weights);

        abstract Builder chosenAutoShuffle(@Nullable Boolean autoShuffle);

        abstract BoardConfig autoBuild();

        /** The config. It is checked when it makes a board. */
        public final BoardConfig build() {
            BoardConfig raw = autoBuild();
            Preset preset = raw.preset();
            Map<Integer, SpecialDef> collapseSpecials = raw.collapseSpecials();
            Map<MatchShape, Optional<SpecialDef>> specialSpawns = new HashMap<>(raw.specialSpawns());
            DEFAULT_SPECIAL_SPAWNS.forEach((shape, special) -> specialSpawns.remove(shape, Optional.of(special)));
            specialSpawns.remove(MatchShape.THREE, Optional.empty());
            Map<String, List<Action>> combos = new HashMap<>();
            raw.combos().forEach((pair, actions) -> combos.put(pair, List.copyOf(actions)));
            return raw.toBuilder()
                    .seed(raw.seed() & Limits.MAX_SEED)
                    .chosenLayout(Values.unlessDefault(raw.layout(), raw.plainLayout()))
                    .chosenRefill(Values.unlessDefault(raw.refill(), raw.defaultRefill()))
                    .chosenDiagonalSlide(Values.unlessDefault(raw.diagonalSlide(), preset != Preset.COLLAPSE))
                    .chosenHorizontalCollapse(Values.unlessDefault(raw.horizontalCollapse(), preset == Preset.COLLAPSE))
                    .chosenAutoShuffle(Values.unlessDefault(raw.autoShuffle(), preset == Preset.MATCH3))
                    .chosenSpawnWeights(Values.unlessDefault(raw.spawnWeights(), raw.evenWeights()))
                    .spawnTable(List.copyOf(raw.spawnTable()))
                    .specialSpawns(Values.sorted(specialSpawns))
                    .collapseSpecials(collapseSpecials == null ? null : Values.sorted(collapseSpecials))
                    .goals(List.copyOf(raw.goals()))
                    .drops(List.copyOf(raw.drops()))
                    .controls(Values.sorted(raw.controls()))
                    .combos(Values.sorted(combos))
                    .comboMatrix(Values.sorted(raw.comboMatrix()))
                    .autoBuild();
        }
    }
}
