package dev.gemwright.editor.design.problems;

import dev.gemwright.editor.canvas.BoardView;
import dev.gemwright.editor.design.board.BoardPointer;
import dev.gemwright.editor.ui.Changes;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.ui.ProblemCount;
import dev.gemwright.engine.check.Problem;
import dev.gemwright.engine.model.XY;
import java.util.List;
import javafx.animation.PauseTransition;
import javafx.geometry.Rectangle2D;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;

/** Says what is wrong with the cell on which the pointer rests. Unlike a pop-up, it never takes a click. */
final class ProblemTip extends Pane {
    private static final int MAX_SENTENCES = 3;
    private static final double MAX_WIDTH = 340;
    private static final double GAP = 6;

    private final BoardView view;
    private final VBox card = Nodes.named("problem-tip", new VBox());
    private final PauseTransition delay = new PauseTransition(Duration.millis(450));
    private List<Problem> problems = List.of();

    ProblemTip(BoardView view, BoardPointer pointer) {
        this.view = view;
        setMouseTransparent(true);
        setMinSize(0, 0);
        setPrefSize(0, 0);
        card.setManaged(false);
        card.setVisible(false);
        getChildren().add(card);
        delay.setOnFinished(event -> pointer.cell().ifPresent(this::showAt));
        Changes.on(this::restart, pointer.hoverProperty(), view.cellSizeProperty());
    }

    void show(List<Problem> now) {
        problems = now;
        restart();
    }

    private void restart() {
        card.setVisible(false);
        delay.stop();
        if (!problems.isEmpty()) {
            delay.play();
        }
    }

    private void showAt(XY at) {
        card.getChildren()
                .setAll(problems.stream()
                        .filter(problem -> problem.cells().contains(at))
                        .limit(MAX_SENTENCES)
                        .map(ProblemTip::sentence)
                        .toList());
        card.setVisible(!card.getChildren().isEmpty());
        card.applyCss();
        double width = Math.min(Math.min(MAX_WIDTH, getWidth() - 2 * GAP), card.prefWidth(-1));
        double height = card.prefHeight(width);
        Rectangle2D cell = view.geometry().bounds(at);
        double x = Math.min(getWidth() - GAP - width, cell.getMinX() + (cell.getWidth() - width) / 2);
        boolean below = cell.getMaxY() + GAP + height <= getHeight();
        double y = below ? cell.getMaxY() + GAP : cell.getMinY() - GAP - height;
        card.resizeRelocate(snapPositionX(Math.max(GAP, x)), snapPositionY(Math.max(0, y)), width, height);
    }

    private static Label sentence(Problem problem) {
        Label label =
                new Label(problem.message(), ProblemCount.of(List.of(problem)).icon());
        label.setWrapText(true);
        return label;
    }
}
