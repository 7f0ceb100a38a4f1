package dev.gemwright.editor.playtest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.tools.replay.FromHere;
import dev.gemwright.editor.tools.replay.SavedReplay;
import dev.gemwright.editor.tools.replay.SavedReplays;
import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.level.Replay;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.Booster;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.GoalState;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.XY;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class FromHereTest {
    @Test
    void theNewLevelDealsTheBoardAsItStood() throws IOException {
        for (Level level : Levels.everyMechanic()) {
            Board game = level.createBoard(5);
            for (int move = 0; move < 5 && game.hint() != null; move++) {
                game.play(game.hint().move());
                BoardSnapshot then = game.snapshot();
                BoardSnapshot now =
                        reopened(FromHere.level(level, then)).createBoard(99).snapshot();
                assertThat(blocks(now)).isEqualTo(blocks(then));
                assertThat(now.cells()).isEqualTo(then.cells());
                assertThat(now.overlays()).isEqualTo(then.overlays());
                assertThat(now.goals().stream().map(GoalState::remaining))
                        .containsExactlyElementsOf(then.goals().stream()
                                .map(GoalState::remaining)
                                .filter(left -> left > 0)
                                .toList());
            }
        }
    }

    @Test
    void itKeepsWhatIsLeftAndNoReplays() throws IOException {
        Level small = Levels.small(9, GoalDef.clearColor(0, 3)).toBuilder()
                .boosters(List.of(Booster.of(new Action.Shuffle(), 2)))
                .design(JsonObject.EMPTY.with("mine", Json.of(1)))
                .build();
        Level level = SavedReplays.add(small, new SavedReplay("One", Replay.of(List.of(Levels.MATCH)), null));
        Board game = level.createBoard();
        game.play(Levels.MATCH);
        game.applyAction(new Action.Shuffle());
        Level next = reopened(FromHere.level(level, game.snapshot()));
        assertThat(next.config().moveLimit()).isEqualTo(8);
        assertThat(next.config().goals()).isEmpty();
        assertThat(next.boosters()).containsExactly(Booster.of(new Action.Shuffle(), 1));
        assertThat(next.design()).isEqualTo(small.design());
    }

    @Test
    void aBurntOutFuseGetsOneMove() throws IOException {
        XY at = new XY(4, 3);
        Level small = Levels.small(1, GoalDef.score(99_999));
        List<PlacedCell> cells = new ArrayList<>(small.cells());
        cells.add(PlacedCell.builder(at)
                .block(BlockInit.builder().color(4).bombTimer(1).build())
                .build());
        Level level = small.toBuilder().cells(cells).build();
        Board game = level.createBoard();
        game.play(Levels.MATCH);
        assertThat(game.block(4, 3).bombTimer()).isZero();
        Level next = reopened(FromHere.level(level, game.snapshot()));
        assertThat(next.createBoard().block(4, 3).bombTimer()).isEqualTo(1);
    }

    private static List<BlockInit> blocks(BoardSnapshot board) {
        return board.grid().stream()
                .map(block -> block == null ? null : block.init())
                .toList();
    }

    private static Level reopened(Level level) throws IOException {
        Level read = LevelFormat.parse(LevelFormat.write(level).getBytes(StandardCharsets.UTF_8), "level")
                .value();
        assertThat(read).isEqualTo(level);
        return read;
    }
}
