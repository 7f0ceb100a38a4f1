package dev.gemwright.editor.app.files;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A path as people type or paste it: perhaps in quotes, or with ~ for their home. */
public final class TypedPath {
    private TypedPath() {}

    /** The whole path, or null if the text gives none. A relative one leads from {@code base}. */
    public static @Nullable Path of(String typed, @Nullable Path base) {
        String text = typed.strip().replaceAll("^\"(.*)\"$", "$1");
        try {
            Path path =
                    Path.of(text.matches("~([/\\\\].*)?") ? System.getProperty("user.home") + text.substring(1) : text);
            Path whole = base == null ? path : base.resolve(path);
            return text.isEmpty() || !whole.isAbsolute() ? null : whole.normalize();
        } catch (InvalidPathException e) {
            return null;
        }
    }
}
