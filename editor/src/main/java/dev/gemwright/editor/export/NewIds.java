package dev.gemwright.editor.export;

import dev.gemwright.editor.document.LevelFile;
import dev.gemwright.editor.document.disk.ReadFailure;
import dev.gemwright.engine.tree.MessageParts;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** Fixes the ids of new levels in their files, once a game has been given them. */
public final class NewIds {
    static final String NOT_FIXED = "id-not-fixed";

    private NewIds() {}

    /** Returns the levels whose files were written. Each of the others that has a file gets a warning. */
    public static List<ExportSource.Checked> fix(List<ExportSource.Checked> levels, Consumer<Finding> warnings) {
        List<ExportSource.Checked> fixed = new ArrayList<>();
        for (ExportSource.Checked level : levels) {
            Path file = level.file();
            try {
                if (file != null) {
                    LevelFile.fixId(file, level.id());
                    fixed.add(level);
                }
            } catch (IOException e) {
                warnings.accept(notFixed(
                        level,
                        ReadFailure.withoutFolder(Objects.requireNonNull(file), String.valueOf(e.getMessage()))));
            }
        }
        return fixed;
    }

    /** The warning of a new level that was exported, but whose file was left as it is for this reason. */
    public static Finding notFixed(ExportSource.Checked level, String why) {
        return Finding.warning(
                level.file(),
                NOT_FIXED,
                "Its id " + MessageParts.quote(level.id()) + " is not fixed, so a new name would change it. "
                        + why.replaceFirst("\\.?$", "."));
    }
}
