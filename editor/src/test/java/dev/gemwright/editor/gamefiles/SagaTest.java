package dev.gemwright.editor.gamefiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemwright.editor.document.parts.BlockPart;
import dev.gemwright.editor.document.parts.PieceParts;
import dev.gemwright.editor.document.parts.PortalPart;
import dev.gemwright.editor.tools.Painting;
import dev.gemwright.editor.tools.settings.Goals;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.check.LevelChecks;
import dev.gemwright.engine.check.Problem;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Cannon;
import dev.gemwright.engine.model.DropRule;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.Reaction;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.tree.JsonPrinter;
import dev.gemwright.engine.tree.Node;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SagaTest {
    private static Adapter saga;

    @BeforeAll
    static void load() throws IOException {
        saga = Examples.adapter("saga");
    }

    /** A level of 3 by 4 whose top row spawns. The first of these cells is at 1,1, and any others follow it. */
    private static JsonObject data(String keys, String... cells) throws IOException {
        List<String> all = new ArrayList<>(Collections.nCopies(12, "002"));
        IntStream.range(0, 3).forEach(x -> all.set(x, "002005"));
        IntStream.range(0, cells.length).forEach(i -> all.set(4 + i, cells[i]));
        JsonObject base = (JsonObject)
                Examples.json(
                        "{'numberOfColours': 5, 'scoreTargets': [100, 200, 300], 'gameModeName': 'Classic moves', 'moveLimit': 20}");
        Map<String, Json> members = new LinkedHashMap<>(base.members());
        members.putAll(((JsonObject) Examples.json("{" + keys + "}")).members());
        members.put(
                "tileMap",
                Json.of(IntStream.range(0, 4)
                        .mapToObj(y -> Json.of(Lists.mapped(all.subList(3 * y, 3 * y + 3), Json::of)))
                        .toList()));
        return Json.of(members);
    }

    private static Level level(String keys, String... cells) throws IOException {
        return saga.read(data(keys, cells)).level();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            000 | hole
            001 | empty
            002 | ''
            003 | empty, layer jelly
            004002 | layer jelly 2
            002005 | spawner
            006 | crate
            006007 | crate
            002008 | overlay ice
            006009 | mould
            002010 | exit
            002011012013 | ''
            017 | coil
            006019 | crate
            006020 | crate 2
            021006 | crate 3
            006022 | crate 4
            006023008004 | overlay ice, crate 5, layer jelly 2
            006024 | mould-well
            025047 | overlay cage, blast
            032 | surprise
            033 | chameleon
            002038 | overlay chest
            002039 | overlay chest 2
            002040 | overlay chest 3
            002041 | overlay chest 4
            042006020 | overlay chest 5, crate 2
            044 | colorClear
            045 | rowClear
            046057 | colClear of 1
            048 | ingredient
            049 | seeker
            050 | clock
            051 | key
            052 | gift
            006054 | kernel 3
            002055 | colour 0
            002056 | colour 3
            002057 | colour 1
            002058 | colour 2
            002059 | colour 5
            060 | colour 4
            061 | saucer
            006062 | mixer 5
            066 | jar
            """)
    void aCodeIsItsPiece(String codes, String expected) throws IOException {
        Adapter.Read read = saga.read(data("'evilSpawnerElements': [2]", codes));
        assertThat(Examples.words(read.level(), 1, 1)).isEqualTo(expected);
        assertThat(read.unsupported()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"036", "043", "002053", "002099", "035"})
    void whatIsNotPlayedIsListedAndSurvivesAnEditOfItsCell(String codes) throws IOException {
        Json data = data("", codes);
        Adapter.Read read = saga.read(data);
        assertThat(read.unsupported())
                .singleElement()
                .satisfies(one -> assertThat(one.cellsIn(read.level())).containsExactly(new XY(1, 1)));
        Json written = Examples.edited(
                saga, data, level -> Painting.paint(level, List.of(new XY(1, 1)), Examples.part(saga, "Jelly")));
        assertThat(cell(written, 1, 1)).contains(codes).contains("003");
    }

    @Test
    void fourQuartersAreOneCakeAndFixedBlockersShieldTheirJelly() throws IOException {
        Level level = level("", "035003", "035", "002", "035", "035");
        assertThat(Examples.words(level, 1, 1)).isEqualTo("big-cake 8, layer jelly");
        assertThat(Examples.words(level, 2, 2)).isEmpty();
        Board board = level("", "006020003").createBoard();
        board.applyAction(new Action.Hammer(new XY(1, 1)));
        assertThat(board.cell(1, 1).layers()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            028 | licorice | coil
            029 | pepperCandy | dealt
            030 | mulockCandy | key
            031 | mysteryCandy | surprise
            067 | chameleonCandy | chameleon
            068 | luckyCandy | gift
            069 | timeCandy | clock
            071 | stripedCandy | rowClear
            072 | wrappedCandy | blast
            """)
    void aCannonDropsItsPieceAtThePaceOfItsSettings(String code, String name, String kind) throws IOException {
        String keys = "'" + name + "Spawn': 3, '" + name + "Max': 2";
        Level named = level(keys, "002005026" + code);
        DropRule rule = named.config().drops().get(0);
        assertThat(List.of(
                        new BlockPart(rule.blocks().get(0)).kind(), rule.everyMoves(), rule.least(), rule.anySpawner()))
                .containsExactly(kind, 3, 2, false);
        assertThat(named.cell(new XY(1, 1)).cannon())
                .isEqualTo(Cannon.builder().drops(List.of(name)).build());
        assertThat(named.cell(new XY(0, 0)).cannon().only())
                .as("a spawner with no 026")
                .isTrue();
        assertThat(level(keys).config().drops()).singleElement().matches(DropRule::anySpawner);
        assertThat(level(keys, "002005026").config().drops()).isEmpty();
        assertThat(level("", "002005026" + code).config().drops().get(0).chance())
                .isZero();

        Json faster = Examples.edited(
                saga,
                data(keys),
                Examples.configure(config -> config.drops(
                        List.of(rule.toBuilder().anySpawner(true).everyMoves(1).build()))));
        assertThat(Examples.differences(data(keys), faster)).containsExactly("/" + name + "Spawn");
    }

    @Test
    void theFirstCannonLeavesTheOtherSpawnersTheirColours() throws IOException {
        DropRule coils =
                level("'licoriceSpawn': 2", "002005028").config().drops().get(0);
        Json written = Examples.edited(
                saga,
                data(""),
                level -> Examples.configure(config -> config.drops(List.of(coils))).apply(level).toBuilder()
                        .cells(Lists.added(
                                level.cells(),
                                level.cell(new XY(0, 0)).toBuilder()
                                        .cannon(Cannon.builder()
                                                .drops(List.of(coils.name()))
                                                .build())
                                        .build()))
                        .build());
        assertThat(List.of(cell(written, 0, 0), cell(written, 1, 0))).containsExactly("002005026028", "002005026");
    }

    @Test
    void ingredientsDropOnlyInTheirModes() throws IOException {
        String keys =
                "'ingredients': [2, 0, 1], 'numIngredientsOnScreen': 1, 'maxNumIngredientsOnScreen': 2, 'ingredientSpawnDensity': 6";
        assertThat(level(keys).config().drops()).isEmpty();
        DropRule rule = level(keys + ", 'gameModeName': 'Drop down'", "048", "002005027")
                .config()
                .drops()
                .get(0);
        assertThat(List.of(rule.least(), rule.most(), rule.everyMoves(), rule.total()))
                .containsExactly(1, 2, 6, 2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Classic moves   | 20 |    | score 100
            Classic         |    | 60 | score 100
            Light up        | 20 |    | clearLayer:jelly 1, score 100
            Drop down       | 20 |    | ingredients 3, score 100
            Order           | 20 |    | clearColor:0 9, score 100
            Jelly Drop down | 20 |    | clearLayer:jelly 1, ingredients 3, score 100
            Jelly Time      |    | 60 | clearLayer:jelly 1, score 100
            """)
    void theModeGivesTheGoalsAndTheLimit(String mode, Integer moves, Integer seconds, String goals) throws IOException {
        Level level = level(
                "'gameModeName': '" + mode
                        + "', 'timeLimit': 60, 'ingredients': [2, 1], '_itemsToOrder': [{'item': 1, 'quantity': 9}]",
                "002004");
        assertThat(String.join(", ", Examples.goals(level))).isEqualTo(goals);
        assertThat(Arrays.asList(level.config().moveLimit(), level.config().timeLimit()))
                .containsExactly(moves, seconds);
        assertThat(level.stars()).containsExactly(100L, 200L, 300L);
    }

    @Test
    void everyItemCanBeOrdered() throws IOException {
        String items = IntStream.rangeClosed(1, 20)
                .mapToObj(item -> "{'item': " + item + ", 'quantity': 2}")
                .collect(Collectors.joining(", "));
        Json data = data("'gameModeName': 'Order', '_itemsToOrder': [" + items + "]");
        Adapter.Read read = saga.read(data);
        assertThat(String.join(" ", GoalDef.idsOf(read.level().config().goals())))
                .isEqualTo(
                        "clearColor:0 clearColor:1 clearColor:3 clearColor:5 clearColor:4 clearColor:2 fireSpecial:blast"
                                + " fireSpecial:line fireSpecial:colorClear fireCombo:line+line fireCombo:blast+line"
                                + " fireCombo:colorClear+line fireCombo:colorClear+colorClear fireCombo:blast+colorClear"
                                + " fireCombo:blast+blast clearTagged:mould collect:crate-hit clearTagged:kernel clearTagged:coil score");
        assertThat(read.unsupported()).singleElement().matches(one -> one.what().contains("“20”"));
        Json fewer = Examples.edited(saga, data, level -> Goals.remove(level, 8));
        assertThat(JsonPrinter.compact(fewer)).contains("\"item\": 20").doesNotContain("\"item\": 9,");
    }

    @Test
    void eachHpOfAFixedBlockerCountsForItsOrder() throws IOException {
        Board board = level("'gameModeName': 'Order', '_itemsToOrder': [{'item': 17, 'quantity': 5}]", "006021")
                .createBoard();
        board.applyAction(new Action.Hammer(new XY(1, 1)));
        assertThat(board.goals().get(0).remaining()).isEqualTo(4);
    }

    @Test
    void theColoursAreTheFirstFewUnlessAnOrderNeedsAnother() throws IOException {
        assertThat(level("'numberOfColours': 4").config().dealtColors()).containsExactly(1, 2, 4, 5);
        String yellow = "'numberOfColours': 4, 'gameModeName': 'Order', '_itemsToOrder': [{'item': 3, 'quantity': 9}]";
        assertThat(level(yellow).config().dealtColors()).containsExactly(1, 2, 3, 5);
        assertThat(level(yellow + ", 'luckyCandyMax': 2").config().dealtColors())
                .containsExactly(1, 2, 4, 5);
    }

    @Test
    void theMixerAndTheCountdownTakeTheirSettings() throws IOException {
        Level level = level(
                "'evilSpawnerInterval': 4, 'evilSpawnerAmount': 3, 'evilSpawnerElements': [1, 2, 3, 4, 5, 6, 7, 8, 9, 10], 'pepperCandyExplosionTurns': 14",
                "006062",
                "018");
        BlockInit mixer = level.cell(new XY(1, 1)).block();
        Reaction reaction = mixer.reactions().get(0);
        assertThat(List.of(
                        mixer.timer(),
                        reaction.count(),
                        level.cell(new XY(2, 1)).block().bombTimer()))
                .containsExactly(4, 3, 14);
        assertThat(reaction.pieces())
                .map(one -> PieceParts.of(one.piece()))
                .map(part -> part.kind() + part.hp())
                .containsExactly(
                        "dealt1", "coil1", "crate1", "crate2", "crate3", "crate4", "crate5", "mould1", "ice1", "cage1");
    }

    @Test
    void portalsAndGatesLinkTheirCells() throws IOException {
        Json data = data(
                "'portals': [[[0, 1, 14], [2, 3]], [[8, 8], [0, 0]]], 'gates': [[[0, 2], [1, 2], [1], [0]], [[1, 2], [1, 1], [0], [0]],"
                        + " [[1, 1], [1, 3], [3], [2]], [[1, 3], [0, 2], [2], [1]]]");
        Adapter.Read read = saga.read(data);
        assertThat(read.level().config().layout()).containsExactly("...", ".<.", ">^.", ".v.");
        assertThat(read.level().cell(new XY(1, 1)).beltTo()).isEqualTo(new XY(1, 3));
        assertThat(read.level().cell(new XY(0, 2)).beltTo()).isNull();
        assertThat(read.level().cell(new XY(0, 1)).portal()).isEqualTo(new XY(2, 3));
        assertThat(read.unsupported()).singleElement().matches(one -> one.what().contains("portals"));
        Json written =
                Examples.edited(saga, data, level -> Painting.erase(level, List.of(new XY(0, 1)), PortalPart.PORTAL));
        assertThat(((JsonObject) written).get("portals")).isEqualTo(Examples.json("[[[8, 8], [0, 0]]]"));
    }

    @Test
    void itScoresOnTheGamesScale() throws IOException {
        BoardConfig config = level("").config();
        assertThat(List.of(
                        3 * config.scoring().perBlock(),
                        config.scoring().perLayer(),
                        config.scoring().perIngredient(),
                        config.winBonus().pointsPerMove(),
                        config.seekerTargets()))
                .containsExactly(60, 1000, 10_000, 3000, 3);
        assertThat(config.blastsFireTwice()).isTrue();
    }

    @Test
    void theFirstStarAndTheScoreGoalAreOneNumber() throws IOException {
        WriteBack back = Examples.writeBack(
                saga,
                data(""),
                level -> level.toBuilder().stars(List.of(150L, 200L, 300L)).build());
        assertThat(Examples.differences(data(""), back.data())).containsExactly("/scoreTargets/0");
        assertThat(back.problems())
                .singleElement()
                .matches(problem -> !problem.isError() && problem.message().contains("score"));
    }

    @Test
    void keysThatAreNotUnderstoodStayToTheLastDigit() throws IOException {
        Json data = data("'randomSeed': 12345678901234567890, 'randomConfig': {'a': [1.50]}, 'name': 'x'", "005002");
        Json written = Examples.edited(saga, data, Examples.configure(config -> config.moveLimit(5)));
        assertThat(Examples.differences(data, written)).containsExactly("/moveLimit");
    }

    @Test
    void aDamagedCellIsNamed() {
        assertThatThrownBy(() -> level("", "00"))
                .hasMessageStartingWith("expected codes of three digits in the cell 1,1")
                .hasMessageContaining("saga.js, line ");
    }

    private static String cell(Json data, int x, int y) {
        return Node.root(((JsonObject) data).get("tileMap"))
                .list(row -> row.list(Node::text))
                .get(y)
                .get(x);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'numberOfColours': null | 002 | It has no numberOfColours
            'numberOfColours': 1 | 002 | The value 1 for numberOfColours is played as 2.
            'moveLimit': 2147483647 | 002 | the limit is played as 1000000
            'licoriceMax': 99999 | 002 | licoriceMax is played as 4096
            'evilSpawnerAmount': 81, 'evilSpawnerElements': [2] | 062 | evilSpawnerAmount is played as 64
            'gameModeName': 'Order', '_itemsToOrder': [null, {'item': 2, 'quantity': -1}] | 002 | is played as 0
            'portals': [[[0, 3], [1, 1]], [[0, 3], [2, 1]]] | 002 | Two portals start on one cell
            'scoreTargets': [-1, 2.5] | 002008025 | both ice and cage
            'name': 'x' | 045046 | both rowClear and colClear
            'name': 'x' | 018019 | both countdown and crate
            """)
    void anOddLevelIsImportedAndSaysWhatIsNotPlayed(String keys, String cell, String report) throws IOException {
        assertThat(saga.read(data(keys, cell)).unsupported())
                .singleElement()
                .matches(one -> one.what().contains(report));
    }

    @Test
    void ofTwoCodesForABlockerTheStrongerCountsInEitherOrder() throws IOException {
        assertThat(level("", "021007")).isEqualTo(level("", "007021")).isEqualTo(level("", "021"));
    }

    @Test
    void numbersMayBeTextsAndATimedLevelMayHaveNoMoves() throws IOException {
        String belt = "'gates': [[[0, 1], [1, 1], [1]], [[1, 1], [0, 1], [3]]]";
        assertThat(level(belt.replaceAll("\\d", "'$0'"))).isEqualTo(level(belt));
        assertThat(level("'gameModeName': 'Light up', 'moveLimit': 0, 'timeLimit': 60")
                        .config()
                        .timeLimit())
                .isEqualTo(60);
    }

    @Test
    void aGiftLeavesTheBlockersThatAreOrdered() throws IOException {
        Level level = level("'gameModeName': 'Order', '_itemsToOrder': [{'item': 19, 'quantity': 1}]", "052");
        assertThat(LevelChecks.run(level)).noneMatch(Problem::isError);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Mixer", "Mould well", "Mould", "Kernel", "Gift", "Surprise", "Saucer", "Jar", "Chest"})
    void aPieceOfThePaletteCanBeWrittenAsItIsPainted(String name) throws IOException {
        Json written = Examples.edited(
                saga, data(""), level -> Painting.paint(level, List.of(new XY(1, 1)), Examples.part(saga, name)));
        assertThat(cell(written, 1, 1)).isNotEqualTo("002");
    }

    @Test
    void mouldFromAWellShieldsJellyAsPlacedMouldDoes() throws IOException {
        Level level = level("", "024", "009");
        assertThat(PieceParts.of(level.cell(new XY(1, 1))
                        .block()
                        .reactions()
                        .get(0)
                        .pieces()
                        .get(0)
                        .piece()))
                .isEqualTo(Examples.part(saga, "Mould"));
    }

    @Test
    void aSmallerBoardHasNoProblemOnACellThatItLacks() throws IOException {
        Level smaller = level("");
        JsonObject wide = data("").with(
                        "tileMap",
                        Examples.json(Collections.nCopies(4, "['002', '002', '002', '002']")
                                .toString()));
        assertThat(Examples.writeBack(saga, wide, unused -> smaller).problems())
                .isNotEmpty()
                .allSatisfy(problem -> assertThat(problem.cells()).allMatch(at -> at.x() < 3));
    }
}
