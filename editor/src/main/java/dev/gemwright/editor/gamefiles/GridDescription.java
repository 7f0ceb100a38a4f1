package dev.gemwright.editor.gamefiles;

import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.fields.GoalFields;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.Keyword;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.tree.Fields;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.JsonPrinter;
import dev.gemwright.engine.tree.Members;
import dev.gemwright.engine.tree.Node;
import dev.gemwright.engine.tree.Refusal;
import java.io.IOException;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A format that a designer has described in the import dialog. Its adapter is this, written out for {@code gridFormat}.
 *
 * @param fixed what the designer does not choose: the syntax, the extensions, the list of levels and a new level's data
 * @param flip whether the bottom row comes first
 * @param fields the path of each number that the files have
 */
public record GridDescription(
        JsonObject fixed,
        List<Grid> grids,
        boolean flip,
        String ruleSet,
        Map<Role, Json> fields,
        int usualMoves,
        int usualColors,
        List<Goal> goals) {
    private static final List<String> FIXED = List.of("input", "extensions", "list", "newLevel");

    /** What a number in a file can stand for. */
    public enum Role implements Keyword {
        WIDTH,
        HEIGHT,
        MOVES,
        SECONDS,
        COLORS
    }

    /** A piece by its name, with 0 for its usual hp. */
    public record Placed(String piece, int hp) {}

    /** A grid by its path, and the pieces of each code that has been given a meaning. */
    public record Grid(Json path, Map<String, List<Placed>> codes) {}

    /** A goal whose count is in a field or, with none, is all that are placed. */
    public record Goal(GoalDef subject, @Nullable Json field) {}

    /** The description that an adapter was made from, if the dialog made it. */
    public static Optional<GridDescription> of(Adapter adapter) {
        try {
            return Optional.of(read(Node.root(adapter.call("description"))));
        } catch (IOException | Refusal e) {
            return Optional.empty();
        }
    }

    /** The adapter for a format of this name. */
    public AdapterSource toAdapter(String name) {
        Members out = Members.brief()
                .put("title", name)
                .put("ruleSet", ruleSet)
                .put("flip", flip)
                .put("usualMoves", usualMoves)
                .put("usualColors", usualColors);
        Stream.of(Role.values()).forEach(role -> out.put(role.keyword(), fields.get(role)));
        out.objects("grids", grids, (grid, one) -> one.put("path", grid.path).put("codes", codesOf(grid)));
        out.objects(
                "goals", goals, (goal, one) -> one.put("goal", subjectOf(goal)).put("field", goal.field));
        FIXED.forEach(key -> out.put(key, fixed.get(key)));
        return AdapterSource.ofText(
                name,
                "// Made by File > Import, which can change it again. The manual's page on a game's own files says what it means.\n"
                        + "registerFormat(gridFormat("
                        + JsonPrinter.print(out.build(), Map.of()).strip() + "));\n");
    }

    /** How often each code of each grid occurs in these files, the commonest first. Files that cannot be read are passed over. */
    public static List<Map<String, Long>> countCodes(Adapter adapter, List<GameFiles.Source> files) {
        Map<Integer, Map<String, Long>> counts = new TreeMap<>();
        for (GameFiles.Source file : files) {
            if (Thread.currentThread().isInterrupted()) {
                break;
            }
            try {
                adapter.levelsIn(adapter.syntax().parse(file.bytes())).forEach(level -> count(adapter, level, counts));
            } catch (IOException ignored) {
                // The import names it.
            }
        }
        return Lists.mapped(
                counts.values(),
                codes -> codes.entrySet().stream()
                        .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                        .collect(Collectors.toMap(
                                Map.Entry::getKey, Map.Entry::getValue, Long::sum, LinkedHashMap::new)));
    }

    private static void count(Adapter adapter, Json level, Map<Integer, Map<String, Long>> counts) {
        try {
            List<List<String>> grids = Node.root(adapter.call("codes", level)).list(grid -> grid.list(Node::text));
            for (int i = 0; i < grids.size(); i++) {
                Map<String, Long> codes = counts.computeIfAbsent(i, unused -> new TreeMap<>());
                grids.get(i).forEach(code -> codes.merge(code, 1L, Long::sum));
            }
        } catch (IOException ignored) {
            // The import names it.
        }
    }

    static Map<Role, Json> readRoles(Fields fields) {
        Map<Role, Json> paths = new EnumMap<>(Role.class);
        Stream.of(Role.values())
                .forEach(role -> fields.ifPresent(role.keyword(), path -> paths.put(role, path.json())));
        return paths;
    }

    private static GridDescription read(Node node) {
        return node.object(fields -> new GridDescription(
                node.anyObject(),
                fields.required("grids").list(grid -> grid.object(GridDescription::readGrid)),
                fields.optional("flip", Node::flag, false),
                fields.required("ruleSet").text(),
                readRoles(fields),
                fields.required("usualMoves").integer(0, Limits.MAX_MOVES),
                fields.required("usualColors").integer(2, Limits.MAX_COLORS),
                fields.required("goals").list(goal -> goal.object(GridDescription::readGoal))));
    }

    private static Grid readGrid(Fields fields) {
        Map<String, List<Placed>> codes = new LinkedHashMap<>();
        fields.required("codes")
                .anyObject()
                .members()
                .forEach((code, pieces) -> codes.put(
                        code,
                        Node.root(pieces)
                                .list(one -> one.object(piece -> new Placed(
                                        piece.required("piece").text(),
                                        piece.optional("hp", hp -> hp.integer(1, Limits.MAX_HP), 0))))));
        return new Grid(fields.required("path").json(), codes);
    }

    private static Goal readGoal(Fields fields) {
        JsonObject goal = fields.required("goal").anyObject().with("count", Json.of(0));
        return new Goal(GoalFields.GOAL.read(Node.root(goal)), fields.optional("field", Node::json));
    }

    private static Json subjectOf(Goal goal) {
        return GoalFields.GOAL.write(goal.subject, Form.BRIEF).with("count", null);
    }

    private static Json codesOf(Grid grid) {
        Members codes = Members.brief();
        grid.codes.forEach((code, pieces) -> codes.objects(
                code,
                pieces,
                (one, out) -> out.put("piece", one.piece).put("hp", one.hp == 0 ? null : Integer.valueOf(one.hp))));
        return codes.build();
    }
}
