package dev.gemwright.editor.design;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.Booster;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.HitType;
import dev.gemwright.engine.model.XY;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class InspectorTest extends InspectorFixture {
    private static final XY A = new XY(0, 0);
    private static final XY B = new XY(1, 0);

    @Test
    void aPresetShowsItsOwnOptionsOnly() {
        click("#tab-rules");
        click("#rules-config-squareMatch .thumb");
        assertThat(document.level().config().squareMatch()).isTrue();
        assertThat(document.undoName()).contains("Turn on: Squares match");
        assertThat(lookup("#rules-config-minGroup").tryQuery()).isEmpty();

        click("#rules-config-preset-1");
        fill("#rules-config-minGroup", "4\n");
        assertThat(document.level().config().minGroup()).isEqualTo(4);
        assertThat(Stream.<Node>iterate(lookup("#rules-config-squareMatch").query(), Objects::nonNull, Node::getParent))
                .anyMatch(node -> !node.isVisible());
    }

    @Test
    void weightsShowTheirSharesAndCannotAllBeZero() {
        open(level("'colors': 2", ""));
        showTab("Rules");
        unfold("#rules-section-weights");
        fill("#rules-config-spawnWeights-0", "3\n");
        assertThat(text("#rules-config-spawnWeights-1-share")).isEqualTo("25 %");
        fill("#rules-config-spawnWeights-0", "0\n");
        fill("#rules-config-spawnWeights-1", "0\n");
        assertThat(text("#rules-config-spawnWeights-1-reason")).isEqualTo("At least one weight must be above 0.");
        assertThat(document.level().config().spawnWeights()).containsExactly(0.0, 1.0);
    }

    @Test
    void removingTheOnlyWeightLeavesATableThatSaves() {
        open(level("'spawnTable': [{'weight': 1, 'block': {}}, {'weight': 0, 'block': {'hp': 2}}]", ""));
        showTab("Rules");
        unfold("#rules-section-table");
        click("#rules-config-spawnTable-0-remove");
        assertThat(document.level().config().spawnTable()).hasSize(1);
        assertReopensEqual(document.level());
    }

    @Test
    void unknownKeysStayWithTheirBooster() {
        open(level(
                "",
                "'boosters': [{'action': {'type': 'shuffle'}, 'sku': 'a'},"
                        + " {'action': {'type': 'shuffle', 'at': 'shop'}, 'count': 2, 'sku': 'b'}]"));
        unfold("#level-section-boosters");
        click("#level-boosters-0-remove");
        ComboBox<?> type = lookup("#level-boosters-0-action-type").query();
        interact(() -> type.getSelectionModel().selectFirst());
        assertThat(document.level())
                .isEqualTo(level("", "'boosters': [{'action': {'type': 'hammer'}, 'count': 2, 'sku': 'b'}]"));
    }

    @Test
    void aBoosterIsPickedFromPicturesAndAimedOnTheBoard() {
        unfold("#level-section-boosters");
        click("#level-boosters-add");
        clickOn("#level-boosters-add-0");
        click("#level-boosters-0-action-at .thumb");
        fill("#level-boosters-0-action-at-x", "7\n");
        assertThat(text("#level-boosters-0-action-at-x-reason")).isEqualTo("Column must be from 0 to 6.");
        assertThat(document.level().boosters()).containsExactly(Booster.of(new Action.Hammer(A), 1));
    }

    @Test
    void propertiesKeepEveryDigitAndRefuseARepeatedKey() {
        open(level("", "'properties': {'price': 1.50, 'deep': {'list': [null, 1e400]}}"));
        unfold("#level-section-properties");
        click("#level-properties-add");
        clickOn("#level-properties-add-1");
        fill("#level-properties-2-value", "12345678901234567890.10\n");
        fill("#level-properties-2-key", "deep\n");
        assertThat(text("#level-properties-2-key-reason")).isEqualTo("Another property has this key.");
        fill("#level-properties-2-key", "id\n");
        assertThat(document.level())
                .isEqualTo(
                        level(
                                "",
                                "'properties': {'price': 1.50, 'deep': {'list': [null, 1e400]}, 'id': 12345678901234567890.10}"));
    }

    @Test
    void aGoalIdMustBeUnique() {
        open(level("'goals': [{'id': 'a', 'type': 'score', 'count': 1}, {'type': 'ingredients', 'count': 1}]", ""));
        unfold("#level-section-goals");
        fill("#level-config-goals-1-id", "a\n");
        assertThat(text("#level-config-goals-1-id-reason")).isEqualTo("Another goal has this id.");
        assertThat(document.undoName()).isEmpty();
    }

    @Test
    void severalCellsChangeOnlyInTheFieldThatWasTouched() {
        String cells =
                "'cells': [{'x': 0, 'y': 0, 'block': {'color': 1, 'hp': %d}}, {'x': 1, 'y': 0, 'block': {'color': 2, 'hp': %d}}]";
        Level start = level("", cells.formatted(2, 3));
        open(start);
        select(A, B, new XY(2, 0));
        showTab("Cell");
        assertThat(lookup("#cell-block-hp").queryTextInputControl().getPromptText())
                .isEqualTo("Mixed");

        fill("#cell-block-hp", "100");
        assertThat(document.level()).isEqualTo(start);
        type(KeyCode.ESCAPE);
        fill("#cell-block-hp", "2\n");
        assertThat(document.level()).isEqualTo(level("", cells.formatted(2, 2)));
        undo();
        assertThat(document.level()).isEqualTo(start);
    }

    @Test
    void aTickChangesOneHitAndItsSummaryFollowsUndo() {
        open(level("", "'cells': [{'x': 0, 'y': 0, 'overlay': {'kind': 'ice'}}]"));
        select(A);
        showTab("Cell");
        unfold("#cell-section-overlay");
        click("#cell-overlay-hitFilter");
        clickOn("Bombs").type(KeyCode.ESCAPE);
        assertThat(document.level().cell(A).overlay().hitFilter()).hasSize(4).doesNotContain(HitType.BLAST);
        interact(workspace.history().undo());
        ComboBox<?> shown = lookup("#cell-overlay-hitFilter .combo-box").query();
        assertThat(shown.getButtonCell().getText()).isEqualTo("Everything");
    }

    @Test
    void layersTakeTheirUnknownKeysAlongAndFlowKeepsTheOrderOfClicks() {
        open(
                level(
                        "",
                        "'cells': [{'x': 0, 'y': 0, 'layers': [{'kind': 'a', 'n': 1}, {'kind': 'b', 'n': 2}, {'kind': 'c'}]}]"));
        select(A);
        showTab("Cell");
        unfold("#cell-section-layers");
        click("#cell-layers-2-raise");
        click("#cell-layers-0-remove");
        unfold("#cell-section-flow");
        click("#cell-flow-0");
        assertThat(document.level())
                .isEqualTo(
                        level(
                                "",
                                "'cells': [{'x': 0, 'y': 0, 'flow': ['down', 'left'], 'layers': [{'kind': 'c'}, {'kind': 'b', 'n': 2}]}]"));
    }

    @Test
    void aGoalFollowsThePaintingWithinItsUndoStepUntilItIsFixed() {
        click("#goal-add");
        click("#goal-choice-crate");
        paint("crate", 0, 0);
        clickOn(cell(2, 2));
        assertThat(document.level().config().goals()).containsExactly(GoalDef.clearTagged("crate", 2));
        undo();
        assertThat(document.level().config().goals()).containsExactly(GoalDef.clearTagged("crate", 1));

        click("#goal-all-0");
        clickOn(cell(3, 3));
        assertThat(document.level().config().goals()).containsExactly(GoalDef.clearTagged("crate", 1));
        assertThat(document.level().design().members()).isEmpty();
    }
}
