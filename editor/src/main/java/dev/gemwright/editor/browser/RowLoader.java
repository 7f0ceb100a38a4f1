package dev.gemwright.editor.browser;

import dev.gemwright.editor.document.IdTable;
import dev.gemwright.editor.document.LevelFile;
import dev.gemwright.editor.document.disk.ReadFailure;
import dev.gemwright.editor.gamefiles.GameFormat;
import dev.gemwright.editor.ui.Background;
import dev.gemwright.engine.level.Level;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.image.Image;
import org.jspecify.annotations.Nullable;

/**
 * Reads and draws levels in the background: first the rows that show, then the others' names for the search. The rows
 * that show are also checked, once drawn and on a thread of their own, as that may take long. All its state is the UI
 * thread's, which hands out one small job at a time, so rows that have scrolled by cost nothing.
 */
final class RowLoader {
    private static final int MAX_THUMBNAILS = 300;
    private static final int PICTURES_PER_JOB = 4;
    private static final int NAMES_PER_JOB = 20;

    private record Request(LevelEntry entry, @Nullable Level open, boolean draw) {}

    private record Result(
            Request request, LevelSummary summary, @Nullable Image thumbnail) {}

    private final Executor worker = Background.serial("level-previews");
    private final List<LevelEntry> showing = new ArrayList<>();
    private final Set<LevelEntry> unread = new LinkedHashSet<>();
    private final Set<LevelEntry> drawn = new HashSet<>();
    /** Those that hold a thumbnail, the longest unseen first. */
    private final Set<LevelEntry> cached = new LinkedHashSet<>();

    private final RowChecks checks;
    private final Function<Level, Image> painter;
    private final Function<Path, Optional<Level>> openLevel;
    private final Runnable onNewWords;
    private List<LevelEntry> nearby = List.of();
    private boolean busy;

    RowLoader(
            Function<Level, Image> painter,
            Function<Path, Optional<Level>> openLevel,
            Supplier<Optional<GameFormat>> format,
            Runnable onNewWords) {
        checks = new RowChecks(showing, openLevel, format);
        this.painter = painter;
        this.openLevel = openLevel;
        this.onNewWords = onNewWords;
    }

    void show(LevelEntry entry) {
        showing.add(entry);
        if (cached.remove(entry)) {
            cached.add(entry);
        }
        schedule();
    }

    /** Has these drawn after the rows that show, so that they are ready when they scroll in. */
    void expect(List<LevelEntry> entries) {
        nearby = List.copyOf(entries);
    }

    void hide(LevelEntry entry) {
        showing.remove(entry);
        checks.drop(entry);
        schedule();
    }

    /** Has an entry read and drawn anew. It keeps its old picture until then. */
    void outdate(LevelEntry entry) {
        checks.outdate(entry);
        unread.add(entry);
        drawn.remove(entry);
        schedule();
    }

    void compareIdsWith(IdTable ids) {
        checks.compareWith(ids);
        schedule();
    }

    void redrawAll() {
        drawn.clear();
        schedule();
    }

    void forget(LevelEntry entry) {
        checks.outdate(entry);
        unread.remove(entry);
        drawn.remove(entry);
        cached.remove(entry);
    }

    /** Whether some names are still to be read. */
    boolean isReading() {
        return !unread.isEmpty();
    }

    private void schedule() {
        if (!busy) {
            busy = true;
            Platform.runLater(this::next);
        }
    }

    private void next() {
        List<LevelEntry> undrawn = Stream.concat(showing.stream(), nearby.stream())
                .filter(entry -> !drawn.contains(entry))
                .distinct()
                .limit(PICTURES_PER_JOB)
                .toList();
        boolean draw = !undrawn.isEmpty();
        if (drawn.containsAll(showing)) {
            checks.schedule();
        }
        List<Request> job = (draw ? undrawn.stream() : unread.stream().limit(NAMES_PER_JOB))
                .map(entry -> new Request(entry, openLevel.apply(entry.file).orElse(null), draw))
                .toList();
        busy = !job.isEmpty();
        if (!busy) {
            return;
        }
        // Marked now, so that an edit made while the job runs outdates them again.
        job.forEach(request -> unread.remove(request.entry()));
        drawn.addAll(undrawn);
        worker.execute(() -> {
            List<Result> results = new ArrayList<>();
            try {
                job.forEach(request -> results.add(work(request)));
            } finally {
                Platform.runLater(() -> publish(results));
            }
        });
    }

    private Result work(Request request) {
        Path file = request.entry().file;
        try {
            Level level = request.open() != null ? request.open() : LevelFile.read(file);
            return new Result(request, LevelSummary.of(file, level), request.draw() ? painter.apply(level) : null);
        } catch (IOException e) {
            return new Result(request, LevelSummary.unreadable(file, ReadFailure.reason(file, e)), null);
        }
    }

    private void publish(List<Result> results) {
        boolean newWords = false;
        for (Result result : results) {
            LevelEntry entry = result.request().entry();
            newWords |= !entry.summary.get().words().equals(result.summary().words());
            entry.summary.set(result.summary());
            if (result.request().draw()) {
                entry.thumbnail.set(result.thumbnail());
                cached.add(entry);
            }
        }
        for (Iterator<LevelEntry> oldest = cached.iterator(); cached.size() > MAX_THUMBNAILS && oldest.hasNext(); ) {
            LevelEntry entry = oldest.next();
            if (!showing.contains(entry) && !nearby.contains(entry)) {
                entry.thumbnail.set(null);
                drawn.remove(entry);
                oldest.remove();
            }
        }
        if (newWords || unread.isEmpty()) {
            onNewWords.run();
        }
        next();
    }
}
