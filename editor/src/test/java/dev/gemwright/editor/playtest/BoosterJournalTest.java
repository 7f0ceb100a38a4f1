package dev.gemwright.editor.playtest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.editor.picture.Legend;
import dev.gemwright.editor.playtest.journal.JournalEntries;
import dev.gemwright.editor.playtest.journal.JournalEntry;
import dev.gemwright.editor.tools.Painting;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.SpecialKind;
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
    void aSeekerThatHitsItsNeighboursIsNotCalledABomb() {
        XY at = new XY(3, 3);
        Level level = Level.builder(BoardConfig.builder(7, 7)
                        .colors(6)
                        .seekersHitNeighbors(true)
                        .build())
                .cells(List.of(PlacedCell.builder(at)
                        .block(Levels.special(BlockInit.ofColor(0), SpecialKind.SEEKER))
                        .build()))
                .build();
        assertThat(journal(level, new Action.Hammer(at))).contains("Seeker at 3,3 hits 5 cells");
    }

    @Test
    void aDamagedPieceIsNamed() {
        XY at = new XY(3, 3);
        Level level = Painting.paint(
                Levels.plain(BoardConfig.builder(7, 7)),
                List.of(at),
                PieceCatalogue.BUILT_IN.piece("vase").part());
        assertThat(journal(level, new Action.Hammer(at))).contains("Damage Vase");
    }

    @Test
    void aRoundWithNothingToDoSaysSo() {
        assertThat(journal(new Action.Shuffle())).endsWith("Nothing matches").doesNotContain("First round");
    }

    private static List<String> journal(Action action) {
        return journal(Levels.plain(BoardConfig.builder(7, 7).colors(6)), action);
    }

    private static List<String> journal(Level level, Action action) {
        PlaySession session = new PlaySession(level, 1);
        return JournalEntries.of(session.play(new Move.Apply(action)).result(), new Legend(session.level(), new Art()))
                .stream()
                .map(JournalEntry::text)
                .toList();
    }
}
