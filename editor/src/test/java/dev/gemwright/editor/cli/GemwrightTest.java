package dev.gemwright.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.art.builtin.GemColor;
import dev.gemwright.engine.check.analysis.ColorNames;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GemwrightTest {
    @TempDir
    Path folder;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();
    private final List<List<Path>> opened = new ArrayList<>();

    private int run(String... args) {
        return Gemwright.execute(args, new PrintWriter(out), new PrintWriter(err), opened::add);
    }

    @Test
    void opensTheStudioAloneOrWithAPath() {
        assertThat(run()).isZero();
        assertThat(run(folder.toString())).isZero();
        assertThat(opened).containsExactly(List.of(), List.of(folder));
    }

    @Test
    void anUnexpectedErrorIsOneLineThatNamesTheLog() {
        Path log = folder.resolve("gemwright.log");
        List<Throwable> logged = new ArrayList<>();
        List<Consumer<List<Path>>> studios = List.of(
                paths -> {},
                paths -> {
                    throw new IllegalStateException("odd\nand long");
                },
                paths -> {
                    throw new StackOverflowError();
                });
        assertThat(studios)
                .map(studio ->
                        Gemwright.execute(new String[0], new PrintWriter(out), new PrintWriter(err), studio, e -> {
                            logged.add(e);
                            return Optional.of(log);
                        }))
                .containsExactly(0, 70, 70);
        assertThat(logged).hasExactlyElementsOfTypes(IllegalStateException.class, StackOverflowError.class);
        assertThat(err.toString().lines()).hasSize(2).allMatch(line -> line.endsWith("; the details are in " + log));
    }

    @Test
    void helpLeavesTheStudioShut() {
        assertThat(run("--help")).isZero();
        assertThat(run("play", "--help")).isZero();
        assertThat(out.toString()).contains("Exit codes", "--replay");
        assertThat(opened).isEmpty();
    }

    @Test
    void suggestsTheCommandThatWasMeant() {
        assertThat(run("paly", "a.json")).isEqualTo(2);
        assertThat(run("paly", "a.json", "--json")).isEqualTo(2);
        assertThat(err.toString().lines())
                .filteredOn(line -> line.endsWith("did you mean \"play\"?"))
                .hasSize(2);
    }

    @Test
    void aWrongCallExitsWithTwo() {
        assertThat(run("play")).isEqualTo(2);
        assertThat(run("play", folder.toString())).isEqualTo(2);
        assertThat(run("play", folder.resolve("none").toString())).isEqualTo(2);
        assertThat(run("play", "a.json", "--seed", "-1")).isEqualTo(2);
        assertThat(err.toString()).contains("LEVEL", "found a folder", "no such file", "--seed: expected");
    }

    @Test
    void anOptionThatWouldDoNothingIsAWrongCall() throws IOException {
        Path file = CommandCall.level(folder, "a", CommandCall.LEVEL);
        assertThat(CommandCall.of("tune", file, "--stars")).isEqualTo(wrongCall("--stars goes only with --write"));
        assertThat(CommandCall.of("tune", file, "--drop-comments"))
                .isEqualTo(wrongCall("--drop-comments goes only with --write"));
        assertThat(CommandCall.of("simulate", file, "--force")).isEqualTo(wrongCall("--force goes only with --html"));
    }

    private static CommandCall wrongCall(String message) {
        return new CommandCall(2, "", "gemwright: " + message + System.lineSeparator());
    }

    @Test
    void coloursGoByTheNamesThatTheStudioShows() throws IOException {
        for (GemColor color : GemColor.values()) {
            assertThat(ColorNames.of(color.ordinal())).isEqualToIgnoringCase(color.name());
        }
        Path file = CommandCall.level(folder, "a", CommandCall.LEVEL.replace("\"color\": 0", "\"color\": 7"));
        assertThat(CommandCall.of("validate", file).out()).contains("A goal asks for 19 pink blocks");
        assertThat(CommandCall.of("play", file).out()).contains("clearColor:7 (pink), 0 of 19");
    }

    @Test
    void aRefusedLevelExitsWithOneAndOneLine() throws IOException {
        Path file = Files.writeString(folder.resolve("a.level.json"), "{\n\"format\": 3}");
        assertThat(run("play", file.toString(), "--json")).isEqualTo(1);
        assertThat(err.toString().lines())
                .containsExactly("gemwright: " + file + ":2: format: expected \"gemwright-level\", found 3");
        assertThat(out.toString()).isEmpty();
    }

    @Test
    void anArgumentThatTheLocaleGarbledGetsItsCause() {
        assertThat(run("validate", "h\uFFFD\uFFFDhle.level.json")).isEqualTo(2);
        assertThat(err.toString())
                .contains("locale cannot spell", "LC_ALL=C.UTF-8")
                .hasLineCount(1);
    }
}
