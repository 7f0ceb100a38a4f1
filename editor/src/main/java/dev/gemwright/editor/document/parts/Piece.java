package dev.gemwright.editor.document.parts;

/**
 * A part as designers know it.
 *
 * @param id unique in its catalogue, and fit for a node's id
 * @param about one sentence on how it plays
 */
public record Piece(String id, String name, String about, Part part) {
    /** This piece with other fields. */
    public Piece with(Part variant) {
        return new Piece(id, name, about, variant);
    }
}
