package dev.gemwright.editor.export;

import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.fields.MoveFields;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.format.mapping.LevelJson;
import dev.gemwright.engine.format.mapping.SnapshotJson;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.PredictedMove;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.JsonPrinter;
import dev.gemwright.engine.tree.Members;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;

/**
 * Games with the state after every move, for checking a port of the rules. No bot plays them, so that an export's bytes
 * don't change when a bot does.
 */
final class TestVectors {
    private static final int GAMES = 3;

    private static final int MAX_MOVES = 30;

    private TestVectors() {}

    /** The file's text, with a line for each turn. */
    static String of(String id, Level level) {
        List<String> games = new ArrayList<>();
        for (int i = 0; i < GAMES; i++) {
            long seed = (level.config().seed() + i) & Limits.MAX_SEED;
            Board board;
            try {
                board = level.createBoard(seed);
            } catch (BoardException undealt) {
                continue;
            }
            // The best moves make specials and win; the second game makes those that they would not. Java specifies
            // Random's sequence.
            games.add(game(seed, board, i == 1 ? new Random(seed)::nextInt : count -> 0));
        }
        return "{\n  \"format\": \"gemwright-vectors\",\n  \"version\": " + LevelJson.versionOf(level)
                + ",\n  \"level\": "
                + JsonPrinter.compact(Json.of(id)) + ",\n  \"levelHash\": \"" + LevelFormat.hash(level)
                + "\",\n  \"games\": " + lines(games, "  ") + "\n}\n";
    }

    private static String game(long seed, Board board, IntUnaryOperator pick) {
        String start = JsonPrinter.compact(state(board));
        List<String> turns = new ArrayList<>();
        while (board.moveCount() < MAX_MOVES && board.outcome() == Outcome.PLAYING) {
            List<PredictedMove> moves = board.findMoves();
            if (moves.isEmpty()) {
                break;
            }
            Move move = moves.get(pick.applyAsInt(moves.size())).move();
            turns.add(turn(board, move));
            if (board.millisLeft() != null) {
                turns.add(turn(board, new Move.Elapse(1000 * BoardConfig.SECONDS_PER_MOVE)));
            }
        }
        return "{\n      \"seed\": " + seed + ",\n      \"start\": " + start + ",\n      \"turns\": "
                + lines(turns, "      ") + "\n    }";
    }

    private static String turn(Board board, Move move) {
        board.play(move);
        return JsonPrinter.compact(Form.BRIEF
                .object()
                .put("move", MoveFields.MOVE.write(move, Form.FULL))
                .put("after", state(board))
                .build());
    }

    private static String lines(List<String> items, String indent) {
        return items.stream()
                .map(item -> "\n" + indent + "  " + item)
                .collect(Collectors.joining(",", "[", "\n" + indent + "]"));
    }

    static JsonObject state(Board board) {
        BoardSnapshot now = board.snapshot();
        List<JsonObject> blocks = new ArrayList<>();
        List<JsonObject> overlays = new ArrayList<>();
        List<JsonObject> layers = new ArrayList<>();
        for (int cell = 0; cell < now.cells().size(); cell++) {
            Block block = now.grid().get(cell);
            if (block != null && !block.init().equals(BlockInit.ofColor(block.color()))) {
                blocks.add(block(at(cell, now), block));
            }
            OverlayEntry overlay = now.overlays().get(cell);
            if (overlay != null) {
                overlays.add(cover(at(cell, now), overlay.kind(), overlay.hp()));
            }
            for (CellLayer layer : now.cells().get(cell).layers()) {
                layers.add(cover(at(cell, now), layer.kind(), layer.hp()));
            }
        }
        return Form.BRIEF
                .object()
                .texts("board", board.debugGrid().lines().toList())
                .put("score", now.score())
                .put("movesLeft", now.movesLeft())
                .put("millisLeft", now.millisLeft())
                .put("counters", now.counters().isEmpty() ? null : now.counters(), SnapshotJson.COUNTERS::write)
                .put("outcome", now.outcome())
                .put("rng", now.rng())
                .list(
                        "goals",
                        now.goals(),
                        (goal, form) -> form.object()
                                .put("id", goal.id())
                                .put("remaining", goal.remaining())
                                .build())
                .put("blocks", Json.of(blocks))
                .put("overlays", Json.of(overlays))
                .put("layers", Json.of(layers))
                .build();
    }

    private static Members at(int cell, BoardSnapshot board) {
        return Form.BRIEF.object().put("x", cell % board.cols()).put("y", cell / board.cols());
    }

    private static JsonObject block(Members place, Block block) {
        SpecialDef special = block.special();
        return place.put("kind", block.kind())
                .put("special", special == null ? null : special.kind())
                .put("hp", block.hp())
                .put("tier", block.tier())
                .put("bombTimer", block.bombTimer())
                .texts("tags", block.tags())
                .build();
    }

    private static JsonObject cover(Members place, String kind, int hp) {
        return place.put("kind", kind).put("hp", hp).build();
    }
}
