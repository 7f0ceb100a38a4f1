package com.example.game;

import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.format.ReplayFormat;
import dev.gemwright.engine.journal.MoveResult;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.level.Replay;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.model.PredictedMove;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.Deque;

/** One game of a level: it answers each typed line with what to print. */
final class Game {
    private static final String HELP = """
            swap a1 b1, tap a1 or path a1 a2 b2 moves; Enter plays the hint.
            undo takes a move back, save FILE writes a replay for the studio, and quit leaves.""";

    private record Turn(BoardSnapshot before, Move move) {}

    private final Level level;
    private final Board board;
    private final Deque<Turn> turns = new ArrayDeque<>();

    Game(Level level) {
        this.level = level;
        this.board = level.createBoard();
    }

    String start() {
        return level.name() + "\n" + HELP + "\n" + Screen.of(board);
    }

    String answer(String line) {
        if (line.equals("undo")) {
            return undo();
        }
        if (line.startsWith("save ")) {
            return save(line.substring("save ".length()).strip());
        }
        if (board.outcome() != Outcome.PLAYING) {
            return "The game is over: undo, save or quit.";
        }
        if (line.isEmpty()) {
            PredictedMove hint = board.hint();
            return hint == null ? "There is no move." : play(hint.move());
        }
        return Notation.move(line).map(this::play).orElse(HELP);
    }

    private String play(Move move) {
        BoardSnapshot before = board.snapshot();
        MoveResult result = board.play(move);
        if (!result.valid()) {
            return "That move does nothing.";
        }
        turns.addLast(new Turn(before, move));
        // A game with graphics would animate result.steps() here.
        return result.totals().blocksCleared() + " blocks cleared for "
                + result.totals().score() + " points.\n" + Screen.of(board);
    }

    private String undo() {
        if (turns.isEmpty()) {
            return "There is nothing to undo.";
        }
        board.restore(turns.removeLast().before());
        return Screen.of(board);
    }

    private String save(String file) {
        Replay replay = Replay.of(turns.stream().map(Turn::move).toList())
                .withSeed(level.config().seed())
                .withLevelHash(LevelFormat.hash(level));
        try {
            Files.writeString(Path.of(file), ReplayFormat.write(replay), StandardOpenOption.CREATE_NEW);
            return "Saved.";
        } catch (IOException | InvalidPathException e) {
            return "Not saved: " + file + " exists already, or cannot be written.";
        }
    }
}
