package dev.gemwright.editor.art.builtin;

import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.art.vector.DrawingBuilder;
import dev.gemwright.editor.art.vector.Hue;
import dev.gemwright.editor.art.vector.Ink;
import dev.gemwright.editor.art.vector.Outline;
import dev.gemwright.editor.art.vector.Shapes;
import java.util.function.DoubleFunction;

/** What lies under a block. A layer fills its cell, so that it shows round whatever stands on it. */
public final class LayerArt {
    static final Hue JELLY = new Hue(0xFFF560B4);
    static final Hue GRASS = new Hue(0xFF5DB53C);
    static final Hue ICE = new Hue(0xFF74C8F2);
    static final Hue HONEY = new Hue(0xFFF5A511);
    static final Hue SAND = new Hue(0xFFE6CB94);
    static final Hue PLAIN = new Hue(0xFF929BB5);

    private static final Outline SLAB = Outline.box(2, 2, 96, 96, 11);

    private LayerArt() {}

    /** Pale at 1 hp, deeper and thicker with more. */
    static Drawing jelly(int hp) {
        Outline blob = Outline.box(2.5, 2.5, 95, 95, 17);
        Hue hue = hp <= 1 ? new Hue(0xFFFF8FD8) : new Hue(hp == 2 ? 0xFFEE3FA5 : 0xFFB81C8C);
        double body = hp <= 1 ? 0.8 : 0.95;
        Ink glow = Ink.radial(
                50,
                46,
                66,
                Hue.faded(hue.tone(-0.06), body),
                Hue.faded(hue.base(), body),
                Hue.faded(hue.tone(0.25), 0.95));
        DrawingBuilder jelly = new DrawingBuilder()
                .fill(blob, glow)
                .stroke(blob, Ink.down(0, 100, hue.tone(0.6), hue.tone(0.15), hue.tone(-0.2)), 2.4);
        if (hp >= 2) {
            jelly.stroke(Outline.box(9, 9, 82, 82, 12), 0x48FFFFFF, 2);
        }
        return jelly.stroke("M9 27 Q9 9 27 9", 0xD0FFFFFF, 3.6)
                .fill(Outline.circle(35, 8.5, 1.9), 0xD0FFFFFF)
                .stroke("M91 76 Q91 91 76 91", 0x60FFFFFF, 2.6)
                .done();
    }

    static Drawing grass(int hp) {
        Hue hue = hp <= 1 ? new Hue(0xFF86C94A) : new Hue(0xFF3F9A35);
        Drawing tuft = new DrawingBuilder()
                .fill(
                        "M43 56 Q43 49 39 44 Q46 46 48 51 Q48 44 51 39 Q54 45 53 51 Q56 46 62 45 Q57 50 57 56 Z",
                        Ink.down(39, 56, hue.tone(0.55), hue.tone(-0.35)))
                .done();
        DrawingBuilder lawn = new DrawingBuilder()
                .fill(SLAB, Ink.down(0, 100, hue.tone(0.1), hue.tone(-0.25)))
                .stroke(SLAB, hue.tone(-0.5), 2);
        double[] tufts = {15, 16, 50, 13, 85, 17, 32, 38, 68, 40, 13, 56, 87, 58, 34, 70, 64, 68, 16, 89, 50, 90, 84, 89
        };
        for (int i = 0; i < tufts.length; i += 2) {
            lawn.place(tuft, tufts[i], tufts[i + 1], i % 4 == 0 ? 0.95 : 0.8);
        }
        return lawn.done();
    }

    /** A frozen sheet, cracked at its last hp. */
    static Drawing ice(int hp) {
        Hue hue = hp <= 1 ? ICE : new Hue(hp == 2 ? 0xFFB4E6FF : 0xFFE0F5FF);
        double body = hp <= 1 ? 0.72 : 0.95;
        DoubleFunction<Integer> tone = by -> Hue.faded(hue.tone(by), body);
        Ink frost = Ink.linear(10, 0, 90, 100, tone.apply(0.3), Hue.faded(hue.base(), body), tone.apply(-0.15));
        DrawingBuilder sheet = new DrawingBuilder()
                .fill(SLAB, frost)
                .fill("M3 36 L36 3 L52 3 L3 52 Z M3 59 L59 3 L64 3 L3 64 Z M66 97 L97 66 L97 76 L76 97 Z", 0x40FFFFFF)
                .stroke(SLAB, Ink.linear(10, 0, 90, 100, 0xF0FFFFFF, 0xC0B4E6FF, 0xD05AAEE6), 2.4);
        if (hp <= 1) {
            sheet.stroke(
                    "M97 20 L85 23 L79 14 L80 3 M85 23 L78 36 M3 78 L14 80 L21 89 L20 97 M14 80 L25 70",
                    0xA0FFFFFF,
                    1.3);
        } else {
            sheet.stroke(Outline.box(8, 8, 84, 84, 7), 0x90FFFFFF, 1.6);
        }
        return sheet.fill(Shapes.sparkle(12, 12, 7), Hue.WHITE).done();
    }

    static Drawing honey(int hp) {
        Outline pool = Outline.box(2.5, 2.5, 95, 95, 17);
        Hue hue = hp <= 1 ? HONEY : new Hue(0xFFD87A08);
        DrawingBuilder comb = new DrawingBuilder();
        for (int row = 0; row < 5; row++) {
            for (double x = row % 2 == 0 ? 5 : 20; x < 100; x += 30) {
                double y = -2 + row * 26;
                comb.fill(
                        Shapes.rounded(2, Shapes.ring(x, y, 6, 0, 14.5)),
                        Ink.down(y - 14, y + 14, hue.tone(-0.5), hue.tone(-0.22)));
            }
        }
        return new DrawingBuilder()
                .fill(pool, hue.tone(0.1))
                .clip(pool, comb)
                .stroke(pool, Ink.down(0, 100, hue.tone(0.6), hue.tone(0.2), hue.tone(-0.2)), 3)
                .stroke("M9 25 Q9 9 25 9", 0xC0FFFFFF, 3.4)
                .done();
    }

    /** Pale and dry at 1 hp, damp at 2, and stony from 3. */
    static Drawing sand(int hp) {
        Hue hue = hp <= 1 ? SAND : new Hue(hp == 2 ? 0xFFCBA468 : 0xFFA88050);
        Outline slab = Outline.box(1, 1, 98, 98, 8);
        DrawingBuilder sand = new DrawingBuilder()
                .fill(slab, Ink.down(0, 100, hue.tone(0.15), hue.tone(-0.08)))
                .stroke(slab, hue.tone(-0.28), 1.6);
        for (int y = 13; y < 100; y += 25) {
            sand.stroke(ripple(y), Hue.faded(hue.tone(-0.35), 0.45), 2.2).stroke(ripple(y + 2.4), 0x50FFFFFF, 1.6);
        }
        double[] pebbles = {12, 23, 88, 74, 86, 22, 52, 7, 10, 50, 40, 94, 92, 48};
        for (int i = 0; i < Math.min(pebbles.length, 6 * hp - 2); i += 2) {
            double size = Math.min(hp, 3) + 1.2;
            sand.fill(
                    Outline.ellipse(pebbles[i], pebbles[i + 1], size, size * 0.75),
                    Ink.down(pebbles[i + 1] - size, pebbles[i + 1] + size, 0xFFF4EEE4, 0xFF7A6A5A));
        }
        return sand.done();
    }

    /** The neutral mat for a kind that has no art. */
    public static Drawing plain() {
        DrawingBuilder hatching = new DrawingBuilder();
        for (int x = -80; x < 100; x += 20) {
            hatching.stroke(Outline.line(x, 100, x + 100, 0), 0x28FFFFFF, 6);
        }
        return new DrawingBuilder()
                .fill(SLAB, Hue.faded(PLAIN.base(), 0.7))
                .clip(SLAB, hatching)
                .stroke(SLAB, PLAIN.tone(0.3), 2)
                .done();
    }

    private static Outline ripple(double y) {
        return Outline.path("M6 % Q20 % 35 % Q50 % 65 % Q80 % 94 %", y, y - 7, y, y + 7, y, y - 7, y);
    }
}
