package dev.gemwright.editor.playtest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.picture.Legend;
import dev.gemwright.editor.playtest.journal.JournalEntries;
import dev.gemwright.editor.playtest.journal.JournalEntry;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.presenter.session.PlaySession;
import java.util.List;
import org.junit.jupiter.api.Test;

class BoosterJournalTest {
    @Test
    void aBoosterIsNotCalledASpecial() {
        assertThat(journal(new Action.Hammer(new XY(5, 3))))
                .startsWith("First round", "The booster at 5,3 hits 1 cell");
        assertThat(journal(new Action.Blast(new XY(2, 2), 1))).contains("The booster at 2,2 hits 9 cells");
    }

    @Test
    void aRoundWithNothingToDoSaysSo() {
        assertThat(journal(new Action.Shuffle())).endsWith("Nothing matches").doesNotContain("First round");
    }

    private static List<String> journal(Action action) {
        PlaySession session =
                new PlaySession(Levels.plain(BoardConfig.builder(7, 7).colors(6)), 1);
        return JournalEntries.of(
                        session.play(new Move.Apply(action)).result().steps(), new Legend(session.level(), new Art()))
                .stream()
                .map(JournalEntry::text)
                .toList();
    }
}
