package dev.gemwright.editor.app.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.document.rules.RuleSet;
import dev.gemwright.editor.document.rules.RuleSets;
import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.check.LevelChecks;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.sim.Bot;
import dev.gemwright.engine.sim.Playout;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TemplatesTest {
    static List<Named<Level>> templates() {
        return Templates.templates().stream()
                .map(level -> Named.of(level.name(), level))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("templates")
    void theCasualBotUsuallyWinsATemplateButNotAlways(Level template) {
        assertThat(template.extras().entries()).as("unknown keys").isEmpty();
        assertThat(LevelChecks.run(template)).isEmpty();
        assertThat(LongStream.range(0, 100)
                        .filter(seed -> botWins(template, seed))
                        .count())
                .isBetween(65L, 90L);
    }

    private static boolean botWins(Level level, long seed) {
        Board board = level.createBoard(seed);
        Playout.moves(level, Bot.CASUAL, seed, Integer.MAX_VALUE).forEach(board::play);
        return board.outcome() == Outcome.WON;
    }

    @Test
    void eachBuiltInRuleSetHasATemplateOfItsNameAndAnEmptyBoard() {
        for (RuleSet set : RuleSets.BUILT_IN) {
            assertThat(Templates.templates())
                    .filteredOn(level -> level.name().equals(set.name()))
                    .singleElement()
                    .matches(level -> set.matches(level.config()));
            assertThat(set.matches(Templates.blank(set).config())).isTrue();
        }
    }
}
