package dev.gemwright.engine.format;

import com.google.auto.value.AutoValue;
import dev.gemwright.engine.internal.Internal;

/** Something in a file that did not stop it being read, such as an unknown key. */
@AutoValue
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the hidden tag.
public abstract class FormatWarning {
    FormatWarning() {}

    /**
     * A warning with these parts, each described at its getter.
     *
     * @hidden
     */
    @Internal
    public static FormatWarning of(String file, int line, String path, String reason) {
        return new AutoValue_FormatWarning(file, line, path, reason);
    }

    /** The file, named as it was to the reader. */
    public abstract String file();

    /** The line, from 1, or 0 if the warning is about the whole file. */
    public abstract int line();

    /** The JSON path, such as {@code config.colours}; empty for the whole file. */
    public abstract String path();

    /** What is doubtful, without the place. */
    public abstract String reason();

    /** The place and the reason in one line. */
    @Override
    public final String toString() {
        return describe(file(), line(), path(), reason());
    }

    static String describe(String file, int line, String path, String reason) {
        return file + (line > 0 ? ":" + line : "") + ": " + (path.isEmpty() ? "" : path + ": ") + reason;
    }
}
