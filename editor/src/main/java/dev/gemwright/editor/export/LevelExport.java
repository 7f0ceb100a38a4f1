package dev.gemwright.editor.export;

import dev.gemwright.editor.document.AtomicFile;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A level that a game can deal, ready to be written for it. */
public final class LevelExport {
    private final Level level;

    private LevelExport(Level level) {
        this.level = level;
    }

    /** Checks the level, so that a refusal can come before anyone is asked for a file. */
    public static LevelExport of(Level level) throws ExportRefusal {
        try {
            level.createBoard();
        } catch (BoardException e) {
            throw new ExportRefusal("A game could not deal its board: "
                    + (e.field().equals("deal") ? e.reason() : e.getMessage()) + ".");
        }
        return new LevelExport(level);
    }

    /** Writes the target, unless that is the level's source under any name: an export drops notes and design data. */
    public void write(Path target, @Nullable Path source) throws ExportRefusal, IOException {
        if (source != null && Files.exists(source) && Files.exists(target) && Files.isSameFile(source, target)) {
            throw new ExportRefusal(target
                    + " is the level's own file, and an export leaves out its notes. Choose another name or folder.");
        }
        AtomicFile.write(target, LevelFormat.export(level));
    }
}
