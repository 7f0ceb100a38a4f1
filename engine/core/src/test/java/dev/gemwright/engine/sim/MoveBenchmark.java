package dev.gemwright.engine.sim;

import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.rules.grid.RulesListener;
import java.io.IOException;
import java.nio.file.Path;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** A bot's moves a second on one thread, deals included. docs/performance.md has the command. */
@State(Scope.Thread)
@Fork(1)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 5, time = 1)
public class MoveBenchmark {
    @Param
    public Bot bot;

    /** A level among the test resources, or {@code plain} for a bare 9x9 board of five colours. */
    @Param({"plain", "butterfly-vault"})
    public String level;

    private BotRunner runner;
    private long seed;

    @Setup
    public void setUp() throws IOException {
        Level played = level.equals("plain")
                ? Level.builder(BoardConfig.builder(9, 9)
                                .colors(5)
                                .moveLimit(30)
                                .build())
                        .build()
                : LevelFormat.read(
                        Path.of("src/test/resources/dev/gemwright/engine/sim", level + LevelFormat.EXTENSION));
        runner = new BotRunner(played, bot, RulesListener.SILENT);
        runner.deal(seed);
    }

    @Benchmark
    public long move() {
        while (!runner.isPlaying()) {
            runner.deal(++seed);
        }
        runner.move(null);
        return runner.game.state.progress.score;
    }
}
