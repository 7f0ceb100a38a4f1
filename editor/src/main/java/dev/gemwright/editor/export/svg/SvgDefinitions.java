package dev.gemwright.editor.export.svg;

import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;

/** What a file defines once and refers to by id. Ids follow the order of first use. */
final class SvgDefinitions {
    private final Map<Object, String> ids = new HashMap<>();
    private final StringBuilder markup = new StringBuilder();

    /** The reference to a subject, such as {@code #a3}. If it is new, {@code define} turns its id into markup. */
    String link(Object subject, UnaryOperator<String> define) {
        String id = ids.get(subject);
        if (id == null) {
            id = "a" + ids.size();
            ids.put(subject, id);
            markup.append(define.apply(id));
        }
        return "#" + id;
    }

    /** As {@link #link}, in the form that paints, clips, masks and filters take. */
    String url(Object subject, UnaryOperator<String> define) {
        return "url(" + link(subject, define) + ")";
    }

    String markup() {
        return markup.isEmpty() ? "" : new Tag("defs").around(markup.toString());
    }
}
