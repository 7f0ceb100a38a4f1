package dev.gemwright.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.document.project.Project;
import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.XY;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** A piece that the studio does not have goes from an idea to an exported level, with no code. */
class HatTest {
    private static final XY CELL = new XY(3, 4);
    private static final String REACTION = "piece-reactions-0";

    @RegisterExtension
    final StudioDriver studio = new StudioDriver();

    @TempDir
    Path folder;

    @Test
    void aHatThatThrowsEggsIsMadePlayedCheckedTunedAndExported() throws IOException {
        Project.create(folder);
        Level plain = Level.builder(
                        BoardConfig.builder(7, 7).colors(4).moveLimit(40).build())
                .name("Magic")
                .build();
        studio.open(Files.writeString(folder.resolve("magic.level.json"), LevelFormat.write(plain)));

        make();

        studio.focus().paint("hat", CELL).click("goal-add").click("goal-choice-egg");
        studio.enter("goal-count-0", "6").awaitText("status-problems", "No problems");

        Board board = studio.level().createBoard();
        studio.press(KeyCode.F5).awaitBoard(board);
        while (eggs(board) == 0) {
            Move.Swap hinted = (Move.Swap) board.hint().move();
            board.play(hinted);
            studio.drag("play-board", hinted.a(), hinted.b()).awaitBoard(board);
        }
        studio.press(KeyCode.F5);

        studio.click("switch-balance").enter("balance-target", "70").awaitText("balance-verdict", "Too easy");
        studio.click("balance-set-moves").awaitText("balance-verdict", "On target");
        studio.press(KeyCode.SHORTCUT, KeyCode.S).awaitText("status-saved", "Saved");
        studio.click("export").answer("Export").awaitText("notice-headline", "Exported “Magic”");

        Level exported = LevelFormat.read(folder.resolve("export/magic.level.json"));
        assertThat(exported.config().moveLimit()).isLessThan(40);
        Board alone = exported.createBoard();
        alone.applyAction(new Action.Hammer(CELL));
        assertThat(eggs(alone)).isEqualTo(3);
    }

    private void make() {
        studio.click("piece-new")
                .type("piece-name", "Hat")
                .type("piece-block-hp", "3")
                .click("piece-reactions-add");
        studio.choose(REACTION + "-do", "puts down a piece");
        studio.choose(REACTION + "-pieces-first", "Egg");
        studio.choose(REACTION + "-where", "anywhere, at random");
        studio.type(REACTION + "-count", "3")
                .awaitText(REACTION + "-sentence", "When it is hit, it puts an Egg on 3 random cells.");
        studio.click("piece-trial-hammer")
                .awaitThat(
                        "three eggs",
                        () -> studio.blocks("piece-trial").values().stream()
                                        .filter(block -> block.isCalled("egg"))
                                        .count()
                                == 3);
        studio.click("piece-save");
    }

    private static long eggs(Board board) {
        return board.snapshot().grid().stream()
                .filter(block -> block != null && block.init().isCalled("egg"))
                .count();
    }
}
