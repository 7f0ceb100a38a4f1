package dev.gemwright.engine.format;

import com.google.auto.value.AutoValue;
import java.util.List;

/**
 * What a file held, with what its reader noticed.
 *
 * @param <T> the kind of content
 */
@AutoValue
public abstract class Loaded<T> {
    Loaded() {}

    /** A result with these parts, each described at its getter. */
    public static <T> Loaded<T> of(T value, List<FormatWarning> warnings, boolean hadComments) {
        return new AutoValue_Loaded<>(value, List.copyOf(warnings), hadComments);
    }

    /** The content. */
    public abstract T value();

    /** What was doubtful, in the order of the file's lines. */
    public abstract List<FormatWarning> warnings();

    /** Whether the file had comments, which writing it again would drop. */
    public abstract boolean hadComments();
}
