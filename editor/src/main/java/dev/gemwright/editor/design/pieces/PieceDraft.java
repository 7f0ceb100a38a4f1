package dev.gemwright.editor.design.pieces;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.art.LoadedSkin;
import dev.gemwright.editor.art.PieceArt;
import dev.gemwright.editor.art.vector.Bitmap;
import dev.gemwright.editor.document.LevelNames;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.pieces.ArtKey;
import dev.gemwright.editor.document.pieces.Look;
import dev.gemwright.editor.document.pieces.OwnPiece;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A piece being defined. Nothing reaches the project, its PNG included, until it is saved. */
final class PieceDraft implements LookEditor.LookOwner {
    private static final int MAX_NAME = 40;

    private record Chosen(Path file, Bitmap bitmap) {}

    private final ProjectPieces pieces;
    /** What levels know the piece by, if they may hold it already. */
    private final @Nullable ArtKey placedAs;

    private final PieceCatalogue catalogue;
    private final Art art = new Art();
    private final List<Runnable> watchers = new ArrayList<>();
    private OwnPiece piece;
    private boolean kindFollowsName;
    /** The PNGs that are not in the project yet, by what stands for them in the look. */
    private final Map<Look.Png, Chosen> chosen = new HashMap<>();

    /**
     * Starts from a piece.
     *
     * @param placed whether levels may hold it already, so that its kind must not follow its name
     */
    PieceDraft(ProjectPieces pieces, PieceCatalogue catalogue, OwnPiece start, boolean placed) {
        this.pieces = pieces;
        this.catalogue = catalogue;
        placedAs = placed ? start.key() : null;
        piece = start;
        kindFollowsName = !placed;
        setName(start.name());
    }

    OwnPiece piece() {
        return piece;
    }

    /** The other pieces, which its reactions can name and put down. */
    PieceCatalogue catalogue() {
        return catalogue;
    }

    /** Art in which the piece has the look chosen so far. */
    Art art() {
        return art;
    }

    void watch(Runnable watcher) {
        watchers.add(watcher);
        watcher.run();
    }

    void setName(String name) {
        Part part = kindFollowsName ? PieceCategory.renamed(piece.part(), freeKind(name)) : piece.part();
        show(new OwnPiece(name, piece.about(), part, piece.look()));
    }

    void setAbout(String about) {
        show(new OwnPiece(piece.name(), about, piece.part(), piece.look()));
    }

    void setCategory(PieceCategory category) {
        if (category != PieceCategory.of(piece.part())) {
            setPart(category.startFrom(piece.definition()));
            setName(piece.name());
            if (piece.look() instanceof Look.Drawn drawn
                    && !PieceArt.drawingsFor(piece.part()).contains(drawn.name())) {
                setLook(drawn.tint());
            }
        }
    }

    void setPart(Part part) {
        kindFollowsName &= part.kind().equals(piece.part().kind());
        show(new OwnPiece(piece.name(), piece.about(), part, piece.look()));
    }

    /** Why the name will not do, or nothing. */
    String nameProblem() {
        String name = piece.name().strip();
        if (name.isEmpty() || name.length() > MAX_NAME) {
            return name.isEmpty() ? "Give the piece a name." : "A name has at most " + MAX_NAME + " letters.";
        }
        boolean taken = pieces.own().all().stream()
                        .anyMatch(other ->
                                !other.key().equals(placedAs) && other.name().equalsIgnoreCase(name))
                || PieceCatalogue.BUILT_IN.pieces().stream()
                        .anyMatch(builtIn ->
                                builtIn.part().group() == piece.part().group()
                                        && !isPlacedAs(builtIn.part())
                                        && pieces.own().find(builtIn.part()).isEmpty()
                                        && builtIn.name().equalsIgnoreCase(name));
        return taken ? "There is a piece called " + name + " already." : "";
    }

    /** Why levels could not tell the piece by its kind, or nothing. */
    String kindProblem() {
        Part part = piece.part();
        if (isPlacedAs(part)) {
            return "";
        }
        if (placedAs != null && PieceCatalogue.BUILT_IN.find(placedAs).isPresent()) {
            return "Levels would no longer know this built-in piece. To make another, duplicate it.";
        }
        if (piece.definition().name().isBlank()) {
            return "Levels need a word to know the piece by.";
        }
        return pieces.own()
                .holderOf(part)
                .map(holder -> "“" + part.kind() + "” already stands for " + holder + ".")
                .orElse("");
    }

    /** The piece as the project is to hold it. Its PNG is copied there now. */
    OwnPiece finish() throws IOException {
        List<Look.Png> pngs = new ArrayList<>();
        for (Look.Png png : look().map(Look::pngs).orElse(List.of())) {
            Chosen source = chosen.get(png);
            pngs.add(source == null ? png : pieces.importImage(source.file(), source.bitmap()));
        }
        Look look = pngs.isEmpty() ? piece.look() : Look.of(pngs);
        // A built-in piece goes on following the skin, unless it is given another look here.
        boolean skinned = Objects.equals(look, pieces.skin().looks().get(piece.key()));
        return new OwnPiece(piece.name().strip(), piece.about().strip(), piece.part(), skinned ? null : look);
    }

    @Override
    public Optional<Look> look() {
        return Optional.ofNullable(piece.look());
    }

    @Override
    public void setLook(@Nullable Look look) {
        show(new OwnPiece(piece.name(), piece.about(), piece.part(), look));
    }

    @Override
    public Look.Png keep(Path file, Bitmap bitmap) {
        Look.Png png = new Look.Png(file.toString());
        chosen.put(png, new Chosen(file, bitmap));
        return png;
    }

    @Override
    public Part part() {
        return piece.part();
    }

    private boolean isPlacedAs(Part part) {
        return ArtKey.of(part).filter(key -> key.equals(placedAs)).isPresent();
    }

    private String freeKind(String name) {
        String stem = name.isBlank() ? "piece" : LevelNames.stemFor(name);
        String kind = stem;
        for (int repeat = 2;
                pieces.own().holderOf(PieceCategory.renamed(piece.part(), kind)).isPresent();
                repeat++) {
            kind = stem + "-" + repeat;
        }
        return kind;
    }

    private void show(OwnPiece next) {
        piece = next;
        LoadedSkin loadedSkin = pieces.art().loadedSkin();
        if (ArtKey.of(next.part()).isPresent()) {
            loadedSkin = loadedSkin.with(next);
        }
        for (Map.Entry<Look.Png, Chosen> png : chosen.entrySet()) {
            loadedSkin = loadedSkin.with(png.getKey(), png.getValue().bitmap());
        }
        art.setLoadedSkin(loadedSkin);
        watchers.forEach(Runnable::run);
    }
}
