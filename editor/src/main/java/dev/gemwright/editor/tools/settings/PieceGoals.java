package dev.gemwright.editor.tools.settings;

import dev.gemwright.editor.document.GoalCounts;
import dev.gemwright.editor.document.parts.BlockPart;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.parts.PieceGroup;
import dev.gemwright.editor.document.parts.PieceParts;
import dev.gemwright.editor.document.pieces.StoredPieces;
import dev.gemwright.engine.check.analysis.PossibleReactions;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.HitType;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.PieceDef;
import dev.gemwright.engine.model.ReactionEffect;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The goals that pieces lead to, given the reactions that can happen around them. */
public final class PieceGoals {
    private final PossibleReactions reactions;

    /** For a level that can have these parts. */
    public PieceGoals(Collection<Part> parts) {
        reactions = reactionsOf(parts);
    }

    /** The goal that counts a part, and those that count what its reactions yield and lay. */
    public Stream<GoalDef> all(Part part) {
        List<GoalDef> goals = new ArrayList<>();
        if (canGo(part)) {
            part.goal().ifPresent(goals::add);
            exact(part).ifPresent(goals::add);
        }
        PossibleReactions own = reactionsOf(List.of(part));
        own.all()
                .filter(reaction -> reaction.effect() == ReactionEffect.COUNT)
                .forEach(reaction -> goals.add(GoalDef.collect(reaction.kind(), 0)));
        own.placed(CellLayer.class).forEach(layer -> goals.add(GoalDef.coverCells(layer.kind(), 0)));
        return goals.stream();
    }

    /** The goal that counts this kind and no other. */
    public static Optional<GoalDef> exact(Part part) {
        return part instanceof BlockPart placed
                        && part.group() == PieceGroup.INGREDIENTS
                        && !placed.block().tags().isEmpty()
                ? Optional.of(GoalDef.exitTagged(part.kind(), 0))
                : part.goal();
    }

    /** For the obstacles that grow in number, which no fixed count would clear. */
    public Stream<GoalDef> noneLeft(Level level) {
        Stream<PieceDef> spreading = StoredPieces.all(level).stream()
                .filter(piece -> piece instanceof OverlayEntry overlay && overlay.spreads());
        return Stream.concat(GoalCounts.arriving(level), spreading)
                .filter(piece -> !(piece instanceof BlockInit block) || block.kind() == BlockKind.BLOCKER)
                .filter(piece -> !piece.name().isEmpty() && canGo(PieceParts.of(piece)))
                .map(piece -> GoalDef.clearAll(piece.name()));
    }

    /** False for a piece that no hit and no reaction removes, such as a mailbox. */
    public boolean canGo(Part part) {
        return PieceParts.definition(part)
                .map(piece -> !hitsOn(piece).isEmpty() || reactions.removes(piece))
                .orElse(true);
    }

    /** The hits that damage a piece. */
    public static Set<HitType> hitsOn(PieceDef piece) {
        if (piece instanceof BlockInit block) {
            return block.kind() == BlockKind.BLOCKER ? block.hitFilter() : EnumSet.allOf(HitType.class);
        }
        return piece instanceof OverlayEntry overlay ? overlay.hitFilter() : ((CellLayer) piece).hitFilter();
    }

    private static PossibleReactions reactionsOf(Collection<Part> parts) {
        return new PossibleReactions(parts.stream().flatMap(part -> PieceParts.definition(part).stream()));
    }
}
