package dev.gemwright.editor.document.pieces;

import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.parts.PieceParts;
import dev.gemwright.engine.model.PieceDef;
import org.jspecify.annotations.Nullable;

/**
 * A piece that a designer defined. Levels know it by its part's kind, which for a block is the first tag.
 *
 * @param about a note on how it plays, or nothing
 */
public record OwnPiece(
        String name, String about, Part part, @Nullable Look look) {
    public ArtKey key() {
        return ArtKey.of(part).orElseThrow();
    }

    /** Its block, overlay or layer. */
    public PieceDef definition() {
        return PieceParts.definition(part).orElseThrow();
    }

    /** This piece with other fields. */
    public OwnPiece with(Part changed) {
        return new OwnPiece(name, about, changed, look);
    }
}
