package dev.gemwright.editor.index;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.canvas.Images;
import dev.gemwright.editor.document.IdTable;
import dev.gemwright.editor.document.LevelFile;
import dev.gemwright.editor.document.disk.ReadFailure;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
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
import javafx.stage.Screen;
import org.jspecify.annotations.Nullable;

/**
 * Reads and draws levels in the background: first the rows that show, then the others' names for the search. The rows
 * that show are also checked, once drawn and on a thread of their own, as that may take long. All its state is the UI
 * thread's, which hands out one small job at a time, so rows that have scrolled by cost nothing.
 */
public final class RowLoader {
    /** The side of a thumbnail where it is largest. */
    public static final int PICTURE = 56;

    private static final int MAX_THUMBNAILS = 300;
    private static final int PICTURES_PER_JOB = 4;
    private static final int NAMES_PER_JOB = 40;

    private record Request(LevelEntry entry, @Nullable Level open, boolean draw, boolean outdated) {}

    private record Result(
            Request request, LevelSummary summary, @Nullable Image thumbnail) {}

    private final Executor worker = Background.serial("level-previews");
    private final List<LevelEntry> showing = new ArrayList<>();
    private final Set<LevelEntry> unread = new LinkedHashSet<>();
    private final Set<LevelEntry> drawn = new HashSet<>();
    /** Those that hold a thumbnail, the longest unseen first. */
    private final Set<LevelEntry> cached = new LinkedHashSet<>();

    private final RowChecks checks;
    private final Art art;
    // At least twice as fine as they show: cells of a few pixels would lose their shapes.
    private final int pixels =
            PICTURE * Math.max(2, (int) Math.ceil(Screen.getPrimary().getOutputScaleX()));
    private final Supplier<PieceCatalogue> catalogue;
    private final Function<Path, Optional<Level>> openLevel;
    private final Runnable onRead;
    private List<LevelEntry> nearby = List.of();
    private boolean busy;
    private boolean checksAll;

    RowLoader(
            Art art,
            Supplier<PieceCatalogue> catalogue,
            Function<Path, Optional<Level>> openLevel,
            Supplier<Optional<GameFormat>> format,
            Runnable onRead,
            Runnable onChecked) {
        checks = new RowChecks(showing, openLevel, format, onChecked);
        this.art = art;
        this.catalogue = catalogue;
        this.openLevel = openLevel;
        this.onRead = onRead;
    }

    void show(LevelEntry entry) {
        showing.add(entry);
        if (cached.remove(entry)) {
            cached.add(entry);
        }
        schedule();
    }

    /** Has these drawn after the rows that show, so that they are ready when they scroll in. */
    public void expect(List<LevelEntry> entries) {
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

    /** Reads the rows that show again. */
    public void rereadShowing() {
        showing.forEach(this::outdate);
    }

    /** Says whether the rows that do not show are to be checked too, once all are read. */
    public void checkAll(boolean all) {
        checksAll = all;
        schedule();
    }

    void redrawAll() {
        drawn.clear();
        schedule();
    }

    void forget(LevelEntry entry) {
        checks.forget(entry);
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
            checks.schedule(checksAll && unread.isEmpty());
        }
        List<Request> job = (draw ? undrawn.stream() : unread.stream().limit(NAMES_PER_JOB))
                .map(entry ->
                        new Request(entry, openLevel.apply(entry.file).orElse(null), draw, unread.contains(entry)))
                .toList();
        busy = !job.isEmpty();
        if (!busy) {
            return;
        }
        // Marked now, so that an edit made while the job runs outdates them again.
        job.forEach(request -> unread.remove(request.entry()));
        drawn.addAll(undrawn);
        PieceCatalogue pieces = catalogue.get();
        worker.execute(() -> {
            List<Result> results = new ArrayList<>();
            try {
                job.forEach(request -> results.add(work(request, pieces)));
            } finally {
                Platform.runLater(() -> publish(results));
            }
        });
    }

    private Result work(Request request, PieceCatalogue pieces) {
        Path file = request.entry().file;
        try {
            Level level = request.open() != null ? request.open() : LevelFile.read(file);
            return new Result(
                    request,
                    LevelSummary.of(file, level, pieces, art.loadedSkin()),
                    request.draw() ? Images.thumbnail(level, art, pixels, pixels) : null);
        } catch (IOException e) {
            return new Result(request, LevelSummary.unreadable(file, ReadFailure.reason(file, e)), null);
        }
    }

    private void publish(List<Result> results) {

        for (Result result : results) {
            LevelEntry entry = result.request().entry();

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
        if (results.stream().anyMatch(result -> result.request().outdated())) {
            onRead.run();
        }
        next();
    }
}
