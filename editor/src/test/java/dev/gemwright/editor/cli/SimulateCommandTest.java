package dev.gemwright.editor.cli;

import static dev.gemwright.editor.cli.CommandCall.LEVEL;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.sim.Bot;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class SimulateCommandTest {
    @TempDir
    Path folder;

    private Path level(String stem, String text) throws IOException {
        return CommandCall.level(folder, stem, text);
    }

    @ParameterizedTest
    @EnumSource
    void playShowsTheVeryGamesThatWereSimulated(Bot bot) throws IOException {
        for (String text : List.of(LEVEL, LEVEL.replace("\"seed\": 7", "\"autoTick\": false"))) {
            Path file = level("a", text);
            JsonNode batch = CommandCall.of(
                            "simulate", file, "--bot", bot, "--games", 3, "--seed", 40, "--horizon", 0, "--json")
                    .json()
                    .get(0);
            long score = 0;
            long moves = 0;
            long wins = 0;
            for (int seed = 40; seed < 43; seed++) {
                JsonNode end = CommandCall.of("play", file, "--bot", bot, "--seed", seed, "--json")
                        .json()
                        .get("end");
                score += end.get("score").asLong();
                moves += end.get("moveCount").asLong();
                wins += end.get("outcome").asString().equals("won") ? 1 : 0;
            }
            assertThat(batch.get("meanScore").asDouble()).isEqualTo(score / 3.0);
            assertThat(batch.get("moves").asLong()).isEqualTo(moves);
            assertThat(batch.get("wins").asLong()).isEqualTo(wins);
        }
    }

    @Test
    void aBotPlaysOnFromAReplay() throws IOException {
        Path file = level("a", LEVEL);
        JsonNode opening = CommandCall.of("play", file, "--bot", "random", "--max-moves", 2, "--json")
                .json()
                .get("moves");
        Path replay = Files.writeString(folder.resolve("r.json"), "{\"moves\": " + opening + "}");
        JsonNode game = CommandCall.of("play", file, "--replay", replay, "--bot", "greedy", "--json")
                .json();
        assertThat(game.get("moves")).startsWith(opening.get(0), opening.get(1)).hasSizeGreaterThan(2);
        assertThat(game.get("results")).allMatch(result -> result.get("valid").asBoolean());
        assertThat(game.at("/end/outcome").asString()).isNotEqualTo("playing");
    }

    @Test
    void theJsonIsTheSameOnAnyThreadsAndItsKeysAreInTheManual() throws IOException {
        Path file = level("a", CommandCall.withTarget("{\"winPercent\": 50}"));
        ObjectNode one = (ObjectNode) CommandCall.of("simulate", file, "--games", 60, "--threads", 1, "--json")
                .json()
                .get(0);
        ObjectNode three = (ObjectNode) CommandCall.of("simulate", file, "--games", 60, "--threads", 3, "--json")
                .json()
                .get(0);
        assertThat(one.propertyNames())
                .containsExactly(
                        ("file name bot seed moveLimit horizon games wins winRate winRateLow winRateHigh target"
                                        + " targetLow targetHigh verdict attemptsPerWin nearMisses meanMovesLeft meanScore shuffles"
                                        + " gamesWithShuffle losses goals moves blocksCleared seconds winsByLimit")
                                .split(" "));
        assertThat(Files.readString(Path.of("../docs/command-line.md")))
                .contains(
                        one.propertyNames().stream().map(key -> "`" + key + "`").toList());
        assertThat(one.without("seconds").toString())
                .isEqualTo(three.without("seconds").toString());
        int wins = one.get("wins").asInt();
        assertThat(one.get("winsByLimit")).hasSize(21);
        assertThat(one.at("/winsByLimit/10").asInt()).isEqualTo(wins);
        assertThat(one.at("/winsByLimit/12").asInt())
                .isEqualTo(wins + one.get("nearMisses").asInt());
        assertThat(one.at("/losses/outOfMoves").asInt()).isEqualTo(60 - wins);
        assertThat(one.at("/goals/0/gamesUnmet").asInt()).isEqualTo(60 - wins);
    }

    @Test
    void aBadLevelDoesNotStopTheBatch() throws IOException {
        level("a", "{");
        level(
                "b",
                LEVEL.replace(
                        "\"cols\": 6, \"rows\": 6",
                        "\"cols\": 3, \"rows\": 3, \"layout\": [\".#.\", \"###\", \".#.\"]"));
        level("c", LEVEL);
        CommandCall table = CommandCall.of("simulate", folder, "--games", 5);
        assertThat(table.exit()).isEqualTo(1);
        assertThat(table.err().lines())
                .hasSize(2)
                .last()
                .asString()
                .contains("b.level.json", "seed 7,", "no legal move");
        assertThat(table.out().lines())
                .hasSize(3)
                .last()
                .isEqualTo("3 levels, 5 games each by the casual bot: 2 failed.");
        assertThat(CommandCall.of("simulate", folder, "--games", 5, "--json").json())
                .map(entry -> entry.has("error"))
                .containsExactly(true, true, false);
    }

    @Test
    void checkFailsOnAMissAndOnATargetThatCannotBeRead() throws IOException {
        Path fine = level("fine", CommandCall.withTarget("{\"winPercent\": 50, \"tolerance\": 50}"));
        Path easy = level("easy", CommandCall.withTarget("{\"winPercent\": 1, \"tolerance\": 0}"));
        Path slip = level("slip", CommandCall.withTarget("{\"winPercent\": 0.6}"));
        assertThat(CommandCall.of("simulate", folder, "--games", 20).exit()).isZero();
        assertThat(CommandCall.of("simulate", fine, level("none", LEVEL), "--games", 20, "--check")
                        .exit())
                .isZero();
        CommandCall missed = CommandCall.of("simulate", easy, "--games", 20, "--check");
        assertThat(missed.exit()).isEqualTo(1);
        assertThat(missed.err()).contains("easy.level.json: too easy");
        CommandCall unread = CommandCall.of("simulate", slip, "--games", 20, "--check");
        assertThat(unread.exit()).isEqualTo(1);
        assertThat(unread.err()).contains("design.target.winPercent: expected a whole number from 1 to 100");
    }

    @Test
    void inCsvANameStaysText() throws IOException {
        level("a", LEVEL.replace("Cave", "=1+1,\\\"x\\\";@y\\né"));
        level("b", LEVEL.replace("Cave", " -2"));
        String[] rows =
                CommandCall.of("simulate", folder, "--games", 4, "--csv").out().split("\r\n", 0);
        assertThat(rows).hasSize(3);
        assertThat(rows[0]).startsWith("file,name,bot,seed,moveLimit,horizon,games,");
        assertThat(rows[1]).contains(",\"'=1+1,\"\"x\"\";'@y\né\",\"casual\",7,10,20,4,");
        assertThat(rows[2]).contains(",\"' -2\",");
        assertThat(rows[2].split(",", -1)).hasSameSizeAs(rows[0].split(",", -1));
    }

    @Test
    void thePageStandsAloneAndANameStaysText() throws IOException {
        level("a", CommandCall.withTarget("{\"winPercent\": 50}").replace("Cave", "</script><b>x {{rows}} $1"));
        level("b", "{\"<b>\": 1, \"<b>\": 2}");
        level(
                "c",
                "{\"format\": \"gemwright-level\", \"version\": 1, \"config\": {\"cols\": 5, \"rows\": 5, \"moveLimit\": 0}}");
        Path page = folder.resolve("report.html");
        assertThat(CommandCall.of("simulate", folder, "--games", 10, "--html", page)
                        .exit())
                .isEqualTo(1);
        String html = Files.readString(page);
        assertThat(html)
                .contains("&#60;/script&#62;&#60;b&#62;x {{rows}} $1", "b.level.json", "id=\"level-3\"")
                .doesNotContain("<b>", "NaN", "Infinity")
                // Its own, which sorts the table.
                .containsOnlyOnce("<script>")
                .containsOnlyOnce("</script>");
        assertThat(Pattern.compile("(?:src|href)=\"([^\"]*)").matcher(html).results())
                .isNotEmpty()
                .allMatch(link -> link.group(1).matches("(#|data:).*"));

        CommandCall.of("simulate", folder, "--games", 10, "--html", page);
        assertThat(page).hasContent(html);
    }

    @Test
    void thePageReplacesNoOtherFileUnlessForced() throws IOException {
        Path file = level("a", LEVEL);
        Path page = Files.writeString(folder.resolve("index.html"), "mine");
        assertThat(CommandCall.of("simulate", file, "--games", 2, "--html", page)
                        .err())
                .contains("--force");
        assertThat(page).hasContent("mine");
        assertThat(CommandCall.of("simulate", file, "--html", file, "--force").exit())
                .isEqualTo(2);
        assertThat(CommandCall.of("simulate", file, "--games", 2, "--html", page, "--force")
                        .exit())
                .isZero();
        assertThat(page).content().contains("Difficulty curve");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--games=0",
                "--threads=0",
                "--seed=-1",
                "--horizon=-1",
                "--bot=best",
                "--csv",
                "--html=none/a.html"
            })
    void aWrongCallExitsWithTwo(String option) throws IOException {
        CommandCall call = CommandCall.of("simulate", level("a", LEVEL), "--json", option);
        assertThat(call.exit()).isEqualTo(2);
        assertThat(call.err()).contains(option.replaceAll("=.*", ""));
        assertThat(call.out()).isEmpty();
    }

    @Test
    @Timeout(60)
    void aTerminalSeesProgressAndStoppingLeavesNothingHalfDone() throws IOException {
        Thread command = Thread.currentThread();
        StringWriter screen = new StringWriter() {
            @Override
            public void write(String text, int from, int length) {
                boolean first = getBuffer().isEmpty();
                super.write(text, from, length);
                if (first) {
                    command.interrupt();
                }
            }
        };
        StringWriter out = new StringWriter();
        Path page = folder.resolve("report.html");
        String[] args =
                CommandCall.words("simulate", level("a", LEVEL), "--games", 1_000_000_000, "--json", "--html", page);
        assertThat(Gemwright.execute(args, new PrintWriter(out), new Terminal(screen), unused -> {}))
                .isEqualTo(130);
        assertThat(screen.toString())
                .matches("(\rLevel 1 of 1: [\\d,]+ of 1,000,000,000 games *)+\r +\rgemwright: stopped\\R");
        assertThat(out.toString()).isEmpty();
        assertThat(page).doesNotExist();
    }

    @Test
    void thePageCallsAFuseWhatTheStudioDoes() throws IOException {
        Path file = level(
                "a",
                LEVEL.replace(
                        "\"config\"", "\"cells\": [{\"x\": 0, \"y\": 5, \"block\": {\"bombTimer\": 2}}], \"config\""));
        Path page = folder.resolve("report.html");

        CommandCall.of("simulate", file, "--games", 10, "--html", page);

        assertThat(page).content(UTF_8).contains("A fuse ran out").doesNotContain("bomb");
    }
}
