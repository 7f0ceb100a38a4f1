package dev.gemwright.engine.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.presenter.session.PlaySession;
import dev.gemwright.engine.presenter.session.PlayedMove;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PlaySessionTest {
    private final PlaySession session = new PlaySession(
            Level.builder(BoardConfig.builder(7, 7).colors(5).build()).build(), 11);

    @Test
    void everyMoveCanBeUndoneAndRedone() {
        List<BoardSnapshot> boards = new ArrayList<>(List.of(session.state()));
        for (int i = 0; i < 30; i++) {
            boards.add(session.play(session.hint()).after());
        }

        for (int i = 29; i >= 0; i--) {
            session.undo();
            assertThat(session.state()).isEqualTo(boards.get(i));
        }
        assertThat(session.canUndo()).isFalse();
        IntStream.range(0, 30).forEach(i -> session.redo());
        assertThat(session.state()).isEqualTo(boards.get(30));
        assertThat(session.canRedo()).isFalse();
    }

    @Test
    void theSameMoveAfterAnUndoGivesTheSameResultAndDropsTheUndoneOnes() {
        PlayedMove first = session.play(session.hint());
        session.play(session.hint());

        session.goTo(0);

        assertThat(session.play(first.move())).isEqualTo(first);
        assertThat(session.moves()).containsExactly(first.move());
    }

    @Test
    void anInvalidMoveKeepsTheUndoneOnes() {
        PlayedMove first = session.play(session.hint());
        session.undo();

        PlayedMove refused = session.play(new Move.Swap(new XY(0, 0), new XY(5, 5)));

        assertThat(refused.after()).isEqualTo(first.before());
        assertThat(session.moves()).containsExactly(first.move());
        assertThat(session.canRedo()).isTrue();
    }
}
