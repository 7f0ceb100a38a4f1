package dev.gemwright.editor.art.builtin;

import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.art.vector.DrawingBuilder;
import dev.gemwright.editor.art.vector.Hue;
import dev.gemwright.editor.art.vector.Ink;
import dev.gemwright.editor.art.vector.Outline;
import dev.gemwright.editor.art.vector.Shapes;
import java.util.List;

/** The counts on a cell. Each has a place of its own, so that all can show at once. */
public final class Badges {
    /** Digits are lines in a box 10 wide and 16 high, so that they look alike on every machine. */
    private static final List<String> DIGITS = List.of(
            "M5 0 C1 0 0 4 0 8 C0 12 1 16 5 16 C9 16 10 12 10 8 C10 4 9 0 5 0 Z",
            "M2 3 L6 0 L6 16",
            "M0.5 3.5 C1.5 -1.5 9.5 -1 9.5 4.2 C9.5 8 3 11.5 0.5 16 L10 16",
            "M0.7 2 C3 -1.3 9.2 -0.5 9.2 3.8 C9.2 6.5 7 7.6 4.5 7.6 C11.5 7.6 11.2 16 4.8 16 Q1.8 16 0.3 14",
            "M7.5 16 L7.5 0 L0 11.5 L10.5 11.5",
            "M9 0 L1.7 0 L1 7 C5 4.8 9.8 6.3 9.8 11 C9.8 16.5 3 17.3 0.4 14.2",
            "M8.5 0.7 C3 -1.5 0.2 3.5 0.2 9.5 C0.2 18.2 9.8 17.5 9.8 11.2 C9.8 5.5 2 5 0.3 10",
            "M0.2 0 L9.8 0 L3.5 16",
            "M5 7.5 C-0.7 7.5 -0.7 0 5 0 C10.7 0 10.7 7.5 5 7.5 C-1.5 7.5 -1.5 16 5 16 C11.5 16 11.5 7.5 5 7.5",
            "M1.5 15.3 C7 17.5 9.8 12.5 9.8 6.5 C9.8 -2.2 0.2 -1.5 0.2 4.8 C0.2 10.5 8 11 9.7 6");

    /** Every longer timer looks alike. */
    public static final int LONGEST_TIMER = 99;

    private static final double NEAR = 18;
    private static final double FAR = 82;
    private static final int MAX_LETTERS = 9;

    private Badges() {}

    public static Drawing blockHp(int hp) {
        return hp <= 1 ? Drawing.EMPTY : count(hp, FAR, FAR, 15, 0xFF23283F, Hue.WHITE);
    }

    public static Drawing overlayHp(int hp) {
        return hp <= 1 ? Drawing.EMPTY : count(hp, FAR, NEAR, 15, 0xFFF4F7FF, Hue.NIGHT);
    }

    /** Square like the layer that it counts, and in its colour. */
    public static Drawing layerHp(int hp, Hue hue) {
        return hp <= 1 ? Drawing.EMPTY : count(hp, NEAR, FAR, 6, hue.tone(-0.55), Hue.WHITE);
    }

    public static Drawing reach(int radius) {
        return count(radius, NEAR, 50, 15, 0xFFB84A00, Hue.WHITE);
    }

    public static Drawing wallHp(int hp) {
        return hp <= 1
                ? Drawing.EMPTY
                : new DrawingBuilder()
                        .place(count(hp, 50, 50, 15, 0xFF5E3412, Hue.WHITE), 50, 50, 0.8)
                        .done();
    }

    /** An arrow that goes round the turns until a piece acts. It has no room for more than two digits. */
    public static Drawing timer(int turns) {
        int ring = turns <= 1 ? 0xFFFFE14D : 0xFF6FE3FF;
        DrawingBuilder dots =
                new DrawingBuilder().stroke("M42 50 L42 50.1 M50 50 L50 50.1 M58 50 L58 50.1", Hue.WHITE, 5);
        return Sketch.solid(Outline.circle(NEAR, 53, 15.5), Ink.solid(0xFF173A6B), Hue.NIGHT)
                .stroke("M29 44.5 C37 55 30 67 18 67 C10 67 4 61 4 53 C4 45 10 39 17 39", ring, 3)
                .fill(Outline.polygon(16, 33.5, 25, 39.5, 16, 44.5), ring)
                .place(turns > LONGEST_TIMER ? dots.done() : number(turns, Hue.WHITE), NEAR, 54, 0.8)
                .badge();
    }

    /** One of a row of gems across the top of a blocker, which leaves the corners to other badges. */
    static Drawing wantedColor(GemArt gem, int index, int count) {
        double size = Math.min(34, 76.0 / count);
        double x = 50 + (index - (count - 1) / 2.0) * size;
        return new DrawingBuilder()
                .fill(Outline.circle(x, 24, size / 2), 0xE823283F)
                .place(gem.draw(), x, 24, size / 108)
                .done();
    }

    /** A stopwatch, which turns red for the last three moves. */
    public static Drawing stopwatch(int moves) {
        int ring = moves <= 3 ? 0xFFFF2A3C : 0xFFFFA01E;
        return new DrawingBuilder()
                .cord(new Outline("M30 12 L35 6"), ring, Hue.NIGHT, 6)
                .solid(Outline.circle(20, 22, 17), Ink.solid(ring), Hue.NIGHT)
                .fill(Outline.circle(20, 22, 13), moves <= 3 ? 0xFFA80016 : Hue.NIGHT)
                .place(number(moves, Hue.WHITE), 20, 22, 0.92)
                .badge();
    }

    public static Drawing tier(int tier) {
        if (tier <= 0) {
            return Drawing.EMPTY;
        }
        Outline chevron = Shapes.rounded(3, FAR, 34, 96, 41, 96, 65, FAR, 62, 68, 65, 68, 41);
        return Sketch.solid(chevron, Hue.GOLD.lit(34, 84), Hue.GOLD.edge())
                .place(number(tier, 0xFF3D2000), FAR, 50.5, 0.9)
                .badge();
    }

    /** A designer's own word on a plate that is centred at this height. */
    public static DrawingBuilder name(String name, double y) {
        String text = name.isBlank() ? "?" : name.strip();
        int letters = text.codePointCount(0, text.length());
        if (letters > MAX_LETTERS) {
            text = text.substring(0, text.offsetByCodePoints(0, MAX_LETTERS - 1)) + "…";
            letters = MAX_LETTERS;
        }
        double size = Math.min(22, 118.0 / letters);
        double width = letters * size * 0.66 + 10;
        return new DrawingBuilder()
                .fill(Outline.box(50 - width / 2, y - 12, width, 24, 8), 0xE823283F)
                .label(text, 50, y, size, Hue.WHITE);
    }

    /** A number in the middle of the square, no wider than a badge. */
    static Drawing number(int value, int argb) {
        String digits = Integer.toString(Math.max(0, value));
        DrawingBuilder row = new DrawingBuilder();
        for (int i = 0; i < digits.length(); i++) {
            Drawing digit = new DrawingBuilder()
                    .stroke(DIGITS.get(digits.charAt(i) - '0'), argb, 3.8)
                    .done();
            row.place(digit, 95 + (i - (digits.length() - 1) / 2.0) * 15, 92, 1);
        }
        return new DrawingBuilder()
                .place(row.done(), 50, 50, Math.min(1, 1.65 / digits.length()))
                .done();
    }

    private static Drawing count(int value, double x, double y, double rounding, int ground, int ink) {
        Outline plate = Outline.box(x - 15, y - 15, 30, 30, rounding);
        return new DrawingBuilder()
                .stroke(plate, 0x80000010, 5.5)
                .fill(plate, ground)
                .stroke(plate, ink, 2)
                .place(number(value, ink), x, y, 1)
                .badge();
    }
}
