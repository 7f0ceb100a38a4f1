package dev.gemwright.editor.schema;

import static dev.gemwright.editor.Patterns.found;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.json.JsonString;
import dev.gemwright.engine.tree.JsonPrinter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the manual to the schemas. */
class SchemaAndPageTest {
    private static final String PAGE = SchemaFiles.text(Path.of("../docs/level-format.md"));
    private static final Rule DEFS = Rule.root("level").at("$defs");

    @TempDir
    Path scratch;

    /** The text of the page's sections with these headings, their subsections included. */
    private static String sections(String... headings) {
        return Stream.of(headings)
                .flatMap(heading -> found("(?s)\n## " + heading + "\n(.*?)\n## ", PAGE).stream())
                .collect(Collectors.joining());
    }

    /** The single words that a text sets as code. */
    private static List<String> words(String text) {
        return found("`([^`]+)`", text.replaceAll("(?s)```.*?```", "")).stream()
                .filter(code -> code.matches("[a-z][a-zA-Z0-9]*|L|T"))
                .toList();
    }

    /** The cells of each row of the table under a heading. */
    private static List<List<String>> table(String heading) {
        return PAGE.substring(PAGE.indexOf("## " + heading + "\n"))
                .lines()
                .dropWhile(line -> !line.startsWith("|"))
                .takeWhile(line -> line.startsWith("|"))
                .skip(2)
                .map(line -> Stream.of(line.split("\\|", -1))
                        .skip(1)
                        .map(String::strip)
                        .toList())
                .toList();
    }

    /** The keys and enum values of schemas, less the keys that are made of other words. */
    private static Set<String> vocabulary(String... schemas) {
        Set<String> words = new TreeSet<>();
        for (String schema : schemas) {
            Rule.root(schema).declarations().forEach(rule -> words.add(rule.key()));
            found("\"enum\": (\\[.*?])", JsonPrinter.compact(SchemaFiles.json(schema)))
                    .forEach(list -> words.addAll(found("\"(\\w+)\"", list)));
        }
        words.removeIf(word -> !word.matches("\\w+"));
        return words;
    }

    @Test
    void thePageHasTheKeysAndWordsOfLevelsReplaysAndSavedGames() {
        Set<String> onPage = new TreeSet<>(words(sections("Levels", "Replays", "Saved games")));
        onPage.removeAll(List.of("true", "false", "null", "v"));
        assertThat(onPage).hasSameElementsAs(vocabulary("level", "replay", "save"));
    }

    @ParameterizedTest
    @CsvSource({
        "project, The project file",
        "settings, Settings",
        "players, Results of players",
        "recovery, Recovery copies",
        "manifest, The manifest",
        "bundle, The bundle",
        "vectors, Test vectors"
    })
    void theOtherFormatsKeysAndWordsAreInTheirSections(String schema, String heading) {
        String text = sections(heading);
        assertThat(found("(\\w+)", String.join(" ", found("(`+[^`]+`+)", text))))
                .containsAll(vocabulary(schema));
    }

    @Test
    void theSkinKeysOnThePageAreInTheSchema() {
        Rule skin = Rule.root("project").at("properties", "skin");
        assertThat(found("`(\\w+:\\w+)`", sections("The project file")))
                .isNotEmpty()
                .allMatch(key -> skin.member(key) != null);
    }

    @ParameterizedTest
    @CsvSource({"config, config, ''", "cells, cell, x y dealt", "rules, rules, ''"})
    void aTableHasTheKeysOfItsObject(String heading, String def, String inProse) {
        List<String> keys = new ArrayList<>(found("(\\w+)", inProse));
        table(heading).forEach(row -> keys.addAll(words(row.get(0))));
        assertThat(keys).containsExactlyInAnyOrderElementsOf(DEFS.at(def).keys("properties"));
    }

    @ParameterizedTest
    @CsvSource({"Actions, action", "Replays, move"})
    void aTableHasTheKeysOfEachType(String heading, String def) {
        Map<Json, Set<String>> onPage = new HashMap<>();
        for (List<String> row : table(heading)) {
            for (int column : List.of(0, 2)) {
                List<String> keys = words("`type` " + row.get(column + 1).replaceAll("\\(.*\\)", ""));
                words(row.get(column)).forEach(type -> onPage.put(Json.of(type), Set.copyOf(keys)));
            }
        }
        Map<Json, Set<String>> declared = new HashMap<>();
        DEFS.at(def).variants().forEach((type, rule) -> declared.put(type, rule.keys("properties")));
        assertThat(onPage).isEqualTo(declared);
    }

    @Test
    void theConfigTableHasTheRangesWordsAndDefaults() {
        for (List<String> row : table("config")) {
            for (String key : words(row.get(0))) {
                Rule rule = DEFS.at("config", "properties", key);
                JsonObject json = rule.json();
                if (json.get("maximum") != null) {
                    assertThat(row.get(1).replace(",", ""))
                            .startsWith(JsonPrinter.compact(json.get("minimum")) + " to ")
                            .containsPattern("to " + JsonPrinter.compact(json.get("maximum")) + "\\b");
                }
                if (json.get("enum") != null) {
                    assertThat(words(row.get(1))).<Json>map(Json::of).isEqualTo(rule.items("enum"));
                }
                if (json.get("default") != null) {
                    assertThat(row.get(2).replace('`', '"').replace("none", "[]"))
                            .as(key)
                            .isEqualTo(JsonPrinter.compact(json.get("default")));
                }
            }
        }
    }

    @Test
    void everyExampleIsValidAndReads() {
        List<String> examples = found("(?s)```json\n(.*?)```", sections("Levels", "Replays", "The project file"));
        assertThat(examples).hasSizeGreaterThan(2);
        for (String example : examples) {
            JsonObject file = (JsonObject) SchemaFiles.parse(example);
            String name = ((JsonString) file.get("format")).value().replace("gemwright-", "");
            Format format = Format.valueOf(name.toUpperCase(Locale.ROOT));
            assertThat(format.errors(file)).isEmpty();
            assertThat(format.read(file, scratch).complaints()).isEmpty();
        }
    }

    @Test
    void thePageLinksEverySchema() throws IOException {
        assertThat(found("\\(schemas/(\\w+)\\.schema\\.json\\)", PAGE)).hasSameElementsAs(SchemaFiles.names());
    }
}
