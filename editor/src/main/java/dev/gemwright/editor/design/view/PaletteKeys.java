package dev.gemwright.editor.design.view;

import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.document.parts.Piece;
import dev.gemwright.editor.document.parts.PieceGroup;
import dev.gemwright.editor.ui.Command;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Steps through the palette in the order that it shows. */
record PaletteKeys(DesignModel model) {

    List<Command> commands() {
        Runnable nextGroup = () -> stepGroup(1);
        Runnable groupBefore = () -> stepGroup(-1);
        return List.of(
                new Command("next-piece", "Next Piece", MaterialDesignC.CHEVRON_RIGHT, () -> step(1))
                        .tooltip("Take the next piece")
                        .shortcut("Page Down"),
                new Command("previous-piece", "Previous Piece", MaterialDesignC.CHEVRON_LEFT, () -> step(-1))
                        .tooltip("Take the piece before")
                        .shortcut("Page Up"),
                new Command("next-group", "Next Group of Pieces", MaterialDesignC.CHEVRON_DOUBLE_RIGHT, nextGroup)
                        .tooltip("Take the first piece of the next group")
                        .shortcut("Shift+Page Down"),
                new Command(
                                "previous-group",
                                "Previous Group of Pieces",
                                MaterialDesignC.CHEVRON_DOUBLE_LEFT,
                                groupBefore)
                        .tooltip("Take the first piece of the group before")
                        .shortcut("Shift+Page Up"));
    }

    private void step(int by) {
        take(pieces(), piece -> piece.id().equals(model.hand().piece().id()), by);
    }

    private void stepGroup(int by) {
        Map<PieceGroup, Piece> firsts = new LinkedHashMap<>();
        pieces().forEach(piece -> firsts.putIfAbsent(piece.part().group(), piece));
        PieceGroup held = model.hand().part().group();
        take(List.copyOf(firsts.values()), piece -> piece.part().group() == held, by);
    }

    private void take(List<Piece> ring, Predicate<Piece> isHeld, int by) {
        int held = ring.stream().filter(isHeld).findFirst().map(ring::indexOf).orElse(0);
        model.hand().take(ring.get(Math.floorMod(held + by, ring.size())));
    }

    private List<Piece> pieces() {
        return model.catalogue().pieces().stream()
                .sorted(Comparator.comparing(piece -> piece.part().group()))
                .toList();
    }
}
