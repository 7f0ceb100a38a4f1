package dev.gemwright.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.app.files.Templates;
import dev.gemwright.editor.tools.replay.SavedReplays;
import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.format.ReplayFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.level.Replay;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.PredictedMove;
import dev.gemwright.engine.model.XY;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class ReplaysTest {
    private static final Level LEVEL = Templates.blank();

    @RegisterExtension
    final StudioDriver studio = new StudioDriver();

    @TempDir
    Path folder;

    private final Board board = LEVEL.createBoard();
    private final Move.Swap move = (Move.Swap) board.findMoves().stream()
            .map(PredictedMove::move)
            .filter(Move.Swap.class::isInstance)
            .findFirst()
            .orElseThrow();

    @BeforeEach
    void playOneMove() throws IOException {
        studio.open(Files.writeString(folder.resolve("a.level.json"), LevelFormat.write(LEVEL)))
                .press(KeyCode.F5)
                .click("play-details")
                .drag("play-board", move.a(), move.b());
        board.play(move);
        studio.awaitBoard(board);
        studio.robot().clickOn(showing("Replays"));
    }

    @Test
    void aSavedGameGoesOnAndIsReopenedRenamedAndDeleted() {
        studio.press(KeyCode.SHORTCUT, KeyCode.R)
                .type("replay-name", "Hard run")
                .answer("Save");
        showing("Hard run");
        studio.awaitBoard(board);
        studio.click("play-board").press(KeyCode.R).awaitBoard(LEVEL.createBoard());
        studio.robot().clickOn(showing("Hard run"));
        studio.click("replay-open").awaitBoard(board);
        studio.click("replay-rename").type("replay-name", "Easy").answer("Rename");
        studio.robot().clickOn(showing("Easy"));
        studio.click("replay-delete");
        assertThat(studio.level()).isEqualTo(LEVEL);
        studio.press(KeyCode.F5).press(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(SavedReplays.of(studio.level()))
                .extracting(SavedReplays.Entry::name)
                .containsExactly("Easy");
    }

    @Test
    void anExportedGameIsImportedAgain() throws IOException {
        Path file = folder.resolve("run.replay.json");
        studio.willPick(file).menu("play", "export-game");
        assertThat(ReplayFormat.read(file))
                .isEqualTo(Replay.of(List.of(move)).withSeed(1).withLevelHash(LevelFormat.hash(LEVEL)));
        studio.press(KeyCode.R).willPick(file).click("import-replay").awaitBoard(board);
        showing("run");
    }

    @Test
    void aBadFileIsRefusedAndAForeignOneWarnedOf() throws IOException {
        studio.willPick(Files.writeString(folder.resolve("bad.json"), "{\"moves\": 3}"))
                .click("import-replay");
        showing("Could not import bad.json");
        assertThat(studio.level()).isEqualTo(LEVEL);
        Replay foreign = Replay.of(List.of(move, new Move.Swap(new XY(0, 0), new XY(5, 5))))
                .withLevelHash("0");
        studio.willPick(Files.writeString(folder.resolve("far.json"), ReplayFormat.write(foreign)))
                .menu("play", "import-replay");
        showing(
                "It was recorded on another level, or on another version of this one.\nMove 2 of 2 is no longer valid.");
        showing("Move 2 of 2 is no longer valid.");
    }

    @Test
    void editFromHereOpensTheBoardInDesign() {
        studio.click("edit-from-here").node("design-board");
        assertThat(studio.level().createBoard().debugGrid()).isEqualTo(board.debugGrid());
        assertThat(studio.level().config().moveLimit()).isEqualTo(24);
        assertThat(studio.title()).contains("Untitled");
    }

    @Test
    void theTimelinesKeysWorkAsSoonAsAReplayOpens() {
        studio.press(KeyCode.SHORTCUT, KeyCode.R).type("replay-name", "Run").answer("Save");
        studio.click("play-board").press(KeyCode.R).awaitBoard(LEVEL.createBoard());
        studio.robot().doubleClickOn(showing("Run"));
        studio.awaitBoard(board);

        studio.press(KeyCode.HOME).awaitBoard(LEVEL.createBoard());
    }

    @Test
    void theTabCountsTheReplaysThatAnEditBroke() {
        save();
        save();
        showing("Seed 1 (2)");
        studio.press(KeyCode.F5).paint("crate", move.a()).press(KeyCode.F5);
        showing("Replays (2 broken)");

        studio.press(KeyCode.F5).press(KeyCode.SHORTCUT, KeyCode.Z).press(KeyCode.F5);
        showing("Seed 1 (2)");
        showing("Replays");
    }

    @Test
    void eachOpenLevelKeepsItsOwnGame() throws IOException {
        studio.open(Files.writeString(folder.resolve("twin.level.json"), LevelFormat.write(LEVEL)))
                .press(KeyCode.F5)
                .awaitBoard(LEVEL.createBoard());

        studio.press(KeyCode.CONTROL, KeyCode.TAB).awaitBoard(board);
        studio.press(KeyCode.CONTROL, KeyCode.TAB).awaitBoard(LEVEL.createBoard());
        studio.press(KeyCode.CONTROL, KeyCode.TAB).press(KeyCode.LEFT).awaitBoard(LEVEL.createBoard());
        studio.press(KeyCode.RIGHT).awaitBoard(board);
    }

    private void save() {
        studio.press(KeyCode.SHORTCUT, KeyCode.R).answer("Save");
    }

    private Node showing(String text) {
        studio.awaitThat(text, () -> label(text).isPresent());
        return studio.read(() -> label(text).orElseThrow());
    }

    private Optional<Node> label(String text) {
        return studio.robot()
                .lookup((Node node) -> node instanceof Labeled label && text.equals(label.getText()))
                .match(node -> node.getParent() != null && node.getParent().isVisible())
                .tryQuery();
    }
}
