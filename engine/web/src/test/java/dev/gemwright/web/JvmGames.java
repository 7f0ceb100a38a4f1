package dev.gemwright.web;

import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.fields.MoveFields;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.format.mapping.BoardJson;
import dev.gemwright.engine.format.mapping.LevelText;
import dev.gemwright.engine.format.mapping.ResultJson;
import dev.gemwright.engine.journal.MoveResult;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.model.PredictedMove;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.JsonPrinter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Plays the games that {@code same-games.test.js} repeats in Node. One JVM serves all the levels. */
public final class JvmGames {
    private static final int MAX_MOVES = 40;

    private static final long HIGH_SEED = 4_000_000_000L;

    private JvmGames() {}

    /** Takes a folder and level files; writes {@code 0.json} for the first level, and so on. */
    public static void main(String[] args) throws IOException {
        for (int i = 1; i < args.length; i++) {
            Level level = LevelFormat.read(Path.of(args[i]));
            Json games = Form.BRIEF
                    .object()
                    .put("hash", LevelFormat.hash(level))
                    .put("exported", LevelText.exported(level))
                    .list("games", List.of(level.config().seed(), otherSeed(level)), (seed, form) -> play(level, seed))
                    .build();
            Files.writeString(Path.of(args[0], (i - 1) + ".json"), JsonPrinter.compact(games));
        }
    }

    /** One past the range of an int, unless that gives this level no game. */
    private static long otherSeed(Level level) {
        try {
            return level.createBoard(HIGH_SEED).outcome() == Outcome.PLAYING
                    ? HIGH_SEED
                    : level.config().seed();
        } catch (BoardException undealt) {
            return level.config().seed();
        }
    }

    private static Json play(Level level, long seed) {
        Board board = level.createBoard(seed);
        Json start = BoardJson.write(board);
        Random random = new Random(seed);
        List<Move> moves = new ArrayList<>();
        List<MoveResult> results = new ArrayList<>();
        while (board.outcome() == Outcome.PLAYING && moves.size() < MAX_MOVES) {
            List<PredictedMove> legal = board.findMoves();
            Move move = random.nextInt(5) == 0
                    ? anyMove(board, random)
                    : legal.get(random.nextInt(legal.size())).move();
            moves.add(move);
            results.add(board.play(move));
        }
        return Form.BRIEF
                .object()
                .put("seed", seed)
                .put("start", start)
                .list("moves", moves, MoveFields.MOVE::write)
                .list("results", results, ResultJson::write)
                .put("end", BoardJson.write(board))
                .build();
    }

    /** What no bot plays: tools, and moves that may be invalid. */
    private static Move anyMove(Board board, Random random) {
        XY at = new XY(random.nextInt(board.cols() - 1), random.nextInt(board.rows()));
        List<Move> moves = List.of(
                new Move.Swap(at, at.plus(1, 0)),
                new Move.Tap(at),
                new Move.ShiftRow(at.y(), -1),
                new Move.EndTurn(),
                new Move.AddMoves(1),
                new Move.Elapse(4321),
                new Move.AddSeconds(2),
                new Move.Apply(new Action.Hammer(at)),
                new Move.Apply(new Action.Paint(at, 1)),
                new Move.Apply(new Action.Splat(at, 2, 4)),
                new Move.Apply(new Action.Shuffle()),
                new Move.Apply(new Action.ConvertAndFire(0, SpecialDef.blast(1))));
        return moves.get(random.nextInt(moves.size()));
    }
}
