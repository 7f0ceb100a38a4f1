package dev.gemwright.editor.export;

import dev.gemwright.editor.document.AtomicFile;
import dev.gemwright.engine.check.LevelChecks;
import dev.gemwright.engine.check.Problem;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A level with no errors, ready to be written for it. */
public final class LevelExport {
    private static final int NAMED_ERRORS = 3;

    private final Level level;

    private LevelExport(Level level) {
        this.level = level;
    }

    /** Checks the level, so that a refusal can come before anyone is asked for a file. */
    public static LevelExport of(Level level) throws ExportRefusal {
        List<Problem> errors =
                LevelChecks.run(level).stream().filter(Problem::isError).toList();
        if (!errors.isEmpty()) {
            throw new ExportRefusal(explain(errors));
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

    private static String explain(List<Problem> errors) {
        if (errors.size() == 1) {
            return errors.get(0).describe() + " Fix this error first; the level can still be saved.";
        }
        return errors.stream().limit(NAMED_ERRORS).map(Problem::describe).collect(Collectors.joining("\n"))
                + "\nFix the level's " + errors.size() + " errors first; it can still be saved.";
    }
}
