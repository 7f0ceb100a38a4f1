package dev.gemwright.editor.balance;

import atlantafx.base.theme.Styles;
import dev.gemwright.editor.balance.chart.BalanceNodes;
import dev.gemwright.editor.balance.model.BalanceModel;
import dev.gemwright.editor.document.LimitUnit;
import dev.gemwright.editor.document.Target;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.ui.Tooltips;
import dev.gemwright.editor.util.Wording;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The level's limit, target win rate and tolerance, to type over. An empty limit or rate means none. */
final class MovesAndTarget extends VBox {
    private static final PseudoClass REFUSED = PseudoClass.getPseudoClass("refused");

    private final BalanceModel model;
    private final TextField moves = Nodes.named("balance-move-limit", new TextField());
    private final TextField rate = Nodes.named("balance-target", new TextField());
    private final TextField tolerance = Nodes.named("balance-tolerance", new TextField());
    private final Label refusal = Nodes.named("balance-target-refusal", BalanceNodes.note(""));

    MovesAndTarget(BalanceModel model) {
        super(4);
        this.model = model;
        Label name = new Label("Target");
        name.setLabelFor(rate);
        Label unit = new Label("% ±");
        unit.setLabelFor(tolerance);
        Stream.of(name, unit).forEach(label -> label.setMinWidth(USE_PREF_SIZE));
        Stream.of(name, rate).forEach(control -> Tooltips.add(control, "The win rate that this level should have"));
        Tooltips.add(tolerance, "The tolerance: the points by which the win rate may miss the target, either way");
        rate.setPromptText("none");
        rate.setPrefColumnCount(3);
        tolerance.setPrefColumnCount(2);
        Stream.of(moves, rate, tolerance).forEach(this::listen);
        refusal.getStyleClass().add("refusal");
        HBox row = BalanceNodes.row(name, Nodes.gap(), rate, unit, tolerance);
        row.getStyleClass().add("target-row");
        getChildren().addAll(movesRow(), row, refusal);
        model.onCommitInput(this::commit);
        model.level().subscribe(unused -> show());
    }

    private HBox movesRow() {
        Label name = Nodes.named("balance-limit-name", Nodes.label(model.unit().map(LimitUnit::heading)));
        name.setLabelFor(moves);
        Stream.of(name, moves)
                .forEach(control -> Tooltips.add(control, "The level's limit. A click on the curve sets it too."));
        moves.setPromptText("no limit");
        moves.setPrefColumnCount(5);
        return Nodes.styled(BalanceNodes.row(name, Nodes.gap(), moves), "target-row");
    }

    private void listen(TextField field) {
        field.getStyleClass().add(Styles.SMALL);
        field.setOnAction(event -> {
            commit();
            // Moves the focus away, since a text field would consume the undo key.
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
    }

    private Optional<Target> stored() {
        return model.level().getValue().flatMap(Target::of);
    }

    private String storedRate() {
        return stored().map(aim -> String.valueOf(aim.winPercent())).orElse("");
    }

    private String storedTolerance() {
        return String.valueOf(stored().map(Target::tolerance).orElse(Target.DEFAULT_TOLERANCE));
    }

    private String storedMoves() {
        return model.level()
                .getValue()
                .map(level -> Objects.toString(LimitUnit.limitOf(level), ""))
                .orElse("");
    }

    private void show() {
        moves.setText(storedMoves());
        rate.setText(storedRate());
        tolerance.setText(storedTolerance());
        refuse(rate, model.level().getValue().flatMap(Target::fault).orElse(""));
    }

    /** Leaving a field commits it, so only one has been typed in. */
    private void commit() {
        String limit = moves.getText().strip();
        LimitUnit unit = model.unit().getValue();
        if (limit.equals(storedMoves())) {
            commitTarget();
        } else if (limit.isEmpty()) {
            model.setLimit(null);
        } else if (limit.matches("[0-9]{1,7}")
                && Integer.parseInt(limit) >= unit.least
                && Integer.parseInt(limit) <= unit.most) {
            model.setLimit(Integer.valueOf(limit));
            show();
        } else {
            refuse(moves, "Enter a whole number from " + unit.least + " to " + Wording.number(unit.most) + ".");
        }
    }

    private void commitTarget() {
        String percent = typed(rate);
        String points = typed(tolerance).isEmpty() ? String.valueOf(Target.DEFAULT_TOLERANCE) : typed(tolerance);
        boolean sameRate = percent.equals(storedRate());
        if (sameRate && points.equals(storedTolerance())) {
            show();
        } else if (percent.isEmpty() && sameRate) {
            refuse(rate, "Enter the win rate to aim at too.");
        } else if (percent.isEmpty()) {
            model.edit("Remove target", Target::remove);
        } else if (!percent.matches("100|[1-9][0-9]?")) {
            refuse(rate, "Enter a whole number from 1 to 100.");
        } else if (!points.matches("100|[1-9]?[0-9]")) {
            refuse(tolerance, "Enter a whole number from 0 to 100.");
        } else {
            Target target = new Target(Integer.parseInt(percent), Integer.parseInt(points));
            model.edit(sameRate ? "Set tolerance to ± " + points : "Set target to " + percent + " %", target::applyTo);
        }
    }

    private void refuse(TextField culprit, String reason) {
        refusal.setText(reason);
        Nodes.setShown(refusal, !reason.isEmpty());
        Stream.of(moves, rate, tolerance)
                .forEach(field -> field.pseudoClassStateChanged(REFUSED, field.equals(culprit) && !reason.isEmpty()));
    }

    private static String typed(TextField field) {
        return field.getText().replaceAll("[%±]", "").strip();
    }
}
