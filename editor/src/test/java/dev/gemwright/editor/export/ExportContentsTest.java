package dev.gemwright.editor.export;

import static dev.gemwright.editor.export.ExportOption.ART;
import static dev.gemwright.editor.export.ExportOption.BUNDLE;
import static dev.gemwright.editor.export.ExportOption.DEALT;
import static dev.gemwright.editor.export.ExportOption.THUMBNAILS;
import static dev.gemwright.editor.export.ExportOption.VECTORS;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemwright.editor.document.LevelNames;
import dev.gemwright.editor.document.disk.LegalNames;
import dev.gemwright.editor.document.pieces.TestPngs;
import dev.gemwright.editor.document.project.Folders;
import dev.gemwright.editor.document.project.LevelListing;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.fields.MoveFields;
import dev.gemwright.engine.format.BundleFormat;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.format.SavedGameFormat;
import dev.gemwright.engine.format.mapping.LevelText;
import dev.gemwright.engine.format.text.StoredFile;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonArray;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.level.Bundle;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.tree.JsonPrinter;
import dev.gemwright.engine.tree.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TimeZone;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportContentsTest {
    private static final Path SAMPLES = Path.of("src/test/resources/dev/gemwright/editor/levels");
    private static final Path TEMPLATES = Path.of("src/main/resources/dev/gemwright/editor/app/files/templates");

    @TempDir
    Path out;

    @TempDir
    Path project;

    private static List<Path> levels(Path folder) throws IOException {
        return LevelListing.of(folder, damage -> {});
    }

    private static Export.Result export(Path from, Path to, ExportOption... options) throws IOException, ExportRefusal {
        List<ExportSource> sources =
                levels(from).stream().map(ExportSource::stored).toList();
        return Export.run(new Export.Request(sources, to, Set.of(options), false), ExportProgress.NONE);
    }

    private Manifest manifest() throws IOException {
        return StoredFile.load(out.resolve("manifest.json"), Manifest::read).value();
    }

    private void projectFile(String keys) throws IOException {
        Files.writeString(
                project.resolve(Project.FILE_NAME),
                "{\"format\": \"gemwright-project\", \"version\": 1, " + keys + "}");
    }

    @Test
    void theManifestHasTheProjectsOrderNamesAndChecksums() throws Exception {
        Folders.write(project, "Cave", "Zoo </script>");
        projectFile("\"levels\": [\"zoo-script.level.json\", \"cave.level.json\"]");

        export(project, out);

        assertThat(FolderContents.of(out))
                .containsOnlyKeys("manifest.json", "level.schema.json", "cave.level.json", "zoo-script.level.json");
        assertThat(manifest().levels())
                .containsExactly(
                        new Manifest.Entry(
                                "zoo-script",
                                "Zoo </script>",
                                null,
                                null,
                                "zoo-script.level.json",
                                null,
                                null,
                                null,
                                List.of()),
                        new Manifest.Entry("cave", "Cave", null, null, "cave.level.json", null, null, null, List.of()));
        assertThat(manifest().files())
                .hasSize(3)
                .allSatisfy(
                        (path, sum) -> assertThat(out.resolve(path).toFile()).hasDigest("SHA-256", sum));
        assertThat(out.resolve("level.schema.json")).content(UTF_8).isEqualTo(Schemas.level());
        assertThat(out.resolve("cave.level.json")).hasContent(LevelText.exported(Folders.level("Cave")));
    }

    @Test
    void aBundleLoadsInOneLineAndDealsAsItsSources() throws Exception {
        export(SAMPLES, out, BUNDLE, DEALT);

        assertThat(FolderContents.of(out)).containsOnlyKeys("manifest.json", "level.schema.json", "levels.bundle.json");
        Path file = out.resolve("levels.bundle.json");
        Bundle bundle = BundleFormat.read(file);
        assertThat(BundleFormat.parse(Files.readAllBytes(file), "bundle").warnings())
                .isEmpty();
        assertThat(bundle.ids())
                .isEqualTo(levels(SAMPLES).stream().map(LevelNames::stem).toList());
        for (Path source : levels(SAMPLES)) {
            assertThat(bundle.level(LevelNames.stem(source))
                            .createBoard()
                            .snapshot()
                            .grid())
                    .isEqualTo(LevelFormat.read(source).createBoard().snapshot().grid());
        }
        assertThat(items(json(file), "levels")).allMatch(entry -> entry.get("dealt") instanceof JsonObject);
        assertThatThrownBy(() -> bundle.level("nowhere")).hasMessageContaining("no level \"nowhere\"");
    }

    @Test
    void aBundleWithAnIdTwiceIsRefusedAtItsLine() throws Exception {
        Folders.write(project, "a", "b");
        export(project, out, BUNDLE);
        String text = Files.readString(out.resolve("levels.bundle.json")).replace("\"id\": \"b\"", "\"id\": \"a\"");

        assertThatThrownBy(() -> BundleFormat.parse(text.getBytes(UTF_8), "bundle"))
                .hasMessageContainingAll("bundle:6", "levels[1].id", "no earlier level");
    }

    @Test
    void aDealtBoardIsTheEnginesOwnAndLeavesTheLevelAlone() throws Exception {
        export(SAMPLES, out);
        Export.Result second = export(SAMPLES, out, DEALT);

        for (Manifest.Entry entry : manifest().levels()) {
            assertThat(second.unchanged()).contains(entry.file());
            assertThat(SavedGameFormat.read(out.resolve(entry.dealt())))
                    .isEqualTo(LevelFormat.read(out.resolve(entry.file()))
                            .createBoard()
                            .snapshot());
        }
    }

    @Test
    void everyVectorReplaysOnTheSourceLevel() throws Exception {
        for (Path folder : List.of(SAMPLES, TEMPLATES)) {
            export(folder, out, VECTORS);
            for (Path source : levels(folder)) {
                Level level = LevelFormat.read(source);
                JsonObject vectors = json(out.resolve("vectors/" + LevelNames.stem(source) + ".vectors.json"));
                assertThat(vectors.get("levelHash")).isEqualTo(Json.of(LevelFormat.hash(level)));
                assertThat(items(vectors, "games")).hasSize(3).allSatisfy(game -> replay(level, game));
            }
        }
    }

    private static void replay(Level level, JsonObject game) {
        Board board = level.createBoard(number(game, "seed"));
        assertShows(board, (JsonObject) game.get("start"));
        assertThat(items(game, "turns")).isNotEmpty();
        for (JsonObject turn : items(game, "turns")) {
            assertThat(board.play(MoveFields.MOVE.read(Node.root(turn.get("move"))))
                            .valid())
                    .isTrue();
            assertShows(board, (JsonObject) turn.get("after"));
        }
    }

    private static void assertShows(Board board, JsonObject state) {
        assertThat(String.join("\n", Node.root(state.get("board")).list(Node::text)))
                .isEqualTo(board.debugGrid());
        assertThat(number(state, "score")).isEqualTo(board.score());
        assertThat(number(state, "rng")).isEqualTo(board.snapshot().rng());
        assertThat(state.get("outcome")).isEqualTo(Json.of(board.outcome().keyword()));
        assertThat(items(state, "goals").stream().map(goal -> number(goal, "remaining")))
                .isEqualTo(board.goals().stream().map(goal -> goal.remaining()).toList());
        List<String> wanted = new ArrayList<>();
        for (int y = 0; y < board.rows(); y++) {
            for (int x = 0; x < board.cols(); x++) {
                Block block = board.block(x, y);
                if (block != null && (!block.kind().keyword().equals("normal") || block.tier() > 0)) {
                    wanted.add(x + "," + y + " hp " + block.hp());
                }
            }
        }
        assertThat(items(state, "blocks").stream()
                        .map(block -> number(block, "x") + "," + number(block, "y") + " hp " + number(block, "hp")))
                .containsAll(wanted);
        assertThat(items(state, "layers"))
                .hasSize(board.snapshot().cells().stream()
                        .mapToInt(cell -> cell.layers().size())
                        .sum());
    }

    @Test
    void artIsCopiedAndFoundByKeyAndThumbnailsUseIt() throws Exception {
        Files.writeString(Folders.file(project, "cave"), """
                {"format": "gemwright-level", "version": 1, "config": {"cols": 7, "rows": 7},
                 "cells": [{"x": 0, "y": 6, "block": {"kind": "blocker", "tags": ["Egg"]}}]}
                """);
        Path egg = TestPngs.plain(project.resolve("art/egg.png"), 4, 4, 0xffff0000);
        Path other = TestPngs.plain(project.resolve("more/Egg.PNG"), 4, 4, 0xff00ff00);
        projectFile("""
                "pieces": [{"name": "Egg", "block": {"kind": "blocker", "tags": ["Egg"]}, "look": {"image": "art/egg.png"}}],
                "skin": {"layer:jelly": {"color": "#40C0FF"}, "color:0": {"image": "more/Egg.PNG"},
                         "color:1": {"image": "art/egg.png"}}
                """);

        export(project, out, ART, THUMBNAILS);

        assertThat(JsonPrinter.compact(manifest().art())).isEqualToIgnoringWhitespace("""
                {"block:egg": {"image": "art/egg.png"}, "color:0": {"image": "art/Egg-2.png"},
                 "color:1": {"image": "art/egg.png"}, "layer:jelly": {"color": "#40c0ff"}}
                """);
        assertThat(out.resolve("art/egg.png")).hasSameBinaryContentAs(egg);
        assertThat(out.resolve("art/Egg-2.png")).hasSameBinaryContentAs(other);
        assertThat(out.resolve("thumbnails/cave.svg")).content(UTF_8).contains("<svg", "image/png");

        Files.delete(other);
        assertThatThrownBy(() -> export(project, out, ART)).hasMessageContaining("more/Egg.PNG is missing");
        assertThat(export(project, out, THUMBNAILS).remarks())
                .singleElement()
                .matches(warning -> warning.describe().contains("more/Egg.PNG is missing"));
    }

    @Test
    void theSameLevelsGiveTheSameBytesInAnyLocaleAndZone() throws Exception {
        export(SAMPLES, out, DEALT, THUMBNAILS, ART, VECTORS);
        Map<String, String> first = FolderContents.of(out);
        Locale locale = Locale.getDefault();
        TimeZone zone = TimeZone.getDefault();
        try {
            TimeZone.setDefault(TimeZone.getTimeZone("Pacific/Kiritimati"));
            for (String tag : List.of("tr-TR", "ar-EG")) {
                Locale.setDefault(Locale.forLanguageTag(tag));
                export(SAMPLES, project.resolve(tag), DEALT, THUMBNAILS, ART, VECTORS);
                assertThat(FolderContents.of(project.resolve(tag))).isEqualTo(first);
            }
        } finally {
            Locale.setDefault(locale);
            TimeZone.setDefault(zone);
        }
        assertThat(first.values()).noneMatch(text -> text.contains("\r"));
    }

    @Test
    void idsAreLegalEverywhereAndStayApart() throws Exception {
        List<ExportSource> sources = new ArrayList<>();
        for (String stem : List.of("one/cave", "two/Cave", "one/cave-2", "one/.hidden")) {
            sources.add(ExportSource.open(Folders.level(stem), project.resolve(stem + ".level.json")));
        }
        sources.add(ExportSource.open(Folders.level("Ёлка № 1"), null));
        sources.add(ExportSource.open(Folders.level("CON"), null));

        Export.Result result = Export.run(new Export.Request(sources, out, Set.of(), false), ExportProgress.NONE);

        assertThat(result.levels()).containsExactly("cave", "Cave-3", "cave-2", "hidden", "ёлка-1", "con-level");
        assertThat(FolderContents.of(out)).containsKey("ёлка-1.level.json");
        assertThat(result.remarks())
                .singleElement()
                .matches(warning -> warning.describe().contains("\"Cave-3\""));
        assertThat(LegalNames.legal("a:b?cafe\u0301")).isEqualTo("a-b-café");
        assertThat(LegalNames.legal("é".repeat(200))).hasSize(115);
    }

    private static JsonObject json(Path file) throws IOException {
        return StoredFile.load(file, Node::anyObject).value();
    }

    private static List<JsonObject> items(JsonObject object, String key) {
        return ((JsonArray) object.get(key))
                .items().stream().map(JsonObject.class::cast).toList();
    }

    private static long number(JsonObject object, String key) {
        return Node.root(object.get(key)).whole(0, Long.MAX_VALUE);
    }
}
