package dev.gemwright.editor.document.project;

import dev.gemwright.editor.document.GoalCounts;
import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.disk.FileWorker;
import dev.gemwright.editor.document.parts.PieceParts;
import dev.gemwright.editor.document.pieces.OwnPiece;
import dev.gemwright.editor.document.pieces.OwnPieces;
import dev.gemwright.editor.document.pieces.PieceCopies;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.level.Level;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A change of one piece's definition, made in the project file and in every level that uses the piece, or nowhere. A
 * level's file gets this change alone, so unsaved edits stay unsaved and another program's edits stay in the file. The
 * messages of its failures are fit to show.
 */
public final class PieceChange {
    private final Project project;
    private final Supplier<List<LevelDocument>> documents;
    private final @Nullable OwnPiece old;
    private final @Nullable OwnPiece next;
    private final PieceCopies copies;

    // What is known to be the exact result. Working a change out backwards cannot tell a copy that followed the
    // definition from one that had been given the new value by hand.
    private final Map<Path, LevelRewrite> knownFiles = new HashMap<>();
    private final IdentityHashMap<Level, Level> knownLevels = new IdentityHashMap<>();
    private final Map<Optional<Json>, Optional<Json>> knownDefinitions = new HashMap<>();

    /**
     * A change from one entry of the project to another; null stands for no entry.
     *
     * @param documents gives the open levels that belong to the project
     */
    public PieceChange(
            Project project,
            Supplier<List<LevelDocument>> documents,
            @Nullable OwnPiece old,
            @Nullable OwnPiece next,
            PieceCopies copies) {
        this.project = project;
        this.documents = documents;
        this.old = old;
        this.next = next;
        this.copies = copies;
    }

    /** Reads the levels, and changes nothing. */
    public PiecePlan plan(FileWorker worker) throws IOException {
        project.refresh();
        requireDefinition();
        if (copies.before().equals(copies.after())
                && copies.keeps() == PieceCopies.Keeps.EVERYTHING
                && knownFiles.isEmpty()) {
            return new PiecePlan(List.of());
        }
        List<Path> files = project.levels();
        Map<Path, Level> open = new HashMap<>();
        List<PieceUse> uses = new ArrayList<>();
        for (LevelDocument document : documents.get()) {
            fileOf(document)
                    .filter(files::contains)
                    .ifPresentOrElse(
                            file -> open.put(file, document.level()),
                            () -> uses.add(PieceUse.of(document.title().getValue(), document.level(), copies)));
        }
        uses.addAll(worker.await(() -> read(files, open)));
        return new PiecePlan(uses);
    }

    /** Carries out its plan, and gives the change that takes it back. */
    public PieceChange apply(PiecePlan plan, FileWorker worker) throws IOException {
        List<LevelRewrite> rewrites = plan.rewrites();
        if (!rewrites.isEmpty()) {
            worker.await(() -> {
                LevelRewrite.writeAll(rewrites);
                return rewrites;
            });
        }
        PieceChange back = new PieceChange(project, documents, /* old= */ next, /* next= */ old, copies.reversed());
        // The definition goes last: if the studio is killed before, making the same change again finishes the work.
        try {
            define(back);
        } catch (IOException e) {
            throw worker.await(() -> LevelRewrite.takeBack(rewrites, String.valueOf(e.getMessage())));
        }
        rewrites.forEach(rewrite -> back.knownFiles.put(rewrite.file(), rewrite.reversed()));
        for (LevelDocument document : documents.get()) {
            LevelRewrite known = fileOf(document)
                    .map(back.knownFiles::get)
                    .map(LevelRewrite::reversed)
                    .orElse(null);
            follow(document, known, back);
        }
        return back;
    }

    private List<PieceUse> read(List<Path> files, Map<Path, Level> open) throws IOException {
        try {
            return files.parallelStream()
                    .map(file -> {
                        try {
                            return PieceUse.of(file, open.get(file), copies, knownFiles.get(file));
                        } catch (IOException e) {
                            throw new UncheckedIOException(e);
                        }
                    })
                    .toList();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    private void requireDefinition() throws IOException {
        OwnPiece named = old != null ? old : next;
        if (named != null && !definitions().find(named.part()).equals(Optional.ofNullable(old))) {
            throw new IOException("The project's " + named.name() + " has been changed in the meantime.");
        }
    }

    private void define(PieceChange back) throws IOException {
        project.refresh();
        requireDefinition();
        Optional<Json> before = project.piecesProperty().get();
        Optional<Json> after =
                knownDefinitions.containsKey(before) ? knownDefinitions.get(before) : Optional.of(changedDefinitions());
        project.setPieces(after.orElse(null));
        back.knownDefinitions.put(after, before);
    }

    private Json changedDefinitions() throws IOException {
        OwnPieces own = definitions();
        for (OwnPiece other : own.all()) {
            OwnPiece updated = other.with(PieceParts.of(copies.updateInside(other.definition())));
            own = updated.equals(other) ? own : new OwnPieces(own.with(other, updated));
        }
        return next != null ? own.with(old, next) : own.without(Objects.requireNonNull(old));
    }

    private void follow(LevelDocument document, @Nullable LevelRewrite rewrite, PieceChange back) {
        Map<Level, Level> stored = rewrite == null ? Map.of() : Map.of(rewrite.oldLevel(), rewrite.newLevel());
        UnaryOperator<Level> change = level -> {
            Level result = knownLevels.getOrDefault(level, stored.get(level));
            result = result != null ? result : GoalCounts.recount(copies.updateIn(level));
            // An object of its own for each step, as two steps may have become equal.
            result = result.toBuilder().build();
            back.knownLevels.put(result, level);
            return result;
        };
        Level saved = document.savedLevel();
        document.rewrite(
                change,
                rewrite == null ? saved : stored.getOrDefault(saved, GoalCounts.recount(copies.updateIn(saved))));
    }

    private OwnPieces definitions() {
        return new OwnPieces(project.piecesProperty().get().orElse(null));
    }

    private static Optional<Path> fileOf(LevelDocument document) {
        return document.file().map(file -> file.toAbsolutePath().normalize());
    }
}
