package dev.gemwright.engine.journal;

import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.HiddenItem;
import dev.gemwright.engine.model.HitType;
import dev.gemwright.engine.model.Keyword;
import dev.gemwright.engine.model.LossReason;
import dev.gemwright.engine.model.MatchShape;
import dev.gemwright.engine.model.PieceDef;
import dev.gemwright.engine.model.Reaction;
import dev.gemwright.engine.model.Rotation;
import dev.gemwright.engine.model.XY;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One beat of a move. Steps follow each other; what one step lists happens at once.
 *
 * <p>More steps will be added, so give every switch over them a default.
 */
public sealed interface Step {
    /** The step's {@code type} in JSON. */
    String type();

    /** Two blocks trade places; {@code aBlock} is the id of the one that starts at {@code a}. */
    record Swap(XY a, XY b, int aBlock, int bBlock) implements Step {
        @Override
        public String type() {
            return "swap";
        }
    }

    /** A swap that matched nothing is taken back. Its fields repeat the swap's. */
    record SwapBack(XY a, XY b, int aBlock, int bBlock) implements Step {
        @Override
        public String type() {
            return "swapBack";
        }
    }

    /** The 2x2 square at {@code at} turns; {@code blocks} are its ids before, clockwise from the top left. */
    record Rotate(XY at, Rotation dir, List<Integer> blocks) implements Step {
        @Override
        public String type() {
            return "rotate";
        }
    }

    /** A row or column slides; a block that wraps round jumps in its path from one end to the other. */
    record Shift(Axis axis, int index, int by, List<FallMove> moves) implements Step {
        @Override
        public String type() {
            return "shift";
        }
    }

    /** The player tapped this group, or this one special. */
    record Tap(XY at, List<XY> group) implements Step {
        @Override
        public String type() {
            return "tap";
        }
    }

    /** The player drew this path. */
    record Path(List<XY> cells, boolean loop) implements Step {
        @Override
        public String type() {
            return "path";
        }
    }

    /** A round opens; the move's own has depth 0. */
    record CascadeStart(int depth) implements Step {
        @Override
        public String type() {
            return "cascadeStart";
        }
    }

    /** The matches of a round, before any hit lands. */
    record Match(List<MatchEvent> matches) implements Step {
        @Override
        public String type() {
            return "match";
        }
    }

    /** A special appears, made by a shape or, where {@code fromShape} is null, converted from the block with its id. */
    record SpecialSpawn(Block block, XY at, @Nullable MatchShape fromShape) implements Step {
        @Override
        public String type() {
            return "specialSpawn";
        }
    }

    /** A special, a combo or an action, which has no {@code sourceId}, hits these cells. The cells of specials that the player fired, or that were converted, join their last detonation unless one has covered them. */
    record Detonate(@Nullable Integer sourceId, XY at, DetonationKind kind, List<XY> cells) implements Step {
        @Override
        public String type() {
            return "detonate";
        }
    }

    /** Overlays lose hp; one at 0 is gone. */
    record OverlayDamage(List<CoverHit> hits) implements Step {
        @Override
        public String type() {
            return "overlayDamage";
        }
    }

    /** Top layers lose hp; one at 0 is gone. */
    record CellLayerDamage(List<CoverHit> hits) implements Step {
        @Override
        public String type() {
            return "cellLayerDamage";
        }
    }

    /** Blocks lose hp and stay. */
    record BlockDamage(List<BlockHit> hits) implements Step {
        @Override
        public String type() {
            return "blockDamage";
        }
    }

    /** Blocks leave the board. */
    record Clear(List<Cleared> blocks) implements Step {
        @Override
        public String type() {
            return "clear";
        }
    }

    /** A block takes another colour. */
    record Paint(int blockId, XY at, int color) implements Step {
        @Override
        public String type() {
            return "paint";
        }
    }

    /** Blocks fall, slide or close a column, and new ones enter. */
    record Fall(List<FallMove> moves, List<RefillSpawn> spawns) implements Step {
        @Override
        public String type() {
            return "fall";
        }
    }

    /** An ingredient leaves by an exit. */
    record IngredientExit(int blockId, XY at, Block block) implements Step {
        @Override
        public String type() {
            return "ingredientExit";
        }
    }

    /** Belts carry their blocks one step; an open belt's last block jumps to its first cell. */
    record Conveyor(List<FallMove> shifts) implements Step {
        @Override
        public String type() {
            return "conveyor";
        }
    }

    /** Overlays grow. */
    record Spread(List<Growth> growth) implements Step {
        @Override
        public String type() {
            return "spread";
        }
    }

    /** Fuses count down. */
    record BombTick(List<FuseTick> ticks) implements Step {
        @Override
        public String type() {
            return "bombTick";
        }
    }

    /** The blocks in {@code from}, which an earlier step cleared, become one block of the next tier. */
    record Merge(XY at, int blockId, Block block, int tier, int color, List<Source> from) implements Step {
        @Override
        public String type() {
            return "merge";
        }
    }

    /** Blocks gain a tier where they lie. */
    record TierUp(List<TierHit> hits) implements Step {
        @Override
        public String type() {
            return "tierUp";
        }
    }

    /** A block of the highest tier explodes; the next step clears it. */
    record Explode(XY at, int blockId) implements Step {
        @Override
        public String type() {
            return "explode";
        }
    }

    /** Blocks are rearranged. */
    record Shuffle(List<Relocation> moves) implements Step {
        @Override
        public String type() {
            return "shuffle";
        }
    }

    /** A blast that has fired leaves this block, which falls and fires again in the next round. */
    record SecondBlast(XY at, Block block) implements Step {
        @Override
        public String type() {
            return "secondBlast";
        }
    }

    /** A piece reacts, on these cells if its effect has any. What it places, recolours, counts or adds is in the step's changes; its hits and detonations are the steps that follow. */
    record React(XY at, PieceDef piece, Reaction reaction, List<XY> cells) implements Step {
        @Override
        public String type() {
            return "react";
        }
    }

    /** The timers of the blocks in these cells count down, or start again from 0. The blocks are in the step's changes. */
    record TimerTick(List<XY> cells) implements Step {
        @Override
        public String type() {
            return "timerTick";
        }
    }

    /** Walls lose an hp. Their cells are in the step's changes. */
    record WallDamage(List<WallHit> hits) implements Step {
        @Override
        public String type() {
            return "wallDamage";
        }
    }

    /** The wall on the right or the lower side of a cell was hit. */
    record WallHit(XY at, Dir side, int remainingHp) {}

    /** The last layer over an item is gone, and the item is collected. */
    record Uncover(XY at, HiddenItem item) implements Step {
        @Override
        public String type() {
            return "uncover";
        }
    }

    /** The game is won, and the moves that are left add {@code points} to the score. They stay in {@code movesLeft}. The steps of a finale of specials follow it. */
    record WinBonus(int movesLeft, long points) implements Step {
        @Override
        public String type() {
            return "winBonus";
        }
    }

    /** The game is lost to a fuse or a deadlock. Always the last step. */
    record GameOver(LossReason reason) implements Step {
        @Override
        public String type() {
            return "gameOver";
        }
    }

    /** Whether a row or a column slides. */
    enum Axis implements Keyword {
        ROW,
        COL
    }

    /** A hit on an overlay or a layer. */
    record CoverHit(XY at, String kind, int remainingHp) {}

    /** A hit that a block survived. */
    record BlockHit(int blockId, XY at, int remainingHp) {}

    /** A block as it was when it cleared, and the hit that cleared it. */
    record Cleared(int id, XY at, Block block, HitType cause) {}

    /** A new copy of a spreading overlay. */
    record Growth(String kind, XY at, int hp) {}

    /** A fuse with the moves that it has left. */
    record FuseTick(int blockId, XY at, int remaining) {}

    /** A block that went into a merge. */
    record Source(int blockId, XY at) {}

    /** A block with its new tier. */
    record TierHit(int blockId, XY at, int tier) {}

    /** A shuffled block. */
    record Relocation(int blockId, XY from, XY to) {}
}
