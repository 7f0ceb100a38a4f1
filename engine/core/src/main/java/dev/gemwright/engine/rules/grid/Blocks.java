package dev.gemwright.engine.rules.grid;

import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.HitType;
import java.util.Objects;

/** The low bits of a block that is packed into a long; see {@link Pieces}. Its id is kept beside it in the {@link Grid}. */
public final class Blocks {
    /** No block. Any real one has hp, so it is never 0. */
    public static final long NONE = 0;

    private static final int TIER = 4;
    private static final int HP = 11;
    private static final int KIND = 18;
    private static final long MATCHABLE = 1L << 20;
    private static final long STATIC = 1L << 21;
    private static final int HURT_BY = 22;

    private static final int NORMAL_KIND = BlockKind.NORMAL.ordinal();
    private static final int SPECIAL_KIND = BlockKind.SPECIAL.ordinal();
    private static final int INGREDIENT_KIND = BlockKind.INGREDIENT.ordinal();
    private static final int BLOCKER_KIND = BlockKind.BLOCKER.ordinal();
    private static final long PLAIN = pack(BlockInit.builder().build());

    private Blocks() {}

    /** Packs a block, colourless if its colour is still to be dealt, with type 0 and no counter. */
    static long pack(BlockInit init) {
        int hurtBy = switch (init.kind()) {
            case BLOCKER -> HitFilters.pack(init.hitFilter());
            case INGREDIENT -> 0;
            case NORMAL, SPECIAL -> HitFilters.ALL & ~HitFilters.bit(HitType.ADJACENT);
        };
        long block = (long) init.tier() << TIER
                | (long) init.hp() << HP
                | (long) init.kind().ordinal() << KIND
                | (init.matchable() ? MATCHABLE : 0)
                | (init.isStatic() ? STATIC : 0)
                | (long) hurtBy << HURT_BY;
        return withColor(block, Objects.requireNonNullElse(init.color(), BlockInit.COLORLESS));
    }

    public static long plain(int color) {
        return withColor(PLAIN, color);
    }

    /** A plain block of this colour, or {@link #NONE} for -1. */
    static long plainOrNone(int color) {
        return plain(color) & ~(color >> 31);
    }

    /** Whether a block has nothing but one of the colours that have a {@linkplain Band#CODES code} of their own. */
    static boolean isPlain(long block) {
        return block > PLAIN && block <= PLAIN + Band.CODES;
    }

    public static int color(long block) {
        return ((int) block & 15) - 1;
    }

    public static long withColor(long block, int color) {
        return (block & ~15L) | (color + 1);
    }

    public static int tier(long block) {
        return (int) block >> TIER & 127;
    }

    public static long withTier(long block, int tier) {
        return (block & ~(127L << TIER)) | (long) tier << TIER;
    }

    public static int hp(long block) {
        return (int) block >> HP & 127;
    }

    /** The block with one hp less; it must have two or more. */
    public static long cracked(long block) {
        return block - (1L << HP);
    }

    public static boolean isNormal(long block) {
        return block != NONE && kindIndex(block) == NORMAL_KIND;
    }

    public static boolean isSpecial(long block) {
        return kindIndex(block) == SPECIAL_KIND;
    }

    public static boolean isIngredient(long block) {
        return kindIndex(block) == INGREDIENT_KIND;
    }

    public static boolean isBlocker(long block) {
        return kindIndex(block) == BLOCKER_KIND;
    }

    /** Whether this is the filler in one of a large block's other cells. */
    public static boolean isPart(long block) {
        return Pieces.type(block) == Pieces.PART;
    }

    public static boolean isMatchable(long block) {
        return (block & MATCHABLE) != 0;
    }

    public static boolean isStatic(long block) {
        return (block & STATIC) != 0;
    }

    /** The hits that really damage the block; none for {@link #NONE}. */
    public static int hurtBy(long block) {
        return (int) block >> HURT_BY & HitFilters.ALL;
    }

    /** A normal block with the kind of a special, and its type unchanged. */
    static long asSpecial(long block) {
        return block | (long) SPECIAL_KIND << KIND;
    }

    private static int kindIndex(long block) {
        return (int) block >> KIND & 3;
    }
}
