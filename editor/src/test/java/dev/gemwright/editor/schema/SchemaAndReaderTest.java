package dev.gemwright.editor.schema;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.document.pieces.ArtKey;
import dev.gemwright.editor.export.ExportOption;
import dev.gemwright.engine.format.FormatException;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.format.mapping.LevelText;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonArray;
import dev.gemwright.engine.json.JsonNull;
import dev.gemwright.engine.json.JsonNumber;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.MatchShape;
import dev.gemwright.engine.model.SpecialKind;
import dev.gemwright.engine.tree.JsonPrinter;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.assertj.core.api.junit.jupiter.InjectSoftAssertions;
import org.assertj.core.api.junit.jupiter.SoftAssertionsExtension;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Changes each value of the examples in turn, and asks the reader and the schema what they make of it. */
@ExtendWith(SoftAssertionsExtension.class)
class SchemaAndReaderTest {
    private static final List<Spot> SPOTS = Stream.of(Format.values())
            .flatMap(format -> format.examples().stream().flatMap(file -> Spot.in(format, file).stream()))
            .toList();

    /** Values that a reader passes over, whatever they are. */
    private static final String UNREAD = "level/design/(countAll/.*|replays/0/name)|save/goals/0/(target|done)";

    /** Objects in which a reader does not warn of an unknown key. A saved replay may keep the header of a replay file. */
    private static final String UNWARNED = "level/design/replays/0|project/(skin|export)?";

    @TempDir
    Path scratch;

    @InjectSoftAssertions
    SoftAssertions softly;

    private List<String> complaints(Spot spot, Json value) {
        return spot.format().read(spot.with(value), scratch).complaints();
    }

    private static List<String> errors(Spot spot, Json value) {
        return spot.format().errors(spot.with(value));
    }

    private void agree(Spot spot, Json value) {
        List<String> complaints = complaints(spot, value);
        List<String> errors = errors(spot, value);
        softly.assertThat(errors.isEmpty())
                .as("%s = %s: the reader says %s, the schema %s", spot, value, complaints, errors)
                .isEqualTo(complaints.isEmpty());
    }

    /** What the reader says that it expected in place of a value. */
    private Matcher expected(Spot spot, Json value, String pattern) {
        return Pattern.compile("expected " + pattern + ", found")
                .matcher(complaints(spot, value).toString());
    }

    private static List<Spot> spotsWith(String keyword) {
        List<Spot> spots =
                SPOTS.stream().filter(spot -> spot.get(keyword) != null).toList();
        assertThat(spots).isNotEmpty();
        return spots;
    }

    private static BigInteger whole(Json number) {
        return new BigInteger(JsonPrinter.compact(number));
    }

    private static Json json(BigInteger number) {
        return new JsonNumber(number.toString(), 0);
    }

    @ParameterizedTest
    @EnumSource
    void theExamplesAreSoundAndUseEveryKey(Format format) {
        for (JsonObject example : format.examples()) {
            JsonObject file = example.with("$schema", Json.of("./" + format.schema() + ".schema.json"));
            assertThat(format.errors(file)).isEmpty();
            assertThat(format.read(file, scratch).complaints()).isEmpty();
        }
        Set<String> used = SPOTS.stream()
                .flatMap(spot -> spot.rules().stream())
                .map(Rule::pointer)
                .collect(Collectors.toSet());
        assertThat(Rule.root(format.schema()).declarations())
                .map(Rule::pointer)
                .filteredOn(pointer -> !used.contains(pointer) && !pointer.matches(".*/(\\$schema|skin/.*)"))
                .isEmpty();
    }

    @Test
    void theyKnowTheSameKeys() throws IOException {
        List<String> candidates = candidateKeys();
        Map<String, Set<String>> read = new TreeMap<>();
        Map<String, Set<String>> declared = new TreeMap<>();
        for (Spot spot : spotsWith("additionalProperties")) {
            if (spot.get("additionalProperties") instanceof JsonObject) {
                // A table by name, which has no keys of its own.
                continue;
            }
            softly.assertThat(errors(spot, ((JsonObject) spot.value()).with("misspelt", Json.of(1))))
                    .as("%s", spot)
                    .isNotEmpty();
            if (!spot.toString().matches(UNWARNED)) {
                Rule rule = spot.ruleWith("additionalProperties");
                declared.put(rule.pointer(), new TreeSet<>(rule.keys("properties")));
                read.computeIfAbsent(rule.pointer(), unused -> new TreeSet<>()).addAll(known(spot, candidates));
            }
        }
        declared.forEach((pointer, keys) -> {
            keys.remove("$schema");
            softly.assertThat(read.get(pointer)).as(pointer).isEqualTo(keys);
        });
    }

    /** Every word that a reader could ask for: the literals in their sources, and the keys of their tables. */
    private static List<String> candidateKeys() throws IOException {
        Set<String> words = new TreeSet<>(List.of("format", "version"));
        for (String sources : List.of("src/main/java", "../engine/core/src/main/java")) {
            try (Stream<Path> files = Files.walk(Path.of(sources))) {
                files.filter(Files::isRegularFile)
                        .map(SchemaFiles::text)
                        .filter(source -> (source.contains("fields.") && source.contains("engine.tree"))
                                || source.contains("engine.fields.type")
                                || source.contains(".design()"))
                        .flatMap(source -> Pattern.compile("\"([a-z][a-zA-Z0-9]*)\"")
                                .matcher(source)
                                .results())
                        .forEach(literal -> words.add(literal.group(1)));
            }
        }
        Stream.of(ExportOption.values()).forEach(option -> words.add(option.keyword()));
        Stream.of(MatchShape.values()).forEach(shape -> words.add(shape.keyword()));
        for (SpecialKind kind : SpecialKind.values()) {
            Stream.of(SpecialKind.values()).forEach(other -> words.add(kind.comboKey(other)));
        }
        return List.copyOf(words);
    }

    /** The candidates that the reader does not call unknown. They go in batches, as it lists 100 warnings at most. */
    private Set<String> known(Spot spot, List<String> candidates) {
        Set<String> known = new TreeSet<>(candidates);
        for (int first = 0; first < candidates.size(); first += 100) {
            Map<String, Json> members = new LinkedHashMap<>(((JsonObject) spot.value()).members());
            candidates.stream().skip(first).limit(100).forEach(key -> members.putIfAbsent(key, JsonNull.VALUE));
            Pattern.compile("([\\w+]+): unknown key")
                    .matcher(complaints(spot, Json.of(members)).toString())
                    .results()
                    .forEach(unknown -> known.remove(unknown.group(1)));
        }
        return known;
    }

    @Test
    void theyRequireTheSameKeys() {
        SPOTS.stream().filter(Spot::isMember).forEach(spot -> agree(spot, null));
    }

    @Test
    void theyTakeTheSameTypes() {
        List<Json> values = List.of(Json.of(true), Json.of(0.5), Json.of("x"), Json.of(List.of()), JsonObject.EMPTY);
        for (Spot spot : SPOTS) {
            if (!spot.toString().matches(UNREAD)) {
                values.forEach(value -> agree(spot, value));
            }
        }
    }

    @Test
    void theyKnowTheSameWords() {
        for (Spot spot : spotsWith("enum")) {
            List<Json> words = spot.ruleWith("enum").items("enum");
            if (words.get(0) instanceof JsonNumber) {
                IntStream.rangeClosed(-1, 16).forEach(number -> agree(spot, Json.of(number)));
                continue;
            }
            Matcher said = expected(spot, Json.of("?"), "one of (.*?)");
            assertThat(said.find()).as("%s", spot).isTrue();
            softly.assertThat(Stream.of(said.group(1).split(", ")).<Json>map(Json::of))
                    .as("%s", spot)
                    .containsExactlyInAnyOrderElementsOf(words);
        }
    }

    /** Where the reader's range depends on the rest of the file, as a column's does, the schema has the widest. */
    @Test
    void theirRangesHaveTheSameEdges() {
        Set<String> narrower = new TreeSet<>();
        Set<String> equal = new TreeSet<>();
        for (Spot spot : spotsWith("maximum")) {
            BigInteger min = whole(spot.get("minimum"));
            BigInteger max = whole(spot.get("maximum"));
            for (BigInteger outside : List.of(min.subtract(BigInteger.ONE), max.add(BigInteger.ONE))) {
                softly.assertThat(complaints(spot, json(outside)))
                        .as("%s = %s", spot, outside)
                        .isNotEmpty();
                softly.assertThat(errors(spot, json(outside)))
                        .as("%s = %s", spot, outside)
                        .isNotEmpty();
            }
            Matcher said = expected(spot, Json.of("?"), "a whole number from (\\S+) to (\\S+)");
            assertThat(said.find()).as("%s", spot).isTrue();
            List<BigInteger> edges = List.of(new BigInteger(said.group(1)), new BigInteger(said.group(2)));
            edges.forEach(edge -> softly.assertThat(errors(spot, json(edge)))
                    .as("%s = %s", spot, edge)
                    .isEmpty());
            (edges.equals(List.of(min, max)) ? equal : narrower)
                    .add(spot.ruleWith("maximum").pointer());
        }
        softly.assertThat(narrower).isSubsetOf(equal);
    }

    @Test
    void theirListsHaveTheSameLimits() {
        for (Spot spot : spotsWith("items")) {
            // A list with a least length is as long as the board or the colours say.
            if (spot.get("minItems") == null
                    && spot.value() instanceof JsonArray list
                    && !list.items().isEmpty()) {
                int length = spot.get("maxItems") == null
                        ? 300
                        : whole(spot.get("maxItems")).intValue() + 1;
                Json longList = Json.of(Collections.nCopies(length, list.items().get(0)));
                Matcher said = expected(spot, longList, "at most (\\d+) items");
                softly.assertThat(spot.get("maxItems"))
                        .as("%s", spot)
                        .isEqualTo(said.find() ? Json.of(Long.parseLong(said.group(1))) : null);
            }
        }
    }

    @Test
    void aDefaultIsWhatTheReaderAssumes() {
        for (Spot spot : spotsWith("default")) {
            Object assumed = spot.format().read(spot.with(null), scratch).value();
            softly.assertThat(spot.format()
                            .read(spot.with(spot.get("default")), scratch)
                            .value())
                    .as("%s", spot)
                    .isNotNull()
                    .isEqualTo(assumed);
        }
    }

    @Test
    void whatAnExportSpellsOutHasADefaultUnlessThatDependsOnOtherKeys() throws FormatException {
        String bare = """
                {"format": "gemwright-level", "version": 1,
                 "config": {"cols": 3, "rows": 3, "merge": {"maxTier": 2}},
                 "cells": [{"x": 0, "y": 0, "block": {}, "overlay": {"kind": "a"}, "layers": [{"kind": "b"}]}]}""";
        List<String> given = Spot.in(Format.LEVEL, SchemaFiles.parse(bare)).stream()
                .map(Spot::toString)
                .toList();
        String exported = LevelText.exported(
                LevelFormat.parse(bare.getBytes(UTF_8), "bare").value());
        assertThat(Spot.in(Format.LEVEL, SchemaFiles.parse(exported)))
                .filteredOn(
                        spot -> spot.isMember() && !(spot.value() instanceof JsonObject) && spot.get("default") == null)
                .filteredOn(
                        spot -> !given.contains(spot.toString()) && !spot.path().contains("specialSpawns"))
                .map(spot -> spot.rules().get(0).key())
                .containsExactlyInAnyOrder(
                        "refill diagonalSlide horizontalCollapse autoShuffle layout spawnWeights kind matchable dealt"
                                .split(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            level/config/layout/0         | "#~E."; "<>^v"; "...x"; "...V"; ".."
            level/config/spawnWeights     | [0,0,0,0,0,0]; [0,0,0,0,0,1e-9]; [-1,1,1,1,1,1]; [1]; [1,1,1,1,1,1,1,1,1,1,1]
            level/config/collapseSpecials | {"0": {"kind": "blast"}}; {"1": {"kind": "blast"}}; {"big": {"kind": "blast"}}
            level/config/collapseSpecials | {"4096": {"kind": "blast"}}; {"4097": {"kind": "blast"}}
            level/cells/0                 | {"x": 0, "y": 0, "block": {}, "empty": true}
            project/pieces/0/name         | ""; " "; " a"
            project/pieces/0/look         | {"color": "#A0b1c2"}; {"color": "#abc"}; {"color": "#a0b1c2", "image": "a"}
            project/pieces/0/look/image   | "a/..b/c.png"; "../a"; "a/.."; "/a"; "a//b"; "a/ /b"; "C:/a"; "a\\\\b"; ""
            project/export/folder         | ""; " "; "."; "../a b"
            project/skin                  | {"color:10": {"image": "a"}}; {"block:": {"image": "a"}}; {"block:a b": {"image": "a"}}
            """)
    void theyAgreeOnPatterns(String path, String values) {
        Spot spot = SPOTS.stream()
                .filter(one -> one.toString().equals(path))
                .findFirst()
                .orElseThrow();
        Stream.of(values.split("; ")).forEach(value -> agree(spot, SchemaFiles.parse(value)));
    }

    @Test
    void theExportsKeysAreItsOptions() {
        assertThat(Stream.concat(
                        Stream.of("folder", "onSave"),
                        Stream.of(ExportOption.values()).map(ExportOption::keyword)))
                .hasSameElementsAs(
                        Rule.root("project").at("properties", "export").keys("properties"));
    }

    @Test
    void theSkinsKeysAreThoseOfTheBuiltInPieces() {
        assertThat(Stream.of(
                                IntStream.range(0, Limits.MAX_COLORS).mapToObj(ArtKey::color),
                                Stream.of(SpecialKind.values()).map(ArtKey::special),
                                Stream.of(ArtKey.INGREDIENT, ArtKey.WALL))
                        .flatMap(keys -> keys.map(ArtKey::text)))
                .hasSameElementsAs(Rule.root("project").at("properties", "skin").keys("properties"));
    }
}
