package dev.gemwright.editor.design.problems;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.ui.LatestWork;
import dev.gemwright.engine.check.Fix;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.testfx.api.FxToolkit;

class LiveCheckerTest {
    private final Deque<Runnable> queue = new ArrayDeque<>();
    private final DesignModel model = new DesignModel();

    @Test
    void findingsAndFixesAreOnlyForTheLevelThatWasChecked() throws Exception {
        String text = ProblemsTest.level("\"cells\": [{\"x\": 8, \"y\": 8, \"block\": {\"color\": 1}}],");
        Level broken =
                LevelFormat.parse(text.getBytes(StandardCharsets.UTF_8), "test").value();
        FxToolkit.registerPrimaryStage();
        FxToolkit.setupFixture(() -> {
            LiveChecker checker = new LiveChecker(model, new LatestWork(queue::add, queue::add));
            model.open(new LevelDocument(broken, null));
            checker.start();
            finish();
            Fix old = checker.problems().getValue().get(0).fixes().get(0);

            model.edit("Rename", level -> level.toBuilder().name("Other").build());
            checker.apply(old);
            finish();
            checker.apply(old);
            assertThat(model.level().cells()).hasSize(1);

            model.undo();
            queue.remove().run();
            model.open(new LevelDocument(broken.toBuilder().cells(List.of()).build(), null));
            checker.start();
            queue.remove().run();
            assertThat(checker.problems().getValue()).isEmpty();
            assertThat(checker.waiting().getValue()).isTrue();
            finish();
            assertThat(checker.problems().getValue()).isEmpty();
            assertThat(checker.waiting().getValue()).isFalse();
        });
    }

    private void finish() {
        while (!queue.isEmpty()) {
            queue.remove().run();
        }
    }
}
