package dev.gemwright.editor.measure;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.disk.FileWorker;
import dev.gemwright.editor.document.project.OpenLevels;
import dev.gemwright.editor.ui.LatestWork;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.sim.Bot;
import dev.gemwright.engine.sim.Rate;
import dev.gemwright.engine.sim.RateChange;
import dev.gemwright.engine.sim.Results;
import dev.gemwright.engine.sim.Simulation;
import dev.gemwright.engine.sim.Trial;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class LiveResultsTest {
    private static final Level LEVEL = Level.builder(BoardConfig.builder(5, 5)
                    .colors(4)
                    .moveLimit(2)
                    .goals(List.of(GoalDef.clearColor(0, 5)))
                    .build())
            .build();

    private final Deque<Runnable> worker = new ArrayDeque<>();
    private final Deque<Runnable> ui = new ArrayDeque<>();
    private final OpenLevels openLevels = new OpenLevels(() -> {});
    private final LiveResults live = new LiveResults(openLevels, new LatestWork(worker::add, ui::add), 0);
    private LevelDocument document;

    @BeforeEach
    void open(@TempDir Path folder) {
        live.botProperty().set(Bot.GREEDY);
        document = new LevelDocument(LEVEL, folder.resolve("one.level.json"));
        openLevels.show(document);
    }

    @Test
    void theFigureIsRefinedInGrowingBatchesAndThenRests() throws InterruptedException {
        List<Long> sizes = new ArrayList<>();
        live.resultsProperty()
                .addListener((property, before, now) -> sizes.add(results().games()));
        assertThat(phase()).isEqualTo(MeasuringStatus.Phase.MEASURING);
        finish();

        assertThat(sizes).containsExactly(20L, 50L, 100L, 250L, 500L, 1_000L, 2_000L, 4_000L);
        assertThat(results().winRate()).isEqualTo(rateOf(LEVEL, 4_000));
        assertThat(phase()).isEqualTo(MeasuringStatus.Phase.DONE);

        sizes.clear();
        live.measureMore();
        finish();
        assertThat(sizes).containsExactly(8_000L, 16_000L);
    }

    @Test
    @Timeout(60)
    void botsWaitDuringAPauseAndCanBeCancelledInIt() throws InterruptedException {
        live.pause().pauseFor(TimeUnit.HOURS.toMillis(1));
        Thread measuring = new Thread(worker.removeLast());
        measuring.start();
        while (!aBotWaits()) {
            Thread.onSpinWait();
        }
        assertThat(ui).isEmpty();

        live.pausedProperty().set(true);
        measuring.join();
        while (aBotWaits()) {
            Thread.onSpinWait();
        }
        live.pause().pauseFor(1);
        live.pausedProperty().set(false);
        finish();
        assertThat(results().winRate()).isEqualTo(rateOf(LEVEL, 4_000));
    }

    private boolean aBotWaits() {
        return Thread.getAllStackTraces().keySet().stream()
                .anyMatch(thread -> live.pause().equals(LockSupport.getBlocker(thread)));
    }

    @Test
    void resultsAreNeverThoseOfAnotherLevelOrBot() {
        List<Optional<Results>> seenOnEdit = new ArrayList<>();
        document.levelProperty()
                .addListener((property, before, now) ->
                        seenOnEdit.add(live.resultsProperty().get()));
        drain(worker);
        ui.remove().run();
        assertThat(results().games()).isEqualTo(20);

        configure(config -> config.moveLimit(3));
        drain(ui);
        assertThat(seenOnEdit).containsExactly(Optional.empty());
        assertThat(live.resultsProperty().get()).isEmpty();

        finish();
        assertThat(results().trial().limit()).isEqualTo(3);
        live.botProperty().set(Bot.RANDOM);
        assertThat(live.resultsProperty().get()).isEmpty();

        openLevels.remove(document);
        finish();
        assertThat(live.resultsProperty().get()).isEmpty();
        assertThat(phase()).isEqualTo(MeasuringStatus.Phase.NO_LEVEL);
    }

    @Test
    void undoAndEditsThatDoNotAffectPlayNeedNoGames() {
        finish();
        Results first = results();
        configure(config -> config.moveLimit(3));
        finish();

        document.undo();
        assertThat(results()).isSameAs(first);
        document.edit(
                "Describe",
                level -> level.toBuilder()
                        .name("Meadow")
                        .notes("Easy")
                        .stars(List.of(1L, 2L, 3L))
                        .build());

        assertThat(results()).isSameAs(first);
        assertThat(live.sinceSave().get()).isEmpty();
        assertThat(phase()).isEqualTo(MeasuringStatus.Phase.DONE);
        assertThat(worker).isEmpty();
    }

    @Test
    void theChangeSinceTheSaveIsOnTheSameSeeds() throws InterruptedException, IOException {
        configure(config -> config.moveLimit(4).seed(90_000));
        finish();

        RateChange change = live.sinceSave().get().orElseThrow();
        Level reseeded = LEVEL.toBuilder()
                .config(LEVEL.config().toBuilder().seed(90_000).build())
                .build();
        assertThat(change.before()).isEqualTo(rateOf(reseeded, 4_000));
        assertThat(change.now()).isEqualTo(rateOf(document.level(), 4_000));
        assertThat(change.value()).isPositive();
        assertThat(change.isClear()).isTrue();

        document.save(document.file().orElseThrow(), level -> level, FileWorker.DIRECT);
        assertThat(live.sinceSave().get()).isEmpty();
        document.undo();
        finish();
        assertThat(live.sinceSave().get().orElseThrow().value()).isNegative();
    }

    @Test
    void aRoughFigureIsComparedWithAsManyOfTheSavedGames() throws InterruptedException {
        finish();
        configure(config -> config.moveLimit(3));
        drain(worker);
        ui.remove().run();

        assertThat(live.sinceSave().get().orElseThrow().before()).isEqualTo(rateOf(LEVEL, 20));
    }

    @Test
    void saysWhyALevelCannotBeMeasured() {
        configure(config -> config.goals(List.of()));
        assertThat(phase()).isEqualTo(MeasuringStatus.Phase.NO_GOALS);

        document.undo();
        configure(config -> config.colors(0));
        finish();
        assertThat(phase()).isEqualTo(MeasuringStatus.Phase.CANNOT_DEAL);
        assertThat(live.resultsProperty().get()).isEmpty();
    }

    @Test
    void playsNothingWhilePaused() {
        live.pausedProperty().set(true);
        finish();
        assertThat(live.resultsProperty().get()).isEmpty();
        assertThat(phase()).isEqualTo(MeasuringStatus.Phase.PAUSED);

        live.pausedProperty().set(false);
        finish();
        assertThat(phase()).isEqualTo(MeasuringStatus.Phase.DONE);
    }

    private void configure(UnaryOperator<BoardConfig.Builder> change) {
        document.edit(
                "Configure",
                level -> level.toBuilder()
                        .config(change.apply(level.config().toBuilder()).build())
                        .build());
    }

    private Results results() {
        return live.resultsProperty().get().orElseThrow();
    }

    private MeasuringStatus.Phase phase() {
        return live.statusProperty().get().phase();
    }

    private void finish() {
        while (!worker.isEmpty() || !ui.isEmpty()) {
            drain(worker);
            drain(ui);
        }
    }

    private static void drain(Deque<Runnable> queue) {
        while (!queue.isEmpty()) {
            queue.remove().run();
        }
    }

    private static Rate rateOf(Level level, long games) throws InterruptedException {
        return new Simulation(Trial.of(level, Bot.GREEDY), 1).playTo(games).winRate();
    }
}
