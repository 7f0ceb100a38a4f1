package dev.gemwright.editor.document.pieces;

import dev.gemwright.editor.document.parts.ItemPart;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.parts.Piece;
import dev.gemwright.editor.document.parts.PieceGroup;
import dev.gemwright.editor.document.parts.PieceParts;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.PieceDef;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The pieces that a designer can paint: one for each kind of part. Immutable. */
public final class PieceCatalogue {
    /** The built-in pieces. */
    public static final PieceCatalogue BUILT_IN = builtIn();

    private record Kind(PieceGroup group, String name) {
        static Kind of(Part part) {
            return new Kind(part.group(), part.kind());
        }
    }

    private final Map<Kind, Piece> pieces;

    /** The kinds whose traits a level decides: its own, and the reacting ones, whose names an older level may use. */
    private final Set<Kind> fromLevel;

    private PieceCatalogue(Map<Kind, Piece> pieces, Set<Kind> fromLevel) {
        this.fromLevel = fromLevel;
        this.pieces = pieces;
    }

    private static PieceCatalogue builtIn() {
        List<Piece> reacting = BuiltInPieces.reacting();
        PieceCatalogue all =
                new PieceCatalogue(Map.of(), Set.of()).with(BuiltInPieces.all()).with(reacting);
        return new PieceCatalogue(
                all.pieces,
                reacting.stream().map(piece -> Kind.of(piece.part())).collect(Collectors.toSet()));
    }

    /** The built-in pieces, and those under a project file's {@code pieces}. */
    public static PieceCatalogue of(Optional<Json> projectPieces) {
        return BUILT_IN.withOwn(new OwnPieces(projectPieces.orElse(null)).all());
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
        return known != null ? known.with(part) : unknownPiece(part);
    }

    /** A catalogue with these pieces too, each in place of any of its kind. */
    public PieceCatalogue with(List<Piece> added) {
        Map<Kind, Piece> all = new LinkedHashMap<>(pieces);
        added.forEach(piece -> all.put(Kind.of(piece.part()), piece));
        Set<Kind> adopted = new HashSet<>(fromLevel);
        added.forEach(piece -> adopted.remove(Kind.of(piece.part())));
        return new PieceCatalogue(all, adopted);
    }

    /** A catalogue with a designer's own pieces too, each in place of the one that levels know by the same name. */
    public PieceCatalogue withOwn(List<OwnPiece> own) {
        PieceCatalogue catalogue = this;
        for (OwnPiece piece : own) {
            catalogue = catalogue.overriddenBy(piece);
        }
        for (OwnPiece piece : own) {
            Optional<Piece> replaced = catalogue.find(piece.key());
            // An override keeps its place in the palette, unless it has gone to another group.
            if (replaced.filter(old -> !Kind.of(old.part()).equals(Kind.of(piece.part())))
                    .isPresent()) {
                catalogue = catalogue.without(piece.key());
            }
            String id = replaced.isPresent()
                    ? replaced.get().id()
                    : catalogue.freeId(piece.name(), piece.part().group());
            String about = piece.about().isEmpty() ? "One of this project's own pieces." : piece.about();
            catalogue = catalogue.with(List.of(new Piece(id, piece.name(), about, piece.part())));
        }
        return catalogue;
    }

    /** Its piece that levels know by this key. */
    public Optional<Piece> find(ArtKey key) {
        return pieces.values().stream()
                .filter(piece -> ArtKey.of(piece.part()).equals(Optional.of(key)))
                .findFirst();
    }

    /** Its piece of this part's kind, with that piece's own fields. */
    public Optional<Piece> entry(Part part) {
        return Optional.ofNullable(pieces.get(Kind.of(part)));
    }

    /** Whether it has a piece of this part's kind. */
    public boolean knows(Part part) {
        return pieces.containsKey(Kind.of(part));
    }

    /**
     * A catalogue that also has the level's other kinds, each with the least hp found; this one if nothing is new. Such a
     * kind takes the level's present traits once nothing in the level has its old ones.
     */
    public PieceCatalogue including(Level level) {
        Map<Kind, Part> found = new LinkedHashMap<>();

        Set<Kind> unchanged = new HashSet<>();
        partsOf(level).forEach(part -> {
            Kind kind = Kind.of(part);
            Piece known = pieces.get(kind);
            if (known == null || fromLevel.contains(kind)) {
                found.merge(kind, part, (a, b) -> b.hp() < a.hp() ? b : a);
                if (known != null && known.part().hasTraitsOf(part)) {
                    unchanged.add(kind);
                }
            }
        });
        found.keySet().removeAll(unchanged);

        PieceCatalogue catalogue = this;
        for (Part part : found.values()) {
            catalogue = catalogue.adopt(part);
        }
        return catalogue;
    }

    /** Every block, overlay, layer and hidden item that a level stores. */
    public static Stream<Part> partsOf(Level level) {
        return Stream.concat(
                StoredPieces.all(level).stream().map(PieceParts::of),
                level.cells().stream()
                        .flatMap(cell -> Stream.ofNullable(cell.item()))
                        .map(ItemPart::new));
    }

    /** The catalogue in which the pieces that put down a built-in piece put down the project's version of it. */
    private PieceCatalogue overriddenBy(OwnPiece own) {
        PieceDef builtIn = find(own.key())
                .flatMap(piece -> PieceParts.definition(piece.part()))
                .orElse(null);
        if (builtIn == null) {
            return this;
        }
        PieceCopies copies = new PieceCopies(builtIn, own.definition());
        Map<Kind, Piece> all = new LinkedHashMap<>(pieces);
        all.replaceAll((kind, piece) -> PieceParts.definition(piece.part())
                .map(other -> piece.with(PieceParts.of(copies.updateInside(other))))
                .orElse(piece));
        return new PieceCatalogue(all, fromLevel);
    }

    private PieceCatalogue without(ArtKey key) {
        Map<Kind, Piece> kept = new LinkedHashMap<>(pieces);
        kept.values().removeIf(piece -> ArtKey.of(piece.part()).equals(Optional.of(key)));
        return new PieceCatalogue(kept, fromLevel);
    }

    private PieceCatalogue adopt(Part part) {
        Map<Kind, Piece> all = new LinkedHashMap<>(pieces);
        all.put(Kind.of(part), identify(part));
        Set<Kind> adopted = new HashSet<>(fromLevel);
        adopted.add(Kind.of(part));
        return new PieceCatalogue(all, adopted);
    }

    private Piece unknownPiece(Part part) {
        String kind = part.kind().replace('_', ' ').strip();
        String name = kind.isEmpty() ? "Unnamed" : Wording.capital(kind);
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
