package dev.gemwright.web;

import dev.gemwright.engine.board.AutoplayOptions;
import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.board.PathCheck;
import dev.gemwright.engine.board.Policy;
import dev.gemwright.engine.fields.ActionFields;
import dev.gemwright.engine.fields.CellFields;
import dev.gemwright.engine.fields.MoveFields;
import dev.gemwright.engine.fields.PieceFields;
import dev.gemwright.engine.format.mapping.PredictedMoveJson;
import dev.gemwright.engine.format.mapping.ResultJson;
import dev.gemwright.engine.format.mapping.SnapshotJson;
import dev.gemwright.engine.journal.MoveResult;
import dev.gemwright.engine.journal.Totals;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonNull;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.PredictedMove;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.tree.Area;
import dev.gemwright.engine.tree.Fields;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.Node;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** A board, as the facade holds it. A call's arguments come in one object, so that a refusal names the one at fault. */
public final class BoardHandle {
    private static final Form FORM = Form.BRIEF;
    private static final Area AREA = Area.ANYWHERE;

    private final Board board;

    BoardHandle(Board board) {
        this.board = board;
    }

    /** Plays a move of a replay. */
    @JSExport
    public JSObject play(JSObject move) {
        return Calls.answer(move, node -> ResultJson.write(board.play(MoveFields.MOVE.read(node)), FORM));
    }

    /** Answers a question that changes nothing. */
    @JSExport
    public JSObject ask(String question, JSObject arguments) {
        return Calls.answer(arguments, node -> node.object(fields -> answer(question, fields)));
    }

    /** Makes a change other than one move. */
    @JSExport
    public void tell(String change, JSObject arguments) {
        Calls.run(arguments, node -> node.object(fields -> change(change, fields)));
    }

    private Json answer(String question, Fields in) {
        return switch (question) {
            case "config" ->
                FORM.object()
                        .put("cols", board.cols())
                        .put("rows", board.rows())
                        .put("preset", board.preset())
                        .put("colors", board.colors())
                        .build();
            case "progress" ->
                FORM.object()
                        .put("score", board.score())
                        .put("moveCount", board.moveCount())
                        .put("movesLeft", board.movesLeft())
                        .put("millisLeft", board.millisLeft())
                        .build();
            case "outcome" -> Json.of(board.outcome().keyword());
            case "lossReason" -> orNull(board.lossReason(), (reason, unused) -> Json.of(reason.keyword()));
            case "goals" -> FORM.list(board.goals(), SnapshotJson::writeGoal);
            case "boosters" -> FORM.list(board.boosters(), ActionFields.BOOSTER::write);
            case "cell" -> CellFields.LIVE.write(board.cell(x(in), y(in)).state(), FORM);
            case "block" -> orNull(board.block(x(in), y(in)), PieceFields.LIVE_BLOCK::write);
            case "overlay" -> orNull(board.overlay(x(in), y(in)), PieceFields.OVERLAY::write);
            case "debugGrid" -> Json.of(board.debugGrid());
            case "pathAt" -> write(board.pathAt(in.required("cells").list(AREA::place)));
            case "wouldChange" -> Json.of(board.wouldChange(ActionFields.ACTION.read(in.required("action"))));
            case "findMoves" -> FORM.list(board.findMoves(), PredictedMoveJson::write);
            case "hint" -> orNull(board.hint(), PredictedMoveJson::write);
            case "snapshot" -> SnapshotJson.writeSavedGame(board.snapshot());
            case "busy" -> FORM.list(board.busy(), (index, unused) -> Json.of(index.longValue()));
            case "canMove" -> {
                XY a = AREA.place(in.required("a"));
                yield Json.of(board.canMove(a, in.optional("b", AREA::place, a)));
            }
            default -> throw new IllegalArgumentException(question);
        };
    }

    private Board change(String change, Fields in) {
        switch (change) {
            case "setCell" -> board.cell(x(in), y(in)).setState(CellFields.LIVE.read(in.required("cell")));
            case "setBlock" -> board.setBlock(x(in), y(in), nullable(in.required("init"), PieceFields.BLOCK::read));
            case "setOverlay" ->
                board.setOverlay(x(in), y(in), nullable(in.required("entry"), PieceFields.OVERLAY::read));
            case "addLayer" -> board.addLayer(x(in), y(in), PieceFields.LAYER.read(in.required("layer")));
            case "restore" -> board.restore(SnapshotJson.readSavedGame(in.required("snapshot")));
            case "beginPresent" -> board.beginPresent(region(in));
            case "endPresent" -> board.endPresent(region(in));
            case "autoplay" -> board.autoplay(autoplayOptions(in));
            default -> throw new IllegalArgumentException(change);
        }
        return board;
    }

    private static AutoplayOptions autoplayOptions(Fields in) {
        Callback onMove = new Callback(in.required("onMove"));
        AutoplayOptions options = AutoplayOptions.DEFAULT
                .withPolicy(in.optional("policy", BoardHandle::policy, Policy.BEST))
                .withOnMove((result, move) ->
                        onMove.tell(ResultJson.write(result, FORM), PredictedMoveJson.write(move, FORM)));
        return in.optional("maxMoves", most -> options.withMaxMoves(most.integer(0, Integer.MAX_VALUE)), options);
    }

    private static Policy policy(Node node) {
        if (JsValues.isFunction(node.json())) {
            Callback policy = new Callback(node);
            return (moves, unused) ->
                    policy.ask(chosen -> among(moves, chosen), FORM.list(moves, PredictedMoveJson::write));
        }
        return switch (node.word(List.of("best", "random", "worst"))) {
            case "best" -> Policy.BEST;
            case "random" -> Policy.RANDOM;
            default -> Policy.WORST;
        };
    }

    private static PredictedMove among(List<PredictedMove> moves, Node chosen) {
        Move move = MoveFields.MOVE.read(chosen);
        for (PredictedMove legal : moves) {
            if (legal.move().equals(move)) {
                return legal;
            }
        }
        throw chosen.refusal("expected one of the legal moves, found another");
    }

    // Only its region matters to what is busy.
    private static MoveResult region(Fields in) {
        List<Integer> region = in.required("result")
                .object(result -> result.required("region").list(index -> index.integer(0, Limits.MAX_CELLS - 1)));
        return MoveResult.of(
                true, List.of(), List.of(), region, Totals.builder().build(), List.of());
    }

    private static Json write(PathCheck path) {
        return FORM.object()
                .put("valid", path.valid())
                .put("loop", path.loop())
                .put("color", path.color())
                .list("cells", path.cells(), Area::write)
                .build();
    }

    private static int x(Fields in) {
        return AREA.column(in.required("x"));
    }

    private static int y(Fields in) {
        return AREA.row(in.required("y"));
    }

    private static <T> @Nullable T nullable(Node node, Function<Node, T> reader) {
        return node.isNull() ? null : reader.apply(node);
    }

    private static <T> Json orNull(@Nullable T value, BiFunction<T, Form, Json> writer) {
        return value == null ? JsonNull.VALUE : writer.apply(value, FORM);
    }
}
