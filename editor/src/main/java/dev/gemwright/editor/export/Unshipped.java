package dev.gemwright.editor.export;

import dev.gemwright.editor.document.CampaignInfo;
import dev.gemwright.editor.document.CampaignPlace;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.tree.MessageParts;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Leaves out of an export the levels that a game is not meant to get, each with a warning. */
final class Unshipped {
    static final String CODE = "not-exported";

    private Unshipped() {}

    /** They are left out before any check, since a draft may well have errors. */
    static List<ExportSource> withoutDrafts(List<ExportSource> sources, Consumer<Finding> warnings)
            throws ExportRefusal {
        List<Finding> drafts = new ArrayList<>();
        List<ExportSource> kept = Lists.filtered(sources, source -> {
            Optional<ExportSource.Checked> draft =
                    source.unchecked(unreadable -> {}).filter(Unshipped::isDraft);
            draft.ifPresent(
                    level -> drafts.add(Finding.warning(level.file(), CODE, "It is a draft, so it is not exported.")));
            return draft.isEmpty();
        });
        requireSome(kept, drafts);
        drafts.forEach(warnings);
        return kept;
    }

    /** The levels with their variants. A variant without its level would shift all later ones, so it is left out. */
    static List<CampaignPlace<ExportSource.Checked>> places(
            Collection<ExportSource.Checked> levels, Consumer<Finding> warnings) throws ExportRefusal {
        List<Finding> strays = new ArrayList<>();
        List<CampaignPlace<ExportSource.Checked>> places = Lists.filtered(
                CampaignPlace.of(levels, ExportSource.Checked::id, level -> CampaignInfo.of(level.level())), place -> {
                    CampaignInfo info = CampaignInfo.of(place.level().level());
                    if (info.isVariant()) {
                        strays.add(Finding.warning(
                                place.level().file(),
                                CODE,
                                "The variant "
                                        + MessageParts.quote(place.level().id()) + " is not exported, as its level "
                                        + MessageParts.quote(info.variantOf()) + " is not."));
                    }
                    return !info.isVariant();
                });
        requireSome(places, strays);
        strays.forEach(warnings);
        return places;
    }

    /** Whether a game's own format, which knows of no variants, takes this level. */
    static boolean fitsGameFormat(ExportSource.Checked level, Consumer<Finding> warnings) {
        boolean fits = !isDraft(level) && !CampaignInfo.of(level.level()).isVariant();
        if (!fits) {
            warnings.accept(Finding.warning(
                    level.file(),
                    CODE,
                    isDraft(level)
                            ? "It is a draft, so it is not exported."
                            : "It is a variant, which the game's format has no place for, so it is not exported."));
        }
        return fits;
    }

    private static boolean isDraft(ExportSource.Checked level) {
        return CampaignInfo.of(level.level()).isDraft();
    }

    // An export of nothing would empty the game's folder.
    private static void requireSome(List<?> kept, List<Finding> leftOut) throws ExportRefusal {
        if (kept.isEmpty() && !leftOut.isEmpty()) {
            throw new ExportRefusal(Lists.mapped(
                    leftOut,
                    one -> Finding.error(one.file(), CODE, one.problem().message())));
        }
    }
}
