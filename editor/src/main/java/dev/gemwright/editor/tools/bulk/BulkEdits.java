package dev.gemwright.editor.tools.bulk;

import dev.gemwright.editor.document.CampaignInfo;
import dev.gemwright.editor.document.LevelId;
import dev.gemwright.editor.document.LevelOrigin;
import dev.gemwright.editor.document.LimitUnit;
import dev.gemwright.editor.document.Target;
import dev.gemwright.editor.document.parts.Piece;
import dev.gemwright.editor.document.parts.PieceParts;
import dev.gemwright.editor.document.pieces.PieceCopies;
import dev.gemwright.editor.document.rules.RuleSet;
import dev.gemwright.editor.tools.LevelSettings;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.PieceDef;
import java.util.List;
import java.util.function.UnaryOperator;

/** The bulk edits that need no bot. */
public final class BulkEdits {
    private BulkEdits() {}

    public static BulkEdit setMoves(int moves) {
        return (level, place) -> withMoves(level, moves);
    }

    public static BulkEdit addMoves(int moves) {
        return (level, place) -> {
            Integer limit = level.config().moveLimit();
            if (limit == null) {
                throw new BulkEdit.NotForLevel("it has no move limit");
            }
            return withMoves(level, (long) limit + moves);
        };
    }

    /** Changes the episode, the status, the tags or what a level is a variant of. */
    public static BulkEdit campaign(UnaryOperator<CampaignInfo> change) {
        return (level, place) -> CampaignInfo.change(level, change);
    }

    /** Gives a level all of a variant but its name, its id and its place in the campaign. */
    public static BulkEdit adopt(Level variant) {
        return (level, place) -> {
            JsonObject design = variant.design();
            for (String key : List.of(LevelId.KEY, LevelId.FOLLOWS_NAME, CampaignInfo.KEY, LevelOrigin.KEY)) {
                design = design.with(key, level.design().get(key));
            }
            return variant.toBuilder().name(level.name()).design(design).build();
        };
    }

    /** Targets along straight lines between these percentages, which are spread evenly over the selection. */
    public static BulkEdit targets(List<Integer> curve) {

        return (level, place) -> {
            int percent = Target.along(curve, place);
            int tolerance = Target.of(level).map(Target::tolerance).orElse(Target.DEFAULT_TOLERANCE);
            return new Target(percent, tolerance).applyTo(level);
        };
    }

    /** A level that has the set already keeps the points of its win bonus, which its stars were set for. */
    public static BulkEdit ruleSet(RuleSet set) {
        return (level, place) -> set.matches(level.config()) ? level : LevelSettings.ruleSet(level, set);
    }

    /**
     * Goals and reactions follow the new piece, and each copy keeps the hp and colour that were painted on it.
     *
     * @throws IllegalArgumentException with words fit to show, if the one cannot stand where the other does
     */
    public static BulkEdit replace(Piece old, Piece next) {
        PieceDef before = definitionOf(old);
        PieceDef after = definitionOf(next);
        if (!shapeOf(before).equals(shapeOf(after))) {
            throw new IllegalArgumentException(
                    old.name() + " is " + shapeOf(before) + ", and " + next.name() + " is " + shapeOf(after));
        }
        PieceCopies copies = new PieceCopies(before, after, PieceCopies.Keeps.PAINTED);
        return (level, place) -> copies.in(level).isEmpty() ? level : copies.updateIn(level);
    }

    private static Level withMoves(Level level, long moves) throws BulkEdit.NotForLevel {
        if (LimitUnit.of(level) == LimitUnit.SECONDS) {
            throw new BulkEdit.NotForLevel("it has a time limit");
        }
        if (moves < 1 || moves > LimitUnit.MOVES.most) {
            throw new BulkEdit.NotForLevel("it would have " + LimitUnit.MOVES.counted(moves));
        }
        return LevelSettings.moveLimit(level, (int) moves);
    }

    private static PieceDef definitionOf(Piece piece) {
        return PieceParts.definition(piece.part())
                .filter(definition -> !definition.name().isEmpty())
                .orElseThrow(() ->
                        new IllegalArgumentException(piece.name() + " is no blocker, ingredient, overlay or layer"));
    }

    private static String shapeOf(PieceDef piece) {
        if (piece instanceof BlockInit block) {
            return "a block of " + block.width() + "x" + block.height();
        }
        return piece instanceof CellLayer ? "a layer" : "an overlay";
    }
}
