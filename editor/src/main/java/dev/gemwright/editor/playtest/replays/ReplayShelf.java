package dev.gemwright.editor.playtest.replays;

import dev.gemwright.editor.tools.replay.SavedReplay;
import dev.gemwright.editor.tools.replay.SavedReplays;
import dev.gemwright.engine.level.Level;
import java.util.List;
import java.util.concurrent.Executor;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** The open level's playthroughs. They are read and played again behind the window, which never waits for them. */
final class ReplayShelf {
    private final ObservableList<Row> rows = FXCollections.observableArrayList();
    private final Executor background;
    private final Executor window;
    private volatile @Nullable Level level;

    /** A stored entry, and what is wrong with it; empty if nothing is. */
    record Row(SavedReplays.Entry entry, String trouble) {}

    ReplayShelf(Executor background, Executor window) {
        this.background = background;
        this.window = window;
    }

    ObservableList<Row> rows() {
        return rows;
    }

    void show(Level next) {
        if (next.equals(level)) {
            return;
        }
        level = next;
        // Rows go by index, so none may outlive its level.
        rows.clear();
        background.execute(() -> {
            List<Row> checked = SavedReplays.of(next).stream()
                    .takeWhile(entry -> next.equals(level))
                    .map(entry -> check(next, entry))
                    .toList();
            window.execute(() -> {
                if (next.equals(level)) {
                    rows.setAll(checked);
                }
            });
        });
    }

    private static Row check(Level level, SavedReplays.Entry entry) {
        SavedReplay saved = entry.saved();
        return new Row(
                entry,
                saved == null
                        ? "Cannot be read: " + entry.fault()
                        : Rerun.of(level, saved).trouble());
    }
}
