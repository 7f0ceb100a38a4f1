package dev.gemwright.engine.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.sim.Bot;
import dev.gemwright.engine.sim.SnapshotBot;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What the casual and expert bots value. Most boards offer two moves that mirror each other in all but one thing. */
class BotChoicesTest {
    private static final String PAIR = "oo0o1oo 00ooo11";
    private static final String LEFT = "swap 2,0 2,1";
    private static final String RIGHT = "swap 4,0 4,1";

    @Test
    void theColourOfAGoal() {
        prefer(LEFT, Scene.still(PAIR).goals(GoalDef.clearColor(0, 9)));
        prefer(RIGHT, Scene.still(PAIR).goals(GoalDef.clearColor(1, 9)));
    }

    @Test
    void theLayerOfAGoal() {
        GoalDef jelly = GoalDef.clearLayer("jelly", 2);
        prefer(LEFT, Scene.still(PAIR).layers(1, 1, Scene.JELLY).goals(jelly));
        prefer(RIGHT, Scene.still(PAIR).layers(5, 1, Scene.JELLY).goals(jelly));
    }

    @Test
    void aBlockerBesideTheMatch() {
        prefer(LEFT, Scene.still("Xo0o1oo 00ooo11"));
        prefer(RIGHT, Scene.still("oo0o1oX 00ooo11"));
    }

    @Test
    void aFuseAboutToBlowBeforeAGoal() {
        prefer(LEFT, Scene.still(PAIR).fuse("0,1", 1).goals(GoalDef.clearColor(1, 9)));
        prefer(RIGHT, Scene.still(PAIR).fuse("0,1", 9).fuse("6,1", 1).goals(GoalDef.clearColor(0, 9)));
    }

    @Test
    void aWayDownForAnIngredient() {
        String exits = "....... ....... EEEEEEE";
        GoalDef goal = GoalDef.ingredients(1);
        prefer(LEFT, Scene.falling("Io0o1oo 00ooo11 ooooooo").ground(exits).goals(goal));
        prefer(RIGHT, Scene.falling("oo0o1oI 00ooo11 ooooooo").ground(exits).goals(goal));
    }

    @Test
    void makingASpecial() {
        prefer("swap 2,0 2,1", Scene.still("oo0ooo1oo 00o0ooo11"));
        prefer("swap 6,0 6,1", Scene.still("oo0ooo1oo 00ooo1o11"));
    }

    @Test
    void aComboBeforeItsSpecialsOneByOne() {
        Scene scene = Scene.still("oo0oooooo 00ooooooo ooooooooo ooooooooo ooooooooo ooooo-Boo ooooooooo");

        prefer("swap 5,5 6,5", scene.with(config -> config.tapActivatesSpecials(true)));
    }

    @Test
    void aGroupToTapAndAPathToDraw() {
        GoalDef goal = GoalDef.clearColor(1, 9);
        prefer("tap 4,0", Scene.still("000o111").collapse().goals(goal));
        Board board = Scene.still("0000o111").chain().goals(goal).start().board;

        assertThat(board.play(new SnapshotBot(Bot.EXPERT, 1).next(board)).goalsDelta())
                .hasSize(1);
    }

    @Test
    void onlyTheExpertSeesACascade() {
        // The match on the left lets a 2 drop onto two more.
        Board board = Scene.falling("2oooooo 00ooo11 2o0o1oo 2oooooo")
                .fixed("0,1")
                .goals(GoalDef.clearColor(2, 9))
                .start()
                .board;
        Move left = Notation.move("swap 2,1 2,2");

        assertThat(share(Bot.EXPERT, left, board, 10)).isEqualTo(1);
        assertThat(share(Bot.CASUAL, left, board, 1_000)).isBetween(0.44, 0.56);
    }

    @Test
    void theCasualBotStaysNearItsLastMove() {
        Board first = Scene.still("oo0oooooo 00ooooooo").start().board;
        Board second = Scene.still("oo0ooo1oo 00ooooo11").start().board;
        long near = IntStream.range(0, 200)
                .filter(seed -> {
                    SnapshotBot player = new SnapshotBot(Bot.CASUAL, seed);
                    return player.next(first).equals(player.next(second));
                })
                .count();

        assertThat(near).isBetween(130L, 190L);
    }

    /** The expert always makes this move. The casual bot makes it more often than chance would, but not always. */
    private static void prefer(String move, Scene scene) {
        Board board = scene.start().board;
        assertThat(board.findMoves()).hasSizeGreaterThan(1);
        assertThat(share(Bot.EXPERT, Notation.move(move), board, 10))
                .as("expert")
                .isEqualTo(1);
        assertThat(share(Bot.CASUAL, Notation.move(move), board, 1_000))
                .as("casual")
                .isBetween(0.56, 0.98);
    }

    private static double share(Bot bot, Move move, Board board, int seeds) {
        return IntStream.range(0, seeds)
                        .filter(seed -> move.equals(new SnapshotBot(bot, seed).next(board)))
                        .count()
                / (double) seeds;
    }
}
