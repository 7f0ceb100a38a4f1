package dev.gemwright.editor.check;

import dev.gemwright.editor.document.IdTable;
import dev.gemwright.editor.document.LevelId;
import dev.gemwright.editor.document.disk.LegalNames;
import dev.gemwright.engine.check.Fix;
import dev.gemwright.engine.check.Problem;
import dev.gemwright.engine.json.JsonString;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.tree.MessageParts;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Ids that an export cannot use. */
public final class IdProblems {
    private static final Fix RENEW = new Fix("Give this level a new id", LevelId::renew);

    private IdProblems() {}

    /** An id that no file can be named after. */
    public static List<Problem> check(Level level) {
        LevelId id = LevelId.of(level, null);
        if (!id.isFixed() || (level.design().get(LevelId.KEY) instanceof JsonString && LevelId.isLegal(id.text()))) {
            return List.of();
        }
        String legal = LegalNames.legal(id.text());
        return List.of(Problem.error(
                "bad-id",
                "design.id must be text that a file can be named after, such as " + MessageParts.quote(legal) + ".",
                new Fix("Use that id", old -> LevelId.set(old, legal))));
    }

    /** The error of the level in this file, whose own id is this one, if another level of the table has it too. */
    public static Optional<Problem> clash(Path file, LevelId own, IdTable table) {
        String id = table.idOf(file, own);
        // A table that lags may still have the level's own file under an earlier name.
        return table.holder(id, file)
                .filter(Files::exists)
                .map(other -> Problem.error(
                        "id-clash",
                        (Objects.equals(other.getParent(), file.getParent()) ? other.getFileName() : other)
                                + " has the id " + MessageParts.quote(id)
                                + " too, so a game could not tell them apart. If this level is the copy, give it a new id.",
                        RENEW));
    }
}
