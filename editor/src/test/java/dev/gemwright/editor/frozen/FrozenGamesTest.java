package dev.gemwright.editor.frozen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.export.VectorText;
import dev.gemwright.editor.tools.replay.SavedReplay;
import dev.gemwright.editor.tools.replay.SavedReplays;
import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.fields.MoveFields;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.format.ReplayFormat;
import dev.gemwright.engine.format.SavedGameFormat;
import dev.gemwright.engine.format.text.StoredFile;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.level.Replay;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.Booster;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.CellState;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.GoalState;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.LossReason;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.XY;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Replays, saved games and test vectors still give the games that they gave. */
class FrozenGamesTest {
    private static Board play(Level level, Replay replay) {
        Board board = level.createBoard(replay.seed());
        replay.moves().forEach(board::play);
        return board;
    }

    @ParameterizedTest
    @CsvSource({
        "cave, 7240, OUT_OF_MOVES, 921952009, 21#0103 3113020 0301120 3323312 1003~~2 2022121 1180#*0",
        "taps, 290, NO_MOVES, 2651749996, ..... 1.... 0.... 20... 12...",
        "paths, 2295, BOMB, 1825364890, 12002 02220 20202 02020 90020",
        "merge, 2840, OUT_OF_MOVES, 846246496, 21122 22021 10002 21220 00101"
    })
    void aReplayEndsAsItDid(String game, long score, LossReason reason, long rng, String rows) throws IOException {
        Level level = Frozen.level("project/" + game + ".level.json");
        Replay replay = Frozen.replay(game);
        assertThat(LevelFormat.hash(level)).isEqualTo(replay.levelHash());
        Board board = play(level, replay);
        assertThat(board.debugGrid()).isEqualTo(rows.replace(' ', '\n'));
        assertThat(board.score()).isEqualTo(score);
        assertThat(board.lossReason()).isEqualTo(reason);
        assertThat(board.snapshot().rng()).isEqualTo(rng);
    }

    @Test
    void aWinBonusPaysWhatItDid() throws IOException {
        Level level = Frozen.whole(LevelFormat.load(Frozen.V2.resolve("win-bonus.level.json")));
        List<Move> moves = List.of(
                new Move.Swap(new XY(3, 1), new XY(4, 1)),
                new Move.Tap(new XY(3, 2)),
                new Move.Swap(new XY(4, 4), new XY(4, 5)));

        assertThat(play(level, Replay.of(moves).withSeed(1)).score()).isEqualTo(4990);
    }

    @Test
    void aTimedGameOfReactingPiecesEndsAsItDidAlsoFromItsSave() throws IOException {
        Level level = Frozen.whole(LevelFormat.load(Frozen.V2.resolve("mechanics.level.json")));
        Replay replay = Frozen.whole(ReplayFormat.load(Frozen.V2.resolve("mechanics.replay.json")));
        Board board = play(level, replay);
        assertThat(LevelFormat.hash(level)).isEqualTo(replay.levelHash());
        assertThat(board.outcome()).isEqualTo(Outcome.WON);
        assertThat(board.score()).isEqualTo(34_190);
        assertThat(board.millisLeft()).isEqualTo(92_000);
        assertThat(board.snapshot().rng()).isEqualTo(1_444_947_693);

        Board resumed = level.createBoard(99);
        resumed.restore(Frozen.whole(SavedGameFormat.load(Frozen.V2.resolve("mechanics-after-7.save.json"))));
        replay.moves().stream().skip(7).forEach(resumed::play);
        assertThat(resumed.snapshot()).isEqualTo(board.snapshot());
    }

    @Test
    void aLevelKeepsItsPlaythroughs() throws IOException {
        Replay game = Frozen.replay("cave");
        assertThat(SavedReplays.of(Frozen.level("project/cave.level.json")))
                .map(SavedReplays.Entry::saved)
                .containsExactly(
                        new SavedReplay("Every kind of move", game, new SavedReplay.Ending(Outcome.LOST, 7240)),
                        new SavedReplay(
                                "Opening", Replay.of(game.moves().subList(0, 2)).withSeed(4_000_000_000L), null));
    }

    @Test
    void aSavedGameGoesOnAsIfItHadNeverStopped() throws IOException {
        Level level = Frozen.level("project/cave.level.json");
        List<Move> moves = Frozen.replay("cave").moves();
        Board unbroken = level.createBoard();
        moves.subList(0, 7).forEach(unbroken::play);
        Board resumed = level.createBoard(99);
        resumed.restore(Frozen.savedGame("games/cave-after-7.save.json"));
        assertThat(resumed.snapshot()).isEqualTo(unbroken.snapshot());
        moves.subList(7, moves.size())
                .forEach(move -> assertThat(resumed.play(move)).isEqualTo(unbroken.play(move)));
        assertThat(resumed.score()).isEqualTo(7240);
    }

    @Test
    void aSavedGameWithEveryKeyMeansWhatItDid() throws IOException {
        List<CellState> cells =
                new ArrayList<>(Collections.nCopies(9, CellState.builder().build()));
        cells.set(
                0,
                CellState.builder()
                        .ground(Ground.BELT_UP)
                        .flow(List.of(Dir.LEFT))
                        .portal(new XY(1, 1))
                        .spawner(true)
                        .exit(true)
                        .layers(List.of(CellLayer.of("jelly", 1)))
                        .build());
        cells.set(7, CellState.builder().ground(Ground.HOLE).build());
        cells.set(8, CellState.builder().ground(Ground.CONDUIT).build());
        Block crate = Block.of(1, FrozenLevelTest.CRATE.toBuilder().bombTimer(0).build());
        assertThat(Frozen.savedGame("every-key.save.json"))
                .isEqualTo(BoardSnapshot.builder()
                        .configHash("0f")
                        .cols(3)
                        .rows(3)
                        .cells(cells)
                        .grid(inFirstOfNine(crate))
                        .overlays(inFirstOfNine(OverlayEntry.builder("ice").build()))
                        .goals(List.of(GoalState.of("score", GoalDef.score(9_007_199_254_740_991L), 0)))
                        .score(10)
                        .moveCount(1)
                        .movesLeft(0)
                        .nextId(2)
                        .rng(7)
                        .damagedOverlays(List.of("ice"))
                        .boosters(List.of(Booster.of(new Action.Hammer(null), 2)))
                        .outcome(Outcome.LOST)
                        .lossReason(LossReason.BOMB)
                        .provisional(true)
                        .build());
    }

    private static <T> List<T> inFirstOfNine(T piece) {
        List<T> cells = new ArrayList<>(Collections.nCopies(9, null));
        cells.set(0, piece);
        return cells;
    }

    @ParameterizedTest
    @CsvSource({
        "v1/export/cave.level.json, v1/export/vectors/cave.vectors.json",
        "v2/mechanics.level.json, v2/mechanics.vectors.json"
    })
    void testVectorsStillDescribeTheRules(String levelFile, String vectorsFile) throws IOException {
        Level level = Frozen.whole(LevelFormat.load(Frozen.ROOT.resolve(levelFile)));
        JsonNode vectors = Frozen.json(Frozen.ROOT.resolve(vectorsFile));
        assertThat(vectors.get("levelHash").asString()).isEqualTo(LevelFormat.hash(level));
        assertThat(vectors.get("games")).hasSize(3);
        for (JsonNode game : vectors.get("games")) {
            Board board = level.createBoard(game.get("seed").asLong());
            assertState(board, game.get("start"));
            for (JsonNode turn : game.get("turns")) {
                board.play(Frozen.whole(
                        StoredFile.parse(turn.get("move").toString().getBytes(UTF_8), "move", MoveFields.MOVE::read)));
                assertState(board, turn.get("after"));
            }
        }
    }

    private static void assertState(Board board, JsonNode state) {
        assertThat(JsonMapper.shared().readTree(VectorText.state(board))).isEqualTo(state);
    }
}
