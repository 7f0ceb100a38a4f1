package dev.gemwright.editor.gamefiles;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.tools.Painting;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.tree.JsonPrinter;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The manual's worked example. */
class JuicyMatchTest {
    private static Json data(int index) throws IOException {
        Adapter adapter = Examples.adapter("juicy-match");
        return adapter.levelsIn(
                        adapter.syntax().parse(Files.readAllBytes(Examples.FOLDER.resolve("juicy-match/levels.xml"))))
                .get(index);
    }

    private static Level level(int index) throws IOException {
        return Examples.adapter("juicy-match").read(data(index)).level();
    }

    private static List<String> row(Level level, int y) {
        return IntStream.range(0, 6).mapToObj(x -> Examples.words(level, x, y)).toList();
    }

    @Test
    void everyTile() throws IOException {
        Level level = level(0);
        assertThat(row(level, 0)).containsExactly("colour 0", "colour 1", "colour 2", "colour 3", "ingredient", "");
        assertThat(row(level, 2)).containsExactly("rowClear", "colClear", "blast", "colorClear", "", "");
        assertThat(row(level, 3)).containsExactly("egg", "vase 2", "crate", "crate 2", "crate 3", "empty");
        assertThat(row(level, 4)).containsExactly("pie", "", "hole", "pie 4", "", "conduit");
        assertThat(row(level, 5)).endsWith("exit", "exit");
        assertThat(Examples.goals(level))
                .containsExactly(
                        "clearColor:0 5",
                        "clearColor:1 6",
                        "clearColor:2 7",
                        "clearTagged:egg 1",
                        "clearTagged:vase 1",
                        "clearTagged:crate 3",
                        "clearTagged:pie 2",
                        "ingredients 1");
    }

    @Test
    void everyOtherPlane() throws IOException {
        Level level = level(1);
        assertThat(row(level, 0))
                .containsExactly(
                        "layer honey, cannon",
                        "layer honey, cannon",
                        "layer ice, cannon",
                        "layer ice 2, cannon",
                        "",
                        "overlay lock");
        assertThat(Examples.words(level, 4, 2)).isEqualTo("layer sand 2");
        assertThat(level.cells())
                .map(PlacedCell::item)
                .filteredOn(Objects::nonNull)
                .map(item -> item.width() + "x" + item.height())
                .containsExactly("1x3", "2x2", "3x1", "3x3");
        assertThat(Examples.goals(level))
                .containsExactly(
                        "clearLayer:ice 2", "clearOverlay:lock 1", "coverCells:honey 34", "uncoverItems:shell 4");
        assertThat(level.config().drops())
                .map(rule -> rule.name() + rule.blocks().size() + " " + rule.everyBlocks() + " " + rule.firstAfter())
                .containsExactly("R1 12 3", "C1 12 3", "E1 12 3", "M2 12 3");
    }

    @Test
    void theRules() throws IOException {
        BoardConfig config = level(1).config();
        assertThat(config.spawnWeights()).containsExactly(93.0, 93.0, 93.0, 93.0, 28.0);
        assertThat(config.tapActivatesSpecials()).isFalse();
        assertThat(config.winBonus().specials()).isNotEmpty();
    }

    @Test
    void aLayerKeepsTheLetterThatDrawsItsEdge() throws IOException {
        Adapter adapter = Examples.adapter("juicy-match");
        Json written = Examples.edited(
                adapter,
                data(1),
                level -> Painting.paint(
                        level,
                        List.of(new XY(2, 0)),
                        Examples.part(adapter, "Frost").withHp(2)));
        assertThat(Examples.differences(data(1), written)).containsExactly("/children/8/text");
        assertThat(JsonPrinter.compact(written)).contains("\"eeQQee");
    }
}
