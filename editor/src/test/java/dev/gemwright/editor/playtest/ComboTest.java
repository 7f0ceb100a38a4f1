package dev.gemwright.editor.playtest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.picture.Legend;
import dev.gemwright.editor.playtest.journal.JournalEntries;
import dev.gemwright.editor.playtest.journal.JournalEntry;
import dev.gemwright.editor.playtest.model.PlayedGame;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.SpecialKind;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.presenter.animation.Frame;
import dev.gemwright.engine.presenter.session.PlaySession;
import java.util.List;
import org.junit.jupiter.api.Test;

class ComboTest {
    private static final Move.Swap COMBO = new Move.Swap(new XY(2, 2), new XY(3, 2));

    @Test
    void twoSeekersSendOutThree() {
        assertThat(fullestSky(SpecialKind.SEEKER))
                .containsExactly(SpecialKind.SEEKER, SpecialKind.SEEKER, SpecialKind.SEEKER);
    }

    @Test
    void theJournalNamesThePairAndWhereEachStrikeLands() {
        assertThat(journal(SpecialKind.ROW_CLEAR, SpecialKind.COL_CLEAR))
                .containsSubsequence(
                        "A column special and a row special combine and hit 7 cells in row 2",
                        "The combo also hits 7 cells in column 3");
        assertThat(journal(SpecialKind.BLAST, SpecialKind.BLAST)).contains("Two bombs combine and hit 25 cells");
    }

    @Test
    void aSeekerCarriesItsPartnerToTheTarget() {
        assertThat(fullestSky(SpecialKind.BLAST)).containsExactly(SpecialKind.BLAST, SpecialKind.SEEKER);
    }

    /** The specials in the air when the most are, after a seeker is swapped with a partner. */
    private static List<SpecialKind> fullestSky(SpecialKind partner) {
        PlayedGame game = gameWith(SpecialKind.SEEKER, partner);
        List<SpecialKind> fullest = List.of();
        for (game.play(COMBO); game.isAnimating(); game.advance(0.02)) {
            List<SpecialKind> sky = game.frame().moving().values().stream()
                    .filter(actor -> actor.pose().aloft())
                    .map(Frame.PosedBlock::block)
                    .map(block -> block.special().kind())
                    .toList();
            fullest = sky.size() > fullest.size() ? sky : fullest;
        }
        return fullest;
    }

    private static List<String> journal(SpecialKind one, SpecialKind other) {
        PlayedGame game = gameWith(one, other);
        game.play(COMBO);
        return JournalEntries.of(
                        game.session().lastTurn().result(),
                        new Legend(game.session().level(), new Art()))
                .stream()
                .map(JournalEntry::text)
                .toList();
    }

    private static PlayedGame gameWith(SpecialKind one, SpecialKind other) {
        Level level = Level.builder(BoardConfig.builder(7, 7).colors(6).build())
                .cells(List.of(special(COMBO.a(), one, 0), special(COMBO.b(), other, 1)))
                .build();
        return new PlayedGame(new PlaySession(level, 1));
    }

    private static PlacedCell special(XY at, SpecialKind kind, int color) {
        return PlacedCell.builder(at)
                .block(Levels.special(BlockInit.ofColor(color), kind))
                .build();
    }
}
