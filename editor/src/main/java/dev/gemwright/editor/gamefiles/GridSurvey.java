package dev.gemwright.editor.gamefiles;

import dev.gemwright.editor.document.pieces.OwnPieces;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.editor.document.rules.RuleSets;
import dev.gemwright.editor.gamefiles.syntax.FileSyntax;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.json.JsonString;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.tree.JsonPrinter;
import dev.gemwright.engine.tree.Node;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * What was found in files of an unknown format.
 *
 * @param grids the paths of the grids, the largest first
 * @param fields the paths of the numbers, each with an example
 * @param guess a first description, in which no code has a meaning yet
 */
public record GridSurvey(List<Json> grids, Map<Json, String> fields, GridDescription guess) {
    /** The files that are looked at. */
    private static final int SAMPLE = 60;

    private static final List<String> EXTENSIONS = List.of("json", "csv", "tsv", "txt", "bytes");

    /** Looks at those files that have the commonest extension. The message of a failure is fit to show. */
    public static GridSurvey of(List<GameFiles.Source> files) throws IOException {
        List<GameFiles.Source> alike = files.stream()
                .filter(file -> file.isOneOf(EXTENSIONS))
                .collect(Collectors.groupingBy(GameFiles.Source::extension, TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .max(Comparator.comparingInt(List::size))
                .orElseThrow(
                        () -> new IOException("There are no JSON or CSV files here. Any other kind needs an adapter."));
        String extension = alike.get(0).extension();
        List<GameFiles.Source> sample = GameFiles.sample(alike, SAMPLE);
        List<Json> data = parse(sample, FileSyntax.JSON);
        FileSyntax syntax = extension.equals("json") || !data.isEmpty() ? FileSyntax.JSON : FileSyntax.CSV;
        data = syntax == FileSyntax.JSON ? data : parse(sample, syntax);
        try {
            if (data.isEmpty()) {
                syntax.parse(sample.get(0).bytes());
            }
            AdapterSource script = new AdapterSource("survey", AdapterSource.resource("survey"), null);
            Json found = Adapter.sandbox(script, new AdapterPieces(OwnPieces.NONE), Adapter.TIME_LIMIT.multipliedBy(4))
                    .call("survey", Json.of(syntax.keyword()), Json.of(data));
            GridSurvey survey = read(Node.root(found), syntax, extension);
            if (survey.grids.isEmpty()) {
                throw new IOException("no grid was found: no list of rows, and no list of cells with a width");
            }
            return survey;
        } catch (IOException e) {
            throw new IOException(
                    sample.get(0).name() + ": " + String.valueOf(e.getMessage()).replaceFirst(" \\(survey.*", ""), e);
        }
    }

    /** A path as people read it, such as {@code goals › crate › count}. */
    public static String words(Json path) {
        List<String> steps = Node.root(path).list(step -> {
            Json named = step.json() instanceof JsonObject item ? Objects.requireNonNull(item.get("is")) : step.json();
            return named instanceof JsonString text ? text.value() : JsonPrinter.compact(named);
        });
        return steps.isEmpty() ? "the whole file" : String.join(" › ", steps);
    }

    private static List<Json> parse(List<GameFiles.Source> files, FileSyntax syntax) {
        List<Json> parsed = new ArrayList<>();
        for (GameFiles.Source file : files) {
            try {
                parsed.add(syntax.parse(file.bytes()));
            } catch (IOException ignored) {
                // The import names it.
            }
        }
        return parsed;
    }

    private static GridSurvey read(Node node, FileSyntax syntax, String extension) {
        return node.object(found -> {
            List<Json> grids = found.required("grids")
                    .list(grid -> grid.object(one -> one.required("path").json()));
            Map<Json, String> fields = new LinkedHashMap<>();
            found.required("fields")
                    .list(field -> field.object(one -> Map.entry(
                            one.required("path").json(), one.required("example").json())))
                    .forEach(field -> fields.put(
                            field.getKey(),
                            JsonPrinter.compact(field.getValue()).replace("\"", "")));
            JsonObject fixed = node.anyObject()
                    .with("input", Json.of(syntax.keyword()))
                    .with("extensions", Json.of(List.of(Json.of(extension))));
            return new GridSurvey(
                    grids,
                    fields,
                    new GridDescription(
                            fixed,
                            grids.stream()
                                    .limit(1)
                                    .map(path -> new GridDescription.Grid(path, Map.of()))
                                    .toList(),
                            false,
                            RuleSets.BUILT_IN.get(0).name(),
                            found.required("guesses").object(GridDescription::readRoles),
                            20,
                            5,
                            guessGoals(fields.keySet())));
        });
    }

    /** A field that is named after a piece, a colour or the score. */
    private static List<GridDescription.Goal> guessGoals(Set<Json> fields) {
        Map<String, GoalDef> named = new LinkedHashMap<>();
        PieceCatalogue.BUILT_IN
                .pieces()
                .forEach(piece -> piece.part().goal().ifPresent(goal -> named.put(piece.id(), goal)));
        named.put("score", GoalDef.score(0));
        List<GridDescription.Goal> goals = new ArrayList<>();
        for (Json field : fields) {
            List<String> words = List.of(words(field)
                    .replaceAll("(\\p{Ll})(\\p{Lu})", "$1 $2")
                    .toLowerCase(Locale.ROOT)
                    .split("\\P{L}+", -1));
            Lists.first(named.keySet(), name -> words.contains(name) || words.contains(name + "s"))
                    .ifPresent(name ->
                            goals.add(new GridDescription.Goal(Objects.requireNonNull(named.remove(name)), field)));
        }
        return goals;
    }
}
