package dev.gemwright.engine.tree;

import dev.gemwright.engine.json.JsonString;

/**
 * The {@code format} and {@code version} that open every stored file.
 *
 * @param format the kind of file, such as {@code gemwright-level}
 * @param version the newest version that can be read
 */
public record Header(String format, int version) {
    /** Refuses a file that lacks either key, is of another kind, or is too new. Ask this before any other key. */
    public void require(Fields fields) {
        checkFormat(fields.required("format"));
        fields.readAsVersion(checkVersion(fields.required("version")));
    }

    /** As {@link #require}, but either key may be left out. */
    public void allow(Fields fields) {
        fields.ifPresent("format", this::checkFormat);
        fields.ifPresent("version", node -> fields.readAsVersion(checkVersion(node)));
    }

    /** Starts a file's root object, with the form's version. A kept {@code $schema} goes first, where people write it. */
    public Members start(Form form) {
        return form.object()
                .put("$schema", form.unknown().get("$schema"))
                .put("format", format)
                .put("version", form.version());
    }

    private void checkFormat(Node node) {
        if (!(node.json() instanceof JsonString name && name.value().equalsIgnoreCase(format))) {
            throw node.expected(MessageParts.quote(format));
        }
    }

    private int checkVersion(Node node) {
        Long found = Numbers.whole(node.json(), 1, Long.MAX_VALUE);
        if (found == null) {
            throw node.expected("a whole number from 1 to " + version);
        }
        if (found > version) {
            throw node.refusal(
                    "expected version " + version + " at most, found " + found + "; this file needs a newer Gemwright");
        }
        return found.intValue();
    }
}
