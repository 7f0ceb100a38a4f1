package dev.gemwright.editor.art.builtin;

import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.art.vector.DrawingBuilder;
import dev.gemwright.editor.art.vector.Hue;
import dev.gemwright.editor.art.vector.Ink;
import dev.gemwright.editor.art.vector.Outline;
import dev.gemwright.editor.art.vector.Shapes;

/** Things to eat: three blockers and the ingredient. */
public final class FoodArt {
    static final Hue CHERRY = new Hue(0xFFE3173E);
    static final Hue LEAF = new Hue(0xFF4DBE35);

    private FoodArt() {}

    /** A layer cake that loses a layer of sponge with each of its last three hp. */
    static Drawing cake(int hp) {
        int layers = Math.max(1, Math.min(hp, 3));
        double top = 49 - layers * 7;
        Outline side = Outline.path("M16 % L84 % L84 76 C84 89 16 89 16 76 Z", top, top);
        Hue icing = new Hue(layers == 1 ? 0xFFFFE9EE : layers == 2 ? 0xFFFF8DB8 : 0xFF8A4A2B);
        DrawingBuilder filling = new DrawingBuilder();
        for (int i = 0; i < layers; i++) {
            double y = 66 - i * 11;
            filling.stroke(
                    Outline.path("M14 % C18 % 82 % 86 %", y, y + 12, y + 12, y),
                    i % 2 == 0 ? 0xFFD8365C : 0xFFFFF6E4,
                    4.5);
        }
        filling.fill(side, Ink.linear(16, 0, 84, 0, 0x20401000, 0x20FFFFFF, 0x00401000, 0x50401000));
        Drawing topping = new DrawingBuilder()
                .stroke(icingOutline(), 0xFF5A2418, 3.5)
                .fill(icingOutline(), Ink.linear(14, 0, 86, 0, icing.tone(0.1), icing.base(), icing.tone(-0.25)))
                .fill(Outline.ellipse(50, 49, 33, 11), icing.tone(0.3))
                .stroke("M24 48 Q28 43 38 42", 0xC0FFFFFF, 2.5)
                .fill(Outline.ellipse(50, 50, 13, 5), Hue.WHITE)
                .stroke("M51 36 Q52 30 58 28", LEAF.tone(-0.3), 2.4)
                .solid(Outline.circle(50, 42, 7.5), CHERRY.ball(50, 42, 7.5), CHERRY.edge())
                .done();
        Outline plate = Outline.ellipse(50, 79, 41, 11);
        return Sketch.body(plate, Ink.down(70, 90, Hue.WHITE, 0xFFC9D2E8), 0xFF3B4262)
                .solid(side, Ink.solid(0xFFF7C566), 0xFF5A2418)
                .clip(side, filling)
                .place(topping, 50, top, 1)
                .done();
    }

    private static Outline icingOutline() {
        return new Outline("M14 50 C14 32 86 32 86 50 L86 60 C86 67 78 68 77 63 C76 74 65 75 64 66 C62 71 55 71 53 67"
                + " C52 78 40 77 39 66 C37 70 30 69 28 63 C26 71 14 69 14 60 Z");
    }

    /** A chocolate-chip cookie: bitten at 1 hp, whole at 2, half dipped from 3. */
    static Drawing cookie(int hp) {
        Outline shape = hp <= 1
                ? new Outline("M50 10 Q57 10 63 12 Q60 24 71 26 Q71 39 87 37 Q89 43 89 49 C89 71 72 88 50 88"
                        + " C28 88 11 71 11 49 C11 27 28 10 50 10 Z")
                : Shapes.rounded(12, Shapes.ring(50, 49, 14, 5, 41, 39.5));
        DrawingBuilder top = new DrawingBuilder()
                .stroke(shape, Ink.down(10, 88, 0x70FFF0C8, 0x20A05A14, 0x90904A10), 8)
                .stroke("M41 44 L46 41 L50 43 M60 73 L65 69 M22 44 L25 41 M42 64 L46 66", 0x60904A10, 1.5);
        double[] chips = {35, 30, 55, 31, 28, 55, 50, 54, 72, 53, 41, 74, 64, 69};
        for (int i = 0; i < chips.length; i += 2) {
            double size = i % 4 == 0 ? 7 : 5.8;
            top.fill(Outline.circle(chips[i] + 0.4, chips[i + 1] + 1.4, size - 0.6), 0x70FFF0C8)
                    .fill(
                            Shapes.rounded(2.5, Shapes.ring(chips[i], chips[i + 1], 5, i * 23, size)),
                            Ink.down(chips[i + 1] - 6, chips[i + 1] + 6, 0xFF74401F, 0xFF381A0A));
        }
        if (hp >= 3) {
            top.fill("M0 60 Q25 44 50 52 Q75 58 100 36 L100 100 L0 100 Z", Ink.down(45, 90, 0xFF7A4224, 0xFF40200E))
                    .stroke("M24 63 L28 66 M52 78 L57 76 M70 58 L74 55", 0xFFFF8DB8, 3)
                    .stroke("M37 60 L42 59 M34 74 L37 77 M57 64 L60 67", 0xFFFFF1DC, 3);
        }
        return Sketch.body(shape, Ink.radial(43, 39, 52, 0xFFF9D692, 0xFFEDB965, 0xFFCF8A38), 0xFF55290A)
                .clip(shape, top)
                .done();
    }

    /** A peppermint whose wrapper is thicker from 2 hp. */
    static Drawing candy(int hp) {
        Hue stripe = new Hue(0xFFF5305C);
        Hue wrapper = hp <= 1 ? stripe : hp == 2 ? Hue.GOLD : new Hue(0xFF8548EA);
        Drawing twist = Sketch.solid(
                        new Outline("M28 46 L7 32 Q1 38 5 44 Q0 50 5 56 Q1 62 7 68 L28 54 Z"),
                        Ink.linear(2, 0, 26, 0, wrapper.tone(0.55), wrapper.base()),
                        wrapper.edge())
                .stroke("M8 44 L22 48 M8 56 L22 52", wrapper.tone(-0.3), 1.4)
                .done();
        Drawing petal = new DrawingBuilder()
                .fill("M50 50 Q38 34 48 18 L66 22 Q48 32 50 50 Z", stripe.base())
                .done();
        DrawingBuilder swirl = new DrawingBuilder();
        for (int degrees = 0; degrees < 360; degrees += 60) {
            swirl.place(petal, 50, 49, 1.05, degrees);
        }
        Outline ball = Outline.circle(50, 49, 28);
        return new DrawingBuilder()
                .shadow(ball)
                .place(twist, 50, 49, 1.06, -42)
                .place(twist, 50, 49, 1.06, 138)
                .stroke(ball, wrapper.edge(), hp <= 1 ? 4.5 : 11)
                .stroke(ball, wrapper.lit(16, 84), hp <= 1 ? 1 : 7)
                .fill(ball, Hue.WHITE)
                .clip(ball, swirl)
                .fill(ball, Ink.radial(43, 40, 40, 0x50FFFFFF, 0x00FFFFFF, 0x70400020))
                .stroke("M28 44 Q31 30 44 27", 0xE0FFFFFF, 3.5)
                .done();
    }

    /** What marks an ingredient, behind it. */
    public static Drawing glow() {
        return new DrawingBuilder()
                .fill(Outline.circle(50, 52, 50), Ink.radial(50, 52, 48, 0xFFFFF0A0, 0xB0FFC83C, 0x00FFA820))
                .done();
    }

    public static Drawing cherries() {
        DrawingBuilder drawing = new DrawingBuilder()
                .cord(new Outline("M30 52 Q36 26 56 12 Q58 34 68 54"), 0xFF8FCB3E, LEAF.edge(), 3.6)
                .solid(new Outline("M56 13 Q74 1 91 21 Q70 35 56 13 Z"), LEAF.lit(6, 30), LEAF.edge())
                .stroke("M60 14 Q72 15 83 20", LEAF.tone(-0.45), 1.4);
        return cherry(cherry(drawing, 30, 65), 68, 69).done();
    }

    private static DrawingBuilder cherry(DrawingBuilder drawing, double x, double y) {
        Outline fruit = Outline.circle(x, y, 20);
        return drawing.shadow(fruit)
                .solid(fruit, CHERRY.ball(x, y, 20), CHERRY.edge())
                .stroke(Outline.path("M% % Q% % % %", x - 4, y - 15, x, y - 11, x + 5, y - 15), CHERRY.edge(), 1.8)
                .fill(Outline.ellipse(x - 9, y - 6, 3.8, 5), 0xE8FFFFFF);
    }
}
