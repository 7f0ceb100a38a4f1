package dev.gemwright.editor.document;

import dev.gemwright.editor.document.disk.LegalNames;
import dev.gemwright.editor.util.Lists;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * One number of a campaign: a level, and the variants that share its place.
 *
 * @param level may itself be a variant, if the level that it belongs to is missing
 */
public record CampaignPlace<T>(T level, List<T> variants) {
    /** Puts each variant with its level, wherever it stands in the list. The places keep the order of their levels. */
    public static <T> List<CampaignPlace<T>> of(
            Collection<T> levels, Function<T, String> id, Function<T, CampaignInfo> info) {
        Map<String, CampaignPlace<T>> byId = new HashMap<>();
        List<CampaignPlace<T>> places = Lists.mapped(levels, level -> new CampaignPlace<T>(level, new ArrayList<>()));
        for (CampaignPlace<T> place : places) {
            if (!info.apply(place.level).isVariant()) {
                byId.putIfAbsent(LegalNames.folded(id.apply(place.level)), place);
            }
        }
        List<CampaignPlace<T>> kept = new ArrayList<>();
        for (CampaignPlace<T> place : places) {
            CampaignInfo own = info.apply(place.level);
            CampaignPlace<T> shared = own.isVariant() ? byId.get(LegalNames.folded(own.variantOf())) : null;
            if (shared == null) {
                kept.add(place);
            } else {
                shared.variants.add(place.level);
            }
        }
        return kept;
    }

    /** The level, then its variants. */
    public List<T> all() {
        return Lists.joined(List.of(level), variants);
    }
}
