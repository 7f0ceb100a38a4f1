package dev.gemwright.editor.schema;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.app.recovery.Recovery;
import dev.gemwright.editor.app.recovery.RecoveryFolder;
import dev.gemwright.editor.app.settings.LastExport;
import dev.gemwright.editor.app.settings.SettingsStore;
import dev.gemwright.editor.app.settings.WindowPlace;
import dev.gemwright.editor.cli.Gemwright;
import dev.gemwright.editor.document.CampaignInfo;
import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.LevelFile;
import dev.gemwright.editor.document.pieces.ArtKey;
import dev.gemwright.editor.document.pieces.Look;
import dev.gemwright.editor.document.pieces.OwnPiece;
import dev.gemwright.editor.document.pieces.OwnPieces;
import dev.gemwright.editor.document.pieces.Skin;
import dev.gemwright.editor.document.project.OpenLevels;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.export.ExportOption;
import dev.gemwright.editor.export.ExportSettings;
import dev.gemwright.editor.frozen.Frozen;
import dev.gemwright.editor.tools.replay.SavedReplay;
import dev.gemwright.editor.tools.replay.SavedReplays;
import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.format.ReplayFormat;
import dev.gemwright.engine.format.SavedGameFormat;
import dev.gemwright.engine.format.mapping.LevelText;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.level.Replay;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.SpecialKind;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What the studio and the command line write is valid. */
class WrittenFilesTest {
    private static final Path SAMPLES = Path.of("../samples/levels");

    @TempDir
    Path folder;

    private static List<Path> filesIn(Path root, String ending) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            List<Path> found = files.filter(file -> file.toString().endsWith(ending))
                    .sorted()
                    .toList();
            assertThat(found).as(ending).isNotEmpty();
            return found;
        }
    }

    private static void assertValid(String schema, String text) {
        assertThat(SchemaFiles.errors(schema, text)).as(text).isEmpty();
    }

    private void assertAllValid(String schema, String ending) throws IOException {
        filesIn(folder, ending).forEach(file -> assertValid(schema, SchemaFiles.text(file)));
    }

    static List<Path> levels() throws IOException {
        List<Path> levels = new ArrayList<>(filesIn(SAMPLES, LevelFormat.EXTENSION));
        levels.addAll(filesIn(Path.of("src/main/resources"), LevelFormat.EXTENSION));
        return levels;
    }

    @ParameterizedTest
    @MethodSource("levels")
    void aLevelAndAGameOfIt(Path file) throws IOException {
        Level level = LevelFormat.read(file);
        Board board = level.createBoard();
        List<Move> moves = new ArrayList<>();
        while (moves.size() < 5 && !board.findMoves().isEmpty()) {
            moves.add(board.findMoves().get(0).move());
            board.play(moves.get(moves.size() - 1));
        }
        Replay replay = Replay.of(moves).withSeed(level.config().seed()).withLevelHash(LevelFormat.hash(level));
        Level played = SavedReplays.add(level, new SavedReplay("Try", replay, SavedReplay.Ending.of(board.snapshot())));

        assertValid("level", Files.readString(file));
        assertValid("level", LevelFormat.write(played));
        assertValid("level", LevelText.exported(played));
        assertValid("replay", ReplayFormat.write(replay));
        assertValid("save", SavedGameFormat.write(board.snapshot()));
    }

    private Project dressedProject() throws IOException {
        Project project = Project.create(folder);
        for (Path sample : filesIn(SAMPLES, LevelFormat.EXTENSION).subList(0, 2)) {
            Files.copy(sample, folder.resolve(sample.getFileName()));
        }
        project.refresh();
        project.arrange(levels -> List.of(levels.get(1), levels.get(0)));
        Json pieces = Format.PROJECT.examples().get(0).get("pieces");
        for (OwnPiece piece : new OwnPieces(pieces).all()) {
            project.setPieces(new OwnPieces(project.piecesProperty().get().orElse(null)).with(null, piece));
        }
        project.setSkin(Skin.NONE.with(ArtKey.special(SpecialKind.ROW_CLEAR), new Look.Tint(0xff8800)));
        return project;
    }

    @Test
    void aProject() throws IOException {
        new ExportSettings(folder.resolve("game"), Set.of(ExportOption.values()), true).saveIn(dressedProject());
        assertAllValid("project", Project.FILE_NAME);
    }

    /** Nothing reads all of these formats, so a key that no export writes is found by looking for it. */
    @Test
    void exportsWithEveryOption() throws IOException {
        dressedProject();
        Path picture = Files.createDirectory(folder.resolve("art")).resolve("egg.png");
        ImageIO.write(new BufferedImage(4, 4, BufferedImage.TYPE_INT_ARGB), "png", picture.toFile());
        Files.writeString(folder.resolve("pieces.level.json"), """
                {"format": "gemwright-level", "version": 1,
                 "config": {"cols": 6, "rows": 6, "moveLimit": 3, "goals": [{"type": "score", "count": 9000}]},
                 "cells": [{"x": 0, "y": 0, "block": {"special": {"kind": "seeker"}, "bombTimer": 2}},
                           {"x": 1, "y": 0, "overlay": {"kind": "ice"}, "layers": [{"kind": "jelly"}]}]}""");
        Files.copy(Frozen.V2.resolve("mechanics.level.json"), folder.resolve("mechanics.level.json"));
        Level main = LevelFile.read(folder.resolve("pieces.level.json"));
        LevelFile.write(
                folder.resolve("pieces-b.level.json"),
                CampaignInfo.change(main, info -> info.withEpisode("Caves").asVariant("pieces", "B")));
        LevelFile.write(
                folder.resolve("cave.level.json"), CampaignInfo.change(main, info -> info.withEpisode("Caves")));
        Path out = folder.resolve("out");
        export("--out", out.resolve("loose").toString());
        export("--out", out.resolve("bundled").toString(), "--bundle");

        Map<String, String> written = new HashMap<>();
        for (String schema : List.of("level", "save", "manifest", "bundle", "vectors")) {
            for (Path file : filesIn(out, schema + ".json")) {
                assertValid(schema, Files.readString(file));
                written.merge(schema, Files.readString(file), String::concat);
            }
        }
        for (String schema : List.of("manifest", "bundle", "vectors")) {
            assertThat(Rule.root(schema).declarations())
                    .map(Rule::key)
                    .filteredOn(key -> !written.get(schema).contains("\"" + key + "\": "))
                    .containsExactly("$schema");
        }
    }

    private void export(String... options) {
        String[] args = Stream.concat(
                        Stream.of("export", folder.toString(), "--dealt", "--thumbnails", "--art", "--vectors"),
                        Stream.of(options))
                .toArray(String[]::new);
        StringWriter said = new StringWriter();
        PrintWriter output = new PrintWriter(said, true);
        assertThat(Gemwright.execute(args, output, output, files -> {}))
                .as("%s", said)
                .isZero();
    }

    @Test
    void settings() throws IOException {
        SettingsStore store = new SettingsStore(folder.resolve("settings.json"));
        store.remember(folder);
        store.change(now -> now.withExport(new LastExport(folder, Set.of(ExportOption.values()), true)));
        store.change(now -> now.withScale(150).withWindow(new WindowPlace(-8, 0, 1280, 720, true)));
        assertAllValid("settings", "settings.json");
    }

    @Test
    void recoveryCopies() throws IOException {
        Path file = filesIn(SAMPLES, LevelFormat.EXTENSION).get(0);
        OpenLevels openLevels = new OpenLevels(() -> {});
        Recovery recovery = new Recovery(openLevels, new RecoveryFolder(folder), Assertions::fail);
        try {
            for (Path source : Arrays.asList(Files.copy(file, folder.resolve(file.getFileName())), null)) {
                LevelDocument document = new LevelDocument(LevelFormat.read(file), source);
                openLevels.show(document);
                document.edit(
                        "Rename", level -> level.toBuilder().name("Changed").build());
            }
            recovery.flush();
            assertAllValid("recovery", ".recovery.json");
        } finally {
            recovery.close();
        }
    }
}
