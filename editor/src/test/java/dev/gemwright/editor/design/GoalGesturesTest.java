package dev.gemwright.editor.design;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.editor.tools.DropEdits;
import dev.gemwright.editor.tools.Painting;
import dev.gemwright.editor.tools.settings.Goals;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.SpecialFamily;
import dev.gemwright.engine.model.XY;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import org.junit.jupiter.api.Test;

class GoalGesturesTest extends InspectorFixture {
    @Test
    void thePiecesOfALevelOfferTheirGoalsWithCountsThatItCanGive() {
        open(with("honey", "mailbox", "cupboard", "mould", "shell"));
        Stream.of(
                        "coverCells-honey",
                        "collect-letter",
                        "collect-plate",
                        "clearAll-mould",
                        "shell",
                        "fireSpecial-blast",
                        "fireCombo-blast-line")
                .forEach(this::add);

        assertThat(document.level().config().goals())
                .containsExactly(
                        GoalDef.coverCells("honey", 41),
                        GoalDef.collect("letter", 20),
                        GoalDef.collect("plate", 10),
                        GoalDef.clearAll("mould"),
                        GoalDef.uncoverItems("shell", 1),
                        GoalDef.fireSpecial(SpecialFamily.BLAST, 3),
                        GoalDef.fireCombo(SpecialFamily.LINE, SpecialFamily.BLAST, 1));
        assertThat(lookup(".goal-card .name").queryAllAs(Label.class))
                .map(Label::getText)
                .containsExactly("Spread honey", "Letter", "Plate", "No mould left", "Shell", "Bombs", "Bomb + line");
        assertThat(lookup("#goal-count-3").query().isVisible()).isFalse();
        assertReopensEqual(document.level());
    }

    @Test
    void whatCannotBeClearedOrMadeIsNotOffered() {
        open(with("honey", "mailbox", "chest"));
        click("#goal-add");

        assertThat(lookup(".goal-picker .piece-tile").queryAllAs(Button.class))
                .map(tile -> tile.getId().replace("goal-choice-", ""))
                .contains("chest", "fireSpecial-line")
                .doesNotContain("honey", "mailbox", "fireSpecial-seeker", "clearAll-mould", "cyan");
    }

    @Test
    void aKindOfIngredientCountsItselfUnlessItDrops() {
        String nut = "{'kind': 'ingredient', 'tags': ['nut']}";
        String cells = "'cells': [{'x': 0, 'y': 0, 'block': %s}, {'x': 1, 'y': 0, 'block': {'kind': 'ingredient'}}]"
                .formatted(nut);
        open(level("", cells));
        add("nut");
        paint("nut", 2, 0);
        assertThat(document.level().config().goals()).containsExactly(GoalDef.exitTagged("nut", 2));

        BlockInit block = document.level().cell(new XY(0, 0)).block();
        open(DropEdits.add(level("", cells), "nuts", block, List.of()));
        add("nut");
        assertThat(document.level().config().goals()).containsExactly(GoalDef.exitTagged("nut", 3));
    }

    @Test
    void aGoalThatBecomesOneOfNoneLeftLosesItsCount() {
        open(Goals.add(with("mould"), GoalDef.score(0)));
        unfold("#level-section-goals");
        ComboBox<Object> counts = lookup("#level-config-goals-0-type").query();
        interact(() -> counts.setValue(counts.getItems().stream()
                .filter(item -> item.toString().equals("No mould left"))
                .findFirst()
                .orElseThrow()));
        fill("#level-config-goals-0-kind", "vine\n");

        assertThat(document.level().config().goals()).containsExactly(GoalDef.clearAll("vine"));
    }

    private void add(String choice) {
        click("#goal-add");
        click("#goal-choice-" + choice);
    }

    private static Level with(String... pieces) {
        Level level = PLAIN;
        for (int i = 0; i < pieces.length; i++) {
            level = Painting.paint(
                    level,
                    List.of(new XY(2 * (i % 3), 1 + 2 * (i / 3))),
                    PieceCatalogue.BUILT_IN.piece(pieces[i]).part());
        }
        return level;
    }
}
