package dev.gemwright.editor.app.window;

import dev.gemwright.editor.ui.LatestWork;
import dev.gemwright.editor.ui.ProblemCount;
import dev.gemwright.editor.ui.Tooltips;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.check.LevelChecks;
import dev.gemwright.engine.check.Problem;
import dev.gemwright.engine.level.Level;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;

/** Shows the level's first error outside Design, so that the designer sees why a game cannot be won. */
final class ErrorIndicator extends Button {
    private final LatestWork work = new LatestWork("error-sign");
    // A field, because a mapped value stops updating once it is garbage collected.
    private final ObservableValue<Level> level;

    /** {@code level} holds null while the sign is not wanted. */
    ErrorIndicator(ObservableValue<Level> level, Runnable showProblems) {
        this.level = level;
        setId("status-error");
        getStyleClass().setAll("status-error");
        setMnemonicParsing(false);
        setFocusTraversable(false);
        setOnAction(event -> showProblems.run());
        managedProperty().bind(visibleProperty());
        setVisible(false);
        level.addListener((property, before, now) -> check());
    }

    private void check() {
        work.cancel();
        setVisible(false);
        Level now = level.getValue();
        if (now != null) {
            work.start(() -> Lists.filtered(LevelChecks.run(now), Problem::isError), this::show);
        }
    }

    private void show(List<Problem> errors) {
        if (!errors.isEmpty()) {
            ProblemCount count = ProblemCount.of(errors);
            setText(count.words() + ": " + errors.get(0).message());
            setGraphic(count.icon());
            Tooltips.add(this, errors.get(0).message() + "\nClick to see it in Design.");
            setVisible(true);
        }
    }
}
