package dev.gemwright.editor.document.pieces;

import dev.gemwright.editor.document.GoalCounts;
import dev.gemwright.editor.document.parts.PieceParts;
import dev.gemwright.engine.fields.PieceFields;
import dev.gemwright.engine.fields.type.Field;
import dev.gemwright.engine.fields.type.ObjectType;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.PieceDef;
import dev.gemwright.engine.model.PlacedCell;
import java.util.List;
import java.util.Set;

/**
 * What a change of a piece's definition does to its copies, wherever a level or another piece holds them.
 *
 * @param keeps the fields that a copy keeps where it differs from the old definition
 */
public record PieceCopies(PieceDef before, PieceDef after, Keeps keeps) {
    private static final Set<String> PAINTED =
            Set.of("color", "bombTimer", "tier", "timerLeft", "colors", "width", "height");

    /** Which of the values that were set on a single copy stay. */
    public enum Keeps {
        EVERYTHING,
        /** The hp, and what else the tools paint on each copy: colours, fuse, tier and size. */
        PAINTED,
        PAINTED_BUT_HP;

        private boolean has(String key) {
            return this == EVERYTHING || PieceCopies.PAINTED.contains(key) || (this == PAINTED && key.equals("hp"));
        }
    }

    /** A change after which each copy keeps all that was set on it by hand. */
    public PieceCopies(PieceDef before, PieceDef after) {
        this(before, after, Keeps.EVERYTHING);
    }

    public PieceCopies reversed() {
        return new PieceCopies(after, before);
    }

    /** The copies that a level holds. */
    public List<PieceDef> in(Level level) {
        return StoredPieces.all(level).stream().filter(this::isCopy).toList();
    }

    /** Whether a copy is left with other hp than the new definition has. */
    public boolean keepsOwnHp(PieceDef copy) {
        return updated(copy).hp() != after.hp();
    }

    /** The level with every copy up to date, and with its goals and reactions following a change of kind. */
    public Level updateIn(Level level) {
        Level changed = StoredPieces.changeAll(level, this::stored);
        // Only a block that the level places may be large.
        List<PlacedCell> cells = changed.cells().stream()
                .map(cell -> {
                    BlockInit block = level.cell(cell.at()).block();
                    return block != null && isCopy(block)
                            ? cell.toBuilder().block((BlockInit) updated(block)).build()
                            : cell;
                })
                .toList();
        List<GoalDef> goals = level.config().goals().stream().map(this::updated).toList();
        Level next = changed.toBuilder().cells(cells).build();
        return goals.equals(level.config().goals())
                ? next
                : GoalCounts.withGoals(next, goals, GoalCounts.following(level));
    }

    /** Another piece, with the copies that its reactions put down up to date. */
    public PieceDef updateInside(PieceDef other) {
        return isCopy(other) ? other : StoredPieces.changeAll(other, this::stored);
    }

    /** A copy as the new definition makes it. */
    public PieceDef updated(PieceDef copy) {
        if (copy instanceof BlockInit block) {
            boolean turned = before instanceof BlockInit old
                    && old.width() != old.height()
                    && block.width() == old.height()
                    && block.height() == old.width();
            return turned
                    ? turn(merged(PieceFields.BLOCK, BlockInit.class, turn(block)))
                    : merged(PieceFields.BLOCK, BlockInit.class, block);
        }
        return copy instanceof OverlayEntry overlay
                ? merged(PieceFields.OVERLAY, OverlayEntry.class, overlay)
                : merged(PieceFields.LAYER, CellLayer.class, (CellLayer) copy);
    }

    /** A piece whose reactions name the new kind where they named the old. */
    public static PieceDef followKind(PieceDef piece, String old, String now) {
        if (old.isEmpty() || now.isEmpty() || old.equals(now)) {
            return piece;
        }
        return PieceParts.withReactions(
                piece,
                piece.reactions().stream()
                        .map(reaction -> reaction.toBuilder()
                                .of(reaction.of().equals(old) ? now : reaction.of())
                                .unlessDamaged(old.equals(reaction.unlessDamaged()) ? now : reaction.unlessDamaged())
                                .build())
                        .toList());
    }

    private boolean isCopy(PieceDef piece) {
        return piece.name().equals(before.name())
                && ArtKey.of(PieceParts.of(piece)).equals(ArtKey.of(PieceParts.of(before)));
    }

    private PieceDef stored(PieceDef piece) {
        PieceDef next = followKind(isCopy(piece) ? updated(piece) : piece, before.name(), after.name());
        return isCopy(piece) && next instanceof BlockInit block
                ? block.toBuilder().width(1).height(1).build()
                : next;
    }

    private <P extends PieceDef> P merged(ObjectType<P> type, Class<P> sort, P copy) {
        P old = sort.cast(before);
        P fresh = sort.cast(after);
        P next = fresh;
        for (Field<P, ?> field : type.fields()) {
            if (keeps.has(field.key()) && !field.get(copy).equals(field.get(old))) {
                P kept = withValueOf(field, copy, next);
                next = isAllowed(type, kept) ? kept : next;
            }
        }
        return next;
    }

    private static <P, V> P withValueOf(Field<P, V> field, P source, P target) {
        return field.with(target, field.get(source));
    }

    /** A copy's own value gives way where it cannot stand beside the new ones, as a fuse cannot beside a timer. */
    private static <P> boolean isAllowed(ObjectType<P> type, P piece) {
        try {
            type.check("", piece);
            return true;
        } catch (BoardException refused) {
            return false;
        }
    }

    private static BlockInit turn(BlockInit block) {
        return block.toBuilder().width(block.height()).height(block.width()).build();
    }

    private GoalDef updated(GoalDef goal) {
        if (before.name().isEmpty() || !goal.label().equals(before.name())) {
            return goal;
        }
        String kind = after.name();
        boolean block = before instanceof BlockInit;
        GoalDef renamed = switch (goal.type()) {
            case CLEAR_TAGGED -> block ? GoalDef.clearTagged(kind, 0) : goal;
            case EXIT_TAGGED -> block ? GoalDef.exitTagged(kind, 0) : goal;
            case CLEAR_OVERLAY -> before instanceof OverlayEntry ? GoalDef.clearOverlay(kind, 0) : goal;
            case CLEAR_LAYER -> before instanceof CellLayer ? GoalDef.clearLayer(kind, 0) : goal;
            case COVER_CELLS -> before instanceof CellLayer ? GoalDef.coverCells(kind, 0) : goal;
            case CLEAR_ALL -> GoalDef.clearAll(kind);
            default -> goal;
        };
        return renamed.withCount(goal.count()).withId(goal.id());
    }
}
