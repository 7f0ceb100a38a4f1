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
import javafx.beans.binding.Bindings;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Moves or time, goals, score and stars in a row above the board, as far as the animation has come. */
final class Hud extends HBox {
    private static final PseudoClass LOW = PseudoClass.getPseudoClass("low");
    private static final int FEW_MOVES = 5;
    private static final int FEW_SECONDS = 10;
    private static final double FIGURE_WIDTH = 88;

    private final Art art;
    private final Label movesCaption = caption("MOVES");
    private final Label moves = Nodes.named("play-moves", new Label());
    private final Label score = Nodes.named("play-score", new Label());
    private final StarRow stars = new StarRow();
    private final HBox goals = Nodes.styled(new HBox(), "goals");
    private final List<GoalRow> rows = new ArrayList<>();
    private @Nullable List<GoalDef> listed;

    Hud(Art art) {
        super(8);
        this.art = art;
        ScrollPane scroll = new ScrollPane(goals);
        scroll.setFitToHeight(true);
        scroll.setVbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        scroll.setFocusTraversable(false);
        scroll.prefViewportWidthProperty().bind(goals.widthProperty());
        scroll.setMinWidth(0);
        scroll.getStyleClass().add("play-card");
        getStyleClass().add("hud");
        HBox points = Nodes.styled(new HBox(10, figure(caption("SCORE"), score), stars), "play-card");
        getChildren().addAll(Nodes.styled(figure(movesCaption, moves), "play-card"), scroll, Nodes.whole(points));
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
            goals.getChildren().setAll(rows.isEmpty() ? List.of(new Label("No goals, so it cannot be won")) : rows);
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
        VBox card = Nodes.whole(new VBox(caption, value));
        card.setAlignment(Pos.CENTER);
        card.prefWidthProperty()
                .bind(Bindings.max(FIGURE_WIDTH, value.widthProperty().add(20)));
        return card;
    }

    private static Label caption(String text) {
        return Nodes.whole(Nodes.label(text, "play-caption"));
    }
}
