package dev.gemwright.editor.cli;

import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.format.ReplayFormat;
import dev.gemwright.engine.format.mapping.ReplayJson;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.level.Replay;
import dev.gemwright.engine.sim.Solution;
import dev.gemwright.engine.sim.Solver;
import dev.gemwright.engine.tree.JsonPrinter;
import dev.gemwright.engine.tree.Members;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code gemwright solve}: a way to win one deal of a level. */
@Command(name = "solve", description = "Searches for a winning, or else best-scoring, replay.", sortOptions = false)
final class SolveCommand extends Subcommand {
    private static final int MAX_SECONDS = 86_400;

    @Parameters(paramLabel = "LEVEL", description = "The level file.")
    private Path levelFile = Path.of("");

    @Option(names = "--seed", paramLabel = "N", description = "Deal from this seed, not the level's.")
    private @Nullable Long seed;

    @Option(names = "--seconds", paramLabel = "N", description = "Search for at most this long (default 10).")
    private int seconds = 10;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "The threads to search on (default: one for each core).")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--out", paramLabel = "FILE", description = "Write the replay to this file.")
    private @Nullable Path replayFile;

    @Option(names = "--json", description = "Print {file, seed, won, score, moveCount, replay}.")
    private boolean json;

    @Override
    public Integer call() {
        Inputs.requireSeed(seed);
        Inputs.requireRange("--seconds", seconds, 1, MAX_SECONDS);
        Inputs.requireRange("--threads", threads, 1, BatchOptions.MAX_THREADS);
        if (replayFile != null) {
            requireFree(replayFile);
        }
        Level level = Inputs.level(levelFile, err());
        long gameSeed = seed != null ? seed : level.config().seed();
        Board board = Inputs.deal(level, gameSeed, levelFile);
        return LongWork.run(err(), work -> {
            long start = System.nanoTime();
            work.show(() -> "Searching: " + TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - start) + " of " + seconds
                    + " s");
            Solution solution = Solver.solve(level, gameSeed, Duration.ofSeconds(seconds), threads);
            work.hide();
            print(level, gameSeed, solution, board);
            if (replayFile != null) {
                Inputs.write(
                        replayFile,
                        ReplayFormat.write(replay(level, gameSeed, solution)).getBytes(StandardCharsets.UTF_8));
            }
            if (solution.won() || level.config().goals().isEmpty()) {
                return 0;
            }
            err().println("gemwright: " + levelFile + ": no win was found for seed " + gameSeed + " within "
                    + Wording.counted(seconds, "second") + ", which does not prove that there is none");
            return Failure.FILE_AT_FAULT;
        });
    }

    private void print(Level level, long gameSeed, Solution solution, Board board) {
        if (json) {
            solution.moves().forEach(board::play);
            JsonObject found = Members.brief()
                    .put("file", levelFile.toString())
                    .put("seed", gameSeed)
                    .put("won", solution.won())
                    .put("score", solution.score())
                    .put("moveCount", board.moveCount())
                    .put("replay", ReplayJson.write(replay(level, gameSeed, solution)))
                    .build();
            out().print(JsonPrinter.print(found, Map.of()));
        } else {
            String title = level.name().isEmpty() ? levelFile.toString() : level.name();
            GameReport report = new TextReport(out(), title + ", seed " + gameSeed, board);
            solution.moves().forEach(move -> report.move(move, board.play(move)));
            report.end(board);
        }
        out().flush();
    }

    private static Replay replay(Level level, long gameSeed, Solution solution) {
        return Replay.of(solution.moves()).withSeed(gameSeed).withLevelHash(LevelFormat.hash(level));
    }

    /** A mistake such as naming the level twice must not overwrite it. */
    private static void requireFree(Path file) {
        Inputs.requireFolderFor("--out", file);
        try {
            if (Files.exists(file) && (!Files.isRegularFile(file) || Files.size(file) > 0)) {
                ReplayFormat.read(file);
            }
        } catch (IOException e) {
            throw Failure.wrongCall("--out: " + file + " is there already, and is not a replay");
        }
    }
}
