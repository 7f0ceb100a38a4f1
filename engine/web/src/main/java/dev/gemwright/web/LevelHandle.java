package dev.gemwright.web;

import dev.gemwright.engine.format.mapping.LevelJson;
import dev.gemwright.engine.format.mapping.LevelText;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonString;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.Node;
import dev.gemwright.engine.tree.Remark;
import java.util.List;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** A level, as the facade holds it. */
public final class LevelHandle {
    private final Level level;
    private final List<Remark> warnings;

    LevelHandle(Node data) {
        // As a file's: a level holds no functions.
        Node root = Node.root(data.json() instanceof JsonString text ? JsonText.parse(text.value()) : data.json());
        level = LevelJson.read(root);
        warnings = root.remarks();
    }

    /** The exported form, with its hash and the reader's warnings. */
    @JSExport
    public JSObject data() {
        return JsValues.toJs(LevelJson.write(level, Form.FULL)
                .with("hash", Json.of(LevelText.hash(level)))
                .with("warnings", Form.BRIEF.list(warnings, LevelHandle::write)));
    }

    /** Deals from the given {@code seed}, or the level's own. */
    @JSExport
    public BoardHandle createBoard(JSObject arguments) {
        return Calls.run(
                arguments,
                node -> node.object(fields -> new BoardHandle(level.createBoard(fields.optional(
                        "seed",
                        seed -> seed.whole(0, Limits.MAX_SEED),
                        level.config().seed())))));
    }

    private static Json write(Remark warning, Form form) {
        return Json.of(warning.path().isEmpty() ? warning.reason() : warning.path() + ": " + warning.reason());
    }
}
