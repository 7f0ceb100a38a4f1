package dev.gemwright.editor.playtest.board;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.canvas.PieceIcon;
import dev.gemwright.editor.picture.Legend;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.GoalState;
import dev.gemwright.engine.model.GoalType;
import dev.gemwright.engine.presenter.session.Forecast;
import dev.gemwright.engine.presenter.session.PlaySession;
import dev.gemwright.engine.presenter.session.PlayedMove;
import java.util.List;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Says under the board what the previewed move would clear, make, set off and add to the goals. */
final class ForecastStrip extends VBox {
    private static final int MOST_MADE = 3;

    private static final int MOST_REACTIONS = 2;

    private final Art art;
    private final HBox totals = Nodes.styled(new HBox(), "totals");
    private @Nullable Forecast shown;

    ForecastStrip(Art art) {
        this.art = art;
        setId("play-forecast");
        getStyleClass().add("forecast");
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setMinWidth(0);
        setMouseTransparent(true);
        setVisible(false);
    }

    void show(@Nullable Forecast forecast, PlaySession session) {
        if (forecast != null && forecast.equals(shown)) {
            return;
        }
        shown = forecast;
        totals.getChildren().clear();
        getChildren().setAll(totals);
        if (forecast != null) {
            describe(forecast, session.state().goals());
            describeReactions(forecast, session.level());
        }
        setVisible(!totals.getChildren().isEmpty() || getChildren().size() > 1);
    }

    /** Says that the dragged blocks would only bounce back. */
    void refuse(PlaySession session) {
        show(null, session);
        add("Not a legal move", null).getStyleClass().add("text-muted");
        setVisible(true);
    }

    private void describe(Forecast forecast, List<GoalState> goals) {
        if (!forecast.cleared().isEmpty()) {
            add("Clears " + forecast.cleared().size(), null);
        }
        if (!forecast.damaged().isEmpty()) {
            add("Hits " + forecast.damaged().size(), null);
        }
        forecast.made().values().stream()
                .distinct()
                .limit(MOST_MADE)
                .forEach(block -> add("Makes", art.block(block)).setContentDisplay(ContentDisplay.RIGHT));
        for (int i = 0; i < goals.size(); i++) {
            GoalDef goal = goals.get(i).def();
            if (forecast.goals().get(i) > 0 && goal.type() != GoalType.SCORE) {
                add("+" + forecast.goals().get(i), art.goal(goal))
                        .getStyleClass()
                        .add("gain");
            }
        }
        if (forecast.points() > 0) {
            add("+" + Wording.number(forecast.points()) + " points", null);
        }
        if (forecast.random()) {
            add(forecast.cleared().isEmpty() ? "Random" : "and more at random", null)
                    .getStyleClass()
                    .add("chance");
        }
    }

    private void describeReactions(Forecast forecast, Level level) {
        for (Step.React react : PlayedMove.distinctReactions(forecast.reactions()).stream()
                .limit(MOST_REACTIONS)
                .toList()) {
            Label label = new Label(new Legend(level, art).reaction(react.piece(), react.reaction()));
            label.getStyleClass().add("text-small");
            getChildren().add(label);
        }
    }

    private Label add(String text, @Nullable Drawing picture) {
        Label label = new Label(text, picture == null ? null : new PieceIcon(picture, 20));
        totals.getChildren().add(label);
        return label;
    }
}
