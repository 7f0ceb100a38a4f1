package dev.gemwright.editor.playtest;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.GoalState;
import dev.gemwright.engine.presenter.GamePresenter;
import dev.gemwright.engine.presenter.animation.Counters;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Moves or time, score, stars and goals, as far as the animation has come. */
final class Hud extends VBox {
    private static final PseudoClass LOW = PseudoClass.getPseudoClass("low");
    private static final int FEW_MOVES = 5;
    private static final int FEW_SECONDS = 10;
    private static final double FIGURE_WIDTH = 120;

    private final Art art;
    private final Label movesCaption = caption("MOVES");
    private final Label moves = Nodes.named("play-moves", new Label());
    private final Label score = Nodes.named("play-score", new Label());
    private final StarRow stars = new StarRow();
    private final VBox goals = new VBox(6);
    private final List<GoalRow> rows = new ArrayList<>();
    private @Nullable List<GoalDef> listed;

    Hud(Art art) {
        super(8);
        this.art = art;
        ScrollPane scroll = new ScrollPane(goals);
        scroll.setFitToWidth(true);
        scroll.setMinHeight(0);
        VBox card = new VBox(4, new BorderPane(null, null, caption("TO GO"), null, caption("GOALS")), scroll);
        card.getStyleClass().add("play-card");
        getChildren().addAll(new HBox(8, figure(movesCaption, moves), figure(caption("SCORE"), score)), stars, card);
    }

    void show(GamePresenter game) {
        Counters counters = game.frame().counters();
        Level level = game.session().level();
        stars.show(level.stars(), level.starsEarned(counters.score(), game.shownOutcome()));
        showLimit(counters, game.secondsLeft());
        score.setText(Wording.number(counters.score()));
        List<GoalDef> defs = counters.goals().stream().map(GoalState::def).toList();
        if (!defs.equals(listed)) {
            listed = defs;
            rows.clear();
            defs.forEach(goal -> rows.add(new GoalRow(art, goal, rows.size())));
            goals.getChildren().setAll(rows.isEmpty() ? List.of(new Label("None, so it cannot be won.")) : rows);
        }
        for (int i = 0; i < rows.size(); i++) {
            rows.get(i).show(counters.goals().get(i));
        }
    }

    private void showLimit(Counters counters, @Nullable Integer seconds) {
        Integer left = counters.movesLeft();
        if (seconds != null) {
            movesCaption.setText("TIME LEFT");
            moves.setText(String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60));
        } else {
            movesCaption.setText(left == null ? "MOVES MADE" : "MOVES LEFT");
            moves.setText(Wording.number(left == null ? counters.moveCount() : left));
        }
        moves.pseudoClassStateChanged(
                LOW, seconds != null ? seconds <= FEW_SECONDS : left != null && left <= FEW_MOVES);
    }

    private static VBox figure(Label caption, Label value) {
        value.getStyleClass().add("figure");
        value.setMinWidth(USE_PREF_SIZE);
        VBox card = Nodes.styled(new VBox(caption, value), "play-card");
        card.setPrefWidth(FIGURE_WIDTH);
        HBox.setHgrow(card, Priority.ALWAYS);
        return card;
    }

    private static Label caption(String text) {
        return Nodes.whole(Nodes.label(text, "play-caption"));
    }
}
