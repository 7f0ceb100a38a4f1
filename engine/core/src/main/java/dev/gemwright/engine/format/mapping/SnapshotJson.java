package dev.gemwright.engine.format.mapping;

import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.fields.ActionFields;
import dev.gemwright.engine.fields.CellFields;
import dev.gemwright.engine.fields.GoalFields;
import dev.gemwright.engine.fields.PieceFields;
import dev.gemwright.engine.fields.type.TableType;
import dev.gemwright.engine.fields.type.ValueType;
import dev.gemwright.engine.fields.type.WholeType;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonNull;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.GoalState;
import dev.gemwright.engine.model.GoalType;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.LossReason;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.tree.Area;
import dev.gemwright.engine.tree.Fields;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.Header;
import dev.gemwright.engine.tree.Members;
import dev.gemwright.engine.tree.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A board's whole state, bare or as a saved game. */
public final class SnapshotJson {
    private static final Header HEADER = new Header("gemwright-save", 2);

    public static final TableType<String, Integer> COUNTERS =
            new TableType<>(Map.of(), name -> name, WholeType.of(0, Integer.MAX_VALUE), Map.of());

    private SnapshotJson() {}

    /** Reads a saved game. Whether it suits a board shows when the board restores it. */
    public static BoardSnapshot readSavedGame(Node node) {
        return node.object(fields -> {
            HEADER.require(fields);
            int cols = fields.required("cols").integer(Limits.MIN_SIZE, Limits.MAX_SIZE);
            int rows = fields.required("rows").integer(Limits.MIN_SIZE, Limits.MAX_SIZE);
            Area area = Area.of(cols, rows);
            int size = cols * rows;
            return BoardSnapshot.builder()
                    .configHash(fields.required("configHash").text())
                    .cols(cols)
                    .rows(rows)
                    .cells(perCell(fields.required("cells").on(area), size, CellFields.LIVE::read))
                    .grid(sparse(fields.required("grid"), size, PieceFields.LIVE_BLOCK::read))
                    .overlays(sparse(fields.required("overlays"), size, PieceFields.OVERLAY::read))
                    .goals(fields.required("goals").list(Limits.MAX_GOALS, goal -> goal.object(SnapshotJson::readGoal)))
                    .score(fields.required("score").whole(Long.MIN_VALUE, Long.MAX_VALUE))
                    .moveCount(fields.required("moveCount").integer(0, Integer.MAX_VALUE))
                    .movesLeft(fields.optional("movesLeft", left -> left.integer(0, Integer.MAX_VALUE)))
                    .millisLeft(Optional.ofNullable(fields.since(2, "millisLeft"))
                            .map(left -> left.integer(0, Integer.MAX_VALUE))
                            .orElse(null))
                    .counters(Optional.ofNullable(fields.since(2, "counters"))
                            .map(COUNTERS::read)
                            .orElse(Map.of()))
                    .nextId(fields.required("nextId").integer(1, Integer.MAX_VALUE))
                    .rng(fields.required("rng").whole(0, Limits.MAX_SEED))
                    .damagedOverlays(fields.optional("damagedOverlays", kinds -> kinds.list(Node::text), List.of()))
                    .boosters(fields.optional("boosters", ActionFields.BOOSTERS::read, List.of()))
                    .outcome(fields.required("outcome").keyword(Outcome.values()))
                    .lossReason(fields.optional("lossReason", reason -> reason.keyword(LossReason.values())))
                    .provisional(fields.optional("provisional", Node::flag, false))
                    .build();
        });
    }

    private static <T> List<T> perCell(Node node, int size, Function<Node, T> item) {
        List<T> items = node.inPlay().list(size, item);
        if (items.size() != size) {
            throw node.refusal("expected one item for each of the " + size + " cells, found " + items.size());
        }
        return items;
    }

    private static <T> List<@Nullable T> sparse(Node node, int size, Function<Node, T> item) {
        List<@Nullable T> items = new ArrayList<>();
        for (Node place : perCell(node, size, Function.identity())) {
            items.add(place.isNull() ? null : item.apply(place));
        }
        return items;
    }

    private static GoalState readGoal(Fields fields) {
        GoalDef def = GoalFields.GOAL.read(fields.required("def"));
        // Both follow from the other keys.
        fields.optional("target");
        fields.optional("done");
        long most = def.type() == GoalType.CLEAR_ALL ? Limits.MAX_COUNT : def.count();
        return GoalState.of(
                fields.required("id").text(), def, fields.required("remaining").whole(0, most));
    }

    /** Writes a saved game. */
    public static JsonObject writeSavedGame(BoardSnapshot snapshot) {
        return addState(HEADER.start(Form.BRIEF.inVersion(versionOf(snapshot))), snapshot)
                .build();
    }

    private static int versionOf(BoardSnapshot snapshot) {
        LossReason reason = snapshot.lossReason();
        boolean newer = snapshot.millisLeft() != null
                || !snapshot.counters().isEmpty()
                || (reason != null && reason.compareTo(LossReason.OUT_OF_MOVES) > 0);
        return Stream.of(
                        Stream.of(newer ? 2 : 1),
                        snapshot.cells().stream().map(CellFields.LIVE::version),
                        snapshot.grid().stream().filter(Objects::nonNull).map(PieceFields.LIVE_BLOCK::version),
                        snapshot.overlays().stream().filter(Objects::nonNull).map(PieceFields.OVERLAY::version),
                        snapshot.goals().stream().map(goal -> GoalFields.GOAL.version(goal.def())))
                .flatMap(Function.identity())
                .reduce(1, Math::max);
    }

    /** Adds a snapshot's keys to an object. */
    public static Members addState(Members out, BoardSnapshot snapshot) {
        return out.put("configHash", snapshot.configHash())
                .put("cols", snapshot.cols())
                .put("rows", snapshot.rows())
                .list("cells", snapshot.cells(), CellFields.LIVE::write)
                .list("grid", snapshot.grid(), orNull(PieceFields.LIVE_BLOCK))
                .list("overlays", snapshot.overlays(), orNull(PieceFields.OVERLAY))
                .list("goals", snapshot.goals(), SnapshotJson::writeGoal)
                .put("score", snapshot.score())
                .put("moveCount", snapshot.moveCount())
                .put("movesLeft", snapshot.movesLeft())
                .put("millisLeft", snapshot.millisLeft())
                .put("counters", snapshot.counters().isEmpty() ? null : snapshot.counters(), COUNTERS::write)
                .put("nextId", snapshot.nextId())
                .put("rng", snapshot.rng())
                .texts("damagedOverlays", snapshot.damagedOverlays())
                .list("boosters", snapshot.boosters(), ActionFields.BOOSTER::write)
                .put("outcome", snapshot.outcome())
                .put("lossReason", snapshot.lossReason())
                .put("provisional", snapshot.provisional() ? Json.of(true) : null);
    }

    /** Writes a goal's progress. */
    public static JsonObject writeGoal(GoalState goal, Form form) {
        return form.object()
                .put("id", goal.id())
                .put("def", goal.def(), GoalFields.GOAL::write)
                .put("target", goal.target())
                .put("remaining", goal.remaining())
                .put("done", goal.done())
                .build();
    }

    private static <T> BiFunction<@Nullable T, Form, Json> orNull(ValueType<T> type) {
        return (value, form) -> value == null ? JsonNull.VALUE : type.write(value, form);
    }
}
