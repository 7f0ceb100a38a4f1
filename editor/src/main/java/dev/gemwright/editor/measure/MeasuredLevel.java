package dev.gemwright.editor.measure;

import java.nio.file.Path;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** A level of the project, and how far it has been measured. */
final class MeasuredLevel {
    static final long UNREAD = -1;

    final Path file;
    final ReadOnlyObjectWrapper<LevelDifficulty> difficulty;

    /** The games that it has been given, though it may have got through fewer. */
    long gamesGiven = UNREAD;

    /** Goes up with each change, which outdates a measurement that is under way. */
    int version;

    MeasuredLevel(Path file) {
        this.file = file;
        difficulty = new ReadOnlyObjectWrapper<>(LevelDifficulty.unknown(file));
    }

    void set(LevelDifficulty now, long games) {
        version++;
        gamesGiven = now.obstacle().isEmpty() ? Math.max(games, now.games()) : Long.MAX_VALUE;
        difficulty.set(now);
    }

    void outdate() {
        version++;
        gamesGiven = UNREAD;
        difficulty.set(difficulty.get().blocked(""));
    }
}
