package dev.gemwright.editor.measure;

import java.nio.file.Path;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** A level of the project, and how far its survey has come. */
final class MeasuredLevel {
    static final long UNREAD = -1;

    final Path file;
    final ReadOnlyObjectWrapper<LevelDifficulty> standing;

    /** The games that it has been given, though it may have got through fewer. */
    long surveyed = UNREAD;

    /** Goes up with each change, which makes a survey that is under way worthless. */
    int version;

    MeasuredLevel(Path file) {
        this.file = file;
        standing = new ReadOnlyObjectWrapper<>(LevelDifficulty.unknown(file));
    }

    void set(LevelDifficulty now, long games) {
        version++;
        surveyed = now.obstacle().isEmpty() ? Math.max(games, now.games()) : Long.MAX_VALUE;
        standing.set(now);
    }

    void outdate() {
        version++;
        surveyed = UNREAD;
        standing.set(standing.get().blocked(""));
    }
}
