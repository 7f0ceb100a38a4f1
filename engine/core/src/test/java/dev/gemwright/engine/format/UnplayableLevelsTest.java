package dev.gemwright.engine.format;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.check.LevelChecks;
import dev.gemwright.engine.check.Problem;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardException;
import java.util.List;
import org.junit.jupiter.api.Test;

class UnplayableLevelsTest {
    @Test
    void whateverAFileCanHoldIsCheckedAndARefusedBoardIsAnError() {
        for (int seed = 0; seed < Integer.getInteger("checks.levels", 200); seed++) {
            Level level = new RandomLevels(seed).level();
            List<Problem> problems = LevelChecks.run(level);
            try {
                level.createBoard();
            } catch (BoardException e) {
                assertThat(problems).as("level %d: %s", seed, e.getMessage()).anyMatch(Problem::isError);
            }
        }
    }
}
