package dev.gemwright.editor.util;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** Reads the files that the build puts beside a class. One that is missing is a bug in the build. */
public final class Resources {
    private Resources() {}

    public static byte[] bytes(Class<?> owner, String name) {
        try (InputStream in = Objects.requireNonNull(
                owner.getResourceAsStream(name),
                () -> "this build has no " + name + ": build it with ./mvnw package")) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static String text(Class<?> owner, String name) {
        return new String(bytes(owner, name), StandardCharsets.UTF_8);
    }
}
