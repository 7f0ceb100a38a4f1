package dev.gemwright.editor.frozen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.cli.Gemwright;
import dev.gemwright.editor.export.ExportOption;
import dev.gemwright.editor.export.Manifest;
import dev.gemwright.editor.export.page.WebPage;
import dev.gemwright.editor.util.Checksums;
import dev.gemwright.engine.format.BundleFormat;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.format.text.StoredFile;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.level.Bundle;
import dev.gemwright.engine.level.Level;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** What was exported still loads in a game, and a new export still knows it for its own. */
class FrozenExportTest {
    static final Set<ExportOption> OPTIONS = Set.of(
            ExportOption.BUNDLE, ExportOption.DEALT, ExportOption.THUMBNAILS, ExportOption.ART, ExportOption.VECTORS);

    @TempDir
    Path folder;

    private static Level forGames(String stem) throws IOException {
        return Frozen.level("project/" + stem + ".level.json").toBuilder()
                .notes("")
                .design(JsonObject.EMPTY)
                .build();
    }

    private static Manifest manifest(Path export) throws IOException {
        return Frozen.whole(StoredFile.load(export.resolve(Manifest.FILE_NAME), Manifest::read));
    }

    private static void assertSameGame(Level exported, Level source) {
        assertThat(exported.name()).isEqualTo(source.name());
        assertThat(exported.properties()).isEqualTo(source.properties());
        assertThat(exported.stars()).isEqualTo(source.stars());
        assertThat(LevelFormat.hash(exported)).isEqualTo(LevelFormat.hash(source));
    }

    @Test
    void aLevelAndItsStartBoard() throws IOException {
        Level level = Frozen.level("export/cave.level.json");
        assertSameGame(level, forGames("cave"));
        assertThat(Frozen.savedGame("export/dealt/cave.save.json"))
                .isEqualTo(level.createBoard().snapshot());
    }

    @Test
    void aBundle() throws IOException {
        Bundle bundle = Frozen.whole(BundleFormat.load(Frozen.V1.resolve("bundled/levels.bundle.json")));
        assertThat(bundle.ids()).containsExactly("taps", "paths");
        for (String id : bundle.ids()) {
            assertSameGame(bundle.level(id), forGames(id));
        }
        assertThat(manifest(Frozen.V1.resolve("bundled")).bundle()).isEqualTo("levels.bundle.json");
    }

    @Test
    void aManifest() throws IOException {
        Path export = Frozen.V1.resolve("export");
        Manifest manifest = manifest(export);
        assertThat(manifest.schema()).isEqualTo("level.schema.json");
        assertThat(manifest.levels())
                .containsExactly(new Manifest.Entry(
                        "cave",
                        "Café cave",
                        null,
                        null,
                        "cave.level.json",
                        "dealt/cave.save.json",
                        "thumbnails/cave.svg",
                        "vectors/cave.vectors.json",
                        List.of()));
        assertThat(manifest.art().members())
                .hasSize(5)
                .containsEntry("block:egg", Json.of(Map.of("image", Json.of("art/egg.png"))));
        assertThat(manifest.files())
                .hasSize(7)
                .containsEntry(
                        "cave.level.json", Checksums.sha256(Files.readAllBytes(export.resolve("cave.level.json"))));
    }

    /** A loader in another language has no reader of ours between it and these keys. */
    @Test
    void aNewExportReplacesTheOldAndStillWritesAllThatItDid() throws IOException {
        Path old = Frozen.V1.resolve("export");
        for (Path file : Frozen.filesIn(old)) {
            Path copy = folder.resolve(old.relativize(file));
            Files.createDirectories(copy.getParent());
            Files.copy(file, copy);
        }
        StringWriter said = new StringWriter();
        PrintWriter output = new PrintWriter(said);
        String[] call = {"export", Frozen.V1.resolve("project").toString(), "--out", folder.toString(), "--dealt"};
        assertThat(Gemwright.execute(call, output, output, files -> {}))
                .as("%s", said)
                .isZero();
        assertThat(folder.resolve("vectors")).doesNotExist();
        for (String file : List.of("cave.level.json", "dealt/cave.save.json")) {
            assertCovers(Frozen.json(folder.resolve(file)), Frozen.json(old.resolve(file)), file);
        }
    }

    private static void assertCovers(JsonNode now, JsonNode then, String path) {
        if (then.isObject()) {
            then.properties()
                    .forEach(key -> assertCovers(now.path(key.getKey()), key.getValue(), path + "." + key.getKey()));
        } else if (then.isArray()) {
            assertThat(now.size()).as(path).isEqualTo(then.size());
            IntStream.range(0, then.size()).forEach(i -> assertCovers(now.path(i), then.get(i), path + "[" + i + "]"));
        } else {
            assertThat(now.toString()).as(path).isEqualTo(then.toString());
        }
    }

    @Test
    void aPageIsKnownByItsSeal() {
        assertThat(Frozen.V1.resolve("sealed-page.html")).isRegularFile().matches(WebPage::isFree);
    }

    @Test
    void aPictureForEachHpIsExportedAsItWas() throws IOException {
        StringWriter said = new StringWriter();
        PrintWriter output = new PrintWriter(said);
        String[] call = {"export", Frozen.V2.resolve("project").toString(), "--out", folder.toString(), "--art"};
        assertThat(Gemwright.execute(call, output, output, files -> {}))
                .as("%s", said)
                .isZero();
        assertThat(manifest(folder).art()).isEqualTo(manifest(Frozen.V2).art());
        JsonNode manifest = Frozen.json(folder.resolve(Manifest.FILE_NAME));
        assertThat(manifest.get("version").asInt()).isEqualTo(2);
        assertThat(folder.resolve(manifest.at("/art/block:hat/images/0").asString()))
                .hasSameBinaryContentAs(Frozen.V2.resolve("project/art/worn.png"));
    }
}
