package dev.gemwright.editor.design.control.editors;

import dev.gemwright.editor.art.PieceArt;
import dev.gemwright.editor.design.control.ListControls;
import dev.gemwright.editor.design.control.Option;
import dev.gemwright.editor.design.control.Scope;
import dev.gemwright.editor.design.control.Sheet;
import dev.gemwright.editor.design.control.WeightSyntax;
import dev.gemwright.editor.design.control.slot.Slot;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.parts.PieceParts;
import dev.gemwright.engine.fields.ReactionFields;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.PieceDef;
import dev.gemwright.engine.model.Reaction;
import dev.gemwright.engine.model.ReactionEffect;
import dev.gemwright.engine.model.WeightedPiece;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The table from which a reaction picks what it puts down. */
record PlacedPieces(Slot<PieceDef> owner, Slot<Reaction> reaction) {
    private static final WeightedPiece USUAL = ReactionFields.ROW.blank();

    void addTo(Sheet sheet) {
        Slot<List<WeightedPiece>> table = reaction.part(
                "pieces",
                Reaction::pieces,
                (old, rows) -> old.toBuilder().pieces(pickable(rows)).build());
        ListControls<WeightedPiece> list = new ListControls<>(sheet, table, "piece");
        Supplier<List<Option<PieceDef>>> offered = offered(sheet.scope());
        // Built anew each time, so that it does not come back with its last choice.
        sheet.repeat(() -> list.size() == 0 ? 1 : 0, (part, only) -> addFirst(part, table, offered));
        list.items(USUAL, (part, row, index) -> {
            Slot<PieceDef> piece =
                    row.part("", WeightedPiece::piece, (old, now) -> WeightedPiece.of(old.weight(), now));
            part.row(index == 0 ? "Piece" : "or", "What it puts down. Of several, it picks one for each cell")
                    .choice(piece.afresh().under("piece"), () -> withChosen(part.scope(), offered.get(), piece.get()))
                    .then(list.remover(index));
            Slot<Double> weight = FieldRows.slot(row, ReactionFields.ROW, "weight");
            part.details(
                    () -> list.size() > 1,
                    line -> line.row("Weight", "Its share of the picks, against the other pieces' weights")
                            .field(weight, WeightSyntax.WEIGHT, ""));
            part.section(String.join("-", row.path()), "Details", () -> "", body -> PieceTraits.addAll(body, piece))
                    .getStyleClass()
                    .add("minor");
        });
        Supplier<List<Option<WeightedPiece>>> rows =
                () -> Option.mapped(offered.get(), one -> WeightedPiece.of(1, one));
        sheet.when(
                () -> list.size() > 0,
                part -> new ListControls<>(part, table, "piece").adder(rows, Limits.MAX_PER_REACTION));
    }

    private void addFirst(Sheet sheet, Slot<List<WeightedPiece>> table, Supplier<List<Option<PieceDef>>> offered) {
        BiFunction<List<WeightedPiece>, Optional<PieceDef>, List<WeightedPiece>> only = (rows, piece) ->
                piece.map(one -> List.of(WeightedPiece.of(1, one))).orElse(rows);
        Slot<Optional<PieceDef>> first = table.part("first", rows -> Optional.empty(), only);
        sheet.row("Piece", "What it puts down")
                .choice(first, () -> Option.orNone(wanted() ? "Nothing else" : "A copy of itself", offered.get()));
    }

    private boolean wanted() {
        return reaction.get().effect() == ReactionEffect.PLACE_WANTED;
    }

    /** The format refuses a table from which nothing can be picked. */
    private static List<WeightedPiece> pickable(List<WeightedPiece> rows) {
        return rows.stream().anyMatch(row -> row.weight() > 0)
                ? rows
                : rows.stream().map(row -> WeightedPiece.of(1, row.piece())).toList();
    }

    /** The pieces of one cell, by name. A piece holds whole copies of those that it puts down, so none may lead back to it. */
    private Supplier<List<Option<PieceDef>>> offered(Scope scope) {
        return new RememberedOptions<>(
                () -> List.of(scope.catalogue().get(), owner.get().name()),
                () -> scope.catalogue().get().pieces().stream()
                        .filter(piece -> !piece.part().isLarge())
                        .flatMap(piece -> PieceParts.definition(piece.part()).stream())
                        .filter(piece -> !leadsTo(piece, owner.get().name()))
                        .map(piece -> option(scope, piece)));
    }

    private static boolean leadsTo(PieceDef piece, String kind) {
        return (!kind.isEmpty() && piece.name().equals(kind))
                || piece.reactions().stream()
                        .flatMap(one -> one.pieces().stream())
                        .anyMatch(row -> leadsTo(row.piece(), kind));
    }

    /** The chosen piece stands for its kind, also when its details differ from the catalogue's. */
    private static List<Option<PieceDef>> withChosen(Scope scope, List<Option<PieceDef>> offered, PieceDef chosen) {
        if (offered.stream().anyMatch(option -> option.value().equals(chosen))) {
            return offered;
        }
        Option<PieceDef> own = option(scope, chosen);
        return Stream.concat(
                        Stream.of(new Option<>(chosen, own.name() + " (changed)", own.picture())), offered.stream())
                .toList();
    }

    private static Option<PieceDef> option(Scope scope, PieceDef piece) {
        Part part = PieceParts.of(piece);
        return new Option<>(piece, scope.catalogue().get().identify(part).name(), PieceArt.icon(part, scope.art()));
    }
}
