package dev.gemwright.editor.index;

import dev.gemwright.editor.measure.LevelDifficulty;
import dev.gemwright.editor.measure.RateWords;
import dev.gemwright.editor.measure.VerdictStyle;
import dev.gemwright.editor.players.Prediction;
import dev.gemwright.editor.ui.Changes;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;

/** A row's win rate, in the colour of its verdict. */
public final class RateBadge extends Label {
    // A field, because a mapped value stops updating once it is garbage collected.
    private final ObservableValue<LevelDifficulty> difficulty;

    private final ObservableValue<Boolean> approximate;

    public RateBadge(ObservableValue<LevelDifficulty> difficulty, ObservableValue<Boolean> approximate) {
        this.approximate = approximate;
        this.difficulty = difficulty;
        getStyleClass().add("row-rate");
        setMinHeight(USE_PREF_SIZE);
        managedProperty().bind(visibleProperty());
        Changes.on(this::update, difficulty, approximate);
        update();
    }

    private void update() {
        Optional<LevelDifficulty> now = Optional.ofNullable(difficulty.getValue());
        setText(now.flatMap(LevelDifficulty::judged)
                .map(rate -> (approximate.getValue() ? "≈ " : "")
                        + RateWords.percent(rate.value())
                        + (rate instanceof Prediction ? " pred." : ""))
                .orElse(""));
        setGraphic(now.flatMap(LevelDifficulty::verdict).map(VerdictStyle::sign).orElse(null));
        // The line stays while a level is measured again, so that its name does not jump with each edit.
        setVisible(now.filter(known -> known.obstacle().isEmpty()).isPresent());
        VerdictStyle.tint(this, now.flatMap(LevelDifficulty::verdict));
    }
}
