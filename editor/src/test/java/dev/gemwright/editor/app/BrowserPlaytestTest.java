package dev.gemwright.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Imports what {@code playtest.test.mjs} played and saved in real browsers, so it runs after that, with {@code -Dplaytest}. */
@EnabledIfSystemProperty(named = "playtest", matches = ".*")
class BrowserPlaytestTest {
    private static final Path FOLDER = Path.of("target/playtest").toAbsolutePath();

    @RegisterExtension
    final StudioDriver studio = new StudioDriver();

    @Test
    void whatTestersSavedIsFoundBesideTheBotAndCanBeWatched() throws Exception {
        studio.restart(FOLDER.resolve("levels"));
        for (String browser : List.of("chromium", "firefox")) {
            studio.willPick(FOLDER.resolve(browser + ".json"))
                    .menu("file", "import-players")
                    .awaitText("notice-headline", "Imported 3 attempts");
        }
        studio.click("notice-remedy").awaitText("players-rate-remark", "4 attempts");
        assertThat(studio.text("players-rate")).startsWith("0 %");

        studio.click("notice-close").click("players-watch").awaitText("play-outcome-title", "Level lost");
    }
}
