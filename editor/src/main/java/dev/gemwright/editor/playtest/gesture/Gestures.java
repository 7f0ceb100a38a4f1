package dev.gemwright.editor.playtest.gesture;

import dev.gemwright.editor.playtest.hint.Lookahead;
import dev.gemwright.editor.playtest.session.PlaySession;
import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.Preset;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.SpecialKind;
import dev.gemwright.engine.model.XY;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The player's hand: it hears the pointer and makes moves with a booster, or else with the gesture of its mode. */
public final class Gestures {
    /** Where corners turn blocks, only the middle of a special fires it. */
    private static final double MIDDLE_CELLS = 0.3;

    private final PlaySession session;
    private final BoardConfig config;
    private final Lookahead lookahead;
    private final ChainGesture chain;
    private Mode mode;
    private Gesture gesture;
    private boolean deliberate;
    private @Nullable Aim aim;
    private @Nullable Pointer start;
    private @Nullable Pointer pointer;
    private boolean strayed;

    public Gestures(PlaySession session) {
        this.session = session;
        config = session.level().config();
        lookahead = new Lookahead(session);
        chain = new ChainGesture(lookahead);
        mode = Mode.of(config).get(0);
        gesture = gestureOf(mode);
    }

    public Lookahead lookahead() {
        return lookahead;
    }

    public List<Mode> modes() {
        return Mode.of(config);
    }

    public Mode mode() {
        return mode;
    }

    /** Changes to another mode, if the level has it. */
    public void use(Mode next) {
        if (next != mode && modes().contains(next)) {
            reset();
            mode = next;
            gesture = gestureOf(next);
        }
    }

    /** Has a dragged swap wait until it is let go, which leaves time to read its preview. */
    public void setDeliberate(boolean deliberate) {
        this.deliberate = deliberate;
    }

    /** Picks up a booster; one that needs no aim is the move at once, unless it would change nothing. */
    public @Nullable Move take(Action action, int slot) {
        reset();
        aim = Aim.isNeededBy(action) ? new Aim(action, slot) : null;
        return aim == null && lookahead.wouldChange(action) ? new Move.Apply(action) : null;
    }

    /** The booster in the hand, if any. */
    public @Nullable Aim aim() {
        return aim;
    }

    public String instructions() {
        if (isSpecialPicked()) {
            return "Click a block beside it to combine them, or click it again to fire it.";
        }
        return aim != null || !config.tapActivatesSpecials()
                ? active().instructions()
                : (gesture.instructions() + " " + specials().instructions()).strip();
    }

    /** The pointer is here with no button down, or has left. */
    public void hover(@Nullable Pointer at) {
        pointer = at;
    }

    /** Where the pointer is, if it is over the board. */
    public @Nullable Pointer pointer() {
        return pointer != null && pointer.isOn(session.state()) ? pointer : null;
    }

    public void press(Pointer at) {
        start = at;
        pointer = at;
        strayed = false;
        active().drag(at, at, session.state());
    }

    /** The move that this drag completes, if any. */
    public @Nullable Move drag(Pointer now, BoardSnapshot board) {
        pointer = now;
        if (start == null) {
            return null;
        }
        strayed |= !now.cell().equals(start.cell());
        return made(active().drag(start, now, board));
    }

    /** The move that this release completes, if any. */
    public @Nullable Move release(Pointer now, BoardSnapshot board) {
        Move move = drag(now, board);
        Pointer from = start;
        if (from == null) {
            return move;
        }
        boolean clickedAgain = gesture.picked().contains(now.cell());
        move = active().release(from, now, board);
        // A special that a swap would combine is picked like any block, and fired by a second click.
        boolean picks = move == null && !clickedAgain && isSpecialPicked();
        move = picks ? null : orTap(move, now);
        if (move == null && strayed) {
            // A drag that was taken back is no click.
            gesture.reset();
        }
        start = null;
        return made(move);
    }

    /** The move that is hovered or being dragged, legal or not. */
    public @Nullable Move intent() {
        return pointer == null ? null : orTap(active().intent(start, pointer, session.state()), pointer);
    }

    /** The cell on which the button went down, while it is down. */
    public @Nullable XY held() {
        return start != null && start.blockOn(session.state()) != null ? start.cell() : null;
    }

    /** The cells to mark: those picked so far, and the block that is held for a swap. */
    public List<XY> picked() {
        Set<XY> cells = new LinkedHashSet<>(active().picked());
        XY held = held();
        if (held != null && aim == null && mode == Mode.SWAP) {
            cells.add(held);
        }
        return List.copyOf(cells);
    }

    /** The chain that is being drawn. */
    public List<XY> chain() {
        return chain.path();
    }

    /** Where the drag has pulled blocks to, by their own cells. */
    public Map<XY, Pointer> pulled() {
        return start == null || pointer == null ? Map.of() : active().pulled(start, pointer, session.state());
    }

    /** Forgets a half-made move and puts the booster down; neither may outlive the board that it was begun on. */
    public void reset() {
        start = null;
        aim = null;
        gesture.reset();
    }

    private boolean isSpecialPicked() {
        return aim == null
                && config.tapActivatesSpecials()
                && gesture.picked().stream().anyMatch(this::combines);
    }

    /** Whether the cell has a special that a legal swap would fire together with the other block. */
    private boolean combines(XY cell) {
        SpecialDef special = specialAt(cell);
        return special != null
                && lookahead.moves().stream()
                        .anyMatch(legal -> legal.move() instanceof Move.Swap swap
                                && (swap.a().equals(cell) || swap.b().equals(cell))
                                && (special.kind() == SpecialKind.COLOR_CLEAR
                                        || (specialAt(swap.a()) != null && specialAt(swap.b()) != null)));
    }

    private @Nullable SpecialDef specialAt(XY cell) {
        Block block = new Pointer(cell.x(), cell.y()).blockOn(session.state());
        return block == null ? null : block.special();
    }

    private Gesture active() {
        return aim != null ? aim : gesture;
    }

    private @Nullable Move made(@Nullable Move move) {
        // A booster that is aimed where it can do nothing stays in the hand.
        if (move == null || (move instanceof Move.Apply use && !lookahead.wouldChange(use.action()))) {
            return null;
        }
        reset();
        return move;
    }

    private @Nullable Move orTap(@Nullable Move move, Pointer now) {
        boolean free = move == null || (move instanceof Move.Rotate && !now.reversed());
        if (!free || aim != null || !config.tapActivatesSpecials() || (start != null && strayed)) {
            return move;
        }
        Move tap = specials().intent(start, now, session.state());
        return tap != null ? tap : move;
    }

    private Gesture specials() {
        return new TapGesture(
                "Click a special to fire it.",
                block -> block.special() != null,
                mode == Mode.ROTATE ? MIDDLE_CELLS : 1);
    }

    private Gesture gestureOf(Mode chosen) {
        boolean groups = config.preset() == Preset.COLLAPSE;
        return switch (chosen) {
            case SWAP -> new SwapGesture(config.swapAnywhere(), () -> deliberate, lookahead::budges);
            case ROTATE -> new RotateGesture();
            case SLIDE -> new SlideGesture(lookahead::budges);
            case TAP -> new TapGesture(groups ? "Click a group of one colour." : "", block -> groups, 1);
            case CHAIN -> chain;
        };
    }
}
