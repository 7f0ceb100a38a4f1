package dev.gemwright.editor.design.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.ui.LatestWork;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.Test;

class BackstageTest {
    private final Deque<Runnable> work = new ArrayDeque<>();
    private final Deque<Runnable> ui = new ArrayDeque<>();
    private final Backstage<String> backstage = new Backstage<>(new LatestWork(work::add, ui::add));

    @Test
    void onlyTheLastQuestionIsAnswered() {
        List<String> shown = new ArrayList<>();
        backstage.answer().addListener((property, before, now) -> now.ifPresent(shown::add));

        backstage.ask(() -> "late");
        work.remove().run();
        backstage.ask(() -> {
            throw new AssertionError("overtaken before it began");
        });
        backstage.ask(() -> "last");
        work.forEach(Runnable::run);
        ui.forEach(Runnable::run);

        assertThat(shown).containsExactly("last");
    }

    @Test
    void aForgottenAnswerNeverArrives() {
        backstage.ask(() -> "unwanted");
        work.remove().run();
        backstage.forget();
        ui.remove().run();

        assertThat(backstage.answer().get()).isEmpty();
    }
}
