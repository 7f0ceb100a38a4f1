package dev.gemwright.editor.balance;

import atlantafx.base.theme.Styles;
import dev.gemwright.editor.document.Target;
import dev.gemwright.editor.ui.Tooltips;
import dev.gemwright.engine.level.Level;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;

/** The level's target win rate, to type over. Left empty, the level has none. */
final class TargetField extends VBox {
    private static final PseudoClass REFUSED = PseudoClass.getPseudoClass("refused");

    private final BalanceModel model;
    private final TextField field = Parts.named("balance-target", new TextField());
    private final Label unit = new Label();
    private final Label refusal = Parts.named("balance-target-refusal", Parts.note(""));
    private String stored = "";

    TargetField(BalanceModel model) {
        super(4);
        this.model = model;
        Label name = new Label("Target");
        name.setLabelFor(field);
        Stream.of(name, field, unit)
                .forEach(control -> Tooltips.add(
                        control, "The win rate that this level should have, and the points by which it may miss it"));
        field.setPromptText("none");
        field.setPrefColumnCount(3);
        field.setAlignment(Pos.CENTER_RIGHT);
        field.getStyleClass().add(Styles.SMALL);
        refusal.getStyleClass().add("refusal");
        getChildren().addAll(Parts.row(name, Parts.gap(), field, unit), refusal);
        field.setOnAction(event -> {
            commit();
            // A text field keeps the undo key to itself.
            if (!refusal.isVisible()) {
                requestFocus();
            }
        });
        field.focusedProperty().subscribe((before, focused) -> {
            if (!focused) {
                commit();
            }
        });
        field.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                show();
            }
        });
        model.onSettle(this::commit);
        model.level().subscribe(unused -> show());
    }

    private void show() {
        Optional<Level> level = model.level().getValue();
        Optional<Target> target = level.flatMap(Target::of);
        stored = target.map(aim -> String.valueOf(aim.winPercent())).orElse("");
        field.setText(stored);
        unit.setText(target.map(aim -> "% ± " + aim.tolerance()).orElse("%"));
        refuse(level.flatMap(Target::fault).orElse(""));
    }

    private void commit() {
        String text = field.getText().replace("%", "").strip();
        if (text.equals(stored)) {
            show();
        } else if (text.isEmpty()) {
            model.edit("Remove target", Target::remove);
        } else if (text.matches("100|[1-9][0-9]?")) {
            int percent = Integer.parseInt(text);
            model.edit(
                    "Set target to " + percent + " %",
                    level -> new Target(
                                    percent,
                                    Target.of(level).map(Target::tolerance).orElse(Target.DEFAULT_TOLERANCE))
                            .applyTo(level));
        } else {
            refuse("Enter a whole number from 1 to 100.");
        }
    }

    private void refuse(String reason) {
        refusal.setText(reason);
        Parts.reveal(refusal, !reason.isEmpty());
        field.pseudoClassStateChanged(REFUSED, !reason.isEmpty());
    }
}
