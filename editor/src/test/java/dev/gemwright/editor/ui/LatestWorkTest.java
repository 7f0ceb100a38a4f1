package dev.gemwright.editor.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

class LatestWorkTest {
    private final Deque<Runnable> worker = new ArrayDeque<>();
    private final Deque<Runnable> ui = new ArrayDeque<>();
    private final LatestWork work = new LatestWork(worker::add, ui::add);
    private final List<String> heard = new ArrayList<>();

    @Test
    void replacedWorkIsInterruptedAndItsResultDropped() {
        AtomicBoolean interrupted = new AtomicBoolean();
        work.start(
                () -> {
                    work.start(() -> "new", heard::add);
                    interrupted.set(Thread.interrupted());
                    return "old";
                },
                heard::add);
        worker.remove().run();
        worker.remove().run();
        ui.forEach(Runnable::run);

        assertThat(interrupted).isTrue();
        assertThat(heard).containsExactly("new");
    }

    @Test
    void aStreamDeliversUntilItIsCancelled() {
        work.<String>stream(publish -> List.of("a", "b", "c").forEach(publish), heard::add);
        worker.remove().run();
        ui.remove().run();
        ui.remove().run();
        work.cancel();
        ui.remove().run();

        assertThat(heard).containsExactly("a", "b");
    }

    @Test
    void aFailureComesOutOnTheUiThread() {
        work.<String>start(
                () -> {
                    throw new IllegalStateException("broken");
                },
                heard::add);
        worker.remove().run();

        assertThatThrownBy(ui.remove()::run).hasMessage("broken");
    }
}
