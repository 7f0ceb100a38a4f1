package dev.gemwright.web;

import dev.gemwright.engine.board.AutoplayOptions;
import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.board.MatchGroup;
import dev.gemwright.engine.board.MatchScanGrid;
import dev.gemwright.engine.board.Matches;
import dev.gemwright.engine.board.Policy;
import dev.gemwright.engine.board.Primitives;
import dev.gemwright.engine.format.mapping.BoardJson;
import dev.gemwright.engine.format.mapping.LevelJson;
import dev.gemwright.engine.format.mapping.LevelText;
import dev.gemwright.engine.format.mapping.MoveJson;
import dev.gemwright.engine.format.mapping.ReplayJson;
import dev.gemwright.engine.format.mapping.ResultJson;
import dev.gemwright.engine.format.mapping.SnapshotJson;
import dev.gemwright.engine.format.tree.Form;
import dev.gemwright.engine.format.tree.JsonPrinter;
import dev.gemwright.engine.format.tree.Node;
import dev.gemwright.engine.journal.MoveResult;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.level.Replay;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.sim.Bot;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/**
 * Reaches every part of the engine from JavaScript. TeaVM compiles only what is reachable, so this is what makes the
 * build fail when the engine uses something that a browser lacks. It is no API for games.
 */
public final class Exercises {
    private Exercises() {}

    /** Plays a replay, saving and restoring the game around each move, and returns what {@code play --json} prints. */
    @JSExport
    public static String play(JSObject levelData, JSObject replayData) {
        Level level = level(levelData);
        Replay replay = ReplayJson.read(Node.root(JsValues.toJson(replayData)));
        Board board = level.createBoard(
                Objects.requireNonNullElse(replay.seed(), level.config().seed()));
        Json start = BoardJson.write(board);
        List<MoveResult> results = new ArrayList<>();
        for (Move move : replay.moves()) {
            board.restore(SnapshotJson.readSavedGame(Node.root(SnapshotJson.writeSavedGame(board.snapshot()))));
            results.add(board.play(move));
        }
        return JsonPrinter.compact(Form.BRIEF
                .object()
                .put("start", start)
                .list("moves", replay.moves(), MoveJson::write)
                .list("results", results, ResultJson::write)
                .put("end", BoardJson.write(board))
                .build());
    }

    /** Writes a level as the studio saves it, or as it exports it. */
    @JSExport
    public static String write(JSObject levelData, boolean exported) {
        return exported ? LevelText.exported(level(levelData)) : LevelText.canonical(level(levelData));
    }

    /** The level's hash. */
    @JSExport
    public static String hash(JSObject levelData) {
        return LevelText.hash(level(levelData));
    }

    /** Runs the parts that no replay reaches, and returns what they gave, one line each. */
    @JSExport
    public static String tour(int seed) {
        Board board = Primitives.deal(seed);
        List<Move.Swap> swaps = Primitives.legalSwaps(board);
        Primitives.swap(board, swaps.get(0).a(), swaps.get(0).b());
        MatchScanGrid grid = colorsOf(board);
        MatchGroup group = Matches.findMatchGroups(grid).get(0);
        XY pivot = Matches.classifyGroup(group).pivot();
        List<Object> lines = new ArrayList<>();
        lines.add(Primitives.dumpSwaps(swaps.subList(0, 1)));
        lines.add(Matches.floodGroup(grid, pivot.x(), pivot.y()).containsAll(group.cells()));
        lines.add(Primitives.clearMatches(board));
        board.cell(0, 7).setExit(true);
        board.setBlock(0, 7, BlockInit.builder().kind(BlockKind.INGREDIENT).build());
        board.setOverlay(1, 1, OverlayEntry.builder("fog").build());
        board.addLayer(2, 2, CellLayer.of("jelly", 1));
        lines.add(board.pathAt(group.cells()).valid());
        List<MoveResult> results =
                board.autoplay(AutoplayOptions.DEFAULT.withPolicy(Policy.RANDOM).withMaxMoves(5));
        board.beginPresent(results.get(0));
        board.endPresent(results.get(0));
        lines.add(board.canMove(pivot));
        lines.add(board.moveCount());
        lines.add(Bot.GREEDY.player(seed).next(board) != null);
        return lines.stream().map(String::valueOf).collect(Collectors.joining("\n"));
    }

    private static Level level(JSObject data) {
        return LevelJson.read(Node.root(JsValues.toJson(data)));
    }

    private static MatchScanGrid colorsOf(Board board) {
        return new MatchScanGrid() {
            @Override
            public int cols() {
                return board.cols();
            }

            @Override
            public int rows() {
                return board.rows();
            }

            @Override
            public int matchColorAt(int x, int y) {
                Block block = board.block(x, y);
                return block == null ? NO_COLOR : block.color();
            }
        };
    }
}
