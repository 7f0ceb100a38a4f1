package dev.gemwright.editor.design.problems;

import dev.gemwright.editor.canvas.BoardView;
import dev.gemwright.editor.design.board.BoardPointer;
import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.design.view.BoardPanel;
import dev.gemwright.editor.ui.Changes;
import dev.gemwright.editor.ui.Command;
import dev.gemwright.editor.ui.LatestWork;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.ui.ProblemCount;
import dev.gemwright.editor.ui.Theme;
import dev.gemwright.editor.ui.Tooltips;
import dev.gemwright.engine.check.Fix;
import dev.gemwright.engine.check.Problem;
import dev.gemwright.engine.model.XY;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Wires the checker to the dock's tab, the board, the status line and the View menu. */
public final class ProblemsPanel {
    /** Keeps a revealed cell clear of the rulers. */
    private static final double MARGIN = 28;

    private final BoardView view;
    private final LiveChecker checker;
    private final ProblemList list;
    private final ProblemMarks marks = new ProblemMarks();
    private final ProblemTip tip;
    private final BooleanProperty marking = new SimpleBooleanProperty(true);
    private final Button summary = Nodes.whole(Nodes.named("status-problems", new Button()));
    private final Command tab;
    private final List<Command> commands;

    public ProblemsPanel(DesignModel model, BoardPanel panel, BoardView view, BoardPointer pointer) {
        this.view = view;
        checker = new LiveChecker(model, new LatestWork("level-checks"));
        tip = new ProblemTip(view, pointer);
        Consumer<Fix> apply = fix -> {
            pointer.release();
            checker.apply(fix);
        };
        list = new ProblemList(checker, apply, this::reveal);
        String style = Theme.sheet(ProblemsPanel.class, "problems.css");
        panel.getStylesheets().add(style);
        summary.getStylesheets().add(style);
        panel.cover(tip);
        view.addDecorationBehind(marks);

        ObservableValue<ProblemCount> count = checker.problems().map(ProblemCount::of);
        ObservableValue<String> caption =
                count.map(now -> now.total() == 0 ? "Problems" : "Problems (" + now.total() + ")");
        tab = panel.dock()
                .addTab(
                        "Problems",
                        caption,
                        "What is wrong or doubtful in the level, and how to fix it",
                        MaterialDesignA.ALERT_CIRCLE_OUTLINE,
                        "Shortcut+Shift+P",
                        list);
        ObservableValue<Boolean> any = count.map(now -> now.total() > 0);
        commands = List.of(
                tab,
                new Command("next-problem", "Next Problem", MaterialDesignC.CHEVRON_DOWN, () -> step(1))
                        .tooltip("Show the next problem and its cells")
                        .shortcut("Shortcut+J")
                        .enabledWhen(any),
                new Command("previous-problem", "Previous Problem", MaterialDesignC.CHEVRON_UP, () -> step(-1))
                        .tooltip("Show the problem before and its cells")
                        .shortcut("Shortcut+Shift+J")
                        .enabledWhen(any),
                Command.toggle(
                                "mark-problems",
                                "Mark Problems on the Board",
                                MaterialDesignA.ALERT_BOX_OUTLINE,
                                marking)
                        .tooltip("Outline the cells that have a problem")
                        .shortcut("Shift+F3"));

        summary.getStyleClass().setAll("problem-summary");
        summary.setFocusTraversable(false);
        Tooltips.add(summary, "Show the problems (" + tab.keys() + ")");
        summary.setOnAction(event -> open());
        summary.textProperty()
                .bind(checker.waiting().flatMap(waiting -> count.map(now -> waiting ? "Checking…" : now.words())));
        summary.graphicProperty()
                .bind(checker.waiting().flatMap(waiting -> count.map(now -> waiting ? null : now.icon())));

        Changes.on(this::mark, checker.problems(), checker.waiting(), marking, list.visibleProperty());
        Changes.on(this::mark, list.getSelectionModel().selectedItemProperty());
    }

    public List<Command> commands() {
        return commands;
    }

    /** For the status line. */
    public Node summary() {
        return summary;
    }

    /** Starts checking the model's document. */
    public void start() {
        checker.start();
    }

    public void stop() {
        checker.stop();
    }

    /** Opens the panel on the first problem, which is an error if there is one. */
    public void showFirst() {
        open();
        list.choose(0);
    }

    private void open() {
        if (!list.isVisible()) {
            tab.run();
            // The board gives up room to the panel, which must be known before cells are brought into view.
            list.getScene().getRoot().applyCss();
            list.getScene().getRoot().layout();
        }
    }

    private void step(int by) {
        open();
        list.step(by);
    }

    private void mark() {
        boolean current = !checker.waiting().getValue();
        List<Problem> marked = current && marking.get() ? checker.problems().getValue() : List.of();
        marks.show(
                marked, current && list.isVisible() ? list.getSelectionModel().getSelectedItem() : null);
        tip.show(marked);
        view.redrawDecorations();
    }

    /** Pans to the problem's cells; to its first, if they don't all fit. */
    private void reveal(Problem problem) {
        Rectangle2D within = new Rectangle2D(
                MARGIN, MARGIN, Math.max(0, view.getWidth() - 2 * MARGIN), Math.max(0, view.getHeight() - 2 * MARGIN));
        List<XY> cells = problem.cells();
        if (!cells.isEmpty() && !checker.waiting().getValue()) {
            Comparator<XY> across = Comparator.comparingInt(XY::x);
            Stream.of(
                            cells.get(cells.size() - 1),
                            Collections.max(cells, across),
                            Collections.min(cells, across),
                            cells.get(0))
                    .forEach(at -> view.camera().reveal(at, within));
        }
    }
}
