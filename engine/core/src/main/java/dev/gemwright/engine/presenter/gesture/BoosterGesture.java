package dev.gemwright.engine.presenter.gesture;

import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.XY;
import java.util.List;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** Aims a booster: the pointer fills in whatever its action leaves open. */
public final class BoosterGesture implements Gesture {
    private static final XY ANYWHERE = new XY(0, 0);

    private final Action action;
    private final int slot;
    private final @Nullable SwapGesture pair;
    private final IntSupplier color;

    BoosterGesture(Action action, int slot, IntSupplier color) {
        this.color = color;
        this.action = action;
        this.slot = slot;
        boolean twoCells = action.equals(new Action.FreeSwap(null, null));
        pair = twoCells ? new SwapGesture(false, () -> true, move -> false) : null;
    }

    /** Whether the action leaves anything to the player. */
    static boolean isNeededBy(Action action) {
        return !action.aimedAt(ANYWHERE, 0).equals(action)
                || (action instanceof Action.FreeSwap swap && swap.b() == null);
    }

    /** Its place in the booster bar. */
    public int slot() {
        return slot;
    }

    /** Whether the player chooses a colour apart from the cell. */
    public boolean takesColor() {
        return action instanceof Action.Paint paint && paint.color() == null;
    }

    @Override
    public String instructions() {
        return pair != null
                ? "Drag a block onto its neighbour, or click both."
                : takesColor()
                        ? "Choose a colour, then click the block to paint."
                        : takesBlocksColor() ? "Click a block of the colour to hit." : "Click a cell to aim at.";
    }

    @Override
    public @Nullable Move intent(@Nullable Pointer start, Pointer now, BoardSnapshot board) {
        if (pair != null) {
            return start == null && pair.picked().isEmpty() ? null : free(pair.intent(start, now, board));
        }
        Block block = now.blockOn(board);
        int aimed = takesColor() ? color.getAsInt() : block == null ? BlockInit.COLORLESS : block.color();
        if (!now.isOn(board) || (aimed < 0 && takesBlocksColor())) {
            return null;
        }
        return new Move.Apply(
                action instanceof Action.FreeSwap swap && swap.b() == null
                        ? new Action.FreeSwap(swap.a(), now.cell())
                        : action.aimedAt(now.cell(), aimed));
    }

    @Override
    public @Nullable Move release(Pointer start, Pointer now, BoardSnapshot board) {
        return pair != null ? free(pair.release(start, now, board)) : intent(start, now, board);
    }

    @Override
    public List<XY> picked() {
        if (pair != null) {
            return pair.picked();
        }
        XY fixed = action instanceof Action.FreeSwap swap ? (swap.a() != null ? swap.a() : swap.b()) : null;
        return fixed == null ? List.of() : List.of(fixed);
    }

    private boolean takesBlocksColor() {
        return !takesColor() && !action.aimedAt(ANYWHERE, 0).equals(action.aimedAt(ANYWHERE, BlockInit.COLORLESS));
    }

    private static @Nullable Move free(@Nullable Move move) {
        return move instanceof Move.Swap swap ? new Move.Apply(new Action.FreeSwap(swap.a(), swap.b())) : null;
    }
}
