package dev.gemwright.editor.cli;

import static dev.gemwright.editor.cli.CommandCall.LEVEL;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.document.Target;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class TuneCommandTest {
    private static final String AIMED = CommandCall.withTarget("{\"winPercent\": 85, \"tolerance\": 20}");

    @TempDir
    Path folder;

    @Test
    void onlyPrintsUnlessToldToWrite() throws IOException {
        Path file = CommandCall.level(folder, "a", AIMED);
        CommandCall call = CommandCall.of("tune", file, "--games", 100);
        assertThat(call.exit()).isZero();
        assertThat(call.out()).contains("(was 10)", "100 fresh seeds", "65-100%: on target");
        assertThat(file).hasContent(AIMED);
    }

    @Test
    void writesTheLimitAndOnRequestTheStarsAndNothingElse() throws IOException {
        Path file = CommandCall.level(folder, "a", AIMED);
        Level before = LevelFormat.read(file);
        JsonNode found = CommandCall.of("tune", file, "--games", 100, "--write", "--json")
                .json()
                .get(0);
        int limit = found.get("moveLimit").asInt();
        assertThat(limit).isGreaterThan(10);
        assertThat(found.get("written").asBoolean()).isTrue();
        assertThat(LevelFormat.read(file))
                .isEqualTo(before.toBuilder()
                        .config(before.config().toBuilder().moveLimit(limit).build())
                        .build());
        JsonNode again = CommandCall.of("simulate", file, "--games", 100, "--seed", found.get("seed"), "--json")
                .json();
        assertThat(again.at("/0/wins")).isEqualTo(found.get("wins"));

        assertThat(CommandCall.of("tune", file, "--games", 100, "--write", "--stars")
                        .out())
                .contains("for each move left (was none)");
        assertThat(LevelFormat.read(file).config().winBonus().pointsPerMove())
                .isPositive()
                .isEqualTo(found.get("pointsPerMoveLeft").asInt());
        assertThat(LevelFormat.read(file).stars())
                .hasSize(3)
                .isEqualTo(
                        found.get("stars").valueStream().map(JsonNode::asLong).toList());
        assertThat(CommandCall.of("tune", file, "--games", 100, "--write", "--stars")
                        .out())
                .contains("nothing to change");
    }

    @Test
    void theOptionBeatsTheLevelsTarget() throws IOException {
        Path file = CommandCall.level(folder, "a", AIMED);
        JsonNode found = CommandCall.of("tune", file, "--games", 100, "--target", "20%", "--json")
                .json()
                .get(0);
        assertThat(found.get("target").asDouble()).isEqualTo(0.2);
        assertThat(found.get("moveLimit").asInt()).isLessThan(10);
        assertThat(CommandCall.of("tune", file, "--target", "0.6").exit()).isEqualTo(2);
    }

    @Test
    void theOptionIsStoredWithTheLimitThatFitsIt() throws IOException {
        Path aimed = CommandCall.level(folder, "a", AIMED);
        Path aimless = CommandCall.level(folder, "b", LEVEL);
        assertThat(CommandCall.of("tune", folder, "--games", 200, "--target", 50, "--write")
                        .exit())
                .isZero();
        assertThat(Target.of(LevelFormat.read(aimed))).contains(new Target(50, 20));
        assertThat(Target.of(LevelFormat.read(aimless))).contains(new Target(50));
    }

    @Test
    void aCommentIsDroppedOnlyOnRequest() throws IOException {
        Path file = CommandCall.level(folder, "a", "// mine\n" + AIMED);
        CommandCall refused = CommandCall.of("tune", file, "--games", 100, "--write");
        assertThat(refused.exit()).isEqualTo(1);
        assertThat(refused.err()).contains("a.level.json:1: not written", "--drop-comments");
        assertThat(file).hasContent("// mine\n" + AIMED);
        assertThat(CommandCall.of("tune", file, "--games", 100, "--write", "--drop-comments")
                        .exit())
                .isZero();
        assertThat(file).content().doesNotContain("mine");
    }

    @Test
    void aLevelThatCannotBeTunedIsLeftAloneAndTheRestAreDone() throws IOException {
        String hopeless = AIMED.replace("\"color\": 0", "\"color\": 9");
        Path file = CommandCall.level(folder, "a", hopeless);
        CommandCall.level(folder, "b", LEVEL);
        CommandCall.level(folder, "c", AIMED);
        CommandCall call = CommandCall.of("tune", folder, "--games", 30, "--bot", "greedy", "--write", "--json");
        assertThat(call.exit()).isEqualTo(1);
        assertThat(call.err()).contains("no move limit up to 500 reaches", "b.level.json: it has no target");
        assertThat(call.json()).map(entry -> entry.get("written").asBoolean()).containsExactly(false, false, true);
        assertThat(file).hasContent(hopeless);
    }

    @Test
    void anEditMadeMeanwhileIsKept() throws IOException {
        Path file = CommandCall.level(folder, "a", AIMED);
        String edited = AIMED.replace("\"colors\": 5", "\"colors\": 4");
        StringWriter editsOnFirstLine = new StringWriter() {
            @Override
            public void write(String text, int from, int length) {
                try {
                    Files.writeString(file, edited);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
        };
        StringWriter err = new StringWriter();
        String[] args = CommandCall.words("tune", file, "--games", 100, "--write");
        assertThat(Gemwright.execute(args, new PrintWriter(editsOnFirstLine), new PrintWriter(err), unused -> {}))
                .isEqualTo(1);
        assertThat(err.toString()).contains("changed while the bot played");
        assertThat(file).hasContent(edited);
    }
}
