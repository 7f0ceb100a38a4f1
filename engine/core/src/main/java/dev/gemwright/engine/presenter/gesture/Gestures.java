package dev.gemwright.engine.presenter.gesture;

import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.Preset;
import dev.gemwright.engine.model.Rotation;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.SpecialKind;
import dev.gemwright.engine.model.Tutorial;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.presenter.drawing.Pose;
import dev.gemwright.engine.presenter.session.PlaySession;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Turns the pointer's events into moves, with the booster that is picked up or else with the gesture of the mode. */
public final class Gestures {
    /** Where corners turn blocks, only the middle of a special fires it. */
    private static final double MIDDLE_CELLS = 0.3;

    private static final double HELD_SCALE = 1.1;

    private final PlaySession session;
    private final BoardConfig config;
    private final InputDevice device;
    private final List<GestureMode> modes;
    private final ChainGesture chain;
    private GestureMode mode;
    private Gesture gesture;
    private boolean waitsForRelease;
    private @Nullable BoosterGesture booster;
    private @Nullable Pointer start;
    private @Nullable Pointer pointer;
    private boolean strayed;
    private int paintColor;
    /** Why the last try came to nothing; empty if it did not. */
    private String refusal = "";

    public Gestures(PlaySession session, InputDevice device) {
        this.session = session;
        this.device = device;
        config = session.level().config();
        paintColor = config.dealtColors().get(0);
        chain = new ChainGesture(session);
        modes = GestureMode.of(config, device);
        mode = modes.get(0);
        gesture = gestureOf(mode);
    }

    public List<GestureMode> modes() {
        return modes;
    }

    public GestureMode mode() {
        return mode;
    }

    /** Changes to another mode, if the level has it. */
    public void use(GestureMode next) {
        if (next != mode && modes().contains(next)) {
            reset();
            mode = next;
            gesture = gestureOf(next);
        }
    }

    /** The mode in which this move is made: the present one if any will do. */
    public GestureMode modeFor(Move move) {
        if (move instanceof Move.Swap) {
            return GestureMode.SWAP;
        } else if (move instanceof Move.Rotate rotate) {
            boolean back = rotate.dir() == Rotation.CCW && modes.contains(GestureMode.ROTATE_BACK);
            return back ? GestureMode.ROTATE_BACK : GestureMode.ROTATE;
        }
        return move instanceof Move.ShiftRow || move instanceof Move.ShiftColumn ? GestureMode.SLIDE : mode;
    }

    /** The colour that a paint booster gives, unless it has its own. */
    public int paintColor() {
        return paintColor;
    }

    public void setPaintColor(int color) {
        paintColor = color;
    }

    /** Has a dragged swap wait until it is let go, which leaves time to read its preview. */
    public void setWaitsForRelease(boolean waitsForRelease) {
        this.waitsForRelease = waitsForRelease;
    }

    /** Picks up a booster; one that needs no aim is the move at once, unless it would change nothing. */
    public @Nullable Move take(Action action, int slot) {
        reset();
        booster = BoosterGesture.isNeededBy(action) ? new BoosterGesture(action, slot, () -> paintColor) : null;
        return booster == null ? made(new Move.Apply(action)) : null;
    }

    /** The booster that is being aimed, if any. */
    public @Nullable BoosterGesture booster() {
        return booster;
    }

    /** What to do next, in a sentence or two. */
    public String instructions() {
        if (!refusal.isEmpty()) {
            return refusal;
        } else if (isSpecialPicked()) {
            return device.word("Click a block beside it to combine them, or click it again to fire it.");
        }
        String also =
                booster != null ? (device == InputDevice.MOUSE ? "Esc puts the booster down." : "") : howSpecialsFire();
        return device.word((active().instructions() + " " + also).trim());
    }

    private String howSpecialsFire() {
        boolean swaps = config.swapFiresSpecials() && mode == GestureMode.SWAP;
        if (!config.tapActivatesSpecials()) {
            return swaps ? "Swap a special to fire it." : "";
        } else if (config.tapCombinesSpecials()) {
            return "Click a special to fire it; two that touch combine.";
        }
        return swaps ? "Click or swap a special to fire it." : specials().instructions();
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
        refusal = "";
        active().drag(at, at, session.state());
    }

    /** The move that this drag completes, if any. */
    public @Nullable Move drag(Pointer now) {
        pointer = now;
        if (start == null) {
            return null;
        }
        strayed |= !now.cell().equals(start.cell());
        return made(active().drag(start, now, session.state()));
    }

    /** The move that this release completes, if any. */
    public @Nullable Move release(Pointer now) {
        Move move = drag(now);
        Pointer from = start;
        if (from == null) {
            return move;
        }
        boolean clickedAgain = gesture.picked().contains(now.cell());
        boolean drew = !chain().isEmpty();
        move = active().release(from, now, session.state());
        // A special that a swap would combine is picked like any block, and fired by a second click.
        boolean picks = move == null && !clickedAgain && isSpecialPicked();
        move = picks ? null : orTap(move, now);
        if (move == null && strayed) {
            // A drag that was taken back is no click.
            gesture.reset();
        }
        if (move == null && drew) {
            refusal = "That chain is too short. It needs at least "
                    + config.chain().minLength() + " blocks.";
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
        if (held != null && booster == null && mode == GestureMode.SWAP) {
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

    /** How the blocks that the player holds are shown, by their own cells; the front one comes last. */
    public Map<XY, Pose> poses() {
        Map<XY, Pose> poses = new LinkedHashMap<>();
        chain().forEach(at -> poses.put(at, Pose.at(at).scaled(HELD_SCALE)));
        pulled().forEach((at, place) -> poses.put(at, Pose.at(at).moved(place.x() - at.x(), place.y() - at.y())));
        XY held = held();
        if (held != null && booster == null && (mode == GestureMode.SWAP || mode == GestureMode.SLIDE)) {
            Pose pose = Objects.requireNonNullElse(poses.remove(held), Pose.at(held))
                    .scaled(HELD_SCALE);
            poses.put(held, mode == GestureMode.SWAP && config.swapAnywhere() ? pose.lifted() : pose);
        }
        return poses;
    }

    /** Forgets a half-made move and puts the booster down. Call it whenever the board changes. */
    public void reset() {
        start = null;
        booster = null;
        gesture.reset();
        refusal = "";
    }

    /** Has the {@link #instructions} say why a move was not made, until the next try. */
    public void refuse(String why) {
        refusal = why;
    }

    /** What the board would have needed to accept this move. */
    public String whyNot(Move move) {
        if (move instanceof Move.Tap && config.preset() == Preset.COLLAPSE) {
            return "A group needs at least " + config.minGroup() + " blocks of one colour that touch.";
        }
        return config.preset() == Preset.MATCH3
                        && Tutorial.canTeach(move)
                        && session.lookahead().movesBlocks(move)
                ? "That makes no match. Line up three or more of one colour."
                : "";
    }

    private boolean isSpecialPicked() {
        return booster == null
                && config.tapActivatesSpecials()
                && gesture.picked().stream().anyMatch(this::combines);
    }

    /** Whether the cell has a special that a legal swap would fire together with the other block. */
    private boolean combines(XY cell) {
        SpecialDef special = specialAt(cell);
        return special != null
                && session.lookahead().moves().stream()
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
        return booster != null ? booster : gesture;
    }

    private @Nullable Move made(@Nullable Move move) {
        // A booster that is aimed where it can do nothing stays picked up.
        if (move instanceof Move.Apply use && !session.lookahead().wouldChange(use.action())) {
            refusal = "That would change nothing, so the booster is not spent.";
            return null;
        }
        if (move != null) {
            reset();
        }
        return move;
    }

    private @Nullable Move orTap(@Nullable Move move, Pointer now) {
        boolean free = move == null || (move instanceof Move.Rotate && !now.reversed());
        if (!free || booster != null || !config.tapActivatesSpecials() || (start != null && strayed)) {
            return move;
        }
        Move tap = specials().intent(start, now, session.state());
        return tap != null ? tap : move;
    }

    private Gesture specials() {
        return new TapGesture(
                "Click a special to fire it.", block -> block.special() != null, mode.rotates() ? MIDDLE_CELLS : 1);
    }

    private Gesture gestureOf(GestureMode chosen) {
        Predicate<Move> movesBlocks = move -> session.lookahead().movesBlocks(move);
        boolean groups = config.preset() == Preset.COLLAPSE;
        return switch (chosen) {
            case SWAP -> new SwapGesture(config.swapAnywhere(), () -> waitsForRelease, movesBlocks);
            case ROTATE, ROTATE_BACK -> new RotateGesture(chosen == GestureMode.ROTATE, device);
            case SLIDE -> new SlideGesture(movesBlocks);
            case TAP -> new TapGesture(groups ? "Click a group of one colour." : "", block -> groups, 1);
            case CHAIN -> chain;
        };
    }
}
