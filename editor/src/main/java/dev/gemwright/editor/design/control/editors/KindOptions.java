package dev.gemwright.editor.design.control.editors;

import dev.gemwright.editor.art.PieceArt;
import dev.gemwright.editor.design.control.Option;
import dev.gemwright.editor.design.control.Scope;
import dev.gemwright.editor.design.control.slot.Slot;
import dev.gemwright.editor.document.parts.Piece;
import dev.gemwright.editor.document.parts.PieceParts;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.model.PieceDef;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The kinds that a reaction can name. */
final class KindOptions {
    private KindOptions() {}

    /** That of its own piece, those of the catalogue, and the one that it names now. */
    static Supplier<List<Option<String>>> of(Scope scope, Slot<PieceDef> owner, Slot<String> chosen) {
        Supplier<List<Object>> inputs =
                () -> List.of(scope.catalogue().get(), owner.get().name(), chosen.get());
        return new RememberedOptions<>(inputs, () -> {
            Map<String, Option<String>> all = new HashMap<>();
            named(scope).forEach(piece -> {
                String kind = piece.part().kind();
                all.putIfAbsent(kind, new Option<>(kind, piece.name(), PieceArt.icon(piece.part(), scope.art())));
            });
            Stream.of(owner.get().name(), chosen.get())
                    .filter(kind -> !kind.isEmpty())
                    .forEach(kind -> all.putIfAbsent(kind, new Option<>(kind, Wording.capital(kind))));
            return all.values().stream();
        });
    }

    /** The kind to start with, which is the piece's own if it has one. */
    static String usual(Scope scope, PieceDef owner) {
        return owner.name().isEmpty()
                ? named(scope).findFirst().orElseThrow().part().kind()
                : owner.name();
    }

    private static Stream<Piece> named(Scope scope) {
        return scope.catalogue().get().pieces().stream()
                .filter(piece -> PieceParts.definition(piece.part())
                        .filter(one -> !one.name().isEmpty())
                        .isPresent());
    }
}
