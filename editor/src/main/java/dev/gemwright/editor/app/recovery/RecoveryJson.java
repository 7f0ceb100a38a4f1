package dev.gemwright.editor.app.recovery;

import dev.gemwright.engine.format.mapping.LevelJson;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.Header;
import dev.gemwright.engine.tree.JsonPrinter;
import dev.gemwright.engine.tree.JsonPrinter.Lines;
import dev.gemwright.engine.tree.Node;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.Objects;

/** A recovery file's content. */
final class RecoveryJson {
    private static final Header HEADER = new Header("gemwright-recovery", 1);
    private static final int LAST_YEAR = 9999;
    private static final Map<String, Lines> LAYOUT = Map.of("level.cells", Lines.ROWS, "base.cells", Lines.ROWS);

    private RecoveryJson() {}

    static UnsavedLevel read(Node node) {
        return node.object(fields -> {
            HEADER.require(fields);
            return new UnsavedLevel(
                    LevelJson.read(fields.required("level")),
                    LevelJson.read(fields.required("base")),
                    readTime(fields.required("time")),
                    fields.optional("file", RecoveryJson::readPath),
                    fields.optional("project", RecoveryJson::readPath));
        });
    }

    static String write(UnsavedLevel unsaved) {
        JsonObject json = HEADER.start(Form.BRIEF)
                .put("time", unsaved.time().truncatedTo(ChronoUnit.SECONDS).toString())
                .put("file", Objects.toString(unsaved.file(), null))
                .put("project", Objects.toString(unsaved.project(), null))
                .put("level", unsaved.level(), LevelJson::write)
                .put("base", unsaved.base(), LevelJson::write)
                .build();
        return JsonPrinter.print(json, LAYOUT);
    }

    private static Instant readTime(Node node) {
        String expected = "a time such as \"2025-03-01T14:30:00Z\"";
        try {
            OffsetDateTime time = OffsetDateTime.parse(node.text());
            if (Math.abs(time.getYear()) > LAST_YEAR) {
                throw node.expected(expected);
            }
            return time.toInstant();
        } catch (DateTimeParseException e) {
            throw node.expected(expected);
        }
    }

    private static Path readPath(Node node) {
        try {
            return Path.of(node.text()).toAbsolutePath();
        } catch (InvalidPathException e) {
            throw node.expected("a path");
        }
    }
}
