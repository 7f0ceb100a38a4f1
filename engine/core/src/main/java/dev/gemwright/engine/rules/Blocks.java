package dev.gemwright.engine.rules;

import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.HitType;
import java.util.List;
import java.util.Objects;

/** A block's traits packed into a long. Its id and fuse are kept beside it in the {@link Grid}. */
final class Blocks {
    /** No block. Any real one has hp, so it is never 0. */
    static final long NONE = 0;

    static final int MAX_SPECIALS = (1 << 14) - 1;
    static final int MAX_TAG_LISTS = (1 << 17) - 1;

    private static final int TIER = 4;
    private static final int HP = 11;
    private static final int KIND = 18;
    private static final long MATCHABLE = 1L << 20;
    private static final long STATIC = 1L << 21;
    private static final int OWN_FILTER = 22;
    private static final int HURT_BY = 27;
    private static final int SPECIAL = 32;
    private static final int TAGS = 46;

    private static final List<BlockKind> KINDS = List.of(BlockKind.values());
    private static final int NORMAL_KIND = BlockKind.NORMAL.ordinal();
    private static final int SPECIAL_KIND = BlockKind.SPECIAL.ordinal();
    private static final int INGREDIENT_KIND = BlockKind.INGREDIENT.ordinal();
    private static final int BLOCKER_KIND = BlockKind.BLOCKER.ordinal();
    private static final long PLAIN = pack(BlockInit.builder().build(), 0, 0);

    private Blocks() {}

    /** Packs a block, colourless if its colour is still to be dealt, with its indices in the {@link Catalog}. */
    static long pack(BlockInit init, int special, int tags) {
        int filter = HitFilters.pack(init.hitFilter());
        int hurtBy = switch (init.kind()) {
            case BLOCKER -> filter;
            case INGREDIENT -> 0;
            case NORMAL, SPECIAL -> HitFilters.ALL & ~HitFilters.bit(HitType.ADJACENT);
        };
        long block = (long) init.tier() << TIER
                | (long) init.hp() << HP
                | (long) init.kind().ordinal() << KIND
                | (init.matchable() ? MATCHABLE : 0)
                | (init.isStatic() ? STATIC : 0)
                | (long) filter << OWN_FILTER
                | (long) hurtBy << HURT_BY
                | (long) special << SPECIAL
                | (long) tags << TAGS;
        return withColor(block, Objects.requireNonNullElse(init.color(), BlockInit.COLORLESS));
    }

    static long plain(int color) {
        return withColor(PLAIN, color);
    }

    static int color(long block) {
        return ((int) block & 15) - 1;
    }

    static long withColor(long block, int color) {
        return (block & ~15L) | (color + 1);
    }

    static int tier(long block) {
        return (int) block >> TIER & 127;
    }

    static long withTier(long block, int tier) {
        return (block & ~(127L << TIER)) | (long) tier << TIER;
    }

    static int hp(long block) {
        return (int) block >> HP & 127;
    }

    /** The block with one hp less; it must have two or more. */
    static long cracked(long block) {
        return block - (1L << HP);
    }

    static BlockKind kind(long block) {
        return KINDS.get(kindIndex(block));
    }

    static boolean isNormal(long block) {
        return block != NONE && kindIndex(block) == NORMAL_KIND;
    }

    /** Whether a block is normal and not static. */
    static boolean isOrdinary(long block) {
        return (block & (3L << KIND | STATIC)) == (long) NORMAL_KIND << KIND && block != NONE;
    }

    /** Whether a block is ordinary, has one hp and carries no special, so that a hit simply clears it. */
    static boolean isFrail(long block) {
        long traits = 3L << KIND | STATIC | 127L << HP | (long) MAX_SPECIALS << SPECIAL;
        return (block & traits) == (PLAIN & traits);
    }

    static boolean isSpecial(long block) {
        return kindIndex(block) == SPECIAL_KIND;
    }

    static boolean isIngredient(long block) {
        return kindIndex(block) == INGREDIENT_KIND;
    }

    static boolean isBlocker(long block) {
        return kindIndex(block) == BLOCKER_KIND;
    }

    static boolean isMatchable(long block) {
        return (block & MATCHABLE) != 0;
    }

    static boolean isStatic(long block) {
        return (block & STATIC) != 0;
    }

    /** The hit filter that the block was given, which only a blocker goes by. */
    static int ownFilter(long block) {
        return (int) block >> OWN_FILTER & HitFilters.ALL;
    }

    /** The hits that really damage the block; none for {@link #NONE}. */
    static int hurtBy(long block) {
        return (int) block >>> HURT_BY;
    }

    /** The index of its special in the catalog, or 0 if it has none. */
    static int special(long block) {
        return (int) (block >>> SPECIAL) & MAX_SPECIALS;
    }

    /** A normal block turned into this special. */
    static long asSpecial(long block, int special) {
        return block | (long) SPECIAL_KIND << KIND | (long) special << SPECIAL;
    }

    /** The index of its list of tags in the catalog. */
    static int tags(long block) {
        return (int) (block >>> TAGS);
    }

    private static int kindIndex(long block) {
        return (int) block >> KIND & 3;
    }
}
