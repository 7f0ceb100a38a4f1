package dev.gemwright.editor.design.control.editors;

import dev.gemwright.editor.design.control.Sheet;
import dev.gemwright.editor.design.control.slot.Slot;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.PieceDef;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** Controls for a piece that may be a block, an overlay or a layer. */
public final class PieceTraits {
    private PieceTraits() {}

    /** For the definition of a piece: all but a block's kind and the reactions, which have places of their own. */
    public static void addTo(Sheet sheet, Slot<PieceDef> piece) {
        add(sheet, piece, "block", BlockInit.class, (rows, block) -> BlockEditor.addTraits(rows, block, true));
        add(sheet, piece, "overlay", OverlayEntry.class, CoverEditor::addOverlayTraits);
        add(sheet, piece, "layer", CellLayer.class, CoverEditor::addLayerTraits);
    }

    /** For a piece that a reaction puts down. */
    static void addAll(Sheet sheet, Slot<PieceDef> piece) {
        add(sheet, piece, "block", BlockInit.class, BlockEditor::addTo);
        add(sheet, piece, "overlay", OverlayEntry.class, CoverEditor::addOverlay);
        add(sheet, piece, "layer", CellLayer.class, CoverEditor::addLayer);
    }

    private static <P extends PieceDef> void add(
            Sheet sheet, Slot<PieceDef> piece, String key, Class<P> sort, BiConsumer<Sheet, Slot<P>> build) {
        Function<PieceDef, Optional<P>> ofSort =
                any -> Optional.of(any).filter(sort::isInstance).map(sort::cast);
        sheet.when(
                () -> sort.isInstance(piece.get()),
                rows -> build.accept(rows, piece.within(key, ofSort, (old, now) -> now, sort.cast(piece.get()))));
    }
}
