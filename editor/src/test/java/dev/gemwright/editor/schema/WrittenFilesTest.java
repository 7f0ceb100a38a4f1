package dev.gemwright.editor.schema;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.app.recovery.Recovery;
import dev.gemwright.editor.app.recovery.RecoveryFolder;
import dev.gemwright.editor.app.settings.SettingsStore;
import dev.gemwright.editor.app.settings.WindowPlace;
import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.pieces.ArtKey;
import dev.gemwright.editor.document.pieces.Look;
import dev.gemwright.editor.document.pieces.OwnPiece;
import dev.gemwright.editor.document.pieces.OwnPieces;
import dev.gemwright.editor.document.pieces.Skin;
import dev.gemwright.editor.document.project.Desk;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.tools.SavedReplay;
import dev.gemwright.editor.tools.SavedReplays;
import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.format.ReplayFormat;
import dev.gemwright.engine.format.SavedGameFormat;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.level.Replay;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.SpecialKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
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
            List<Path> found = files.filter(file -> file.toString().endsWith(ending)).sorted().toList();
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
        assertValid("level", LevelFormat.export(played));
        assertValid("replay", ReplayFormat.write(replay));
        assertValid("save", SavedGameFormat.write(board.snapshot()));
    }

    private Project dressedProject() throws IOException {
        Project project = Project.create(folder);
        for (Path sample : filesIn(SAMPLES, LevelFormat.EXTENSION)) {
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
        dressedProject();
        assertAllValid("project", Project.FILE_NAME);
    }

    @Test
    void settings() throws IOException {
        SettingsStore store = new SettingsStore(folder.resolve("settings.json"));
        store.remember(folder);
        store.change(now -> now.withScale(150).withWindow(new WindowPlace(-8, 0, 1280, 720, true)));
        assertAllValid("settings", "settings.json");
    }

    @Test
    void recoveryCopies() throws IOException {
        Path file = filesIn(SAMPLES, LevelFormat.EXTENSION).get(0);
        Desk desk = new Desk(() -> {});
        Recovery recovery = new Recovery(desk, new RecoveryFolder(folder), Assertions::fail);
        try {
            for (Path source : Arrays.asList(Files.copy(file, folder.resolve(file.getFileName())), null)) {
                LevelDocument document = new LevelDocument(LevelFormat.read(file), source);
                desk.show(document);
                document.edit("Rename", level -> level.toBuilder().name("Changed").build());
            }
            recovery.flush();
            assertAllValid("recovery", ".recovery.json");
        } finally {
            recovery.close();
        }
    }
}
