package dev.gemwright.editor.document;

import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.check.analysis.PossibleReactions;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonArray;
import dev.gemwright.engine.json.JsonString;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.GoalType;
import dev.gemwright.engine.model.PieceDef;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.SpawnEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a level holds for its goals, and the goals that ask for all of it. The level's design lists their ids. */
public final class GoalCounts {
    /** The key of that list in a level's design. */
    public static final String KEY = "countAll";

    private GoalCounts() {}

    /** How many of the goal's pieces are placed; empty for what play itself supplies: points, colours and specials. */
    public static OptionalLong held(Level level, GoalDef goal) {
        Stream<PlacedCell> cells = level.cells().stream();
        String label = goal.label();
        return switch (goal.type()) {
            case CLEAR_TAGGED, INGREDIENTS, EXIT_TAGGED ->
                count(cells.map(PlacedCell::block), block -> counts(goal, block));
            case UNCOVER_ITEMS ->
                count(cells.map(PlacedCell::item), item -> item.kind().equals(label));
            case CLEAR_OVERLAY ->
                count(cells.map(PlacedCell::overlay), overlay -> overlay.kind().equals(label));
            case CLEAR_LAYER ->
                count(
                        cells.flatMap(cell -> cell.layers().stream()),
                        layer -> layer.kind().equals(label));
            case SCORE, CLEAR_COLOR, FIRE_SPECIALS, FIRE_SPECIAL, FIRE_COMBO, CLEAR_ALL, COLLECT, COVER_CELLS ->
                OptionalLong.empty();
        };
    }

    /** Whether play brings more of the goal's pieces than are placed. */
    public static boolean isSpawned(Level level, GoalDef goal) {
        return arriving(level).anyMatch(piece -> countsPiece(goal, piece));
    }

    private static boolean countsPiece(GoalDef goal, PieceDef piece) {
        GoalType cover = piece instanceof CellLayer ? GoalType.CLEAR_LAYER : GoalType.CLEAR_OVERLAY;
        return piece instanceof BlockInit block
                ? counts(goal, block)
                : piece.isCalled(goal.label()) && goal.type() == cover;
    }

    /** The pieces that come during play: from the spawn table, a drop rule, a queue or a reaction. */
    public static Stream<PieceDef> arriving(Level level) {
        List<BlockInit> supplied = new ArrayList<>();
        for (SpawnEntry entry : level.config().spawnTable()) {
            if (entry.weight() > 0 && entry.block() != null) {
                supplied.add(entry.block());
            }
        }
        level.config().drops().forEach(rule -> supplied.addAll(rule.blocks()));
        level.cells()
                .forEach(cell -> supplied.addAll(
                        cell.cannon() == null ? List.of() : cell.cannon().queue()));
        PossibleReactions reactions = new PossibleReactions(
                Stream.concat(supplied.stream(), level.cells().stream().flatMap(PossibleReactions::piecesOf)));
        return Stream.concat(supplied.stream(), reactions.placed.stream());
    }

    /** For each goal, whether its count follows the board. */
    public static List<Boolean> following(Level level) {
        List<Json> listed = level.design().get(KEY) instanceof JsonArray ids ? ids.items() : List.of();
        return Lists.mapped(GoalDef.idsOf(level.config().goals()), id -> listed.contains(Json.of(id)));
    }

    /** The level with these goals, each of which follows the board or not. */
    public static Level withGoals(Level level, List<GoalDef> goals, List<Boolean> following) {
        List<String> ids = GoalDef.idsOf(goals);
        List<JsonString> listed = IntStream.range(0, goals.size())
                .filter(i -> following.get(i) && held(level, goals.get(i)).isPresent())
                .mapToObj(i -> Json.of(ids.get(i)))
                .toList();
        return recount(level.toBuilder()
                .config(level.config().toBuilder().goals(goals).build())
                .design(level.design().with(KEY, listed.isEmpty() ? null : Json.of(listed)))
                .build());
    }

    /** The level with the real count in each goal that follows the board. */
    public static Level recount(Level level) {
        List<Boolean> following = following(level);
        List<GoalDef> goals = new ArrayList<>(level.config().goals());
        for (int i = 0; i < goals.size(); i++) {
            GoalDef goal = goals.get(i);
            if (following.get(i)) {
                goals.set(i, goal.withCount(held(level, goal).orElse(goal.count())));
            }
        }
        return goals.equals(level.config().goals())
                ? level
                : level.toBuilder()
                        .config(level.config().toBuilder().goals(goals).build())
                        .build();
    }

    /** Whether a goal counts this block. */
    public static boolean counts(GoalDef goal, BlockInit block) {
        boolean ingredient = block.kind() == BlockKind.INGREDIENT;
        return switch (goal.type()) {
            case INGREDIENTS -> ingredient;
            case EXIT_TAGGED -> ingredient && block.tags().contains(goal.label());
            case CLEAR_TAGGED -> block.tags().contains(goal.label());
            default -> false;
        };
    }

    private static <T> OptionalLong count(Stream<T> things, Predicate<T> counts) {
        return OptionalLong.of(things.filter(Objects::nonNull).filter(counts).count());
    }
}
