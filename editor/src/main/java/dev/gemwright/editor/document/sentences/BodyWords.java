package dev.gemwright.editor.document.sentences;

import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.check.analysis.ColorNames;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.HitType;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.PieceDef;
import dev.gemwright.engine.model.Reaction;
import dev.gemwright.engine.model.SpecialDef;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** What a piece is and what breaks it, as predicates such as "stays put". */
record BodyWords(PieceNames names) {
    List<String> of(PieceDef piece) {
        if (piece instanceof BlockInit block) {
            return block(block);
        }
        return piece instanceof OverlayEntry overlay ? overlay(overlay) : layer((CellLayer) piece);
    }

    private List<String> block(BlockInit block) {
        List<String> words = new ArrayList<>();
        boolean blocker = block.kind() == BlockKind.BLOCKER;
        SpecialDef special = block.special();
        if (block.isLarge()) {
            words.add("covers " + Grammar.cells(block.width(), block.height()));
        } else if (block.isStatic()) {
            words.add("stays put");
        } else if (blocker && block.swappable()) {
            words.add("can be swapped");
        } else if (block.kind() != BlockKind.SPECIAL && !matches(block)) {
            words.add("falls");
        }
        if (matches(block) && block.kind() != BlockKind.SPECIAL) {
            Integer color = block.color();
            words.add(
                    color == null
                            ? "matches blocks of its colour"
                            : "matches other " + ColorNames.of(color) + " blocks");
        }
        if (block.stopsBeams()) {
            words.add("stops beams");
        }
        if (block.shieldsLayers()) {
            words.add("shields the layers under it");
        }
        if (special != null) {
            words.add(ActionWords.of(special, names) + (blocker ? " when it breaks" : ""));
        }
        if (blocker) {
            words.add(damage(block, reachable(block.hitFilter(), matches(block)), block.colors(), "broken"));
        } else if (block.kind() == BlockKind.INGREDIENT) {
            words.add("is collected when it reaches an exit");
        } else if (block.hp() > 1) {
            words.add("takes " + block.hp() + " hits to clear");
        } else if (special == null && !matches(block)) {
            words.add("is cleared only by a special or a booster");
        }
        return words;
    }

    private List<String> overlay(OverlayEntry overlay) {
        String hold;
        if (overlay.locksMove() && overlay.locksMatch()) {
            hold = overlay.absorbsClear() ? "locks its block away" : "keeps its block from moving or matching";
        } else if (overlay.locksMove()) {
            hold = overlay.absorbsClear() ? "holds and shields its block" : "holds its block in place";
        } else if (overlay.locksMatch()) {
            hold = overlay.absorbsClear() ? "shields its block from matches and hits" : "keeps its block from matching";
        } else {
            hold = overlay.absorbsClear() ? "shields its block" : "lies over the blocks";
        }
        if (overlay.locksSwap() && !overlay.locksMove()) {
            hold += ", stops swaps";
        }
        return List.of(
                hold, damage(overlay, reachable(overlay.hitFilter(), !overlay.locksMatch()), List.of(), "broken"));
    }

    private List<String> layer(CellLayer layer) {
        String end = layer.onlyWhenCleared() && !layer.hitFilter().isEmpty()
                ? "goes when " + (layer.hp() == 1 ? "a block is" : layer.hp() + " blocks are") + " cleared on it"
                        + (layer.hitFilter().containsAll(CellLayer.DEFAULT_HIT_FILTER)
                                ? ""
                                : " by " + new HitWords(layer.hitFilter(), List.of()).one())
                : damage(layer, layer.hitFilter(), List.of(), "cleared");
        return List.of("lies under the blocks", end);
    }

    private String damage(PieceDef piece, Set<HitType> hits, List<Integer> colors, String broken) {
        String count = "takes " + piece.hp() + " hits"
                + (piece instanceof BlockInit block && block.oncePerRound() ? ", one at a time," : "") + " from ";
        if (hits.isEmpty()) {
            List<PieceDef> keys = names.keysTo(piece);
            if (!keys.isEmpty()) {
                return (piece.hp() == 1 ? "is " + broken + " only by " : count) + names.oneOf(keys);
            }
            return piece.reactions().stream().anyMatch(Reaction::endsItsPiece)
                    ? "is not " + broken + " by hits"
                    : "cannot be " + broken;
        }
        HitWords sources = new HitWords(hits, colors);
        String each = colors.size() > 1 && sources.hasMatches()
                ? " (one match each of " + Grammar.listed(Lists.mapped(colors, ColorNames::of), "and") + ")"
                : "";
        return piece.hp() > 1
                ? count + sources.many() + each
                : "is " + broken + (sources.hasMatches() ? " by " : " only by ") + sources.one() + each;
    }

    private static boolean matches(BlockInit block) {
        return block.matchable() && !Objects.equals(block.color(), BlockInit.COLORLESS);
    }

    /** No match is ever made on a cell whose block cannot match. */
    private static Set<HitType> reachable(Set<HitType> hits, boolean matches) {
        return hits.stream().filter(hit -> matches || hit != HitType.MATCH).collect(Collectors.toSet());
    }
}
