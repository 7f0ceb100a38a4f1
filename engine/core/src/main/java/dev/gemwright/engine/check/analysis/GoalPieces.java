package dev.gemwright.engine.check.analysis;

import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.GoalType;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.List;

/**
 * The pieces that one goal counts.
 *
 * @param placed a place for each that is, or may turn out to be, on the board by design; twice for two layers
 * @param unbreakable those of them that cannot be removed
 * @param drawn whether dealt and spawned blocks can be such pieces
 * @param endless whether play can bring any number
 * @param lasting whether those that are dealt, spawned or spread cannot be removed
 */
public record GoalPieces(List<XY> placed, List<XY> unbreakable, boolean drawn, boolean endless, boolean lasting) {
    public static GoalPieces of(LevelAnalysis analysis, GoalDef goal) {
        return switch (goal.type()) {
            case SCORE -> new GoalPieces(List.of(), List.of(), false, true, false);
            case CLEAR_LAYER -> layers(analysis, goal.label());
            case CLEAR_OVERLAY -> overlays(analysis, goal.label());
            case CLEAR_COLOR, CLEAR_TAGGED, INGREDIENTS, FIRE_SPECIALS -> blocks(analysis, goal);
        };
    }

    /** Whether the goal counts this block, or may once it is dealt a colour. */
    public static boolean counts(LevelAnalysis analysis, GoalDef goal, BlockInit block) {
        return switch (goal.type()) {
            case CLEAR_COLOR -> analysis.possiblePieces.canBe(block, goal.color());
            case CLEAR_TAGGED -> block.tags().contains(goal.label());
            case INGREDIENTS -> block.kind() == BlockKind.INGREDIENT;
            case FIRE_SPECIALS -> block.special() != null;
            case SCORE, CLEAR_LAYER, CLEAR_OVERLAY -> false;
        };
    }

    /** What a goal asks for, such as {@code 3 "jelly" layers}. */
    public static String asked(GoalDef goal) {
        String label = '"' + goal.label() + '"';
        String s = goal.count() == 1 ? "" : "s";
        return goal.count() + " "
                + switch (goal.type()) {
                    case SCORE -> "point" + s;
                    case CLEAR_COLOR -> ColorNames.of(goal.color()) + " block" + s;
                    case CLEAR_TAGGED -> label + " block" + s;
                    case CLEAR_LAYER -> label + " layer" + s;
                    case CLEAR_OVERLAY -> label + " overlay" + s;
                    case INGREDIENTS -> "ingredient" + s;
                    case FIRE_SPECIALS -> "fired special" + s;
                };
    }

    /** The most that a start board can hold. */
    public long most(LevelAnalysis analysis) {
        return (long) placed.size() + (drawn ? analysis.possiblePieces.dealt.size() : 0);
    }

    private static GoalPieces layers(LevelAnalysis analysis, String kind) {
        List<XY> placed = new ArrayList<>();
        List<XY> unbreakable = new ArrayList<>();
        for (PlacedCell cell : analysis.pieces) {
            for (int i = 0; i < cell.layers().size(); i++) {
                if (cell.layers().get(i).kind().equals(kind)) {
                    placed.add(cell.at());
                    if (!analysis.possibleHits.breaksLayer(cell, i)) {
                        unbreakable.add(cell.at());
                    }
                }
            }
        }
        return new GoalPieces(placed, unbreakable, false, false, false);
    }

    private static GoalPieces overlays(LevelAnalysis analysis, String kind) {
        List<XY> placed = new ArrayList<>();
        List<XY> unbreakable = new ArrayList<>();
        List<OverlayEntry> spreading = new ArrayList<>();
        for (PlacedCell cell : analysis.pieces) {
            OverlayEntry overlay = cell.overlay();
            if (overlay != null && overlay.kind().equals(kind)) {
                placed.add(cell.at());
                if (!analysis.possibleHits.breaks(overlay, cell.at())) {
                    unbreakable.add(cell.at());
                }
                if (overlay.spreads()) {
                    spreading.add(overlay);
                }
            }
        }
        boolean spreads = !spreading.isEmpty();
        boolean lasting =
                spreads && spreading.stream().noneMatch(overlay -> analysis.possibleHits.breaks(overlay, null));
        return new GoalPieces(placed, unbreakable, false, spreads, lasting);
    }

    private static GoalPieces blocks(LevelAnalysis analysis, GoalDef goal) {
        PossiblePieces possiblePieces = analysis.possiblePieces;
        List<XY> placed = new ArrayList<>();
        List<XY> unbreakable = new ArrayList<>();
        for (PlacedCell cell : analysis.pieces) {
            BlockInit block = cell.block();
            if (block != null && counts(analysis, goal, block)) {
                placed.add(cell.at());
                if (!analysis.possibleHits.clears(block, cell.at())) {
                    unbreakable.add(cell.at());
                }
            }
        }
        List<BlockInit> drawn = possiblePieces.drawn.stream()
                .filter(block -> counts(analysis, goal, block))
                .toList();
        boolean made = (goal.type() == GoalType.CLEAR_COLOR && possiblePieces.paints(goal.color()))
                || (goal.type() == GoalType.FIRE_SPECIALS && possiblePieces.makesSpecials);
        boolean lasting = !made
                && !drawn.isEmpty()
                && drawn.stream().noneMatch(block -> analysis.possibleHits.clears(block, null));
        return new GoalPieces(
                placed, unbreakable, !drawn.isEmpty(), made || (possiblePieces.refills && !drawn.isEmpty()), lasting);
    }
}
