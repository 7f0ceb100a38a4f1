package dev.gemwright.editor.document.project;

import dev.gemwright.editor.document.GoalCounts;
import dev.gemwright.editor.document.LevelFile;
import dev.gemwright.editor.document.LevelNames;
import dev.gemwright.editor.document.pieces.PieceCopies;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.format.Loaded;
import dev.gemwright.engine.format.text.StoredFile;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.PieceDef;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a change of a piece bears on one level: on its file, and on what is open of it. */
record PieceUse(
        String level,
        @Nullable LevelRewrite rewrite,
        boolean changes,
        int changedCopies,
        int ownHp,
        boolean losesComments,
        boolean unreadable) {
    /**
     * Looks at a file, on any thread.
     *
     * @param open the level as it is in the studio, if it is open; its copies are then the ones counted
     */
    static PieceUse of(Path file, @Nullable Level open, PieceCopies copies, @Nullable LevelRewrite known)
            throws IOException {
        String name = LevelNames.stem(file);
        PieceUse shown = open == null ? null : of(name, open, copies);
        byte[] content;
        Loaded<Level> stored;
        try {
            content = StoredFile.bytes(file);
            if (known != null && known.startsFrom(content)) {
                return new PieceUse(name, known, true, 0, 0, false, false);
            }
            if (!mayName(content, copies.before().name())) {
                return shown != null ? shown : new PieceUse(name, null, false, 0, 0, false, false);
            }
            stored = LevelFormat.parse(content, file.toString());
        } catch (IOException e) {
            return shown != null
                    ? shown
                    : new PieceUse(name, null, false, 0, 0, false, !(e instanceof NoSuchFileException));
        }
        Level next = copies.updateIn(stored.value());
        boolean changes = !next.equals(stored.value());
        PieceUse counted = shown != null ? shown : counted(name, stored.value(), copies, changes);
        LevelRewrite rewrite =
                changes ? new LevelRewrite(file, content, LevelFile.bytes(file, GoalCounts.recount(next))) : null;
        boolean comments = changes && stored.hadComments();
        return new PieceUse(
                name, rewrite, changes || counted.changes, counted.changedCopies, counted.ownHp, comments, false);
    }

    /** For a level that has no file. */
    static PieceUse of(String name, Level level, PieceCopies copies) {
        return counted(name, level, copies, !copies.updateIn(level).equals(level));
    }

    private static PieceUse counted(String name, Level level, PieceCopies copies, boolean changes) {
        List<PieceDef> all = copies.in(level);
        long changed =
                all.stream().filter(copy -> !copies.updated(copy).equals(copy)).count();
        int ownHp = (int) all.stream().filter(copies::keepsOwnHp).count();
        return new PieceUse(name, null, changes, (int) changed, ownHp, false, false);
    }

    /** Most levels of a large project do not use a piece, and need no parsing. Escapes and UTF-16 can hide its name. */
    private static boolean mayName(byte[] content, String kind) {
        String text = new String(content, StandardCharsets.UTF_8);
        return text.contains(kind) || text.indexOf('\\') >= 0 || text.indexOf(0) >= 0;
    }
}
