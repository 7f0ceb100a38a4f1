package dev.gemwright.editor.gamefiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemwright.editor.tools.Painting;
import dev.gemwright.editor.tools.settings.Goals;
import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.journal.GoalDelta;
import dev.gemwright.engine.journal.MoveResult;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.DropRule;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.Preset;
import dev.gemwright.engine.model.Refill;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.SpecialKind;
import dev.gemwright.engine.model.XY;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Candy Match 3 Kit and Puzzle Match Kit. */
class KitsTest {
    private static final String TYPE = "'$type': 'GameVanilla.Game.Common.";

    /** A level of 4 by 4 with this tile at 1,1. */
    private static JsonObject data(String format, String tile, String keys) throws IOException {
        boolean candy = format.equals("candy-kit");
        List<String> tiles = new ArrayList<>(Collections.nCopies(
                16,
                candy
                        ? tile("CandyTile", "RandomCandy", "'elementType': 'None'")
                        : tile("BlockTile", "RandomBlock", "'blockerType': 'None'")));
        tiles.set(5, tile.isEmpty() ? tiles.get(0) : tile);
        Map<String, Json> members = new LinkedHashMap<>(((JsonObject)
                        Examples.json(
                                "{'id': 1, 'width': 4, 'height': 4, 'tiles': " + tiles
                                        + ", 'limitType': 'Moves', 'limit': 9, 'goals': [], 'score1': 1, 'score2': 2, 'score3': 3,}"))
                .members());
        members.putAll(((JsonObject) Examples.json("{" + keys + "}")).members());
        return Json.of(members);
    }

    private static String tile(String tile, String type, String more) {
        return "{" + (type == null ? "" : "'type': '" + type + "', ") + more + ", " + TYPE + tile + "'}";
    }

    private static Adapter.Read read(String format, String tile, String keys) throws IOException {
        return Examples.adapter(format).read(data(format, tile, keys));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            candy-kit  | CandyTile        | RandomCandy                 | None   | ''
            candy-kit  | CandyTile        | BlueCandy                   | Honey  | colour 1, layer honey
            candy-kit  | CandyTile        | GreenCandy                  | Syrup1 | colour 2, layer syrup1
            candy-kit  | CandyTile        | OrangeCandy                 | Syrup2 | colour 5, layer syrup2
            candy-kit  | CandyTile        | PurpleCandy                 | Ice    | overlay ice, colour 4
            candy-kit  | CandyTile        | RedCandy                    | None   | colour 0
            candy-kit  | CandyTile        | YellowCandy                 | None   | colour 3
            candy-kit  | SpecialCandyTile | BlueCandyHorizontalStriped  | None   | rowClear of 1
            candy-kit  | SpecialCandyTile | RedCandyVerticalStriped     | None   | colClear of 0
            candy-kit  | SpecialCandyTile | YellowCandyWrapped          | None   | blast of 3
            candy-kit  | SpecialCandyTile | ColorBomb                   | None   | colorClear
            candy-kit  | SpecialBlockTile | Marshmallow                 | None   | crate
            candy-kit  | SpecialBlockTile | Chocolate                   | None   | mould
            candy-kit  | SpecialBlockTile | Unbreakable                 | None   | pillar
            candy-kit  | CollectableTile  | Cherry                      | None   | cherry
            candy-kit  | CollectableTile  | Watermelon                  | None   | melon
            candy-kit  | HoleTile         |                             | Honey  | hole
            puzzle-kit | BlockTile        | RandomBlock                 | Ice    | layer ice
            puzzle-kit | BlockTile        | Block1                      | None   | colour 0
            puzzle-kit | BlockTile        | Block6                      | None   | colour 5
            puzzle-kit | BlockTile        | Empty                       | None   | hole
            puzzle-kit | BlockTile        | Ball                        | None   | barrel
            puzzle-kit | BlockTile        | Stone                       | None   | crate
            puzzle-kit | BlockTile        | Collectable                 | None   | acorn
            puzzle-kit | BoosterTile      | HorizontalBomb              | None   | rowClear
            puzzle-kit | BoosterTile      | VerticalBomb                | None   | colClear
            puzzle-kit | BoosterTile      | Dynamite                    | None   | blast
            puzzle-kit | BoosterTile      | ColorBomb                   | None   | colorClear
            """)
    void aTileIsItsPiece(String format, String tile, String type, String cover, String expected) throws IOException {
        String key = format.equals("candy-kit") ? "elementType" : "blockerType";
        Adapter.Read read = read(format, tile(tile, type, "'" + key + "': '" + cover + "'"), "");
        assertThat(Examples.words(read.level(), 1, 1)).isEqualTo(expected);
        assertThat(read.unsupported()).isEmpty();
        assertThat(WriteBack.of(Examples.adapter(format), read.level(), "1", 1, null)
                        .problems())
                .isEmpty();
    }

    @Test
    void nullIsAnEmptyCellAndBlocksFallStraightThroughHoles() throws IOException {
        Level level = read("candy-kit", "null", "").level();
        assertThat(Examples.words(level, 1, 1)).isEqualTo("empty");
        assertThat(List.of(level.config().fallThroughHoles(), level.config().diagonalSlide()))
                .containsExactly(true, false);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            candy-kit  | ReachScoreGoal          | 'score': 4                                     | score 4
            candy-kit  | CollectCandyGoal        | 'candyType': 'Green', 'amount': 4              | clearColor:2 4
            candy-kit  | CollectElementGoal      | 'elementType': 'Honey', 'amount': 4            | clearLayer:honey 4
            candy-kit  | CollectElementGoal      | 'elementType': 'Syrup1', 'amount': 4           | clearLayer:syrup1 4
            candy-kit  | CollectElementGoal      | 'elementType': 'Syrup2', 'amount': 4           | clearLayer:syrup2 4
            candy-kit  | CollectElementGoal      | 'elementType': 'Ice', 'amount': 4              | clearOverlay:ice 4
            candy-kit  | CollectSpecialBlockGoal | 'specialBlockType': 'Marshmallow', 'amount': 4 | clearTagged:crate 4
            candy-kit  | CollectSpecialBlockGoal | 'specialBlockType': 'Chocolate', 'amount': 4   | clearTagged:mould 4
            candy-kit  | CollectCollectableGoal  | 'collectableType': 'Watermelon', 'amount': 4   | exitTagged:melon 4
            candy-kit  | DestroyAllChocolateGoal | 'completed': false                             | clearAll:mould 0
            puzzle-kit | ReachScoreGoal          | 'score': 4                                     | score 4
            puzzle-kit | CollectBlockGoal        | 'blockType': 'Block2', 'amount': 4             | clearColor:1 4
            puzzle-kit | CollectBlockGoal        | 'blockType': 'Ball', 'amount': 4               | clearTagged:barrel 4
            puzzle-kit | CollectBlockGoal        | 'blockType': 'Stone', 'amount': 4              | clearTagged:crate 4
            puzzle-kit | CollectBlockGoal        | 'blockType': 'Collectable', 'amount': 4        | exitTagged:acorn 4
            puzzle-kit | CollectBlockerGoal      | 'blockerType': 'Ice', 'amount': 4              | clearLayer:ice 4
            """)
    void aGoalIsReadAndWritten(String format, String type, String keys, String expected) throws IOException {
        String goals = "[{" + keys + ", " + TYPE + type + "'}]";
        Level level = read(format, "", "'goals': " + goals).level();
        assertThat(Examples.goals(level)).containsExactly(expected);
        JsonObject written = (JsonObject)
                WriteBack.of(Examples.adapter(format), level, "1", 1, null).data();
        assertThat(written.get("goals")).isEqualTo(Examples.json(goals));
    }

    @Test
    void thickSyrupBecomesThinAndEachCountsForItsOwnGoal() throws IOException {
        String goal = "{'elementType': 'Syrup%d', 'amount': 1, " + TYPE + "CollectElementGoal'}";
        Board board = read(
                        "candy-kit",
                        tile("CandyTile", "RandomCandy", "'elementType': 'Syrup2'"),
                        "'goals': [" + goal.formatted(1) + ", " + goal.formatted(2) + "]")
                .level()
                .createBoard();
        MoveResult hit = board.applyAction(new Action.Hammer(new XY(1, 1)));
        assertThat(hit.goalsDelta()).map(GoalDelta::id).contains("clearLayer:syrup2");
        board.applyAction(new Action.Hammer(new XY(1, 1)));
        assertThat(board.outcome()).isEqualTo(Outcome.WON);
    }

    @Test
    void iceForbidsSwapsButLetsBlocksFall() throws IOException {
        OverlayEntry ice = read("candy-kit", tile("CandyTile", "RandomCandy", "'elementType': 'Ice'"), "")
                .level()
                .cell(new XY(1, 1))
                .overlay();
        assertThat(List.of(ice.locksSwap(), ice.locksMove(), ice.absorbsClear()))
                .containsExactly(true, false, false);
    }

    @Test
    void collectablesThatAreStillNeededDropByChanceAndLeaveAtTheBottom() throws IOException {
        Level level = read(
                        "candy-kit",
                        tile("CollectableTile", "Cherry", "'elementType': 'None'"),
                        "'collectableChance': 4, 'goals': [{'collectableType': 'Cherry', 'amount': 3, " + TYPE
                                + "CollectCollectableGoal'}]")
                .level();
        DropRule rule = level.config().drops().get(0);
        assertThat(List.of(rule.chance(), rule.total())).containsExactly(5, 2);
        assertThat(level.cells())
                .filteredOn(PlacedCell::exit)
                .hasSize(4)
                .allMatch(cell -> cell.at().y() == 3);
    }

    @Test
    void theSettingsOfACandyLevel() throws IOException {
        Level level = read(
                        "candy-kit",
                        "",
                        "'limitType': 'Time', 'availableColors': ['Yellow', 'Blue', 'Red'], 'awardSpecialCandies': true,"
                                + " 'awardedSpecialCandyType': 'Wrapped', 'availableBoosters': {'Lollipop': true, 'Bomb': true, 'Switch': true, 'ColorBomb': false}")
                .level();
        assertThat(level.config().timeLimit()).isEqualTo(9);
        assertThat(level.config().dealtColors()).containsExactly(0, 1, 3);
        assertThat(level.config().winBonus().specials()).containsExactly(SpecialDef.blast(1));
        assertThat(level.boosters())
                .map(booster -> booster.action().type())
                .containsExactly("hammer", "blast", "freeSwap");
        assertThat(level.stars()).containsExactly(1L, 2L, 3L);
        assertThat(read("candy-kit", "", "'awardSpecialCandies': true, 'awardedSpecialCandyType': 'Striped'")
                        .level()
                        .config()
                        .winBonus()
                        .specials())
                .hasSize(2);
    }

    @Test
    void theSettingsOfAPuzzleLevel() throws IOException {
        Level level = read(
                        "puzzle-kit",
                        "",
                        "'availableColors': ['ColorBlock1', 'ColorBlock3'], 'awardBoostersWithRemainingMoves': true, 'awardedBoosterType': 'Dynamite',"
                                + " 'availableBoosters': {'HorizontalBomb': true, 'VerticalBomb': true, 'Dynamite': false, 'ColorBomb': true}")
                .level();
        BoardConfig config = level.config();
        assertThat(List.of(config.preset(), config.refill(), config.dealtColors()))
                .containsExactly(Preset.COLLAPSE, Refill.TOP, List.of(0, 2));
        assertThat(config.collapseSpecials().values())
                .map(SpecialDef::kind)
                .containsExactly(SpecialKind.ROW_CLEAR, SpecialKind.BLAST, SpecialKind.COLOR_CLEAR);
        assertThat(config.collapseSpecials()).containsOnlyKeys(5, 6, 7);
        assertThat(config.winBonus().specials()).containsExactly(SpecialDef.blast(1));
        assertThat(level.boosters())
                .map(booster -> booster.action().type())
                .containsExactly("clearRow", "clearColumn", "clearColor");
    }

    @Test
    void whatAGameHasAddedIsListedAndKept() throws IOException {
        Adapter kit = Examples.adapter("puzzle-kit");
        Json data = data(
                "puzzle-kit",
                tile("JarTile", "Big", "'blockerType': 'None', 'lid': 3"),
                "'penalty': 5, 'gravitydirection': 'Up', 'goals': [{'jars': 2, " + TYPE
                        + "JarGoal'}, {'score': 5, 'note': 'mine', " + TYPE + "ReachScoreGoal'}]");
        assertThat(kit.read(data).unsupported()).hasSize(4);
        assertThat(read("puzzle-kit", "", "'penalty': 0, 'gravitydirection': 'Down'")
                        .unsupported())
                .isEmpty();
        Json written = Examples.edited(
                kit,
                data,
                level -> Goals.setCount(
                        Painting.paint(level, List.of(new XY(1, 1)), Examples.part(kit, "Frost")), 0, 9));
        assertThat(Examples.differences(data, written)).containsExactly("/tiles/5/blockerType", "/goals/1/score");
    }

    @Test
    void aFileOfTheOtherKitIsRefusedByName() {
        assertThatThrownBy(() -> Examples.adapter("candy-kit").read(data("puzzle-kit", "", "")))
                .hasMessageContaining("its format is puzzle-kit");
    }

    @Test
    void numbersMayBeTextsAndKeysMayBeAsTheKitsLoaderTakesThem() throws IOException {
        String goal = "'goals': [{'collectableType': 'Cherry', 'amount': 2, " + TYPE + "CollectCollectableGoal'}], ";
        assertThat(read("candy-kit", "", goal + "'collectableChance': '10', 'penalty': '0', 'limitType': null"))
                .isEqualTo(read("candy-kit", "", goal + "'collectableChance': 10"));
        assertThat(read("puzzle-kit", "", "'limitType': 1").level().config().timeLimit())
                .isEqualTo(9);
        assertThat(read("candy-kit", "", "'availableColors': []").unsupported()).hasSize(1);
    }
}
