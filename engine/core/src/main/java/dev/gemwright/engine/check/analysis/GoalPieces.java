package dev.gemwright.engine.check.analysis;

import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.GoalType;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.PieceDef;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.ReactionEffect;
import dev.gemwright.engine.model.SpecialFamily;
import dev.gemwright.engine.model.WeightedPiece;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The pieces that one goal counts.
 *
 * @param placed a place for each that is, or may turn out to be, on the board by design; twice for two layers
 * @param unbreakable those of them that cannot be removed
 * @param drawn whether dealt and spawned blocks can be such pieces
 * @param dropped how many drops, queues and reactions can give
 * @param endless whether play can bring any number
 * @param lasting whether those that are dealt, spawned or spread cannot be removed
 */
public record GoalPieces(
        List<XY> placed, List<XY> unbreakable, boolean drawn, long dropped, boolean endless, boolean lasting) {
    public static GoalPieces of(LevelAnalysis analysis, GoalDef goal) {
        return switch (goal.type()) {
            case SCORE -> unplaced(true);
            case FIRE_COMBO ->
                unplaced(analysis.possiblePieces.combines
                        && goal.families().stream().allMatch(analysis.possiblePieces::has));
            case CLEAR_ALL ->
                blocks(analysis, goal).with(layers(analysis, goal.label())).with(overlays(analysis, goal.label()));
            case COLLECT -> yields(analysis, goal.label());
            case COVER_CELLS -> cellsToCover(analysis, goal.label());
            case UNCOVER_ITEMS -> items(analysis, goal.label());
            case CLEAR_LAYER -> layers(analysis, goal.label());
            case CLEAR_OVERLAY -> overlays(analysis, goal.label());
            case CLEAR_COLOR, CLEAR_TAGGED, INGREDIENTS, EXIT_TAGGED, FIRE_SPECIALS, FIRE_SPECIAL ->
                blocks(analysis, goal);
        };
    }

    /** Whether the goal counts this block, or may once it is dealt a colour. */
    public static boolean counts(LevelAnalysis analysis, GoalDef goal, BlockInit block) {
        return switch (goal.type()) {
            case CLEAR_COLOR -> analysis.possiblePieces.canBe(block, goal.color());
            case CLEAR_TAGGED, CLEAR_ALL -> block.tags().contains(goal.label());
            case EXIT_TAGGED ->
                block.kind() == BlockKind.INGREDIENT && block.tags().contains(goal.label());
            case FIRE_SPECIAL, FIRE_COMBO ->
                block.special() != null
                        && goal.families()
                                .contains(SpecialFamily.of(block.special().kind()));
            case INGREDIENTS -> block.kind() == BlockKind.INGREDIENT;
            case FIRE_SPECIALS -> block.special() != null;
            case SCORE, CLEAR_LAYER, CLEAR_OVERLAY, COLLECT, COVER_CELLS, UNCOVER_ITEMS -> false;
        };
    }

    /** Whether the blocks on a board tell how much of the goal can be done. */
    public static boolean countsBlocks(GoalDef goal) {
        return switch (goal.type()) {
            case CLEAR_COLOR, CLEAR_TAGGED, INGREDIENTS, EXIT_TAGGED, FIRE_SPECIALS, FIRE_SPECIAL -> true;
            default -> false;
        };
    }

    /** What a goal asks for, such as {@code 3 "jelly" layers}. */
    public static String asked(GoalDef goal) {
        String label = '"' + goal.label() + '"';
        String s = goal.count() == 1 ? "" : "s";
        return (goal.type() == GoalType.CLEAR_ALL ? "no" : goal.count()) + " "
                + switch (goal.type()) {
                    case SCORE -> "point" + s;
                    case CLEAR_COLOR -> ColorNames.of(goal.color()) + " block" + s;
                    case CLEAR_TAGGED -> label + " block" + s;
                    case CLEAR_LAYER -> label + " layer" + s;
                    case CLEAR_OVERLAY -> label + " overlay" + s;
                    case INGREDIENTS -> "ingredient" + s;
                    case FIRE_SPECIALS -> "fired special" + s;
                    case FIRE_SPECIAL -> "fired " + label + " special" + s;
                    case FIRE_COMBO -> label + " combo" + s;
                    case EXIT_TAGGED -> label + " ingredient" + s;
                    case CLEAR_ALL -> label + " pieces left";
                    case COLLECT -> "of " + label;
                    case COVER_CELLS -> "cell" + s + " covered with " + label;
                    case UNCOVER_ITEMS -> label + " item" + s;
                };
    }

    /** The drop rules and queued blocks that the goal counts. */
    public static List<DropSource> dropsFor(LevelAnalysis analysis, GoalDef goal) {
        return analysis.possiblePieces.drops.stream()
                .filter(source -> source.blocks().stream().anyMatch(block -> counts(analysis, goal, block)))
                .toList();
    }

    private static GoalPieces unplaced(boolean endless) {
        return new GoalPieces(List.of(), List.of(), false, 0, endless, false);
    }

    private GoalPieces with(GoalPieces other) {
        return new GoalPieces(
                Stream.concat(placed.stream(), other.placed.stream()).toList(),
                Stream.concat(unbreakable.stream(), other.unbreakable.stream()).toList(),
                drawn,
                dropped,
                endless || other.endless,
                lasting || other.lasting);
    }

    /** The most that a start board and the drops can give. */
    public long most(LevelAnalysis analysis) {
        return dropped + placed.size() + (drawn ? analysis.possiblePieces.dealt.size() : 0);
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
        return new GoalPieces(placed, unbreakable, false, 0, isLaid(analysis, CellLayer.class, kind), false);
    }

    private static boolean isLaid(LevelAnalysis analysis, Class<? extends PieceDef> sort, String kind) {
        return analysis.possiblePieces.reactions.placed(sort).anyMatch(piece -> piece.isCalled(kind));
    }

    private static GoalPieces items(LevelAnalysis analysis, String kind) {
        List<XY> placed = Places.where(
                analysis.level.cells(),
                cell -> cell.item() != null && cell.item().kind().equals(kind));
        return new GoalPieces(placed, List.of(), false, 0, false, false);
    }

    private static GoalPieces cellsToCover(LevelAnalysis analysis, String kind) {
        PossiblePieces possible = analysis.possiblePieces;
        boolean laid = isLaid(analysis, CellLayer.class, kind);
        // A cell whose layer has gone can be covered again.
        Predicate<CellLayer> goes = layer -> !layer.hitFilter().isEmpty() || possible.reactions.removes(layer);
        boolean again = laid
                && possible.all()
                        .anyMatch(
                                piece -> piece instanceof CellLayer layer && layer.isCalled(kind) && goes.test(layer));
        List<XY> bare = Places.all(analysis.level)
                .filter(at -> laid
                        && analysis.level.ground(at).kind().holdsBlock()
                        && analysis.level.cell(at).layers().stream().noneMatch(layer -> layer.isCalled(kind)))
                .toList();
        return new GoalPieces(bare, List.of(), false, 0, again, false);
    }

    private static GoalPieces yields(LevelAnalysis analysis, String kind) {
        long most = analysis.possiblePieces.supplyOf(reaction ->
                reaction.effect() == ReactionEffect.COUNT && reaction.kind().equals(kind) ? reaction.amount() : 0);
        return new GoalPieces(List.of(), List.of(), false, most, most == DropSource.ENDLESS, false);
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
        boolean laid = isLaid(analysis, OverlayEntry.class, kind);
        boolean lasting =
                spreads && spreading.stream().noneMatch(overlay -> analysis.possibleHits.breaks(overlay, null));
        return new GoalPieces(placed, unbreakable, false, 0, spreads || laid, lasting && !laid);
    }

    private static GoalPieces blocks(LevelAnalysis analysis, GoalDef goal) {
        PossiblePieces possible = analysis.possiblePieces;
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
        Predicate<BlockInit> counted = block -> counts(analysis, goal, block);
        List<BlockInit> drawn = possible.drawn.stream().filter(counted).toList();
        long putDown = putDown(analysis, goal);
        boolean made = putDown == DropSource.ENDLESS
                || (possible.reactions.anyDoes(ReactionEffect.PLACE_WANTED)
                        && possible.all().anyMatch(piece -> piece instanceof BlockInit block && counted.test(block)))
                || (possible.reactions.anyDoes(ReactionEffect.ADD_MOVES)
                        && dropsFor(analysis, goal).stream().anyMatch(source -> source.rule() != null))
                || (goal.type() == GoalType.CLEAR_COLOR && possible.paints(goal.color()))
                || (goal.type() == GoalType.FIRE_SPECIALS && possible.makesSpecials)
                || (goal.type() == GoalType.FIRE_SPECIAL
                        && possible.makesSpecials
                        && possible.has(goal.families().get(0)));
        List<DropSource> drops = dropsFor(analysis, goal);
        long dropped = drops.stream()
                .mapToLong(DropSource::most)
                .reduce(putDown, (sum, most) -> Math.min(DropSource.ENDLESS, sum + most));
        List<BlockInit> arriving = possible.arriving().filter(counted).toList();
        boolean lasting = !made
                && putDown == 0
                && !arriving.isEmpty()
                && arriving.stream().noneMatch(block -> analysis.possibleHits.clears(block, null));
        boolean endless = made || dropped == DropSource.ENDLESS || (possible.refills && !drawn.isEmpty());
        return new GoalPieces(placed, unbreakable, !drawn.isEmpty(), dropped, endless, lasting);
    }

    /** The most blocks for the goal that reactions can put down. Only a tag is counted, as play changes the rest. */
    private static long putDown(LevelAnalysis analysis, GoalDef goal) {
        Predicate<PieceDef> counted = piece -> piece instanceof BlockInit block && counts(analysis, goal, block);
        if (analysis.possiblePieces.reactions.placed.stream().noneMatch(counted)) {
            return 0;
        } else if (goal.type() != GoalType.CLEAR_TAGGED) {
            return DropSource.ENDLESS;
        }
        int cells = analysis.config.cols() * analysis.config.rows();
        Predicate<List<WeightedPiece>> wanted =
                rows -> rows.isEmpty() || rows.stream().anyMatch(row -> counted.test(row.piece()));
        return analysis.possiblePieces.supplyOf(
                one -> one.places() && wanted.test(one.pieces()) ? Objects.requireNonNullElse(one.picks(), cells) : 0);
    }
}
