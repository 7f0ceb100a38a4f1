package dev.gemwright.editor.design.problems;

import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.ui.ProblemCount;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.check.Fix;
import dev.gemwright.engine.check.Problem;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.function.Consumer;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** The problems, one to a row. The chosen one stays chosen for as long as the level has it. */
final class ProblemList extends ListView<Problem> {
    private final Consumer<Problem> reveal;
    private boolean refilling;

    /** Calls {@code reveal} with each problem that the designer turns to. */
    ProblemList(LiveChecker checker, Consumer<Fix> apply, Consumer<Problem> reveal) {
        this.reveal = reveal;
        setId("problems");
        setAccessibleText("The problems of this level");
        setCellFactory(list -> new ProblemRow(apply, reveal));
        Label empty = Nodes.named("problems-empty", Nodes.label("", "note"));
        empty.textProperty()
                .bind(checker.waiting()
                        .map(waiting ->
                                waiting ? "Checking…" : "No problems found. The level is checked after every edit."));
        empty.graphicProperty().bind(checker.waiting().map(waiting -> waiting ? null : ProblemCount.NONE.icon()));
        setPlaceholder(empty);
        checker.waiting().subscribe(waiting -> pseudoClassStateChanged(PseudoClass.getPseudoClass("waiting"), waiting));
        checker.problems().addListener((property, before, now) -> refill(now));
        getSelectionModel().selectedItemProperty().addListener((property, before, now) -> {
            if (now != null && !refilling) {
                reveal.accept(now);
            }
        });
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            Problem chosen = getSelectionModel().getSelectedItem();
            if (chosen != null
                    && event.getCode() == KeyCode.ENTER
                    && event.getTarget().equals(this)) {
                chosen.fixes().stream().findFirst().ifPresent(apply);
                event.consume();
            } else if (chosen != null && event.getCode() == KeyCode.ESCAPE) {
                getSelectionModel().clearSelection();
                event.consume();
            }
        });
    }

    /** Chooses the next problem, or with -1 the one before, going round at the ends. */
    void step(int by) {
        int now = getSelectionModel().getSelectedIndex();
        if (!getItems().isEmpty()) {
            choose(Math.floorMod(
                    now < 0 ? Math.min(0, by) : now + by, getItems().size()));
        }
    }

    void choose(int index) {
        if (index < getItems().size()) {
            getSelectionModel().select(index);
            scrollTo(index);
            reveal.accept(getItems().get(index));
        }
    }

    private void refill(List<Problem> problems) {
        Problem chosen = getSelectionModel().getSelectedItem();
        refilling = true;
        getSelectionModel().clearSelection();
        getItems().setAll(problems);
        if (chosen != null) {
            Lists.first(problems, problem -> isSame(chosen, problem)).ifPresent(getSelectionModel()::select);
        }
        refilling = false;
    }

    private static boolean isSame(Problem before, Problem now) {
        return before.code().equals(now.code())
                && (before.cells().isEmpty()
                        ? before.message().equals(now.message())
                        : !Collections.disjoint(new HashSet<>(before.cells()), now.cells()));
    }
}
