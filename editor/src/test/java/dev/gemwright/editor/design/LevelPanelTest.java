package dev.gemwright.editor.design;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.tools.settings.Goals;
import dev.gemwright.engine.model.GoalDef;
import java.util.stream.Stream;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

class LevelPanelTest extends DesignFixture {
    @Test
    void eachFieldIsOneStepThatUndoShowsInTheField() {
        fill("#level-name", "Cave\n");
        click("#level-colors-5");
        fill("#level-moves", "35\n");
        assertThat(document.level().name()).isEqualTo("Cave");
        assertThat(document.level().config().colors()).isEqualTo(5);
        assertThat(document.level().config().moveLimit()).isEqualTo(35);

        undo();
        assertThat(lookup("#level-moves").queryTextInputControl().getText()).isEqualTo("20");
        undo();
        undo();
        assertThat(document.level()).isEqualTo(PLAIN);
    }

    @Test
    void coloursAreClickedInAndOutAndTwoAlwaysStay() {
        Stream.of(0, 2, 3, 8, 4, 5, 1).forEach(color -> click("#level-colors-" + color));

        assertThat(document.level().config().dealtColors()).containsExactly(1, 8);
        assertThat(lookup("#level-colors-1").queryAs(ToggleButton.class).isSelected())
                .isTrue();
        assertThat(text("#level-colors")).isEqualTo("2 colours");
        assertThat(document.undoName()).contains("Leave out orange");
        undo();
        assertThat(lookup("#level-colors-5").queryAs(ToggleButton.class).isSelected())
                .isTrue();
    }

    @Test
    void secondsAndMovesTakeEachOthersPlace() {
        fill("#level-seconds", "9");
        type(KeyCode.BACK_SPACE, KeyCode.ENTER);
        assertThat(document.level()).isEqualTo(PLAIN);

        fill("#level-seconds", "90\n");
        assertThat(document.level().config().timeLimit()).isEqualTo(90);
        assertThat(lookup("#level-moves").queryTextInputControl().getText()).isEmpty();

        fill("#level-moves", "20\n");
        assertThat(document.level()).isEqualTo(PLAIN);
    }

    @Test
    void lettersTypedInAFieldAreNoShortcuts() {
        click("#level-name");
        type(KeyCode.E, KeyCode.I);
        assertThat(document.level().name()).isEqualTo("ei");
        assertThat(text("#brush-name")).isEqualTo("Hole");
    }

    @Test
    void aClickBesideThePickerOnlyClosesIt() {
        click("#goal-add");
        clickOn(cell(0, 0));
        assertThat(lookup("#goal-choice-crate").tryQuery()).isEmpty();
        assertThat(document.level()).isEqualTo(PLAIN);
    }

    @Test
    void aHalfTypedSizeCutsNothingOff() {
        paint("crate", 6, 5);
        fill("#level-cols", "30\n");

        assertThat(document.level().config().cols()).isEqualTo(30);
        assertThat(kindsAt(6, 5)).contains("crate");
    }

    @Test
    void aBadValueIsRefusedAtItsFieldWithTheReason() {
        fill("#level-rows", "99\n");
        assertThat(text("#level-rows-reason")).isEqualTo("Rows must be from 3 to 64.");
        assertThat(document.level()).isEqualTo(PLAIN);

        fill("#level-moves", "x\n");
        assertThat(text("#level-moves-reason")).isEqualTo("Moves must be a whole number from 1 to 1,000,000.");
        assertThat(lookup("#level-rows").queryTextInputControl().getText()).isEqualTo("6");
        assertThat(document.undoName()).isEmpty();
    }

    @Test
    void blankMovesMeanNoLimitAndEscapeGoesBack() {
        fill("#level-moves", "");
        type(KeyCode.BACK_SPACE);
        assertThat(document.level().config().moveLimit()).isNull();

        type(KeyCode.ESCAPE);
        assertThat(document.level()).isEqualTo(PLAIN);
    }

    @Test
    void paintingKeepsWhatWasTypedAsAStepOfItsOwn() {
        fill("#level-moves", "9");
        clickOn(cell(0, 0));
        undo();

        assertThat(kindsAt(0, 0)).containsExactly("floor");
        assertThat(document.level().config().moveLimit()).isEqualTo(9);
    }

    @Test
    void aGoalStartsAtWhatTheBoardHoldsAndCanCatchUpWithIt() {
        click("#palette-crate");
        flick(MouseButton.PRIMARY, cell(0, 5), cell(3, 5));
        click("#goal-add");
        click("#goal-choice-crate");
        assertThat(document.level().config().goals()).containsExactly(GoalDef.clearTagged("crate", 4));

        fill("#goal-count-0", "2\n");
        assertThat(document.level().config().goals()).containsExactly(GoalDef.clearTagged("crate", 2));
        clickOn(cell(0, 0));
        click("#goal-all-0");
        assertThat(document.level().config().goals()).containsExactly(GoalDef.clearTagged("crate", 5));
    }

    @Test
    void removingAGoalKeepsTheOthers() {
        open(Goals.add(Goals.add(PLAIN, GoalDef.score(0)), GoalDef.clearColor(1, 0)));
        fill("#goal-count-1", "12");
        click("#goal-remove-0");

        assertThat(document.level().config().goals()).containsExactly(GoalDef.clearColor(1, 12));
        assertThat(lookup("#goal-count-0").queryTextInputControl().getText()).isEqualTo("12");
    }
}
