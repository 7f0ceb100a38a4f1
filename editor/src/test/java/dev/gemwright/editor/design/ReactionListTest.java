package dev.gemwright.editor.design;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.PieceDef;
import dev.gemwright.engine.model.Reaction;
import dev.gemwright.engine.model.ReactionArea;
import dev.gemwright.engine.model.ReactionEffect;
import dev.gemwright.engine.model.ReactionTrigger;
import dev.gemwright.engine.model.XY;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TitledPane;
import org.controlsfx.control.ToggleSwitch;
import org.junit.jupiter.api.Test;

/** Works the reaction editor in the Cell tab, where each change is a step of the level. */
class ReactionListTest extends InspectorFixture {
    private static final XY CELL = new XY(1, 1);
    private static final String FIRST = "cell-block-reactions-0";

    @Test
    void theMenusReachTheWholeVocabularyAndEachChoiceSaves() {
        open(sample("reacting.level.json"));
        select(CELL);
        showTab("Cell");
        expand("cell-section-block-reactions");
        expand("cell-section-layers");
        expand("cell-section-layers-0-reactions");
        Set<Object> reached = new HashSet<>();
        tryAll(FIRST + "-where", reached);
        tryAll(FIRST + "-when", reached);
        tryAll(FIRST + "-do", reached);
        tryAll("cell-layers-0-reactions-0-when", reached);
        assertThat(reached)
                .contains((Object[]) ReactionTrigger.values())
                .contains((Object[]) ReactionEffect.values())
                .contains((Object[]) ReactionArea.values());
    }

    @Test
    void aTimerComesAndGoesWithItsReactionAndTakesThePlaceOfAFuse() {
        open(everything());
        select(CELL);
        showTab("Cell");
        expand("cell-section-block-reactions");
        interact(() -> ((Button) control("cell-block-reactions-add")).fire());
        interact(() -> choose(FIRST + "-when", "its timer runs out"));
        assertThat(block()).extracting(BlockInit::timer, BlockInit::bombTimer).containsExactly(3, null);
        interact(() -> choose(FIRST + "-when", "a turn ends"));
        assertThat(block().timer()).isNull();
    }

    @Test
    void aPieceThatNoLongerStaysPutIsOneCellAgain() {
        open(sample("reacting.level.json"));
        select(CELL);
        showTab("Cell");
        interact(() -> ((ToggleSwitch) control("cell-block-static")).fire());
        assertThat(block().isLarge()).isFalse();
        assertReopensEqual(document.level());
    }

    private void tryAll(String id, Set<Object> reached) {
        interact(() -> {
            for (Object option : List.copyOf(((ComboBox<?>) control(id)).getItems())) {
                choose(id, option.toString());
                assertReopensEqual(document.level());
                for (PieceDef piece :
                        List.of(block(), document.level().cell(CELL).layers().get(0))) {
                    Reaction first = piece.reactions().get(0);
                    reached.addAll(List.of(first.when(), first.effect(), first.where()));
                }
            }
        });
    }

    private void choose(String id, String name) {
        ComboBox<?> box = (ComboBox<?>) control(id);
        box.getSelectionModel()
                .select(box.getItems().stream().map(Object::toString).toList().indexOf(name));
    }

    private void expand(String id) {
        interact(() -> ((TitledPane) control(id)).setExpanded(true));
    }

    private Node control(String id) {
        workspace.node().applyCss();
        return Objects.requireNonNull(workspace.node().lookup("#" + id), id);
    }

    private BlockInit block() {
        return document.level().cell(CELL).block();
    }
}
