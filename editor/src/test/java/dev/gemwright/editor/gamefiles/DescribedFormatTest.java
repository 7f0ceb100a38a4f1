package dev.gemwright.editor.gamefiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemwright.editor.gamefiles.syntax.FileSyntax;
import dev.gemwright.editor.tools.Painting;
import dev.gemwright.editor.tools.settings.Goals;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.XY;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Formats that are found by a survey and described in the dialog. Each file here holds the same level. */
class DescribedFormatTest {
    private static final String SHEET = "moves,17\n1,1,1,1\n1,b,1,1\n1,1,1,1\n0,1,1,1\n";

    @TempDir
    Path folder;

    private Adapter describe(String name, String text, boolean flip) throws IOException {
        Files.writeString(folder.resolve(name), text);
        GridDescription guess =
                GridSurvey.of(GameFiles.in(List.of(folder), any -> true)).guess();
        Map<String, List<GridDescription.Placed>> codes = new LinkedHashMap<>();
        Adapter draft = Examples.script(guess.toAdapter("mine").script().text());
        for (String code : GridDescription.countCodes(draft, GameFiles.in(List.of(folder), any -> true))
                .get(0)
                .keySet()) {
            String piece = code.contains("0") ? "Hole" : code.matches(".*[2bB].*") ? "Crate" : "Dealt";
            codes.put(code, List.of(new GridDescription.Placed(piece, piece.equals("Crate") ? 2 : 0)));
        }
        List<GridDescription.Grid> grids =
                List.of(new GridDescription.Grid(guess.grids().get(0).path(), codes));
        GridDescription description =
                new GridDescription(guess.fixed(), grids, flip, "Classic", guess.fields(), 20, 4, guess.goals());
        Adapter adapter = Examples.script(description.toAdapter("mine").script().text());
        assertThat(GridDescription.of(adapter).orElseThrow())
                .extracting("grids", "flip", "fields", "goals")
                .containsExactly(grids, flip, guess.fields(), guess.goals());
        return adapter;
    }

    /** Reads the level, paints a second crate, and returns the file's text. */
    private String readAndEdit(Adapter adapter, String text) throws IOException {
        OriginalFile file = new OriginalFile(adapter, Examples.bytes(text));
        Level level = adapter.read(file.items().get(0)).level();
        assertThat(level.config().layout()).containsExactly("....", "....", "....", "#...");
        assertThat(Examples.words(level, 1, 1)).isEqualTo("crate 2");
        assertThat(level.config().moveLimit()).isEqualTo(17);
        assertThat(WriteBack.of(adapter, level, "new", 1, null).problems()).isEmpty();
        Json edited = Examples.edited(
                adapter,
                file.items().get(0),
                old -> Painting.paint(
                        old,
                        List.of(new XY(2, 2)),
                        Examples.part(adapter, "Crate").withHp(2)));
        byte[] written = file.with(Lists.replaced(file.items(), 0, edited));
        assertThat(Examples.words(
                        adapter.read(new OriginalFile(adapter, written).items().get(0))
                                .level(),
                        2,
                        2))
                .isEqualTo("crate 2");
        return new String(written, StandardCharsets.UTF_8);
    }

    private static void assertOneCharacterDiffers(String before, String after) {
        assertThat(after).hasSameSizeAs(before);
        assertThat(IntStream.range(0, before.length()).filter(i -> before.charAt(i) != after.charAt(i)))
                .hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'moves': 17, 'map': [[1,1,1,1], [1,2,1,1], [1,1,1,1], [0,1,1,1]]}",
                "{'turns': '17', 'board': {'rows': ['1111', '1b11', '1111', '0111']}}",
                "{'maxMoves': 17, 'map': ['1 1 1 1', '1 b 1 1', '1 1 1 1', '0 1 1 1']}",
                "{'moves': 17, 'width': 4, 'height': 4, 'cells': [1,1,1,1, 1,2,1,1, 1,1,1,1, 0,1,1,1]}",
                "{'moves': 17, 'cols': 4, 'cells': ['c1','c1','c1','c1', 'c1','cb','c1','c1', 'c1','c1','c1','c1', 'c0','c1','c1','c1']}",
                "{'moves': 17, 'w': 4, 'about': 'Sixteen letters!', 'cells': '11111b1111110111'}",
                "{'moves': 17, 'cells': '1,1,1,1;1,2,1,1;1,1,1,1;0,1,1,1'}",
                "{'game': 'x', 'levels': [{'moves': 17, 'map': ['1111', '1b11', '1111', '0111']}, {'moves': 3, 'map': ['111', '111', '111']}]}",
                "[{'moves': 17, 'map': ['1111', '1b11', '1111', '0111']}]"
            })
    void aGridInJsonIsFoundAndWrittenInItsOwnShape(String json) throws IOException {
        String text = json.replace('\'', '"');
        assertOneCharacterDiffers(text, readAndEdit(describe("1.json", text, false), text));
    }

    @Test
    void cellsMayGiveTheirOwnPlacesAndTheBottomRowMayComeFirst() throws IOException {
        String text =
                "{\"moves\": 17, \"width\": 4, \"height\": 4, \"tiles\": [{\"x\": 1, \"y\": 2, \"t\": \"b\"}, {\"x\": 0, \"y\": 0, \"t\": 0}]}";
        assertThat(readAndEdit(describe("1.json", text, true), text))
                .isEqualTo(text.replace("0}]", "0}, {\"x\": 2, \"y\": 1, \"t\": \"b\"}]"));
    }

    static Stream<String> sheets() {
        String grid = SHEET.replace("moves,17\n", "");
        return Stream.of(
                SHEET,
                SHEET.replace(',', ';'),
                SHEET.replace(',', '\t').replace("\n", "\r\n"),
                "\uFEFFsep=;\n" + SHEET.replace(',', ';'),
                "The cave,,,\n,,,\nMoves:,17,,\n,,,\n" + grid + ",,,\n",
                "\n" + SHEET.replace("\n", "\n\n"),
                grid + "\nMOVES,17.0\n",
                "name,moves,colours\nCave,17,4\n" + grid,
                "name,The cave\nmoves,17\nstars,10,20\n" + grid,
                "moves,17\n,A,B,C,D\n11,1,1,1,1\n12,1,b,1,1\n13,1,1,1,1\n14,0,1,1,1\n",
                "moves,17\ncol1,col2,col3,col4\n" + grid,
                ",moves,17,,\n" + grid.replaceAll("(?m)^", ","));
    }

    @ParameterizedTest
    @MethodSource("sheets")
    void aSpreadsheetReadsAlikeHoweverItIsSaved(String text) throws IOException {
        assertOneCharacterDiffers(text, readAndEdit(describe("1.csv", SHEET, false), text));
    }

    @Test
    void aSheetsCodesMayHaveQuotesSpacesAndEitherCase() throws IOException {
        assertThat(readAndEdit(describe("1.csv", SHEET, false), SHEET.replace("1,b,1,1", "\"1\", B ,1.0,1")))
                .contains("\"1\", B ,1.0,1");
    }

    @Test
    void anEmptyCellCanBeACodeUnlessAnEmptyRowMakesTheBoardDoubtful() throws IOException {
        String blank = "moves,17,,\n,,,1\n,b,,\n,,,\n0,,,\n";
        Adapter adapter = describe("1.csv", blank, false);
        assertThat(readAndEdit(adapter, blank)).contains("\n,,b,\n");
        assertThatThrownBy(() -> adapter.read(FileSyntax.CSV.parse(Examples.bytes(blank + ",,,\n"))))
                .hasMessageStartingWith("row 6 is empty");
    }

    @Test
    void goalsAreFoundByNameAndWrittenIntoTheirList() throws IOException {
        String text =
                "{\"moves\": 17, \"map\": [\"1111\", \"1b11\", \"1111\", \"0111\"], \"goals\": [{\"type\": \"crate\", \"n\": 1}, {\"type\": \"red\", \"n\": 9}]}";
        Adapter adapter = describe("1.json", text, false);
        assertThat(Examples.goals(adapter.read(Examples.json(text)).level()))
                .containsExactly("clearTagged:crate 1", "clearColor:0 9");
        Json written =
                Examples.edited(adapter, Examples.json(text), level -> Goals.remove(Goals.setCount(level, 1, 30), 0));
        assertThat(((JsonObject) written).get("goals")).isEqualTo(Examples.json("[{'type': 'red', 'n': 30}]"));
    }

    @Test
    void filesWithNoGridAreSaidToHaveNone() throws IOException {
        Files.writeString(folder.resolve("1.json"), "{\"moves\": 3}");
        assertThatThrownBy(() -> GridSurvey.of(GameFiles.in(List.of(folder), any -> true)))
                .hasMessageStartingWith("1.json: no grid was found");
    }

    @Test
    void aListedGoalThatIsNotDescribedIsReported() throws IOException {
        String text =
                "{'moves': 17, 'map': ['1111', '1b11', '1111', '0111'], 'goals': [{'type': 'box', 'n': 1}, {'type': 'red', 'n': 9}]}";
        Adapter adapter = describe("1.json", text.replace('\'', '"'), false);
        assertThat(adapter.read(Examples.json(text)).unsupported())
                .extracting("what")
                .containsExactly("The goal “box” in goals is unknown, and is left out.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\"10,000\"", "10.000", "10 000", "10000.00"})
    void aSheetsThousandsMayBeGrouped(String score) throws IOException {
        String text = "score," + score + "\n" + SHEET;
        Adapter adapter = describe("1.csv", text, false);
        assertThat(adapter.read(FileSyntax.CSV.parse(Examples.bytes(text)))
                        .level()
                        .config()
                        .goals())
                .containsExactly(GoalDef.score(10_000));
        assertOneCharacterDiffers(text, readAndEdit(adapter, text));
    }
}
