package dev.gemwright.engine.check.analysis;

import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.ChainRules;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.HitType;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.ReactionArea;
import dev.gemwright.engine.model.ReactionEffect;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.SpecialKind;
import dev.gemwright.engine.model.XY;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which hits can land where, and so what can be broken. Where it cannot tell, it assumes that a hit can land. */
public final class PossibleHits {
    private static final List<Dir> SIDES = List.of(Dir.UP, Dir.DOWN, Dir.LEFT, Dir.RIGHT);

    private final Level level;
    private final BoardConfig config;
    /** The hits of specials and boosters, which are taken to reach every cell. */
    private final Set<HitType> fired = new HashSet<>();

    private final PossiblePieces possible;
    private final Set<XY> walls = new HashSet<>();
    private final Set<XY> neverMatched = new HashSet<>();

    PossibleHits(Level level, List<PlacedCell> pieces, PossiblePieces possiblePieces) {
        this.level = level;
        config = level.config();
        possible = possiblePieces;
        if (possible.reactions
                .all()
                .anyMatch(reaction -> reaction.effect() == ReactionEffect.DAMAGE
                        && reaction.where() != ReactionArea.SELF
                        && reaction.where() != ReactionArea.KIND)) {
            fired.add(HitType.TOOL);
        }
        for (SpecialDef special : possiblePieces.specials) {
            boolean line = special.kind() == SpecialKind.ROW_CLEAR || special.kind() == SpecialKind.COL_CLEAR;
            fired.add(line ? HitType.BEAM : HitType.BLAST);
        }
        possiblePieces.actions.forEach(action -> hitOf(action).ifPresent(fired::add));
        // Whatever its actions, a combo of the level's own may land a blast on its two cells.
        if (!possiblePieces.specials.isEmpty() && !config.combos().isEmpty()) {
            fired.add(HitType.BLAST);
        }
        for (PlacedCell cell : pieces) {
            BlockInit block = cell.block();
            OverlayEntry overlay = cell.overlay();
            if (block != null
                    && block.kind() == BlockKind.BLOCKER
                    && isFixed(block, cell.at())
                    && !clears(block, null)) {
                walls.addAll(Places.covered(cell.at(), block.width(), block.height()));
                if (!block.matchable()) {
                    neverMatched.addAll(Places.covered(cell.at(), block.width(), block.height()));
                }
            }
            if (overlay != null && overlay.locksMatch() && !breaks(overlay, null)) {
                neverMatched.add(cell.at());
            }
        }
    }

    /** Whether a blocker stands here for good. */
    public boolean isWall(XY at) {
        return walls.contains(at);
    }

    /** Whether a block that starts at this place, or anywhere if that is null, can be cleared. */
    public boolean clears(BlockInit block, @Nullable XY at) {
        // A merge explosion takes whatever could match, without a hit.
        if ((config.merge() != null && block.matchable()) || possible.reactions.removes(block)) {
            return true;
        }
        return switch (block.kind()) {
            case NORMAL, SPECIAL -> true;
            case INGREDIENT -> false;
            case BLOCKER ->
                answersToTheColors(block)
                        ? lands(
                                block.hitFilter(),
                                at != null && isFixed(block, at) && !block.isLarge() ? at : null,
                                block.matchable())
                        : !Collections.disjoint(block.hitFilter(), fired);
        };
    }

    /** Whether an overlay at this place, or anywhere if that is null, can be removed. */
    boolean breaks(OverlayEntry overlay, @Nullable XY at) {
        return possible.reactions.removes(overlay) || lands(overlay.hitFilter(), at, !overlay.locksMatch());
    }

    /** Whether one of a cell's layers, and so each above it, can be removed. */
    boolean breaksLayer(PlacedCell cell, int index) {
        return cell.layers().stream()
                .skip(index)
                .allMatch(layer -> possible.reactions.removes(layer)
                        || (!isShielded(cell.at()) && lands(layer.hitFilter(), cell.at(), true)));
    }

    private boolean isShielded(XY at) {
        BlockInit block = level.cell(at).block();
        return block != null && block.shieldsLayers() && isWall(at);
    }

    private boolean answersToTheColors(BlockInit blocker) {
        return blocker.colors().isEmpty()
                || blocker.colors().stream()
                        .anyMatch(color -> possible.paints(color)
                                || possible.all()
                                        .anyMatch(piece ->
                                                piece instanceof BlockInit block && possible.canBe(block, color)));
    }

    private boolean isFixed(BlockInit block, XY at) {
        return block.isStatic() && level.ground(at).belt() == null;
    }

    private boolean lands(Set<HitType> filter, @Nullable XY at, boolean matchable) {
        return !Collections.disjoint(filter, fired)
                || (filter.contains(HitType.MATCH) && matchable && (at == null || canMatch(at)))
                || (filter.contains(HitType.ADJACENT)
                        && (at == null || SIDES.stream().anyMatch(side -> canMatch(at.plus(side)))));
    }

    private boolean canMatch(XY at) {
        if (!isOpen(at)) {
            return false;
        }
        boolean joined = SIDES.stream().anyMatch(side -> isOpen(at.plus(side)));
        ChainRules chain = config.chain();
        return switch (config.preset()) {
            case MATCH3 -> inRun(at, 1, 0) || inRun(at, 0, 1) || (config.squareMatch() && inSquare(at));
            case COLLAPSE -> joined || config.minGroup() == 1;
            case CHAIN -> joined || chain.minLength() == 1 || chain.adjacency() == 8 || chain.loopClearsColor();
        };
    }

    private boolean inRun(XY at, int dx, int dy) {
        boolean before = isOpen(at.plus(-dx, -dy));
        boolean after = isOpen(at.plus(dx, dy));
        return (before && (after || isOpen(at.plus(-2 * dx, -2 * dy)))) || (after && isOpen(at.plus(2 * dx, 2 * dy)));
    }

    private boolean inSquare(XY at) {
        return Stream.of(new XY(-1, -1), new XY(1, -1), new XY(-1, 1), new XY(1, 1))
                .anyMatch(corner -> isOpen(at.plus(corner.x(), 0))
                        && isOpen(at.plus(0, corner.y()))
                        && isOpen(at.plus(corner.x(), corner.y())));
    }

    private boolean isOpen(XY at) {
        return level.ground(at).kind().holdsBlock() && !neverMatched.contains(at);
    }

    private static Optional<HitType> hitOf(Action action) {
        if (action instanceof Action.ClearRow || action instanceof Action.ClearColumn) {
            return Optional.of(HitType.BEAM);
        }
        if (action instanceof Action.Hammer || action instanceof Action.Splat || action instanceof Action.RandomClear) {
            return Optional.of(HitType.TOOL);
        }
        boolean rearranges =
                action instanceof Action.Paint || action instanceof Action.FreeSwap || action instanceof Action.Shuffle;
        return rearranges ? Optional.empty() : Optional.of(HitType.BLAST);
    }
}
