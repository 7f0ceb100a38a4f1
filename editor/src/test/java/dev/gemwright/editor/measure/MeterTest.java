package dev.gemwright.editor.measure;

import static javafx.scene.input.KeyCode.S;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.app.StudioDriver;
import dev.gemwright.editor.document.Target;
import dev.gemwright.editor.document.project.Folders;
import dev.gemwright.engine.sim.Bot;
import dev.gemwright.engine.sim.Rate;
import java.io.IOException;
import java.nio.file.Path;
import javafx.scene.Node;
import javafx.scene.control.Label;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class MeterTest {
    @RegisterExtension
    final StudioDriver studio = new StudioDriver();

    @TempDir
    Path folder;

    @Test
    void theMeterFollowsEditsUndoAndSaving() throws IOException, InterruptedException {
        Rate saved = QuickLevels.rate(QuickLevels.level(1), Bot.DEFAULT, 4_000);
        Rate edited = QuickLevels.rate(QuickLevels.level(3), Bot.DEFAULT, 4_000);
        studio.open(QuickLevels.write(folder, "a", new Target(100, 5).applyTo(QuickLevels.level(1))))
                .startBots();
        studio.awaitText("meter-games", "4,000 games");
        assertThat(studio.text("meter-title")).isEqualTo("Casual bot’s win rate");
        assertThat(studio.text("meter-rate")).isEqualTo(RateWords.percent(saved.value()));
        assertThat(studio.text("meter-verdict")).isEqualTo("Too hard (aim 100 % ± 5)");

        studio.enter("level-moves", "3").awaitText("meter-games", "4,000 games");
        assertThat(studio.text("meter-rate")).isEqualTo(RateWords.percent(edited.value()));
        assertThat(studio.text("meter-change"))
                .isEqualTo("+" + Math.round(100 * (edited.value() - saved.value())) + " since saving");

        studio.press(SHORTCUT, S);
        assertThat(studio.text("meter-change")).isEmpty();
        studio.click("undo");
        assertThat(studio.text("meter-rate")).isEqualTo(RateWords.percent(saved.value()));
        assertThat(studio.text("meter-change")).startsWith("−");

        studio.click("meter-rate");
        assertThat(studio.text("balance-win-rate")).isEqualTo(RateWords.percent(saved.value()));
    }

    @Test
    void itSaysWhatItLacksAndStaysOffOnceSwitchedOff() throws IOException {
        studio.open(QuickLevels.write(folder, "a", Folders.level("Aimless")));
        assertThat(studio.text("meter-reason")).startsWith("Add a goal");

        studio.click("live-meter");
        assertThat(studio.shows("meter-reason")).isFalse();
        assertThat(studio.savedSettings().liveMeter()).isFalse();
        studio.menu("view", "live-meter");
        assertThat(studio.shows("meter-reason")).isTrue();
    }

    @Test
    void theBrowserAndTheCurveShowEveryLevelAndAClickOpensOne() throws IOException, InterruptedException {
        QuickLevels.write(folder, "a", QuickLevels.level(1));
        QuickLevels.write(folder, "b", new Target(1, 0).applyTo(QuickLevels.level(2)));
        QuickLevels.write(folder, "c", Folders.level("Aimless"));
        studio.willPick(folder).click("welcome-open-project");
        studio.click("switch-balance").click("balance-tab-project");
        studio.awaitText("curve-progress", "2 of 3 levels measured");
        studio.awaitText("curve-readout", "1 too easy, 1 with no target, 1 that cannot be measured");

        Node row = studio.node("row-b");
        assertThat(studio.read(() -> ((Label) row.lookup(".row-rate")).getText()))
                .isEqualTo(RateWords.percent(QuickLevels.rate(QuickLevels.level(2), Bot.DEFAULT, 1_000)
                        .value()));
        assertThat(studio.home().resolve("cache/win-rates.txt")).isNotEmptyFile();

        studio.click("curve-plot");
        assertThat(studio.level().config().moveLimit()).isEqualTo(2);
    }
}
