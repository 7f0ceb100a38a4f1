package dev.gemwright.editor.design.control;

import dev.gemwright.editor.design.control.slot.Slot;
import dev.gemwright.editor.ui.Nodes;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.scene.control.Control;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.controlsfx.control.SegmentedButton;
import org.controlsfx.control.ToggleSwitch;

/** Controls that show all their states at once. */
public final class Switches {
    private Switches() {}

    /** A mixed flag shows as off, so that one click turns it on everywhere. */
    public static Control flag(Sheet sheet, String name, Slot<Boolean> slot) {
        ToggleSwitch toggle = Nodes.named(sheet.scope().idOf(slot), new ToggleSwitch());
        UpdateGuard guard = new UpdateGuard();
        sheet.follow(slot::all, values -> guard.mute(() -> toggle.setSelected(values.equals(List.of(true)))));
        toggle.selectedProperty()
                .addListener((property, before, on) ->
                        guard.unlessMuted(() -> slot.edit("Turn " + (on ? "on" : "off") + ": " + name, old -> on)));
        toggle.addEventFilter(KeyEvent.ANY, event -> {
            if (event.getCode() == KeyCode.SPACE) {
                if (event.getEventType() == KeyEvent.KEY_PRESSED) {
                    toggle.fire();
                }
                event.consume();
            }
        });
        return toggle;
    }

    static <T> Control segments(Sheet sheet, String step, Slot<T> slot, List<Option<T>> options) {
        Predicate<T> down = value -> slot.all().equals(List.of(value));
        return buttons(sheet, slot, options, down, value -> slot.edit(step, old -> value));
    }

    /** A bar of equally wide buttons. Which are down follows the slot alone, whatever a click did. */
    public static <T> SegmentedButton buttons(
            Sheet sheet, Slot<?> slot, List<Option<T>> options, Predicate<T> down, Consumer<T> clicked) {
        SegmentedButton bar = Nodes.named(sheet.scope().idOf(slot), new SegmentedButton());
        bar.setToggleGroup(null);
        for (Option<T> option : options) {
            ToggleButton button = new ToggleButton(option.name());
            button.setId(bar.getId() + "-" + bar.getButtons().size());
            button.setMinWidth(0);
            button.prefWidthProperty().bind(bar.widthProperty().divide(options.size()));
            button.setOnAction(event -> {
                clicked.accept(option.value());
                button.setSelected(down.test(option.value()));
            });
            sheet.follow(() -> down.test(option.value()), button::setSelected);
            bar.getButtons().add(button);
        }
        return bar;
    }
}
