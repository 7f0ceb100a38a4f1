package dev.gemwright.editor.gamefiles;

import dev.gemwright.editor.document.GoalCounts;
import dev.gemwright.editor.document.parts.CellContents;
import dev.gemwright.editor.document.rules.RuleSet;
import dev.gemwright.editor.document.rules.RuleSets;
import dev.gemwright.editor.tools.Box;
import dev.gemwright.editor.tools.SpawnerEdits;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.fields.CellFields;
import dev.gemwright.engine.fields.PieceFields;
import dev.gemwright.engine.format.mapping.LevelJson;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonArray;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.json.JsonString;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.GoalType;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.Refill;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.Members;
import dev.gemwright.engine.tree.Node;
import dev.gemwright.engine.tree.Refusal;
import dev.gemwright.engine.tree.Remark;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A level as adapters see it: the keys of a level file, with one grid in place of its size, layout and cells. */
final class GridLevels {
    private static final String GROUND = "ground";

    private GridLevels() {}

    /** The level that an adapter's {@code read} gave. */
    static Level read(Node node, RuleSets ruleSets) {
        JsonObject given = node.anyObject();
        return node.object(fields -> {
            JsonObject base = fields.optional("ruleSet", name -> jsonOf(name, ruleSets), JsonObject.EMPTY);
            List<List<JsonObject>> grid = fields.required("grid").list(row -> row.list(Node::anyObject));
            List<Json> layout = new ArrayList<>();
            List<Json> cells = new ArrayList<>();
            for (List<JsonObject> row : grid) {
                StringBuilder symbols = new StringBuilder();
                for (JsonObject cell : row) {
                    if (cell.members().size() > (cell.get(GROUND) == null ? 0 : 1)) {
                        Map<String, Json> placed = new LinkedHashMap<>(cell.members());
                        placed.remove(GROUND);
                        placed.put("x", Json.of(symbols.length()));
                        placed.put("y", Json.of(layout.size()));
                        cells.add(Json.of(placed));
                    }
                    symbols.append(cell.get(GROUND) instanceof JsonString ground ? ground.value() : ".");
                }
                layout.add(Json.of(symbols.toString()));
            }
            JsonObject config = joined(base.get("config"), given.get("config"));
            List<JsonObject> goals = config.get("goals") instanceof JsonArray list
                    ? Node.root(list).list(Node::anyObject)
                    : List.of();
            config = config.with(
                            "cols", Json.of(grid.isEmpty() ? 0 : grid.get(0).size()))
                    .with("rows", Json.of(grid.size()))
                    .with("layout", Json.of(layout))
                    .with("goals", Json.of(Lists.mapped(goals, GridLevels::counted)));
            Node file = Node.root(Members.brief()
                    .put("format", "gemwright-level")
                    .put("version", 2)
                    .put("name", given.get("name"))
                    .put("config", config)
                    .put("cells", Json.of(cells))
                    .put("rules", joined(base.get("rules"), given.get("rules")))
                    .put("stars", given.get("stars"))
                    .put("boosters", given.get("boosters"))
                    .build());
            Level level = LevelJson.read(file);
            if (!file.remarks().isEmpty()) {
                Remark first = file.remarks().get(0);
                throw new Refusal(0, first.path(), first.reason());
            }
            return GoalCounts.withGoals(
                    level, level.config().goals(), Lists.mapped(goals, goal -> goal.get("count") == null));
        });
    }

    /** What an adapter's {@code write} gets. */
    static JsonObject write(Level level, String id, int number) {
        Set<XY> spawners = spawnersOf(level);
        Map<XY, Json> bodies = new HashMap<>();
        for (PlacedCell cell : level.cells()) {
            BlockInit block = cell.block();
            if (block != null && block.isLarge()) {
                for (XY step : new Box(0, 0, block.width(), block.height()).cells()) {
                    Members body = Members.brief().put("block", block, PieceFields.BLOCK::write);
                    bodies.put(
                            new XY(cell.at().x() + step.x(), cell.at().y() + step.y()),
                            body.put("dx", step.x()).put("dy", step.y()).build());
                }
            }
        }
        List<Json> grid = new ArrayList<>();
        for (int y = 0; y < level.config().rows(); y++) {
            grid.add(Json.of(Lists.mapped(
                    new Box(0, y, level.config().cols(), 1).cells(),
                    at -> cellOf(CellContents.of(level, at))
                            .with("spawner", spawners.contains(at) ? Json.of(true) : null)
                            .with("body", bodies.get(at)))));
        }
        Level bare = level.toBuilder().cells(List.of()).design(JsonObject.EMPTY).build();
        return LevelJson.write(bare, Form.BRIEF)
                .with("grid", Json.of(grid))
                .with("id", Json.of(id))
                .with("number", Json.of(number))
                .with("colors", Json.of(Lists.mapped(level.config().dealtColors(), color -> Json.of((long) color))));
    }

    /** What play takes from a cell: nothing on a hole, and on a conduit only where blocks come and go. */
    static JsonObject cellOf(CellContents contents) {
        PlacedCell placed = contents.placed();
        Ground ground = contents.ground();
        if (!ground.kind().holdsBlock()) {
            placed = ground == Ground.HOLE
                    ? PlacedCell.builder(placed.at()).build()
                    : placed.toBuilder()
                            .block(null)
                            .overlay(null)
                            .layers(List.of())
                            .empty(false)
                            .build();
        }
        return CellFields.PLACED
                .write(placed, Form.BRIEF.inVersion(2))
                .with("x", null)
                .with("y", null)
                .with(GROUND, ground == Ground.FLOOR ? null : Json.of(String.valueOf(ground.symbol())));
    }

    /** The cells that spawn, by a mark, a cannon or the level's rule. */
    static Set<XY> spawnersOf(Level level) {
        if (level.config().refill() == Refill.NONE) {
            return Set.of();
        }
        Stream<XY> marked = level.cells().stream()
                .filter(cell -> cell.spawner() || cell.cannon() != null)
                .map(PlacedCell::at);
        return Stream.concat(marked, SpawnerEdits.byRule(level).stream())
                .filter(at -> level.ground(at) != Ground.HOLE)
                .collect(Collectors.toSet());
    }

    private static JsonObject counted(JsonObject goal) {
        boolean hasNone = Json.of(GoalType.CLEAR_ALL.keyword()).equals(goal.get("type"));
        return goal.with("count", hasNone ? null : Objects.requireNonNullElse(goal.get("count"), Json.of(0)));
    }

    private static JsonObject jsonOf(Node name, RuleSets ruleSets) {
        RuleSet set = ruleSets.named(name.text())
                .orElseThrow(() ->
                        name.expected("one of " + String.join(", ", Lists.mapped(ruleSets.all(), RuleSet::name))));
        return LevelJson.write(Level.builder(set.rules()).build(), Form.BRIEF);
    }

    private static JsonObject joined(@Nullable Json first, @Nullable Json second) {
        Map<String, Json> members = new LinkedHashMap<>();
        Stream.of(first, second)
                .filter(Objects::nonNull)
                .forEach(json -> members.putAll(Node.root(json).anyObject().members()));
        return Json.of(members);
    }
}
