package dev.gemwright.editor.export;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** The engine as JavaScript: the module of the npm package that {@code engine/web} builds. */
public final class WebEngine {
    private WebEngine() {}

    /**
     * The module's text, fit to stand in a page's script element. It declares no names but those that it exports, and its
     * last line is its only {@code export}.
     */
    public static String source() {
        try (InputStream in = WebEngine.class.getResourceAsStream("gemwright.js")) {
            Objects.requireNonNull(in, "this build has no web engine: build it with ./mvnw package");
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
