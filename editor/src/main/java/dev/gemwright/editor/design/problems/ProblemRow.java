package dev.gemwright.editor.design.problems;

import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.ui.ProblemCount;
import dev.gemwright.engine.check.Fix;
import dev.gemwright.engine.check.Problem;
import dev.gemwright.engine.model.XY;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A problem's sign and sentence, over its code, its place and a button for each fix. */
final class ProblemRow extends ListCell<Problem> {
    private final Consumer<Fix> apply;
    private final Label sign = Nodes.whole(new Label());
    private final Label message = Nodes.label("", "problem-message");
    private final Label place = Nodes.label("", "problem-place");
    private final FlowPane foot = Nodes.styled(new FlowPane(), "problem-foot");
    private final HBox content;

    ProblemRow(Consumer<Fix> apply, Consumer<Problem> reveal) {
        this.apply = apply;
        message.setWrapText(true);
        VBox words = new VBox(2, message, foot);
        words.setMinWidth(0);
        words.setPrefWidth(0);
        HBox.setHgrow(words, Priority.ALWAYS);
        content = new HBox(8, sign, words);
        setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        setPrefWidth(0);
        // The row may be chosen already, and its cells scrolled away since.
        setOnMouseClicked(event -> Optional.ofNullable(getItem()).ifPresent(reveal));
    }

    @Override
    protected void updateItem(@Nullable Problem problem, boolean empty) {
        super.updateItem(problem, empty);
        setGraphic(problem == null ? null : content);
        setId(problem == null ? null : "problem-" + problem.code());
        setAccessibleText(problem == null ? null : problem.severity().keyword() + ": " + problem.message());
        if (problem != null) {
            sign.setGraphic(ProblemCount.of(List.of(problem)).icon());
            message.setText(problem.message());
            place.setText(problem.code() + place(problem.cells()));
            foot.getChildren().clear();
            problem.fixes().forEach(fix -> foot.getChildren().add(button(problem, fix)));
            foot.getChildren().add(place);
        }
    }

    // A cell would give its graphic all the width that a long sentence prefers.
    @Override
    protected double computePrefHeight(double width) {
        double room = (width > 0 ? width : getListView().getWidth()) - snappedLeftInset() - snappedRightInset();
        return snappedTopInset() + content.prefHeight(room) + snappedBottomInset();
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        content.resizeRelocate(
                snappedLeftInset(),
                snappedTopInset(),
                getWidth() - snappedLeftInset() - snappedRightInset(),
                getHeight() - snappedTopInset() - snappedBottomInset());
    }

    private Button button(Problem problem, Fix fix) {
        Button button = new Button(fix.name());
        button.setId("fix-" + problem.code() + "-" + problem.fixes().indexOf(fix));
        button.setMnemonicParsing(false);
        button.getStyleClass().setAll("problem-fix");
        button.setOnAction(event -> apply.accept(fix));
        return button;
    }

    private static String place(List<XY> cells) {
        return cells.isEmpty() ? "" : cells.size() == 1 ? " at " + cells.get(0) : " in " + cells.size() + " cells";
    }
}
