package dev.gemwright.editor.design.control;

import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.canvas.PieceIcon;
import dev.gemwright.editor.design.control.slot.Slot;
import dev.gemwright.editor.ui.Nodes;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;

/** One line of a sheet: a caption, and the control that one of these methods puts beside it. */
public final class Row {
    private final Sheet sheet;
    private final String name;
    private final Label caption;
    private final Tooltip tooltip;
    private final HBox line = Nodes.styled(new HBox(), "sheet-row");

    Row(Sheet sheet, String name, String tooltip) {
        this.sheet = sheet;
        this.name = name;
        this.tooltip = new Tooltip(tooltip);
        caption = Nodes.label(name, "row-caption");
        caption.setTooltip(this.tooltip);
        line.getChildren().add(caption);
        sheet.add(line);
    }

    /** Puts a picture before the caption. */
    public Row picture(Drawing picture) {
        caption.setGraphic(new PieceIcon(picture, 22));
        return this;
    }

    /** Shows words that follow the level in place of the caption, only as wide as they are. */
    public Row words(Supplier<String> words) {
        caption.getStyleClass().setAll("label", "row-words");
        caption.setMinWidth(Region.USE_PREF_SIZE);
        sheet.follow(words, caption::setText);
        return this;
    }

    /** Gives the control the whole line. The caption still names the undo step and the control to screen readers. */
    public Row bare() {
        line.getChildren().remove(caption);
        return this;
    }

    /** Puts words after the control, which complete the sentence. */
    public Row unit(String words) {
        return then(Nodes.whole(Nodes.label(words, "note")));
    }

    /** Puts something after the control. */
    public Row then(Node node) {
        line.getChildren().add(node);
        return this;
    }

    public <T> Row field(Slot<T> slot, Syntax<T> syntax, String prompt) {
        return field(slot, syntax, () -> prompt);
    }

    public <T> Row field(Slot<T> slot, Syntax<T> syntax, Supplier<String> prompt) {
        ValueField<T> field = new ValueField<>(sheet.scope().idOf(slot), slot.named(step()), syntax);
        sheet.follow(slot::all, values -> field.refresh());
        sheet.follow(() -> slot.isMixed() ? "Mixed" : prompt.get(), field::setPromptText);
        sheet.add(field.reasonLabel());
        return hold(field);
    }

    public Row text(Slot<String> slot) {
        return field(slot, Syntax.TEXT, "");
    }

    public Row number(Slot<Integer> slot, int min, int max) {
        return number(slot, new WholeNumber(name, min, max));
    }

    public Row number(Slot<Integer> slot, Syntax<Long> syntax) {
        return field(slot.part("", Integer::longValue, (old, value) -> value.intValue()), syntax, "");
    }

    /** A number that may be left blank, which the prompt explains. */
    public Row numberOrBlank(Slot<Optional<Integer>> slot, Syntax<Optional<Long>> syntax, String prompt) {
        return numberOrBlank(slot, syntax, () -> prompt);
    }

    public Row numberOrBlank(Slot<Optional<Integer>> slot, Syntax<Optional<Long>> syntax, Supplier<String> prompt) {
        return field(
                slot.part("", value -> value.map(Integer::longValue), (old, value) -> value.map(Long::intValue)),
                syntax,
                prompt);
    }

    public Row flag(Slot<Boolean> slot) {
        Label mixed = Nodes.label("", "note");
        sheet.follow(slot::isMixed, now -> mixed.setText(now ? "Mixed" : ""));
        caption.getStyleClass().add("long");
        HBox.setHgrow(caption, Priority.ALWAYS);
        return then(mixed).then(described(Switches.flag(sheet, name, slot)));
    }

    /** A switch for whether there is a value at all. */
    public <T> Row presence(Slot<Optional<T>> slot, Supplier<T> usual) {
        return flag(slot.part("", Optional::isPresent, (old, on) -> on ? Optional.of(usual.get()) : Optional.empty()));
    }

    /** A drop-down list. */
    public <T> Row choice(Slot<T> slot, Supplier<List<Option<T>>> options) {
        return hold(Choices.one(sheet, step(), slot, options));
    }

    /** A drop-down list with ticks. */
    public <T> Row ticks(Slot<Set<T>> slot, List<Option<T>> options) {
        return ticks(slot, options, "Nothing");
    }

    /** The same, with what it means that nothing is ticked. */
    public <T> Row ticks(Slot<Set<T>> slot, List<Option<T>> options, String none) {
        return hold(Choices.many(sheet, step(), slot, options, none));
    }

    /** A few buttons side by side, of which one is down. */
    public <T> Row segments(Slot<T> slot, List<Option<T>> options) {
        return hold(Switches.segments(sheet, step(), slot, options));
    }

    /** Any other control. */
    public Row hold(Control control) {
        control.setMinWidth(0);
        control.setPrefWidth(0);
        control.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(control, Priority.ALWAYS);
        return then(described(control));
    }

    private Control described(Control control) {
        control.setTooltip(tooltip);
        control.setAccessibleText(name);
        caption.setLabelFor(control);
        return control;
    }

    private String step() {
        return "Set " + Panels.inSentence(name);
    }
}
