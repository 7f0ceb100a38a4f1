package dev.gemwright.editor.export;

import dev.gemwright.editor.util.Resources;

/** The JSON Schemas, which the build copies from {@code docs/schemas}. */
public final class Schemas {
    private Schemas() {}

    /** The text of {@code level.schema.json}, which refers to no other file. */
    public static String level() {
        return Resources.text(Schemas.class, "schemas/level.schema.json");
    }
}
