package dev.gemwright.editor.design.control.editors;

import dev.gemwright.editor.design.control.Sheet;
import dev.gemwright.editor.design.control.Syntax;
import dev.gemwright.editor.design.control.slot.Slot;
import dev.gemwright.engine.fields.PieceFields;
import dev.gemwright.engine.fields.type.ObjectType;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.HitType;
import dev.gemwright.engine.model.OverlayEntry;
import java.util.Set;
import java.util.function.BooleanSupplier;

/** Controls for every field of an overlay or a layer. */
public final class CoverEditor {
    private CoverEditor() {}

    public static void addOverlay(Sheet sheet, Slot<OverlayEntry> overlay) {
        addOverlayTraits(sheet, overlay);
        ReactionList.addSection(sheet, overlay);
    }

    public static void addLayer(Sheet sheet, Slot<CellLayer> layer) {
        addLayerTraits(sheet, layer);
        ReactionList.addSection(sheet, layer);
    }

    /** All but the reactions. */
    public static void addOverlayTraits(Sheet sheet, Slot<OverlayEntry> overlay) {
        add(sheet, overlay, PieceFields.OVERLAY, () -> !overlay.all().stream().allMatch(OverlayEntry::locksMatch));
    }

    /** All but the reactions. */
    public static void addLayerTraits(Sheet sheet, Slot<CellLayer> layer) {
        add(sheet, layer, PieceFields.LAYER, () -> true);
    }

    private static <C> void add(Sheet sheet, Slot<C> cover, ObjectType<C> type, BooleanSupplier matches) {
        Syntax<String> name = Syntax.TEXT.requiring(text -> !text.isBlank(), "It needs a name.");
        sheet.row("Kind", "The game's own name for it, which goals can count")
                .field(FieldRows.slot(cover, type, "kind"), name, "");
        Slot<Set<HitType>> hits = FieldRows.slot(cover, type, "hitFilter");
        Slot<Integer> hp = FieldRows.slot(cover, type, "hp");
        HitChoice.addTo(sheet, hits, matches);
        BooleanSupplier damaged = () -> hits.any(any -> HitChoice.anyLands(any, matches.getAsBoolean()));
        sheet.whenOrInUse(() -> damaged.getAsBoolean() || hp.any(any -> any > 1), part -> {
            FieldRows.add(part, cover, type, "damage");
            part.remark("note", () -> damaged.getAsBoolean() ? "" : "No effect: nothing damages it.");
        });
        FieldRows.add(sheet, cover, type, "");
    }
}
