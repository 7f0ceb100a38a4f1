package dev.gemwright.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.app.files.Templates;
import dev.gemwright.editor.document.LevelFile;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.editor.document.rules.RuleSets;
import dev.gemwright.editor.tools.LevelSettings;
import dev.gemwright.editor.tools.Painting;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.XY;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class GenerateCommandTest {
    @TempDir
    Path folder;

    @Test
    void itDraftsLevelsLikeTheModelAndOverwritesNothing() throws IOException {
        Level model = Painting.paint(
                LevelSettings.resize(Templates.blank(RuleSets.BUILT_IN.get(2)), 7, 6),
                List.of(new XY(3, 3)),
                PieceCatalogue.BUILT_IN.piece("vase").part());
        Path like = CommandCall.level(folder, "model", LevelFormat.write(model));
        Path out = Files.createDirectory(folder.resolve("out"));
        Path taken = Files.writeString(out.resolve("draft-1.level.json"), "mine");
        JsonNode drafts = CommandCall.of(
                        "generate",
                        "--like",
                        like,
                        "--target",
                        "60%",
                        "--count",
                        2,
                        "--moves",
                        "6-20",
                        "--out",
                        out,
                        "--json")
                .json();
        assertThat(taken).hasContent("mine");
        assertThat(drafts).hasSize(2).allSatisfy(draft -> {
            Level level = LevelFile.read(Path.of(draft.get("file").asString()));
            assertThat(draft.get("winRate").asDouble()).isBetween(0.55, 0.65);
            assertThat(level.config().cols()).isEqualTo(7);
            assertThat(RuleSets.BUILT_IN.get(2).matches(level.config())).isTrue();
            assertThat(PieceCatalogue.partsOf(level).map(Part::kind)).containsOnly("vase");
        });
    }

    @ParameterizedTest
    @CsvSource({
        "--size,4x4,expected 5 to 16",
        "--pieces,crat,the nearest name is \"Crate\"",
        "--pieces,portal,cannot place Portal",
        "--moves,few,expected MIN-MAX",
        "--goals,fun,nothing is called",
        "--symmetry,round,nothing is called"
    })
    void aWrongChoiceIsNamed(String option, String value, String message) {
        CommandCall call =
                CommandCall.of("generate", "--target", 50, "--count", 1, "--out", folder.resolve("out"), option, value);
        assertThat(call.exit()).isEqualTo(2);
        assertThat(call.err()).contains(option, message);
    }

    @Test
    void aBriefThatCannotBeMetWritesNothing() {
        CommandCall call = CommandCall.of(
                "generate",
                "--target",
                90,
                "--count",
                3,
                "--moves",
                1,
                "--size",
                "6x6",
                "--out",
                folder.resolve("out"));
        assertThat(call.exit()).isEqualTo(1);
        assertThat(call.err()).contains("no level was drafted", "too hard");
        assertThat(folder.resolve("out")).doesNotExist();
    }
}
