package dev.gemwright.editor.document;

import static dev.gemwright.editor.document.Target.Verdict.ON_TARGET;
import static dev.gemwright.editor.document.Target.Verdict.TOO_EASY;
import static dev.gemwright.editor.document.Target.Verdict.TOO_HARD;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.sim.Rate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TargetTest {
    private static final Level PLAIN =
            Level.builder(BoardConfig.builder(5, 5).build()).build();

    @Test
    void isKeptInTheDesignAndRemovedWithoutATrace() {
        Level aimed = new Target(60, 5).applyTo(PLAIN);
        assertThat(Target.of(aimed)).contains(new Target(60, 5));
        assertThat(LevelFormat.write(new Target(40).applyTo(aimed))).contains("\"target\": {\"winPercent\": 40}");
        assertThat(Target.remove(aimed)).isEqualTo(PLAIN);
        assertThat(Target.of(PLAIN)).isEmpty();
        assertThat(Target.fault(PLAIN)).isEmpty();
    }

    @Test
    void oneThatCannotBeReadIsNoneAndSaysWhy() {
        Level odd = PLAIN.toBuilder()
                .design(JsonObject.EMPTY.with("target", Json.of(60)))
                .build();
        assertThat(Target.of(odd)).isEmpty();
        assertThat(Target.fault(odd)).contains("design.target: expected an object, found 60");
    }

    @Test
    void bothEndsOfEveryRangeAreOnTarget() {
        for (int percent = 11; percent < 90; percent++) {
            Target target = new Target(percent);
            int wins = 10 * percent;
            assertThat(Stream.of(-101, -100, 100, 101).map(off -> target.verdict(new Rate(wins + off, 1000))))
                    .containsExactly(TOO_HARD, ON_TARGET, ON_TARGET, TOO_EASY);
        }
    }
}
