package dev.gemwright.editor.playtest.replays;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.tools.replay.SavedReplay;
import dev.gemwright.editor.tools.replay.SavedReplays;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.level.Replay;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.presenter.session.PlaySession;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class RerunTest {
    private static final Level LEVEL = level(BoardConfig.builder(7, 7));

    @Test
    void endingATurnIsNotCountedAsAMove() {
        Replay replay = Replay.of(List.of(new Move.EndTurn(), new Move.Tap(new XY(0, 0)), new Move.EndTurn()));
        assertThat(ReplayWords.summary(new SavedReplay("", replay, null))).isEqualTo("Imported\n1 move");
    }

    @Test
    void anUntouchedLevelPlaysItToTheEnd() {
        SavedReplay stored =
                SavedReplays.of(SavedReplays.add(LEVEL, played())).get(0).saved();
        assertThat(stored).isEqualTo(played());
        Rerun rerun = Rerun.of(LEVEL, stored);
        assertThat(rerun.trouble()).isEmpty();
        assertThat(rerun.session().position()).isEqualTo(3);
    }

    @Test
    void itOpensUpToTheFirstInvalidMove() {
        for (XY far : List.of(new XY(5, 5), new XY(40, 40))) {
            List<Move> moves = new ArrayList<>(played().replay().moves());
            moves.set(1, new Move.Swap(new XY(0, 0), far));
            Rerun rerun = Rerun.of(LEVEL, new SavedReplay("", Replay.of(moves).withSeed(7), null));
            assertThat(rerun.trouble()).isEqualTo("Move 2 of 3 is no longer valid.");
            assertThat(rerun.session().position()).isEqualTo(1);
        }
    }

    @Test
    void anEarlierOrDifferentEndIsNamed() {
        assertThat(Rerun.of(level(BoardConfig.builder(7, 7).moveLimit(2)), played())
                        .trouble())
                .isEqualTo("Now lost at move 2 of 3.");
        assertThat(Rerun.of(level(BoardConfig.builder(7, 7).moveLimit(3)), played())
                        .trouble())
                .startsWith("Ends differently at move 3: now lost with ");
    }

    @Test
    void moreMovesCarryALostGameOn() {
        List<Move> moves = new ArrayList<>(played().replay().moves());
        moves.add(2, new Move.AddMoves(5));
        SavedReplay saved = new SavedReplay("", Replay.of(moves).withSeed(7), null);
        assertThat(Rerun.of(level(BoardConfig.builder(7, 7).moveLimit(2)), saved)
                        .trouble())
                .isEmpty();
    }

    @Test
    void otherKeysAndBadEntriesAreKept() {
        JsonObject design =
                JsonObject.EMPTY.with("mine", Json.of(true)).with("replays", Json.of(List.of(Json.of("junk"))));
        Level level = SavedReplays.add(LEVEL.toBuilder().design(design).build(), played());
        level = SavedReplays.rename(level, 1, "Other");
        assertThat(SavedReplays.of(level)).extracting(SavedReplays.Entry::name).containsExactly("Replay 1", "Other");
        assertThat(SavedReplays.of(level).get(0).fault()).contains("expected");
        assertThat(SavedReplays.remove(level, 1).design()).isEqualTo(design);
    }

    private static Level level(BoardConfig.Builder config) {
        return Level.builder(config.goals(List.of(GoalDef.score(999_999))).build())
                .build();
    }

    private static SavedReplay played() {
        PlaySession session = new PlaySession(LEVEL, 7);
        for (int move = 0; move < 4; move++) {
            session.play(session.hint());
        }
        session.undo();
        return Rerun.record("Three", session);
    }
}
