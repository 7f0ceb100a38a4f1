package dev.gemwright.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.check.LevelChecks;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.format.Loaded;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.sim.Bot;
import dev.gemwright.engine.sim.Playout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SamplesTest {
    private static final Path FOLDER = Path.of("../samples/levels");

    static List<String> names() {
        return Samples.NAMES;
    }

    @ParameterizedTest
    @MethodSource("names")
    void isCanonicalAndWonByFollowingTheHints(String name) throws IOException {
        Path file = FOLDER.resolve(name + LevelFormat.EXTENSION);
        Loaded<Level> loaded = LevelFormat.load(file);
        assertThat(loaded.warnings()).isEmpty();
        assertThat(Files.readString(file)).isEqualTo(LevelFormat.write(loaded.value()));
        assertThat(LevelChecks.run(loaded.value())).isEmpty();
        assertThat(Samples.all()).contains(loaded.value());

        Board board = loaded.value().createBoard();
        while (board.outcome() == Outcome.PLAYING) {
            board.play(board.hint().move());
        }
        assertThat(board.outcome()).isEqualTo(Outcome.WON);
    }

    static List<Named<Level>> templates() {
        return Samples.templates().stream()
                .map(level -> Named.of(level.name(), level))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("templates")
    void aTemplateIsWonByABotFromItsOwnSeedAndFromMostOthers(Level template) {
        assertThat(template.extras().entries()).as("unknown keys").isEmpty();
        assertThat(LevelChecks.run(template)).isEmpty();
        assertThat(botWins(template, template.config().seed())).isTrue();
        assertThat(LongStream.range(100, 120)
                        .filter(seed -> botWins(template, seed))
                        .count())
                .isGreaterThan(10);
    }

    private static boolean botWins(Level level, long seed) {
        Board board = level.createBoard(seed);
        Playout.moves(level, Bot.GREEDY, seed, Integer.MAX_VALUE).forEach(board::play);
        return board.outcome() == Outcome.WON;
    }
}
