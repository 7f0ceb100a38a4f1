package dev.gemwright.editor.cli;

import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.format.ReplayFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.level.Replay;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.sim.Bot;
import dev.gemwright.engine.sim.Playout;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code gemwright play}: one game of one level. */
@Command(name = "play", description = "Deals a level and plays it.", sortOptions = false)
final class PlayCommand extends Subcommand {
    @Parameters(paramLabel = "LEVEL", description = "The level file.")
    private Path levelFile = Path.of("");

    @Option(names = "--seed", paramLabel = "N", description = "Deal from this seed, not the replay's or the level's.")
    private @Nullable Long seed;

    @Option(names = "--replay", paramLabel = "FILE", description = "Play every move of this replay, valid or not.")
    private @Nullable Path replayFile;

    @Option(
            names = "--bot",
            paramLabel = "NAME",
            description = "Let a bot play until the outcome: " + BatchOptions.BOTS + ".")
    private @Nullable Bot bot;

    @Option(names = "--max-moves", paramLabel = "N", description = "Stop the bot after this many moves (default 1000).")
    private int maxMoves = 1000;

    @Option(names = "--json", description = "Print the boards and every move's journal as JSON.")
    private boolean json;

    @Override
    public Integer call() {
        Inputs.requireSeed(seed);
        if (maxMoves < 0) {
            throw Failure.wrongCall("--max-moves: expected 0 or more, found " + maxMoves);
        }
        Level level = Inputs.level(levelFile, err());
        Replay replay = replayFile == null ? Replay.of(List.of()) : Inputs.read(replayFile, ReplayFormat::load, err());
        if (replay.levelHash() != null && !replay.levelHash().equals(LevelFormat.hash(level))) {
            err().println("warning: " + replayFile + ": recorded on another level, or on another version of this one");
        }
        long gameSeed = seed != null
                ? seed
                : Objects.requireNonNullElse(replay.seed(), level.config().seed());
        Board board = Inputs.deal(level, gameSeed, levelFile);
        String title = level.name().isEmpty() ? levelFile.toString() : level.name();
        GameReport report =
                json ? new JsonReport(out(), board) : new TextReport(out(), title + ", seed " + gameSeed, board);
        playReplay(replay, board, report);
        if (bot != null) {
            Playout playout = new Playout(level, bot, gameSeed, replay.moves());
            for (int made = 0; made < maxMoves && board.outcome() == Outcome.PLAYING; made++) {
                playout.next(1).forEach(move -> report.move(move, board.play(move)));
            }
        }
        report.end(board);
        return 0;
    }

    private void playReplay(Replay replay, Board board, GameReport report) {
        for (int i = 0; i < replay.moves().size(); i++) {
            Move move = replay.moves().get(i);
            try {
                report.move(move, board.play(move));
            } catch (BoardException e) {
                throw new Failure(Failure.FILE_AT_FAULT, replayFile + ": moves[" + i + "]: " + e.getMessage());
            }
        }
    }
}
