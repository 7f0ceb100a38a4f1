package dev.gemwright.editor.design.pieces;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.art.LoadedSkin;
import dev.gemwright.editor.art.vector.Bitmap;
import dev.gemwright.editor.document.LevelNames;
import dev.gemwright.editor.document.parts.BlockPart;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.pieces.ArtKey;
import dev.gemwright.editor.document.pieces.Look;
import dev.gemwright.editor.document.pieces.OwnPiece;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A piece being defined. Nothing reaches the project, its PNG included, until it is saved. */
final class PieceDraft implements LookEditor.LookOwner {
    private static final int MAX_NAME = 40;

    private record Chosen(Look.Png shownAs, Path file, Bitmap bitmap) {}

    private final ProjectPieces pieces;
    private final @Nullable OwnPiece old;
    private final Art art = new Art();
    private final List<Runnable> watchers = new ArrayList<>();
    private OwnPiece piece;
    private boolean kindFollowsName;
    private @Nullable Chosen chosen;

    /**
     * Starts from a piece.
     *
     * @param placed whether levels may hold it already, so that its kind must not follow its name
     */
    PieceDraft(ProjectPieces pieces, OwnPiece start, boolean placed) {
        this.pieces = pieces;
        old = placed ? pieces.own().find(start.part()).orElse(null) : null;
        piece = start;
        kindFollowsName = !placed;
        setName(start.name());
    }

    OwnPiece piece() {
        return piece;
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
            setPart(category.start(piece.part().kind()));
            setName(piece.name());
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
                        .anyMatch(other -> !other.equals(old) && other.name().equalsIgnoreCase(name))
                || PieceCatalogue.BUILT_IN.pieces().stream()
                        .anyMatch(builtIn ->
                                builtIn.part().group() == piece.part().group()
                                        && builtIn.name().equalsIgnoreCase(name));
        return taken ? "There is a piece called " + name + " already." : "";
    }

    /** Why levels could not tell the piece by its kind, or nothing. */
    String kindProblem() {
        Part part = piece.part();
        if (part.kind().isBlank()
                || (part instanceof BlockPart placed && placed.block().tags().isEmpty())) {
            return "Levels need a word to know the piece by.";
        }
        if (old != null && old.key().equals(piece.key())) {
            return "";
        }
        return pieces.own()
                .holderOf(part)
                .map(holder -> "“" + part.kind() + "” already stands for " + holder + ".")
                .orElse("");
    }

    /** Writes the piece to the project, and returns it as it was written. */
    OwnPiece save() throws IOException {
        Look look = chosen != null && chosen.shownAs().equals(piece.look())
                ? pieces.importImage(chosen.file(), chosen.bitmap())
                : piece.look();
        OwnPiece saved = new OwnPiece(piece.name().strip(), piece.about().strip(), piece.part(), look);
        pieces.define(old, saved);
        return saved;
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
    public void setLook(Path file, Bitmap bitmap) {
        chosen = new Chosen(new Look.Png(file.toString()), file, bitmap);
        setLook(chosen.shownAs());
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
        art.setLoadedSkin(chosen == null ? loadedSkin : loadedSkin.with(chosen.shownAs(), chosen.bitmap()));
        watchers.forEach(Runnable::run);
    }
}
