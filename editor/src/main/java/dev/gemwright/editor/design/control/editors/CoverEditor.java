package dev.gemwright.editor.design.control.editors;

import dev.gemwright.editor.design.control.Sheet;
import dev.gemwright.editor.design.control.Syntax;
import dev.gemwright.editor.design.control.slot.Slot;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.HitType;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.OverlayEntry;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/** Controls for every field of an overlay or a layer. */
public final class CoverEditor {
    private static final String KIND = "The game's own name for it, which goals can count";

    private CoverEditor() {}

    public static void addOverlay(Sheet sheet, Slot<OverlayEntry> overlay) {
        kind(sheet, field(overlay, "kind", OverlayEntry::kind, OverlayEntry.Builder::kind));
        damage(
                sheet,
                field(overlay, "hitFilter", OverlayEntry::hitFilter, OverlayEntry.Builder::hitFilter),
                overlay.part("hp", OverlayEntry::hp, OverlayEntry::withHp),
                () -> !overlay.all().stream().allMatch(OverlayEntry::locksMatch));
        sheet.row("Holds its block", "The block can neither be moved nor fall")
                .flag(field(overlay, "locksMove", OverlayEntry::locksMove, OverlayEntry.Builder::locksMove));
        sheet.row("Stops matches", "The block cannot be part of a match")
                .flag(field(overlay, "locksMatch", OverlayEntry::locksMatch, OverlayEntry.Builder::locksMatch));
        sheet.row("Shields its block", "The block survives every hit, even the one that breaks the overlay")
                .flag(field(overlay, "absorbsClear", OverlayEntry::absorbsClear, OverlayEntry.Builder::absorbsClear));
        sheet.row("Spreads", "Grows by one cell after each move that damages none of its kind")
                .flag(field(overlay, "spreads", OverlayEntry::spreads, OverlayEntry.Builder::spreads));
    }

    public static void addLayer(Sheet sheet, Slot<CellLayer> layer) {
        kind(
                sheet,
                layer.part(
                        "kind",
                        CellLayer::kind,
                        (old, kind) -> CellLayer.of(kind, old.hp()).withHitFilter(old.hitFilter())));
        damage(
                sheet,
                layer.part("hitFilter", CellLayer::hitFilter, CellLayer::withHitFilter),
                layer.part("hp", CellLayer::hp, CellLayer::withHp),
                () -> true);
    }

    private static void kind(Sheet sheet, Slot<String> kind) {
        sheet.row("Kind", KIND).field(kind, Syntax.TEXT.requiring(text -> !text.isBlank(), "It needs a name."), "");
    }

    private static void damage(Sheet sheet, Slot<Set<HitType>> hits, Slot<Integer> hp, BooleanSupplier matches) {
        HitChoice.addTo(sheet, hits, matches);
        BooleanSupplier damaged =
                () -> hits.all().stream().anyMatch(any -> HitChoice.anyLands(any, matches.getAsBoolean()));
        sheet.whenOrInUse(() -> damaged.getAsBoolean() || hp.all().stream().anyMatch(any -> any > 1), part -> {
            part.row("HP", "The hits that it takes to clear").number(hp, 1, Limits.MAX_HP);
            part.remark("note", () -> damaged.getAsBoolean() ? "" : "No effect: nothing damages it.");
        });
    }

    private static <T> Slot<T> field(
            Slot<OverlayEntry> overlay,
            String key,
            Function<OverlayEntry, T> read,
            BiFunction<OverlayEntry.Builder, T, OverlayEntry.Builder> write) {
        return overlay.part(
                key, read, (old, value) -> write.apply(old.toBuilder(), value).build());
    }
}
