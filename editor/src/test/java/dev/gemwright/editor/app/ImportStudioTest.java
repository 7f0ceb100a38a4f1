package dev.gemwright.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.gamefiles.Adapter;
import dev.gemwright.editor.gamefiles.AdapterSource;
import dev.gemwright.editor.gamefiles.Examples;
import dev.gemwright.editor.gamefiles.GameFiles;
import dev.gemwright.editor.gamefiles.GameFormat;
import dev.gemwright.editor.gamefiles.Import;
import dev.gemwright.engine.model.XY;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class ImportStudioTest {
    private static final String LEVEL = """
            {"music": "moon", "turns": 21, "map": ["X....X", ".bb...", "......", "......", "..?...", "......"],
             "floor": ["000000", "000000", "001100", "000000", "000000", "000000"], "targets": [{"what": "jelly", "need": 2}]}
            """;

    @RegisterExtension
    final StudioDriver studio = new StudioDriver();

    @TempDir
    Path folder;

    private Path startImport(String file, String text) throws IOException {
        Path game = Files.createDirectories(folder.resolve("moon"));
        Files.writeString(game.resolve(file), text);
        studio.willPick(game).menu("file", "import").awaitThat("the dialog", () -> studio.shows("import-go"));
        return game;
    }

    @Test
    void aFormatIsDescribedImportedPaintedAndWrittenBackOnEverySave() throws IOException {
        Path game = startImport("1.json", LEVEL);
        studio.click("import-grid-1").awaitThat("the second grid's codes", () -> studio.shows("import-code-1-1"));
        studio.choose("import-code-0-X", "Hole");
        studio.click("import-code-0-b").robot().write("crate", 0);
        studio.press(KeyCode.ENTER);
        studio.choose("import-code-1-1", "Jelly");
        studio.click("import-flip")
                .awaitText("import-trouble", "The code “?” is unknown, and is played as if it were not there.");
        studio.awaitText("import-facts", "6×6, 5 colours, 21 moves\nGoals: 2 Jelly");
        studio.click("import-go").awaitText("notice-headline", "Imported 1 level");
        assertThat(studio.text("notice-detail")).contains("1 has something that is kept but not played");
        assertThat(studio.level().config().layout().get(5)).isEqualTo("#....#");
        studio.awaitText("status-problems", "1 warning");
        assertThat(studio.shows("meter-approximate")).isTrue();

        studio.click("export")
                .type("export-folder", game.toString())
                .click("export-on-save")
                .answer("Export");
        studio.awaitText("notice-headline", "Exported “Level 1”");
        studio.focus().paint("crate", new XY(0, 0)).press(KeyCode.SHORTCUT, KeyCode.S);
        String painted = LEVEL.replace("\"......\"],", "\"b.....\"],");
        studio.awaitThat(
                "the game's file",
                () -> Files.readString(game.resolve("1.json")).equals(painted));

        studio.paint("egg", new XY(4, 2)).awaitText("status-problems", "1 error, 1 warning");
        studio.press(KeyCode.SHORTCUT, KeyCode.S)
                .awaitText("notice-headline", "Saved, but the project was not exported");
        assertThat(game.resolve("1.json")).hasContent(painted);
        studio.click("status-problems").click("fix-format-cannot-hold-0").awaitText("status-problems", "1 warning");
    }

    @Test
    void aKnownFormatIsRecognised() throws IOException {
        startImport("7.txt", Files.readString(Examples.FOLDER.resolve("saga/timed.txt")));
        assertThat(studio.text("import-about")).startsWith("Gemwright knows these files as Saga JSON (saga).");
        studio.awaitText("import-level", "7.txt");
        studio.type("import-folder", "\"" + folder.resolve("pasted") + "\"");
        studio.click("import-go").awaitText("notice-headline", "Imported 1 level");
        assertThat(studio.level().config().timeLimit()).isEqualTo(60);
        assertThat(folder.resolve("pasted/originals/7.txt")).exists();
    }

    @Test
    void aProjectsOwnAdapterRunsOnlyOnceItIsAllowed() throws Exception {
        Adapter adapter = GameFormat.builtIn(folder, "")
                .with(AdapterSource.load(Examples.JUICY_MATCH))
                .adapter();
        Import.run(
                adapter,
                GameFiles.in(List.of(Examples.FOLDER.resolve("juicy-match")), any -> true),
                folder,
                done -> {});
        Path level = folder.resolve("levels-level2.level.json");
        Files.writeString(
                level,
                Files.readString(level).replace("\"moveLimit\": 30", "\"moveLimit\": 30, \"squareMatch\": true"));

        studio.open(level).answer("Not Now").awaitText("status-problems", "1 warning");
        assertThat(studio.savedSettings().trusted()).isEmpty();
        studio.restart(level).answer("Run Them").awaitText("status-problems", "1 error");
        studio.restart(level).awaitText("status-problems", "1 error");
    }

    @Test
    void aLevelFromATemplateStartsWithTheGamesRules() throws IOException {
        startImport("7.txt", Files.readString(Examples.FOLDER.resolve("saga/timed.txt")));
        studio.click("import-go").awaitText("notice-headline", "Imported 1 level");
        studio.press(KeyCode.SHORTCUT, KeyCode.N);
        Region card = (Region) studio.node("new-jelly");
        assertThat(studio.read(() -> card.getWidth() - card.prefWidth(-1)))
                .as("the room for the card's words")
                .isNotNegative();
        studio.click("new-jelly")
                .awaitThat("the new level", () -> studio.level().name().equals("Jelly"));
        assertThat(GameFormat.builtIn(folder, "saga").check(studio.level(), null))
                .isEmpty();
    }

    @Test
    void theReasonForADamagedFileEndsInOneMark() throws IOException {
        Files.writeString(Files.createDirectories(folder.resolve("moon")).resolve("0.json"), "{");
        startImport("1.json", LEVEL);
        studio.awaitThat("the reason", () -> studio.text("import-trouble").endsWith("left open?"));
        studio.answer("Cancel");
    }

    @Test
    void importingAgainReloadsTheOpenLevelAndKeepsTheReport() throws IOException {
        startImport("1.json", LEVEL);
        studio.click("import-go").awaitText("notice-headline", "Imported 1 level");
        startImport("1.json", LEVEL.replace("21", "33"));
        studio.click("import-go")
                .awaitThat("the game's change", () -> studio.level().config().moveLimit() == 33);
        assertThat(studio.text("notice-headline")).isEqualTo("Imported 1 level");
    }

    @Test
    void aCellThatIsAnObjectShowsEachOfItsKeys() throws IOException {
        String row = "[{'t': 'gem'}, {'t': 'gem'}, {'t': 'box', 'hp': 2}]";
        startImport("1.json", ("{'moves': 9, 'map': " + List.of(row, row, row) + "}").replace('\'', '"'));
        studio.awaitThat(
                "the code",
                () -> studio.robot().lookup("t: box\nhp: 2").tryQuery().isPresent());
        studio.answer("Cancel");
    }
}
