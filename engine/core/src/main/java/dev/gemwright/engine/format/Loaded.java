package dev.gemwright.engine.format;

import com.google.auto.value.AutoValue;
import dev.gemwright.engine.internal.Internal;
import java.util.List;

/**
 * What a file held, with what its reader noticed.
 *
 * @param <T> the kind of content
 */
@AutoValue
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the hidden tag.
public abstract class Loaded<T> {
    Loaded() {}

    /**
     * A result with these parts, each described at its getter.
     *
     * @hidden
     */
    @Internal
    public static <T> Loaded<T> of(T value, List<FormatWarning> warnings, int firstCommentLine) {
        return new AutoValue_Loaded<>(value, List.copyOf(warnings), firstCommentLine);
    }

    /** The content. */
    public abstract T value();

    /** What was doubtful, in the order of the file's lines. */
    public abstract List<FormatWarning> warnings();

    /**
     * The line of the file's first comment, from 1, or 0 if it had none.
     *
     * @hidden
     */
    @Internal
    public abstract int firstCommentLine();

    /**
     * Whether the file had comments, which writing it again would drop.
     *
     * @hidden
     */
    @Internal
    public final boolean hadComments() {
        return firstCommentLine() > 0;
    }
}
