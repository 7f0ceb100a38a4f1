package dev.gemwright.editor.design.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.ui.LatestWork;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.Test;

class BackgroundQueryTest {
    private final Deque<Runnable> work = new ArrayDeque<>();
    private final Deque<Runnable> ui = new ArrayDeque<>();
    private final BackgroundQuery<String> query = new BackgroundQuery<>(new LatestWork(work::add, ui::add));

    @Test
    void onlyTheLastQuestionIsAnswered() {
        List<String> shown = new ArrayList<>();
        query.answer().addListener((property, before, now) -> now.ifPresent(shown::add));

        query.ask(() -> "late");
        work.remove().run();
        query.ask(() -> {
            throw new AssertionError("overtaken before it began");
        });
        query.ask(() -> "last");
        work.forEach(Runnable::run);
        ui.forEach(Runnable::run);

        assertThat(shown).containsExactly("last");
    }

    @Test
    void aForgottenAnswerNeverArrives() {
        query.ask(() -> "unwanted");
        work.remove().run();
        query.forget();
        ui.remove().run();

        assertThat(query.answer().get()).isEmpty();
    }
}
