package dev.gemwright.web;

import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.tree.Node;
import dev.gemwright.engine.tree.Refusal;
import java.util.List;
import java.util.function.Function;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** A game's own JavaScript function. */
final class Callback {
    private final JSObject function;
    private final String name;

    Callback(Node node) {
        if (!JsValues.isFunction(node.json())) {
            throw node.expected("a function");
        }
        function = JsValues.toJs(node.json());
        name = node.refusal("").remark().path() + "()";
    }

    /** Carries whatever the function threw through the engine, which takes its move back. */
    static final class Failure extends RuntimeException {
        private static final long serialVersionUID = 1;
        private final transient JSObject outcome;

        private Failure(JSObject outcome) {
            this.outcome = outcome;
        }

        JSObject thrown() {
            return valueOf(outcome);
        }
    }

    /** Calls the function and reads what it returns; a refusal names the function. */
    <T> T ask(Function<Node, T> reader, Json... arguments) {
        JSObject returned = tell(arguments);
        try {
            return reader.apply(Calls.node(returned));
        } catch (Refusal e) {
            String path = e.remark().path();
            throw new BoardException(
                    name + (path.isEmpty() || path.startsWith("[") ? "" : ".") + path,
                    e.remark().reason());
        }
    }

    JSObject tell(Json... arguments) {
        JSObject outcome = attempt(function, JsValues.toJs(Json.of(List.of(arguments))));
        if (failed(outcome)) {
            throw new Failure(outcome);
        }
        return valueOf(outcome);
    }

    boolean isSame(Callback other) {
        return same(function, other.function);
    }

    @JSBody(
            params = {"fn", "values"},
            script = "try { return {failed: false, value: fn.apply(undefined, values)}; }"
                    + " catch (thrown) { return {failed: true, value: thrown}; }")
    private static native JSObject attempt(JSObject fn, JSObject values);

    @JSBody(params = "outcome", script = "return outcome.failed;")
    private static native boolean failed(JSObject outcome);

    @JSBody(params = "outcome", script = "return outcome.value;")
    private static native JSObject valueOf(JSObject outcome);

    @JSBody(
            params = {"a", "b"},
            script = "return a === b;")
    private static native boolean same(JSObject a, JSObject b);
}
