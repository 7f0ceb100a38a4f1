package dev.gemwright.editor.design;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.design.control.Scope;
import dev.gemwright.editor.design.control.Sheet;
import dev.gemwright.editor.design.control.editors.BlockEditor;
import dev.gemwright.editor.design.control.slot.Slot;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Labeled;
import javafx.scene.control.TabPane;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.Pane;
import org.controlsfx.control.CheckComboBox;
import org.junit.jupiter.api.Test;

/** The inspector shows the fields that have an effect, and those that are set. */
class RelevantFieldsTest extends InspectorFixture {
    private static final XY A = new XY(0, 0);
    private static final XY B = new XY(1, 0);
    private static final String CRATE = "'block': {'kind': 'blocker', 'tags': ['crate']}";
    private static final String COLOR_GOAL = "'goals': [{'type': 'clearColor', 'color': 1, 'count': 5}]";
    private static final List<String> OPTIONAL =
            List.of("Can be matched", "Colour", "Damaged by", "HP", "Special", "Merge tier");

    @Test
    void eachKindOfBlockHasItsOwnRows() {
        assertThat(blockRows("'block': {'color': 1}"))
                .containsExactly("Can be matched", "Colour", "HP", "Special", "Merge tier");
        assertThat(blockRows("'block': {'color': -1}")).containsExactly("Colour", "HP", "Special");
        assertThat(blockRows(CRATE)).containsExactly("Can be matched", "Damaged by", "HP", "Special");
        assertThat(blockRows("'block': {'kind': 'blocker', 'hitFilter': []}"))
                .containsExactly("Can be matched", "Damaged by");
        assertThat(blockRows("'block': {'kind': 'ingredient'}")).isEmpty();
    }

    @Test
    void aBlockersColourShowsWhereAGoalCountsColoursAndSaysWhatItDoes() {
        assertThat(cellWords(COLOR_GOAL, CRATE))
                .containsSequence("Colour", "It does not match. Its colour counts for a colour goal when it breaks.");
    }

    @Test
    void aBlockerThatIsMadeMatchableMatchesAtOnce() {
        open(level(
                "",
                "'cells': [{'x': 0, 'y': 0, %s}, {'x': 1, 'y': 0, 'block': {'color': 0}}, {'x': 2, 'y': 1, 'block': {'color': 0}}, {'x': 2, 'y': 0, 'block': {'color': 1}}]"
                        .formatted(CRATE)));
        Level before = document.level();
        select(A);
        showTab("Cell");
        click("#cell-block-matchable .thumb");

        assertThat(words()).containsAll(OPTIONAL);
        assertThat(document.level()
                        .createBoard(1)
                        .swap(new XY(2, 0), new XY(2, 1))
                        .totals()
                        .clearedByTag())
                .containsEntry("crate", 1);
        undo();
        assertThat(document.level()).isEqualTo(before);
    }

    @Test
    void aStoredValueStaysInSightAndItsRowStaysWhileItIsTypedIn() {
        assertThat(cellWords("", "'block': {'kind': 'blocker', 'color': 2}")).contains("Colour");
        assertThat(cellWords("", "'block': {'kind': 'ingredient', 'hp': 3}"))
                .containsSequence("HP", "No effect: nothing damages it.");
        fill("#cell-block-hp", "12\n");
        assertThat(document.level().cell(A).block().hp()).isEqualTo(12);
    }

    @Test
    void aChangeOfKindLeavesNoFieldOfNoUseBehind() {
        cellWords(
                "",
                "'block': {'kind': 'blocker', 'color': 2, 'matchable': true, 'hp': 3, 'tier': 1, 'hitFilter': ['match']}");
        ComboBox<?> kind = lookup("#cell-block-kind").query();
        interact(() -> kind.getSelectionModel().select(BlockKind.INGREDIENT.ordinal()));
        assertThat(document.level().cell(A).block())
                .isEqualTo(BlockInit.builder().kind(BlockKind.INGREDIENT).build());
    }

    @Test
    void amongSeveralBlocksAFieldChangesOnlyThoseThatHaveIt() {
        String cells =
                "'cells': [{'x': 0, 'y': 0, 'block': {'kind': 'ingredient'}}, {'x': 1, 'y': 0, 'block': {'color': 1, 'hp': %d}}]";
        open(level("", cells.formatted(2)));
        select(A, B);
        showTab("Cell");
        assertThat(lookup("#cell-block-hp").queryTextInputControl().getText()).isEqualTo("2");
        fill("#cell-block-hp", "4\n");
        assertThat(document.level()).isEqualTo(level("", cells.formatted(4)));
    }

    @Test
    void aMatchOnAPieceIsOfferedOnlyWhereItsCellCanMatch() {
        cellWords("", CRATE + ", 'overlay': {'kind': 'cage', 'locksMatch': true}, 'layers': [{'kind': 'jelly'}]");
        assertThat(Stream.of("block", "overlay", "layers-0")
                        .map(piece -> lookup("#cell-" + piece + "-hitFilter")
                                .queryAs(CheckComboBox.class)
                                .getItems()
                                .toString()
                                .contains("Match on it")))
                .containsExactly(false, false, true);
    }

    @Test
    void aCoverThatNothingDamagesHasNoHp() {
        assertThat(cellWords(
                        "", "'overlay': {'kind': 'a', 'hitFilter': []}, 'layers': [{'kind': 'b', 'hitFilter': []}]"))
                .contains("Damaged by")
                .doesNotContain("HP");
        assertThat(cellWords("", "'layers': [{'kind': 'b'}]")).contains("HP");
    }

    @Test
    void aConduitHasNoFlowAndALevelWithoutRefillNoSpawner() {
        String conduit = "'layout': ['~......', '.......', '.......', '.......', '.......', '.......']";
        assertThat(cellWords(conduit, "'spawner': false")).contains("Spawner");
        assertThat(lookup("#cell-flow").tryQuery()).isEmpty();
        assertThat(cellWords("'refill': 'none'", "'spawner': false"))
                .contains("Exit")
                .doesNotContain("Spawner");
        assertThat(cellWords("'refill': 'none'", "'spawner': true"))
                .containsSequence("Spawner", "No effect: this level has no refill.");
    }

    @Test
    void theRulesOfferWhatTheMovesAndTheTableLeaveAUseFor() {
        assertThat(ruleWords("", "")).contains("Combos", "Colour weights", "Swap at any distance");
        String slides = "'rules': {'controls': ['shift']}";
        assertThat(ruleWords("", slides)).doesNotContain("Combos", "Swap at any distance");
        assertThat(ruleWords("'swapAnywhere': true", slides)).contains("Swap at any distance");
        assertThat(ruleWords("'operatorFreeMove': true", "")).contains("Rotate and slide freely");
        String table = "'spawnTable': [{'weight': 1, 'block': {'color': 0}}, {'weight': 1, 'block': {'color': 1}}]";
        assertThat(ruleWords(table, "")).doesNotContain("Colour weights");
        assertThat(ruleWords(table, "'cells': [{'x': 0, 'y': 0, 'block': {'hp': 2}}]"))
                .contains("Colour weights");
    }

    @Test
    void aPieceBeingDefinedIsOfferedAColourOnlyOnceItCanMatch() {
        BlockInit egg = BlockInit.builder().kind(BlockKind.BLOCKER).build();
        assertThat(pieceWords(egg)).contains("Can be matched").doesNotContain("Colour");
        assertThat(pieceWords(egg.toBuilder().matchable(true).build()))
                .containsSequence("Can be matched", "To match, it needs a colour.", "Colour");
    }

    private List<String> pieceWords(BlockInit block) {
        List<String> words = new ArrayList<>();
        interact(() -> {
            Sheet sheet = new Sheet(Scope.offBoard("piece", new Art(), () -> PieceCatalogue.BUILT_IN));
            BlockEditor.addTraits(sheet, Slot.of(() -> block, unused -> {}), true);
            collect(sheet, words);
        });
        return words;
    }

    private List<String> blockRows(String cell) {
        return cellWords("", cell).stream().filter(OPTIONAL::contains).toList();
    }

    private List<String> cellWords(String config, String cell) {
        open(level(config, "'cells': [{'x': 0, 'y': 0, %s}]".formatted(cell)));
        select(A);
        showTab("Cell");
        return words();
    }

    private List<String> ruleWords(String config, String top) {
        open(level(config, top));
        showTab("Rules");
        return words();
    }

    /** The titles, captions and remarks of the open tab, with every section unfolded. */
    private List<String> words() {
        List<String> words = new ArrayList<>();
        TabPane tabs = lookup(".inspector").query();
        interact(() ->
                collect(tabs.getSelectionModel().getSelectedItem().getContent().lookup(".sheet"), words));
        return words;
    }

    private static void collect(Node node, List<String> words) {
        if (!node.isVisible()) {
            return;
        }
        if (node instanceof Labeled label && !label.getText().isEmpty()) {
            words.add(label.getText());
        }
        if (node instanceof TitledPane section) {
            section.setExpanded(true);
            collect(section.getContent(), words);
        } else if (node instanceof Pane pane) {
            pane.getChildren().forEach(child -> collect(child, words));
        }
    }
}
