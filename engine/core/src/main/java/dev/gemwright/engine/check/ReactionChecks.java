package dev.gemwright.engine.check;

import dev.gemwright.engine.check.analysis.LevelAnalysis;
import dev.gemwright.engine.check.analysis.Places;
import dev.gemwright.engine.check.analysis.PossibleReactions;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.PieceDef;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.Preset;
import dev.gemwright.engine.model.Reaction;
import dev.gemwright.engine.model.ReactionArea;
import dev.gemwright.engine.model.ReactionTrigger;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Overlays that only a reaction could open and none does, and reactions that can never do anything. */
final class ReactionChecks {
    private ReactionChecks() {}

    static void check(LevelAnalysis analysis, Problems problems) {
        Map<OverlayEntry, List<XY>> sealed = new LinkedHashMap<>();
        for (PlacedCell cell : analysis.pieces) {
            OverlayEntry overlay = cell.overlay();
            if (overlay != null
                    && overlay.hitFilter().isEmpty()
                    && overlay.absorbsClear()
                    && overlay.reactions().stream().noneMatch(Reaction::endsItsPiece)) {
                sealed.computeIfAbsent(overlay, unused -> new ArrayList<>()).add(cell.at());
            }
        }
        sealed.forEach((overlay, cells) -> checkKeys(analysis, overlay, cells, problems));
        analysis.possiblePieces.reactions.reacting.stream()
                .flatMap(piece ->
                        piece.reactions().stream().flatMap(reaction -> idle(analysis, piece, reaction).stream()))
                .distinct()
                .forEach(problems::add);
    }

    private static void checkKeys(LevelAnalysis analysis, OverlayEntry overlay, List<XY> cells, Problems problems) {
        long keys = analysis.possiblePieces.supplyOf(reaction -> reaction.damagesAllOf(overlay) ? 1 : 0);
        if (keys >= overlay.hp()) {
            return;
        }
        String which =
                Places.count(cells.size(), '"' + overlay.kind() + "\" overlay", '"' + overlay.kind() + "\" overlays");
        Fix fix = keys == 0
                ? Fix.ofCells("Remove them", cells, cell -> cell.overlay(null))
                : Fix.ofCells("Set their hp to " + keys, cells, cell -> cell.overlay(overlay.withHp((int) keys)));
        String why = keys == 0
                ? "no hit reaches them, and the level has no key for them."
                : "that takes " + overlay.hp() + " keys, and the level has " + keys + ".";
        problems.warnAt(cells, "no-key", which + " can never open: " + why, fix);
    }

    private static Optional<Problem> idle(LevelAnalysis analysis, PieceDef piece, Reaction reaction) {
        String why = null;
        if (reaction.when() == ReactionTrigger.TIMER_ZERO
                && !(piece instanceof BlockInit block && block.timer() != null)) {
            why = "waits for a timer that it does not have";
        } else if (reaction.when() == ReactionTrigger.SWAPPED
                && !(piece instanceof BlockInit block
                        && !block.isStatic()
                        && (block.kind() != BlockKind.BLOCKER || block.swappable())
                        && analysis.config.preset() == Preset.MATCH3)) {
            why = "reacts to a swap, but cannot be swapped here";
        } else if (reaction.hasArea()
                && reaction.where() == ReactionArea.KIND
                && analysis.possiblePieces.all().noneMatch(other -> other.isCalled(reaction.of()))) {
            why = "works on every \"" + reaction.of() + "\", and the level has none";
        }
        if (why == null) {
            return Optional.empty();
        }
        List<XY> cells = Places.where(
                analysis.pieces,
                cell -> PossibleReactions.piecesOf(cell)
                        .anyMatch(other -> other.name().equals(piece.name())
                                && other.reactions().contains(reaction)));
        return Optional.of(Problem.warning(
                "idle-reaction",
                (piece.name().isEmpty() ? "A block" : "The piece \"" + piece.name() + '"') + " " + why + ".",
                cells));
    }
}
