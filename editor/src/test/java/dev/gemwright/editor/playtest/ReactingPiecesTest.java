package dev.gemwright.editor.playtest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.document.parts.OverlayPart;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.editor.playtest.journal.JournalEntry;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.LossReason;
import dev.gemwright.engine.model.PlacedCell;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeoutException;
import javafx.scene.control.Label;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

/** What Play says of pieces that react, and of time. */
class ReactingPiecesTest extends PlayRobot {
    private static final String KEY_REACTS = "Key: when it is cleared, it hits every Chest";

    @Test
    void thePreviewAndTheJournalSayWhatReactsAndWhy() {
        open(withKeyAndChest());
        interact(() -> model.playOptions().preview.set(true));
        draw(List.of(Levels.MATCH.a(), Levels.MATCH.b()));
        assertThat(texts("#play-forecast")).contains(KEY_REACTS);
        release(MouseButton.PRIMARY);
        settle();
        assertThat(lookup("#journal-steps").<JournalEntry>queryListView().getItems())
                .extracting(JournalEntry::text)
                .contains(KEY_REACTS, "Clear 2 red blocks, Key");
    }

    @Test
    void thePiecesTabSaysWhatEachPieceOfTheOpenLevelDoes() {
        open(withKeyAndChest());
        click("#play-pieces-tab");
        assertThat(texts("#play-legend"))
                .containsSubsequence("Chest", "Key")
                .anyMatch(text -> text.endsWith("it hits every Chest."));
        open(Levels.reacting());
        // The mixer brings coils, which no cell has at the start.
        assertThat(texts("#play-legend"))
                .contains("Coil", "Mixer", "Shell", "Weak fence")
                .doesNotContain("Key");
        open(Levels.plain(BoardConfig.builder(7, 7)));
        assertThat(texts("#play-legend")).containsExactly("This level has only plain blocks.");
    }

    @Test
    void theClockRunsOutAndMoreTimeIsOffered() throws TimeoutException {
        Level level = Levels.small(9, GoalDef.score(99_999));
        open(level.toBuilder()
                .config(level.config().toBuilder().moveLimit(null).timeLimit(70).build())
                .build());
        assertThat(lookup("#play-moves").queryLabeled().getText()).isEqualTo("1:10");
        stroke(List.of(Levels.MATCH.a(), Levels.MATCH.b()));
        interact(() -> model.update(game -> game.advance(70)));
        awaitEnding("");
        assertThat(ask(() -> model.game().session().state().lossReason())).isEqualTo(LossReason.OUT_OF_TIME);
        click("#play-more-moves");
        assertThat(ask(() -> model.game().isOpen())).isTrue();
    }

    private List<String> texts(String id) {
        settle();
        return ask(() -> lookup(id).lookup(".label").queryAllAs(Label.class).stream()
                .map(Label::getText)
                .toList());
    }

    private static Level withKeyAndChest() {
        Level level = Levels.small(9, GoalDef.score(99_999));
        OverlayPart chest = (OverlayPart) PieceCatalogue.BUILT_IN.piece("chest").part();
        List<PlacedCell> cells = new ArrayList<>(level.cells());
        cells.set(
                0,
                cells.get(0).toBuilder()
                        .block(Levels.builtIn("key").toBuilder().color(0).build())
                        .build());
        cells.set(19, cells.get(19).toBuilder().overlay(chest.overlay()).build());
        return level.toBuilder().cells(cells).build();
    }
}
