package dev.gemwright.editor.campaign;

import dev.gemwright.editor.document.GoalCounts;
import dev.gemwright.editor.document.LevelFile;
import dev.gemwright.editor.document.disk.ReadFailure;
import dev.gemwright.editor.document.project.LevelRewrite;
import dev.gemwright.editor.document.project.LevelsChange;
import dev.gemwright.editor.export.diff.LevelDiff;
import dev.gemwright.editor.tools.bulk.BulkEdit;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.format.Loaded;
import dev.gemwright.engine.format.text.StoredFile;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a bulk edit is about to do to one level.
 *
 * @param change null if the level stays as it is
 * @param lines the changes in words
 * @param skipped why the edit does not suit the level; empty if it does
 * @param commentLine the line of the first comment that writing would drop, or 0
 */
record PlannedEdit(Path file, LevelsChange.@Nullable Item change, List<String> lines, String skipped, int commentLine) {
    /**
     * Works it out, on any thread.
     *
     * @param unsaved the level as it is in the studio, if it has unsaved edits
     */
    static PlannedEdit of(Path file, @Nullable Level unsaved, BulkEdit edit, double place) throws InterruptedException {
        try {
            byte[] before = unsaved == null ? StoredFile.bytes(file) : LevelFile.bytes(file, unsaved);
            Loaded<Level> loaded = LevelFormat.parse(before, file.toString());
            Level old = GoalCounts.recount(loaded.value());
            Level next = GoalCounts.recount(edit.applyTo(old, place));
            if (next.equals(old)) {
                return new PlannedEdit(file, null, List.of(), "", 0);
            }
            List<String> lines = LevelDiff.between(
                            new LevelDiff.Version("", file, old), new LevelDiff.Version("", file, next))
                    .map(LevelDiff::lines)
                    .orElse(List.of());
            LevelRewrite rewrite = new LevelRewrite(file, before, LevelFile.bytes(file, next));
            return new PlannedEdit(
                    file, new LevelsChange.Item(rewrite, unsaved != null), lines, "", loaded.firstCommentLine());
        } catch (IOException e) {
            return skipped(file, "it cannot be read or written: " + ReadFailure.reason(file, e));
        } catch (BulkEdit.NotForLevel | BoardException e) {
            return skipped(file, String.valueOf(e.getMessage()));
        }
    }

    private static PlannedEdit skipped(Path file, String why) {
        return new PlannedEdit(file, null, List.of(), why, 0);
    }
}
