package dev.gemwright.editor.design.control.editors;

import dev.gemwright.editor.design.control.Option;
import dev.gemwright.editor.design.control.Sheet;
import dev.gemwright.editor.design.control.Terms;
import dev.gemwright.editor.design.control.slot.Slot;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.model.HitType;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;

/** The hits that damage a piece. A match on it is offered only where its cell can be part of one. */
final class HitChoice {
    private HitChoice() {}

    static void addTo(Sheet sheet, Slot<Set<HitType>> hits, BooleanSupplier matches) {
        sheet.each(() -> List.of(matches.getAsBoolean()), (part, inMatches) -> {
            List<Option<HitType>> offered = Lists.filtered(Terms.HITS, hit -> lands(hit.value(), inMatches));
            part.row("Damaged by", "The hits that cost it hp. Bombs include rainbows and seekers")
                    .ticks(hits, offered);
        });
    }

    static boolean anyLands(Set<HitType> hits, boolean matches) {
        return hits.stream().anyMatch(hit -> lands(hit, matches));
    }

    private static boolean lands(HitType hit, boolean matches) {
        return matches || hit != HitType.MATCH;
    }
}
