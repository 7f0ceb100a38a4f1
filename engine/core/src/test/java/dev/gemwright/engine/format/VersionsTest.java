package dev.gemwright.engine.format;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.format.mapping.LevelText;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.WinBonus;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;

class VersionsTest {
    private static Loaded<Level> read(int version, String rules) throws FormatException {
        String text = "{'format': 'gemwright-level', 'version': " + version
                + ", 'config': {'cols': 3, 'rows': 3}, 'rules': " + rules + "}";
        return LevelFormat.parse(text.replace('\'', '"').getBytes(StandardCharsets.UTF_8), "file");
    }

    private static Level withBonus(Level level, WinBonus bonus) {
        return level.toBuilder()
                .config(level.config().toBuilder().winBonus(bonus).build())
                .build();
    }

    @Test
    void aLevelHasTheLowestVersionThatHoldsIt() throws FormatException {
        Level level = read(2, "{'winBonus': {'pointsPerMove': 50}}").value();

        assertThat(level.config().winBonus()).isEqualTo(WinBonus.points(50));
        assertThat(List.of(LevelFormat.write(level), LevelText.exported(level)))
                .allMatch(text -> text.contains("\"version\": 2"));
        Level plain = withBonus(level, WinBonus.NONE);
        assertThat(LevelFormat.write(plain) + LevelText.exported(plain)).doesNotContain("\"version\": 2", "winBonus");
    }

    @Test
    void aLaterKeyInAnOlderFileIsKeptAndHasNoEffect() throws FormatException {
        Loaded<Level> loaded = read(1, "{'winBonus': 'ours'}");

        assertThat(loaded.value().config().winBonus()).isEqualTo(WinBonus.NONE);
        assertThat(loaded.warnings())
                .map(FormatWarning::reason)
                .containsExactly("unknown key in version 1; to use it, set \"version\" to 2");
        assertThat(LevelFormat.write(loaded.value())).contains("\"version\": 1", "\"winBonus\": \"ours\"");
        assertThat(LevelFormat.write(withBonus(loaded.value(), WinBonus.points(5))))
                .contains("\"winBonus\": {\"pointsPerMove\": 5}", "\"winBonus_v1\": \"ours\"");
    }
}
