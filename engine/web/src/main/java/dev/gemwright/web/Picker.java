package dev.gemwright.web;

import dev.gemwright.engine.fields.ActionFields;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.tree.Area;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.Node;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The {@code cells} function of a custom action. Two of one function are equal, as the board interns its specials. */
final class Picker implements ActionFields.ScriptPicker {
    private final Callback callback;
    private final Json json;

    Picker(Node node) {
        callback = new Callback(node);
        json = node.json();
    }

    @Override
    public List<XY> pick(int cols, int rows) {
        return callback.ask(
                cells -> cells.list(Area.ANYWHERE::place),
                Form.BRIEF.object().put("cols", cols).put("rows", rows).build());
    }

    @Override
    public Json json() {
        return json;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Picker that && callback.isSame(that.callback);
    }

    @Override
    public int hashCode() {
        return 0;
    }
}
