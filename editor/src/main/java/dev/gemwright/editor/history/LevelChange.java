package dev.gemwright.editor.history;

import dev.gemwright.editor.export.diff.LevelDiff;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Two versions of a level, and how they differ.
 *
 * @param before null if the level was added
 * @param after null if it was removed
 * @param diff null if they are the same, or one of them cannot be read
 */
public record LevelChange(
        @Nullable LevelVersion before,
        @Nullable LevelVersion after,
        @Nullable LevelDiff diff) {
    public static LevelChange between(@Nullable LevelVersion before, @Nullable LevelVersion after) {
        return between(before, after, LevelVersion::id);
    }

    /** For two levels, whose ids are bound to differ. */
    public static LevelChange ofVariants(LevelVersion one, LevelVersion other) {
        return between(one, other, version -> other.id());
    }

    private static LevelChange between(
            @Nullable LevelVersion before, @Nullable LevelVersion after, Function<LevelVersion, String> id) {
        LevelChange unknown = new LevelChange(before, after, null);
        return unknown.isReadable()
                ? new LevelChange(
                        before,
                        after,
                        LevelDiff.between(side(before, id), side(after, id)).orElse(null))
                : unknown;
    }

    public boolean isReadable() {
        return (before == null || before.level() != null) && (after == null || after.level() != null);
    }

    public boolean isSame() {
        return diff == null && isReadable();
    }

    /** The new version, or the old one of a level that was removed. */
    public LevelVersion latest() {
        return Objects.requireNonNull(after != null ? after : before);
    }

    private static LevelDiff.@Nullable Version side(@Nullable LevelVersion version, Function<LevelVersion, String> id) {
        return version == null
                ? null
                : new LevelDiff.Version(id.apply(version), version.file(), Objects.requireNonNull(version.level()));
    }
}
