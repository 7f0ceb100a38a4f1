package dev.gemwright.editor.measure;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.Target;
import dev.gemwright.editor.document.project.Folders;
import dev.gemwright.editor.document.project.OpenLevels;
import dev.gemwright.editor.ui.LatestWork;
import dev.gemwright.engine.sim.Bot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProjectRatesTest {
    private final Deque<Runnable> liveQueue = new ArrayDeque<>();
    private final Deque<Runnable> queue = new ArrayDeque<>();
    private final OpenLevels openLevels = new OpenLevels(() -> {});
    private final LiveResults live = new LiveResults(openLevels, new LatestWork(liveQueue::add, liveQueue::add), 0);

    @TempDir
    Path folder;

    @TempDir
    Path cache;

    private ProjectRates rates;
    private Path first;
    private Path second;

    @BeforeEach
    void openProject() throws IOException {
        live.botProperty().set(Bot.GREEDY);
        first = QuickLevels.write(folder, "a", QuickLevels.level(1));
        second = QuickLevels.write(folder, "b", new Target(100, 0).applyTo(QuickLevels.level(2)));
        rates = new ProjectRates(openLevels, live, cache, new LatestWork(queue::add, queue::add));
        openLevels.openProject(folder);
    }

    @Test
    void everyLevelIsMeasuredAndBadOnesStopNothing() throws IOException, InterruptedException {
        Path broken = Files.writeString(Folders.file(folder, "0"), "{");
        Path aimless = QuickLevels.write(folder, "1", Folders.level("Aimless"));
        openLevels.openProject(folder);
        drain(queue);

        assertThat(difficulty(broken).obstacle()).isEqualTo("cannot be read");
        assertThat(difficulty(aimless).obstacle()).isEqualTo("has no goals");
        assertThat(difficulty(second).rate()).contains(QuickLevels.rate(QuickLevels.level(2), Bot.GREEDY, 1_000));
        assertThat(difficulty(second).verdict()).contains(Target.Verdict.TOO_HARD);
        assertThat(rates.progress()).isOne();
    }

    @Test
    void rowsThatShowComeFirstAndRoughFiguresBeforeGoodOnes() {
        List<String> heard = new ArrayList<>();
        rates.difficulty(first).addListener((property, before, now) -> heard.add("a" + now.games()));
        rates.difficulty(second).addListener((property, before, now) -> heard.add("b" + now.games()));
        rates.show(second);
        drain(queue);

        assertThat(heard).endsWith("b200", "b1000", "a200", "a1000");
    }

    @Test
    void theOpenLevelGoesFirstAndItsEditsAreFollowedUntilTheyAreDropped() throws InterruptedException {
        LevelDocument document = new LevelDocument(QuickLevels.level(1), first);
        openLevels.show(document);
        drain(queue);
        assertThat(difficulty(second).rate()).isEmpty();
        finish();
        assertThat(difficulty(first).games()).isEqualTo(4_000);
        assertThat(difficulty(second).games()).isEqualTo(1_000);

        document.edit("Moves", level -> QuickLevels.level(3));
        assertThat(difficulty(first).rate()).isEmpty();
        finish();
        assertThat(difficulty(first).rate()).contains(QuickLevels.rate(QuickLevels.level(3), Bot.GREEDY, 4_000));

        openLevels.remove(document);
        assertThat(difficulty(first).rate()).isEmpty();
        finish();
        assertThat(difficulty(first).rate()).contains(QuickLevels.rate(QuickLevels.level(1), Bot.GREEDY, 4_000));
    }

    @Test
    void editsThatAreSavedUnderAnotherNameTakeTheirRateAlong() throws IOException, InterruptedException {
        LevelDocument document = new LevelDocument(QuickLevels.level(1), first);
        openLevels.show(document);
        document.edit("Moves", level -> QuickLevels.level(3));
        finish();
        Path copy = Folders.file(folder, "c");
        openLevels.save(document, copy);
        finish();

        assertThat(difficulty(first).rate()).contains(QuickLevels.rate(QuickLevels.level(1), Bot.GREEDY, 1_000));
        assertThat(difficulty(copy).rate()).contains(QuickLevels.rate(QuickLevels.level(3), Bot.GREEDY, 4_000));
    }

    @Test
    void aChangedFileOrBotDropsWhatWasKnownAndWhatIsUnderWay() throws IOException, InterruptedException {
        drain(queue);
        live.botProperty().set(Bot.RANDOM);
        assertThat(difficulty(first).rate()).isEmpty();
        while (difficulty(second).games() < 200) {
            queue.remove().run();
        }
        queue.remove().run();
        QuickLevels.write(folder, "a", QuickLevels.level(3));
        rates.reread(List.of(first));
        assertThat(difficulty(first).rate()).isEmpty();
        drain(queue);

        assertThat(difficulty(first).rate()).contains(QuickLevels.rate(QuickLevels.level(3), Bot.RANDOM, 1_000));
    }

    @Test
    void onceStoppedItPlaysNothingButStillShowsWhatIsCached() {
        rates.stoppedProperty().set(true);
        drain(queue);
        assertThat(rates.progress()).isZero();
        rates.stoppedProperty().set(false);
        drain(queue);

        ProjectRates later = new ProjectRates(openLevels, live, cache, new LatestWork(queue::add, queue::add));
        later.stoppedProperty().set(true);
        drain(queue);
        assertThat(later.difficulty(second).get()).isEqualTo(difficulty(second));
        assertThat(later.progress()).isOne();
    }

    private LevelDifficulty difficulty(Path file) {
        return rates.difficulty(file).get();
    }

    private void finish() {
        drain(liveQueue);
        drain(queue);
    }

    private static void drain(Deque<Runnable> jobs) {
        while (!jobs.isEmpty()) {
            jobs.remove().run();
        }
    }
}
