package dev.gemwright.engine.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.Scorer;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ThrowingFunctionTest {
    static Stream<Throwable> failures() {
        return Stream.of(new IllegalStateException(), new AssertionError(), new IOException());
    }

    @ParameterizedTest
    @MethodSource("failures")
    void whateverAScorerThrowsTheMoveIsTakenBack(Throwable failure) {
        AtomicBoolean fails = new AtomicBoolean(true);
        BoardConfig config = BoardConfig.builder(6, 6)
                .moveLimit(5)
                .scorer(event -> fails.get() && event.kind() == Scorer.Kind.CLEAR
                        ? ThrowingFunctionTest.<RuntimeException>raise(failure)
                        : event.blocks())
                .build();
        Board board = Board.create(config);
        BoardSnapshot before = board.snapshot();
        Move move = board.hint().move();

        assertThatThrownBy(() -> board.play(move)).isSameAs(failure);

        assertThat(board.snapshot()).isEqualTo(before);
        fails.set(false);
        assertThat(board.play(move)).isEqualTo(Board.create(config).play(move));
    }

    @SuppressWarnings("unchecked") // Kotlin and Scala throw checked exceptions undeclared.
    private static <T extends Throwable> long raise(Throwable failure) throws T {
        throw (T) failure;
    }
}
