package dev.gemwright.editor.document.sentences;

import dev.gemwright.editor.document.parts.PieceParts;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.check.analysis.ColorNames;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.PieceDef;
import java.util.List;
import java.util.stream.Stream;

/** What a sentence calls other pieces. */
record PieceNames(PieceCatalogue catalogue) {
    String of(PieceDef piece) {
        if (piece instanceof BlockInit block && block.tags().isEmpty() && block.kind() == BlockKind.NORMAL) {
            Integer color = block.color();
            return color == null || color < 0 ? "plain block" : ColorNames.of(color) + " block";
        }
        return catalogue.identify(PieceParts.of(piece)).name();
    }

    String ofKind(String kind) {
        return definitions()
                .filter(piece -> piece.name().equals(kind))
                .findFirst()
                .map(this::of)
                .orElse(Wording.capital(kind));
    }

    /** Such as "an Egg", "a Coil, Crate or Chain" or "Grass". */
    String oneOf(List<PieceDef> pieces) {
        String listed = Grammar.listed(pieces.stream().map(this::of).distinct().toList(), "or");
        return isCountable(pieces.get(0)) ? Grammar.withArticle(listed) : listed;
    }

    /** The pieces that damage every piece of this one's kind, as a key does a chest. */
    List<PieceDef> keysTo(PieceDef piece) {
        return definitions()
                .filter(other -> other.reactions().stream().anyMatch(reaction -> reaction.damagesAllOf(piece)))
                .toList();
    }

    /** Covers, such as Ice, and blocks that spread, such as Mould, take no article. */
    private boolean isCountable(PieceDef piece) {
        return piece instanceof BlockInit
                && piece.reactions().stream().noneMatch(ReactionWords::spreads)
                && !of(piece).matches(".*[^su]s");
    }

    private Stream<PieceDef> definitions() {
        return catalogue.pieces().stream().flatMap(piece -> PieceParts.definition(piece.part()).stream());
    }
}
