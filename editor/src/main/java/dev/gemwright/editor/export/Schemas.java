package dev.gemwright.editor.export;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** The JSON Schemas, which the build copies from {@code docs/schemas}. */
public final class Schemas {
    private Schemas() {}

    /** The text of {@code level.schema.json}, which refers to no other file. */
    public static String level() {
        String name = "schemas/level.schema.json";
        try (InputStream in = Objects.requireNonNull(Schemas.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
