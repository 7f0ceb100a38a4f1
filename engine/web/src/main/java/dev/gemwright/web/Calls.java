package dev.gemwright.web;

import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.tree.Node;
import dev.gemwright.engine.tree.Refusal;
import java.util.function.Function;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** The border that a call from JavaScript crosses: its argument is read, and a refusal leaves as an {@code Error}. */
final class Calls {
    private Calls() {}

    static Node node(JSObject value) {
        return Node.root(JsValues.toJson(value), Picker::new);
    }

    /** Answers with a plain value. */
    static JSObject answer(JSObject argument, Function<Node, Json> work) {
        return JsValues.toJs(run(argument, work));
    }

    static <T> T run(JSObject argument, Function<Node, T> work) {
        try {
            return work.apply(node(argument));
        } catch (Refusal e) {
            raise(error(e.remark().path(), e.remark().reason()));
            throw e;
        } catch (BoardException e) {
            raise(error(e.field(), e.reason()));
            throw e;
        } catch (Callback.Failure e) {
            raise(e.thrown());
            throw e;
        }
    }

    // The facade declares this class, around the compiled code.
    @JSBody(
            params = {"field", "reason"},
            script = "return new GemwrightError(field, reason);")
    private static native JSObject error(String field, String reason);

    @JSBody(params = "value", script = "throw value;")
    private static native void raise(JSObject value);
}
