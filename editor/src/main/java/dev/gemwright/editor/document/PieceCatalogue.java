package dev.gemwright.editor.document;

import dev.gemwright.editor.document.pieces.OwnPiece;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.SpawnEntry;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The pieces that a designer can paint: one for each kind of part. Immutable. */
public final class PieceCatalogue {
    /** The built-in pieces. */
    public static final PieceCatalogue STOCK = new PieceCatalogue(Map.of()).with(StockPieces.all());

    private record Kind(PieceGroup group, String name) {
        static Kind of(Part part) {
            return new Kind(part.group(), part.kind());
        }
    }

    private final Map<Kind, Piece> pieces;

    private PieceCatalogue(Map<Kind, Piece> pieces) {
        this.pieces = pieces;
    }

    public List<Piece> pieces() {
        return List.copyOf(pieces.values());
    }

    /** The piece with this id, which must exist. */
    public Piece piece(String id) {
        return pieces.values().stream()
                .filter(piece -> piece.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("no piece " + id));
    }

    /** This very part under the name of its kind, known or not. */
    public Piece identify(Part part) {
        Piece known = pieces.get(Kind.of(part));
        return known != null ? known.with(part) : stranger(part);
    }

    /** A catalogue with these pieces too, each in place of any of its kind. */
    public PieceCatalogue with(List<Piece> added) {
        Map<Kind, Piece> all = new LinkedHashMap<>(pieces);
        added.forEach(piece -> all.put(Kind.of(piece.part()), piece));
        return new PieceCatalogue(all);
    }

    /** A catalogue with a designer's own pieces too. */
    public PieceCatalogue withOwn(List<OwnPiece> own) {
        PieceCatalogue catalogue = this;
        for (OwnPiece piece : own) {
            String id = catalogue.freeId(piece.name(), piece.part().group());
            String about = piece.about().isEmpty() ? "One of this project's own pieces." : piece.about();
            catalogue = catalogue.with(List.of(new Piece(id, piece.name(), about, piece.part())));
        }
        return catalogue;
    }

    /** Whether it has a piece of this part's kind. */
    public boolean knows(Part part) {
        return pieces.containsKey(Kind.of(part));
    }

    /** A catalogue that also has the level's other kinds, each with the least hp found; this one if it has none. */
    public PieceCatalogue including(Level level) {
        Map<Kind, Part> found = new LinkedHashMap<>();
        Stream<Part> placed = level.cells().stream().flatMap(cell -> new Square(Ground.FLOOR, cell).parts().stream());
        Stream<Part> spawned = level.config().spawnTable().stream()
                .map(SpawnEntry::block)
                .filter(block ->
                        block != null && !block.equals(BlockInit.builder().build()))
                .map(BlockPart::new);
        Stream.concat(placed, spawned)
                .filter(part -> !pieces.containsKey(Kind.of(part)))
                .forEach(part -> found.merge(Kind.of(part), part, (a, b) -> b.hp() < a.hp() ? b : a));
        PieceCatalogue catalogue = this;
        for (Part part : found.values()) {
            catalogue = catalogue.with(List.of(catalogue.stranger(part)));
        }
        return catalogue;
    }

    private Piece stranger(Part part) {
        String kind = part.kind().replace('_', ' ').strip();
        String name = kind.isEmpty() ? "Unnamed" : Character.toUpperCase(kind.charAt(0)) + kind.substring(1);
        return new Piece(freeId(name, part.group()), name, "One of this level's own pieces.", part);
    }

    private String freeId(String name, PieceGroup group) {
        Set<String> taken = pieces.values().stream().map(Piece::id).collect(Collectors.toSet());
        String plain = name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
        String grouped = group.name().toLowerCase(Locale.ROOT) + "-" + plain;
        String id = taken.contains(plain) ? grouped : plain;
        for (int repeat = 2; taken.contains(id); repeat++) {
            id = grouped + "-" + repeat;
        }
        return id;
    }
}
