package dev.gemwright.editor.ui;

import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.skin.LabelSkin;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * Has a label that wraps do so at the {@link LineBreaks}; {@code theme.css} gives it to every label. JavaFX itself ends a
 * line after the apostrophe of “doesn’t” and the dots of a file name, and divides a long path at any letter.
 */
public final class WordWrapSkin extends LabelSkin {
    /** Sizes are rounded on their way through a layout. */
    private static final double SLACK = 0.01;

    private record Wrapped(String text, Font font, double room, List<String> lines) {}

    private @Nullable Wrapped last;
    private @Nullable Text ruler;

    public WordWrapSkin(Label label) {
        super(label);
    }

    @Override
    protected double computePrefHeight(double width, double top, double right, double bottom, double left) {
        if (!wraps() || width < 0) {
            return super.computePrefHeight(width, top, right, bottom, left);
        }
        Node graphic = getSkinnable().getGraphic();
        Insets padding = getSkinnable().getLabelPadding();
        double text = heightOf(lines(room(width - left - right)).size());
        return top
                + padding.getTop()
                + Math.max(text, graphic == null ? 0 : graphic.prefHeight(-1))
                + padding.getBottom()
                + bottom;
    }

    @Override
    protected void layoutChildren(double x, double y, double width, double height) {
        super.layoutChildren(x, y, width, height);
        if (wraps()) {
            Text shown = shown();
            double room = room(width);
            List<String> lines = lines(room);
            int most = lines.size();
            while (most > 1 && heightOf(most) > height + 1) {
                most--;
            }
            shown.setWrappingWidth(0);
            shown.setText(String.join("\n", LineBreaks.cut(lines, most, fitting(room))));
            // This time it keeps the text, and only aligns it.
            super.layoutChildren(x, y, width, height);
        }
    }

    private boolean wraps() {
        Label label = getSkinnable();
        return label.isWrapText()
                && !Objects.toString(label.getText(), "").isEmpty()
                && label.getContentDisplay() == ContentDisplay.LEFT;
    }

    /** The label's text, which comes after its icon. */
    private Text shown() {
        return (Text) getChildren().get(getChildren().size() - 1);
    }

    /** What is left of a width for the text. */
    private double room(double width) {
        Label label = getSkinnable();
        Node graphic = label.getGraphic();
        Insets padding = label.getLabelPadding();
        return width
                - padding.getLeft()
                - padding.getRight()
                - (graphic == null ? 0 : graphic.prefWidth(-1) + label.getGraphicTextGap());
    }

    private List<String> lines(double room) {
        Label label = getSkinnable();
        Wrapped known = last;
        if (known == null || !known.equals(new Wrapped(label.getText(), label.getFont(), room, known.lines()))) {
            known = new Wrapped(label.getText(), label.getFont(), room, LineBreaks.of(label.getText(), fitting(room)));
            last = known;
        }
        return known.lines();
    }

    // A label that has no width yet is asked for its height too, and must not answer with a line for each letter.
    private Predicate<String> fitting(double room) {
        return words -> room <= 0 || measured(words).prefWidth(-1) <= room + SLACK;
    }

    private double heightOf(int lines) {
        return measured("\n".repeat(lines - 1)).prefHeight(-1);
    }

    private Text measured(String words) {
        Text text = Objects.requireNonNullElseGet(ruler, Text::new);
        ruler = text;
        text.setFont(getSkinnable().getFont());
        text.setLineSpacing(getSkinnable().getLineSpacing());
        text.setBoundsType(shown().getBoundsType());
        text.setText(words);
        return text;
    }
}
