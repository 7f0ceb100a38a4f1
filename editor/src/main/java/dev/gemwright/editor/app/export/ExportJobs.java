package dev.gemwright.editor.app.export;

import dev.gemwright.editor.export.Export;
import dev.gemwright.editor.export.ExportRefusal;
import dev.gemwright.editor.export.ExportSource;
import dev.gemwright.editor.export.Finding;
import dev.gemwright.editor.export.NewIds;
import dev.gemwright.editor.ui.Background;
import dev.gemwright.editor.ui.ProgressCard;
import dev.gemwright.engine.level.Level;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.application.Platform;
import javafx.scene.Node;

/** Runs exports in the background, one after another, and shows a slow one's progress. Use it on the UI thread. */
final class ExportJobs {
    /**
     * An export, and the callbacks for its result.
     *
     * @param fixesId which of the new levels get their ids fixed. The result lists only those as new.
     */
    record Job(
            Export.Request request,
            Predicate<Level> fixesId,
            Consumer<Export.Result> done,
            Consumer<ExportRefusal> refused) {}

    private record Queued(Job job, boolean replaceable, AtomicBoolean cancelled) {}

    // The export after a last save must finish even though the window has closed.
    private final Executor worker = Background.serialUntilDone("export");

    private final Deque<Queued> queue = new ArrayDeque<>();
    private final ProgressCard card = new ProgressCard("export", "Exporting…", this::cancel);
    private final Runnable onCancelled;
    private boolean cancelAsked;

    ExportJobs(Runnable onCancelled) {
        this.onCancelled = onCancelled;
    }

    private void cancel() {
        cancelAsked = true;
        queue.forEach(queued -> queued.cancelled().set(true));
    }

    /** The progress card, for a stack over the window. */
    Node node() {
        return card;
    }

    void start(Job job) {
        enqueue(new Queued(job, false, new AtomicBoolean()));
    }

    /** Starts a job that takes the place of an earlier such job for the same folder. */
    void restart(Job job) {
        queue.stream()
                .filter(queued -> queued.replaceable()
                        && queued.job().request().folder().equals(job.request().folder()))
                .forEach(queued -> queued.cancelled().set(true));
        enqueue(new Queued(job, true, new AtomicBoolean()));
    }

    private void enqueue(Queued queued) {
        if (queue.isEmpty()) {
            card.start();
        }
        queue.add(queued);
        worker.execute(() -> {
            Runnable outcome = () -> {};
            try {
                outcome = run(queued);
            } finally {
                Runnable ending = outcome;
                Platform.runLater(() -> end(ending));
            }
        });
    }

    /** On the worker's thread. Returns what shows the result. */
    private Runnable run(Queued queued) {
        int[] shown = {-1};
        try {
            Export.Result result = Export.run(queued.job().request(), share -> {
                if (queued.cancelled().get()) {
                    throw new CancellationException();
                }
                int percent = (int) (100 * share);
                if (percent != shown[0]) {
                    shown[0] = percent;
                    Platform.runLater(() -> card.show(share));
                }
            });
            // Here and not in the window, which may have closed by now.
            Export.Result ended = fixIds(result, queued.job().fixesId());
            return () -> queued.job().done().accept(ended);
        } catch (ExportRefusal e) {
            return () -> queued.job().refused().accept(e);
        } catch (CancellationException e) {
            return () -> {
                if (cancelAsked) {
                    onCancelled.run();
                }
            };
        }
    }

    private static Export.Result fixIds(Export.Result result, Predicate<Level> which) {
        List<ExportSource.Checked> chosen = result.newLevels().stream()
                .filter(level -> which.test(level.level()))
                .toList();
        List<Finding> warnings = new ArrayList<>();
        NewIds.fix(chosen, warnings::add);
        return result.withNewLevels(chosen).with(warnings);
    }

    private void end(Runnable outcome) {
        queue.remove();
        if (queue.isEmpty()) {
            card.stop();
        }
        outcome.run();
        cancelAsked &= !queue.isEmpty();
    }
}
