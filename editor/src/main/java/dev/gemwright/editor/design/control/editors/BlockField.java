package dev.gemwright.editor.design.control.editors;

import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.GoalType;
import dev.gemwright.engine.model.HitType;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.XY;
import java.util.Objects;

/** The fields that only some blocks have a use for. {@code BlockFieldTest} holds this to the games that the engine plays. */
public enum BlockField {
    MATCHABLE,
    COLOR,
    HIT_FILTER,
    HP,
    SPECIAL,
    TIER;

    /** Whether a designer has a reason to set the field on this block, under these rules. */
    public boolean isOfUse(BlockInit block, BoardConfig rules) {
        boolean blocker = block.kind() == BlockKind.BLOCKER;
        return switch (this) {
            case MATCHABLE -> blocker || (isGem(block) && hasColor(block));
            case COLOR ->
                isGem(block)
                        || block.matchable()
                        || (takesDamage(block) && (countsColors(rules) || firesInItsColor(block)));
            case HIT_FILTER -> blocker;
            case HP -> takesDamage(block);
            // A merge can explode a block that no hit damages.
            case SPECIAL -> takesDamage(block) || (canMatch(block) && rules.merge() != null);
            case TIER -> canMatch(block) || (block.kind() == BlockKind.NORMAL && rules.merge() != null);
        };
    }

    /** Whether the field holds another value than the usual one for the block's kind. */
    public boolean isSet(BlockInit block) {
        return !reset(block).equals(block);
    }

    public BlockInit reset(BlockInit block) {
        BlockInit.Builder next = block.toBuilder();
        return (switch (this) {
                    case MATCHABLE -> next.matchable(isGem(block));
                    case COLOR -> next.color(null);
                    case HIT_FILTER -> next.hitFilter(BlockInit.DEFAULT_HIT_FILTER);
                    case HP -> next.hp(1);
                    case SPECIAL -> next.special(null);
                    case TIER -> next.tier(0);
                })
                .build();
    }

    /** What to say beneath the field where it does less than its caption promises; else nothing. */
    public String remark(BlockInit block, BoardConfig rules) {
        if (isOfUse(block, rules)) {
            return block.kind() == BlockKind.BLOCKER ? limitOnBlocker(block) : "";
        }
        boolean ingredient = block.kind() == BlockKind.INGREDIENT;
        return switch (this) {
            case MATCHABLE ->
                ingredient && hasColor(block)
                        ? "An ingredient matches only under an overlay that shields it."
                        : "No effect: it has no colour.";
            case COLOR ->
                ingredient
                        ? "It does not match, but with a colour it fires a rainbow that is swapped with it."
                        : takesDamage(block)
                                ? "It does not match. Its colour would count for a colour goal."
                                : "No effect: it neither matches nor breaks.";
            case HIT_FILTER -> "No effect: only a blocker has this choice.";
            case HP, SPECIAL -> "No effect: nothing damages it.";
            case TIER -> "No effect: it does not match.";
        };
    }

    private String limitOnBlocker(BlockInit block) {
        if (this == COLOR && !block.matchable()) {
            return firesInItsColor(block)
                    ? "It does not match. Its special fires in its colour, which also counts for a colour goal."
                    : "It does not match. Its colour counts for a colour goal when it breaks.";
        }
        if (this == MATCHABLE && block.matchable()) {
            return !hasColor(block)
                    ? "To match, it needs a colour."
                    : block.hitFilter().contains(HitType.MATCH) ? "" : "To match, it must be damaged by a match on it.";
        }
        return "";
    }

    /** Whether it is a plain or a special block, which match and are dealt a colour unless told otherwise. */
    static boolean isGem(BlockInit block) {
        return block.kind() == BlockKind.NORMAL || block.kind() == BlockKind.SPECIAL;
    }

    static boolean canMatch(BlockInit block) {
        return block.matchable() && hasColor(block);
    }

    private static boolean hasColor(BlockInit block) {
        return !Objects.equals(block.color(), BlockInit.COLORLESS);
    }

    private static boolean takesDamage(BlockInit block) {
        return block.kind() == BlockKind.BLOCKER
                ? HitChoice.anyLands(block.hitFilter(), canMatch(block))
                : isGem(block);
    }

    private static boolean countsColors(BoardConfig rules) {
        return rules.goals().stream().anyMatch(goal -> goal.type() == GoalType.CLEAR_COLOR);
    }

    private static boolean firesInItsColor(BlockInit block) {
        SpecialDef special = block.special();
        Action action = special == null ? null : special.action();
        XY anywhere = new XY(0, 0);
        return action != null && !action.aimedAt(anywhere, 0).equals(action.aimedAt(anywhere, 1));
    }
}
