package dev.gemwright.editor.design.pieces;

import dev.gemwright.editor.design.control.Scope;
import dev.gemwright.editor.design.control.Sheet;
import dev.gemwright.editor.design.control.editors.BlockEditor;
import dev.gemwright.editor.design.control.editors.CoverEditor;
import dev.gemwright.editor.design.control.slot.Slot;
import dev.gemwright.editor.document.parts.BlockPart;
import dev.gemwright.editor.document.parts.LayerPart;
import dev.gemwright.editor.document.parts.OverlayPart;
import dev.gemwright.editor.document.parts.Part;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/** The controls for the engine's fields of the piece being defined. */
final class PartSheet {
    private PartSheet() {}

    static Sheet of(PieceDraft draft) {
        Sheet sheet = new Sheet(Scope.offBoard("piece", draft.art()));
        Slot<Part> part = new DraftSlot<>(() -> draft.piece().part(), draft::setPart);
        sheet.when(
                () -> part.get() instanceof BlockPart,
                rows -> BlockEditor.addTraits(rows, inside(part, BlockPart.class, BlockPart::block, BlockPart::new)));
        sheet.when(
                () -> part.get() instanceof OverlayPart,
                rows -> CoverEditor.addOverlay(
                        rows, inside(part, OverlayPart.class, OverlayPart::overlay, OverlayPart::new)));
        sheet.when(
                () -> part.get() instanceof LayerPart,
                rows -> CoverEditor.addLayer(rows, inside(part, LayerPart.class, LayerPart::layer, LayerPart::new)));
        draft.watch(sheet::refresh);
        return sheet;
    }

    private static <P extends Part, T> Slot<T> inside(
            Slot<Part> part, Class<P> type, Function<P, T> read, Function<T, P> wrap) {
        return part.within(
                type.getSimpleName().replace("Part", "").toLowerCase(Locale.ROOT),
                any -> Optional.of(any).filter(type::isInstance).map(type::cast).map(read),
                (old, value) -> wrap.apply(value),
                read.apply(type.cast(part.get())));
    }
}
