package dev.gemwright.editor.gamefiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemwright.editor.document.pieces.OwnPieces;
import dev.gemwright.editor.document.rules.RuleSets;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.level.Level;
import java.io.IOException;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a script can do, and how its mistakes are told. */
class AdapterTest {
    private static final String FORMAT = """
            registerFormat({
              input: "json", extensions: ["json"], write: () => ({}),
              read(data) {
                BODY
                return { name: String(data.name), config: { moveLimit: 5 }, grid: grid(3, 3, () => ({})) };
              },
            });
            """;

    private static Level run(String body) throws IOException {
        return Examples.script(FORMAT.replace("BODY", body))
                .read(JsonObject.EMPTY)
                .level();
    }

    @Test
    void aScriptReachesNoJavaFileOrNetwork() throws IOException {
        assertThat(
                        run("data.name = ['java', 'Packages', 'JavaImporter', 'getClass', 'load', 'require', 'readFile', 'fetch'].filter((one) => one in globalThis);")
                                .name())
                .isEmpty();
        assertThat(
                        run("try { piece('?'); } catch (e) { data.name = typeof e.rhinoException + typeof e.javaException + typeof data.getClass; }")
                                .name())
                .isEqualTo("undefined".repeat(3));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "while (true) {}",
                "for (;;) { try { for (;;) {} } catch (e) {} }",
                "/(a+)+$/.test('a'.repeat(50) + 'b');"
            })
    void aScriptThatRunsOnIsStoppedAndAfterAFewTimesNoLongerCalled(String body) throws IOException {
        Adapter adapter = new Adapter(
                AdapterSource.ofText("mine", FORMAT.replace("BODY", body)),
                OwnPieces.NONE,
                new RuleSets(null),
                Duration.ZERO);
        for (int i = 0; i < 3; i++) {
            assertThatThrownBy(() -> adapter.read(JsonObject.EMPTY))
                    .hasMessageStartingWith("the adapter was stopped after")
                    .hasMessageContaining("(mine.js");
        }
        assertThatThrownBy(() -> adapter.read(JsonObject.EMPTY)).hasMessageContaining("on other levels");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            throw new Error("no tiles");               | no tiles (mine.js, line 4)
            data.tiles.length;                         | TypeError: Cannot read property "length" from undefined (mine.js, line 4)
            piece("Crat");                             | there is no piece "Crat"; the nearest is "Crate" (mine.js, line 4)
            grid(2, 90, () => ({}));                   | expected a board of 3 to 64 columns and rows, found 2 by 90 (mine.js, line 4)
            let = = 3;                                 | (mine.js, line 4)
            return { grid: [[{}]], config: {} };       | config.cols: expected a whole number from 3 to 64, found 1 (mine.js, in read)
            return { grid: grid(3, 3, () => ({})), config: { moveLimt: 3 } }; | did you mean "moveLimit"? (mine.js, in read)
            data.self = data; return data;             | its result is too large, or contains itself (mine.js)
            (function again() { again(); })();         | the adapter calls itself without end, or needs too much memory (mine.js)
            """)
    void aMistakeNamesItsLine(String body, String message) {
        assertThatThrownBy(() -> run(body)).isInstanceOf(IOException.class).hasMessageEndingWith(message);
    }

    @Test
    void aScriptThatRegistersNothingIsRefused() {
        assertThatThrownBy(() -> Examples.script("const a = 1;")).hasMessage("it never calls registerFormat (mine.js)");
    }

    @Test
    void constWorksInLoopsAndStaysAsItIsInText() throws IOException {
        assertThat(
                        run("data.name = 'it\\'s const x'; for (const n of [1, 2]) { const twice = 2 * n; data.name += twice; }")
                                .name())
                .isEqualTo("it's const x24");
    }

    @Test
    void aProjectsVersionOfAPieceWins() throws IOException {
        OwnPieces own = new OwnPieces(
                Examples.json("[{'name': 'Box', 'block': {'kind': 'blocker', 'tags': ['crate'], 'hp': 7}}]"));
        String script = "definePiece('Crate', piece('Crate', { hp: 2 }));\n"
                + FORMAT.replace("BODY", "data.name = piece('Crate').block.hp;");
        assertThat(Examples.script(script).read(JsonObject.EMPTY).level().name())
                .isEqualTo("2");
        assertThat(new Adapter(AdapterSource.ofText("mine", script), own, new RuleSets(null))
                        .read(JsonObject.EMPTY)
                        .level()
                        .name())
                .isEqualTo("7");
    }
}
