package dev.gemwright.editor.campaign;

import dev.gemwright.editor.document.CampaignPlace;
import dev.gemwright.editor.document.parts.Piece;
import dev.gemwright.editor.index.LevelEntry;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Where in a campaign a piece is used.
 *
 * @param numbers those of the levels that have it, or a variant with it
 */
record PieceSpread(Piece piece, BitSet numbers) {
    /** Every piece of these levels, in the order in which a player meets them. */
    static List<PieceSpread> of(List<CampaignPlace<LevelEntry>> places) {
        Map<String, PieceSpread> byName = new LinkedHashMap<>();
        for (int i = 0; i < places.size(); i++) {
            for (LevelEntry entry : places.get(i).all()) {
                for (Piece piece : entry.summary.get().pieces()) {
                    byName.computeIfAbsent(piece.name(), name -> new PieceSpread(piece, new BitSet()))
                            .numbers
                            .set(i + 1);
                }
            }
        }
        return List.copyOf(byName.values());
    }

    int first() {
        return numbers.nextSetBit(0);
    }

    int last() {
        return numbers.length() - 1;
    }

    /** The most levels in a row without it, between two that have it. */
    int longestGap() {
        return numbers.stream()
                .map(number -> numbers.nextSetBit(number + 1) - number - 1)
                .reduce(0, Math::max);
    }
}
