package dev.gemwright.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.XY;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Does what docs/first-level.md says, step by step. Run by {@code docs/screenshots}, it takes that page's pictures. */
class FirstLevelTest {
    @RegisterExtension
    final StudioDriver studio = new StudioDriver();

    private ScreenshotTaker taker;
    private String page;

    @Test
    void theTutorialLeadsToAnExportedLevelThatIsOnTarget() throws Exception {
        page = Files.readString(Path.of("../docs/first-level.md"));
        Path campaign = ScratchHome.campaign(studio.restart().home());
        taker = new ScreenshotTaker(studio);
        taker.awaitRates();

        start();
        paint();
        setGoals();
        play();
        balance();

        studio.press(KeyCode.SHORTCUT, KeyCode.S).awaitText("status-saved", "Saved");
        click("export").answer("Export").awaitText("notice-headline", "Exported “Jam Jar”");
        Level exported = LevelFormat.read(campaign.resolve("export/jam-jar.level.json"));
        assertThat(exported.config().moveLimit()).isLessThan(25);
        assertThat(exported.config().goals()).hasSize(2);
        assertThat(exported.cells()).hasSize(20 + 7);
        assertThat(exported.stars()).hasSize(3);
    }

    private void start() throws IOException {
        studio.press(KeyCode.SHORTCUT, KeyCode.N).node("new-empty-board");
        taker.shoot("first-new");
        click("new-empty-board").awaitThat("the new level", () -> !studio.shows("new-empty-board"));
        studio.focus().press(KeyCode.F2).node("browser-rename");
        studio.robot().write("Jam Jar", 0).push(KeyCode.ENTER);
    }

    private void paint() throws IOException {
        click("mirror");
        studio.click("mirror-left-right")
                .paint("hole", new XY(0, 0), new XY(1, 0), new XY(0, 1), new XY(0, 8))
                .paint("jelly")
                .press(KeyCode.R)
                .drag("design-board", new XY(2, 3), new XY(4, 6))
                .paint("crate")
                .drag("design-board", new XY(1, 8), new XY(4, 8));
        taker.shoot("first-paint");
    }

    private void setGoals() throws IOException {
        click("goal-add").node("goal-choice-jelly");
        taker.shoot("first-goal");
        click("goal-choice-jelly").click("goal-add");
        click("goal-choice-crate").awaitText("status-problems", "No problems");
        says("goal-all-1");
    }

    private void play() throws IOException {
        Board board = studio.level().createBoard();
        studio.press(KeyCode.F5).awaitBoard(board);
        studio.press(KeyCode.H);
        taker.awaitMeter();
        taker.shoot("first-play");
        Move.Swap hinted = (Move.Swap) board.hint().move();
        studio.drag("play-board", hinted.a(), hinted.b()).awaitText("play-moves", "24");
        studio.press(KeyCode.SHORTCUT, KeyCode.Z).awaitBoard(board);
        studio.press(KeyCode.F5);
        says("meter-title");
    }

    private void balance() throws IOException {
        click("switch-balance").enter("balance-target", "70").awaitText("balance-verdict", "Too easy");
        click("balance-set-moves").awaitText("balance-verdict", "On target");
        studio.awaitThat("the tuning's end", () -> !studio.node("balance-stars").isDisabled());
        click("balance-stars").awaitThat("stars", () -> !studio.level().stars().isEmpty());
        taker.awaitMeter();
        taker.shoot("first-balance");
    }

    private StudioDriver click(String id) {
        says(id);
        return studio.click(id);
    }

    /** The page calls this control what the window calls it. */
    private void says(String id) {
        assertThat(page).contains("**" + studio.text(id) + "**");
    }
}
