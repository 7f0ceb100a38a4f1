package dev.gemwright.editor.art.builtin;

import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.art.vector.DrawingBuilder;
import dev.gemwright.editor.art.vector.Hue;
import dev.gemwright.editor.art.vector.Ink;
import dev.gemwright.editor.art.vector.Outline;
import dev.gemwright.editor.art.vector.Shapes;

/** Pieces that grow or hatch. */
final class NatureArt {
    private static final Hue MOULD = new Hue(0xFF7FA88C);
    private static final int MOULD_EDGE = 0xFF1C3328;

    private NatureArt() {}

    /** Speckled at 1 hp, painted at 2 and golden from 3. */
    static Drawing egg(int hp) {
        Outline shell = new Outline("M50 9 C69 9 82 39 82 58 C82 78 68 90 50 90 C32 90 18 78 18 58 C18 39 31 9 50 9 Z");
        Hue hue = hp >= 3 ? Hue.GOLD : new Hue(0xFFFFE9C4);
        DrawingBuilder marks = new DrawingBuilder();
        if (hp >= 2) {
            marks.stroke("M12 52 Q50 68 88 52", hp >= 3 ? 0xFF8548EA : 0xFF2FB5C8, 19)
                    .stroke("M16 56 L25 52 L33 63 L42 55 L50 65 L58 55 L67 63 L75 52 L84 56", Hue.WHITE, 3);
        } else {
            double[] specks = {
                61, 33, 3, 68, 50, 2.2, 56, 60, 3.6, 36, 66, 2.6, 46, 77, 2, 67, 72, 2.8, 29, 55, 1.6, 50, 44, 1.6
            };
            for (int i = 0; i < specks.length; i += 3) {
                marks.fill(Outline.circle(specks[i], specks[i + 1], specks[i + 2]), 0x90B0702C);
            }
        }
        Ink shine = Ink.radial(41, 38, 58, hue.tone(0.8), hue.base(), hp >= 3 ? hue.tone(-0.3) : 0xFFE2B070);
        return Sketch.body(shell, shine, 0xFF5A3816)
                .clip(shell, marks)
                .stroke("M30 40 Q34 25 43 19", 0xE0FFFFFF, 4.5)
                .done();
    }

    /** A furry patch, which is darker from 2 hp. */
    static Drawing mould(int hp) {
        Hue hue = hp <= 1 ? MOULD : new Hue(0xFF5A7F8E);
        Outline patch = new Outline(
                "M14 15 C18 4 32 6 37 11 C44 4 57 5 62 11 C72 3 90 8 88 23 C96 29 95 42 89 47 C96 55 95 66 89 71"
                        + " C93 86 78 94 67 88 C60 95 46 95 40 88 C28 96 9 90 12 75 C4 68 5 56 11 50 C3 42 4 31 11 27 Q10 19 14 15 Z");
        DrawingBuilder mould =
                Sketch.body(patch, Ink.radial(46, 44, 56, hue.tone(-0.35), hue.tone(-0.1), hue.tone(0.3)), MOULD_EDGE);
        double[] tufts = {33, 32, 16, 67, 63, 17, 69, 28, 10, 29, 69, 11, 49, 52, 6, 49, 78, 5, 19, 51, 4, 81, 44, 3.5};
        for (int i = 0; i < tufts.length; i += 3) {
            tuft(mould, hue, tufts[i], tufts[i + 1], tufts[i + 2]);
        }
        return mould.done();
    }

    private static void tuft(DrawingBuilder drawing, Hue hue, double x, double y, double radius) {
        drawing.fill(Outline.circle(x + 0.6, y + 2, radius), 0x500A2018)
                .fill(
                        Shapes.rounded(radius / 5, Shapes.ring(x, y, 22, 0, radius * 1.1, radius * 0.88)),
                        Ink.radial(x, y, radius * 1.1, hue.tone(-0.6), hue.tone(-0.05), 0xFFDDEFC8, 0xFFF4FAE6));
    }

    static Drawing mouldWell() {
        Hue stone = new Hue(0xFF9A94A8);
        Outline wall = new Outline("M10 40 L90 40 L88 76 C82 96 18 96 12 76 Z");
        Outline ooze = new Outline(
                "M19 38 C19 20 81 20 81 38 Q81 46 72 50 L72 60 C72 67 63 67 63 60 L62 54 Q52 56 43 55 L43 72"
                        + " C43 81 31 81 31 72 L31 52 Q19 47 19 38 Z");
        Ink shine = Ink.linear(10, 0, 90, 0, stone.tone(-0.2), stone.tone(0.25), stone.tone(-0.1), stone.tone(-0.5));
        DrawingBuilder joints = new DrawingBuilder()
                .stroke(
                        "M8 58 C22 80 78 80 92 58 M22 54 L22 68 M52 60 L52 74 M78 54 L78 68 M36 74 L36 92 M66 74 L66 92",
                        stone.tone(-0.7),
                        2);
        DrawingBuilder well = Sketch.body(wall, shine, stone.edge())
                .clip(wall, joints)
                .solid(Outline.ellipse(50, 39, 41, 21), stone.lit(10, 90), stone.edge())
                .solid(ooze, Ink.down(22, 80, MOULD.tone(-0.45), MOULD.tone(0.05), MOULD.tone(0.3)), MOULD_EDGE);
        tuft(well, MOULD, 39, 32, 12);
        tuft(well, MOULD, 63, 37, 9);
        tuft(well, MOULD, 60, 14, 7);
        tuft(well, MOULD, 29, 11, 4.5);
        return well.done();
    }

    /** A grain of maize that splits at 2 hp and has all but popped at 1. */
    static Drawing kernel(int hp) {
        Hue maize = new Hue(0xFFFFAE22);
        Outline grain =
                new Outline("M50 90 C38 90 17 62 17 38 C17 18 32 11 50 11 C68 11 83 18 83 38 C83 62 62 90 50 90 Z");
        Drawing whole = Sketch.body(
                        grain, Ink.down(10, 90, maize.tone(0.35), maize.base(), maize.tone(-0.3)), maize.edge())
                .fill(
                        "M50 87 C43 85 36 68 37 57 C38 44 62 44 63 57 C64 68 57 85 50 87 Z",
                        Ink.down(46, 88, 0xFFFFE9A8, 0xFFFFF8E4))
                .stroke("M26 38 Q26 22 42 19", 0xD0FFFFFF, 4.5)
                .done();
        if (hp >= 3) {
            return whole;
        }
        if (hp == 2) {
            DrawingBuilder split =
                    new DrawingBuilder().draw(whole).stroke("M54 30 L46 42 L55 50 L49 60", maize.edge(), 2.6);
            return puffs(split, 41, 22, 11, 66, 24, 12, 54, 19, 13);
        }
        DrawingBuilder burst = new DrawingBuilder().place(whole, 50, 60, 0.8);
        return puffs(burst, 23, 43, 15, 77, 43, 15, 35, 24, 16, 64, 24, 17, 50, 43, 18);
    }

    /** Takes the x, y and radius of each. */
    private static Drawing puffs(DrawingBuilder drawing, double... puffs) {
        for (int i = 0; i < puffs.length; i += 3) {
            drawing.stroke(Outline.circle(puffs[i], puffs[i + 1], puffs[i + 2]), 0xFF5A3816, 4.5);
        }
        for (int i = 0; i < puffs.length; i += 3) {
            double radius = puffs[i + 2];
            double x = puffs[i];
            double y = puffs[i + 1];
            Ink shine = Ink.radial(x - radius / 4, y - radius / 3, radius * 1.4, Hue.WHITE, 0xFFFFF8E4, 0xFFE8C488);
            drawing.fill(Outline.circle(x, y, radius), shine);
        }
        return drawing.done();
    }

    static Drawing acorn() {
        Hue nut = new Hue(0xFFD98A3A);
        Hue cup = new Hue(0xFF8A5A2E);
        Outline body = new Outline("M24 44 L76 44 C78 68 66 84 50 91 C34 84 22 68 24 44 Z");
        Outline cap = new Outline("M17 45 C15 14 85 14 83 45 Q50 56 17 45 Z");
        DrawingBuilder scales = new DrawingBuilder()
                .stroke(
                        "M14 30 L38 56 M26 20 L58 56 M44 18 L76 54 M62 18 L88 46 M86 30 L62 56 M74 20 L42 56 M56 18 L24 54 M38 18 L12 46",
                        0x70301808,
                        1.8);
        return Sketch.body(body, nut.ball(50, 62, 30), cup.edge())
                .stroke("M33 58 Q34 69 40 76", 0xB0FFFFFF, 4)
                .cord(new Outline("M50 24 Q50 13 58 9"), cup.base(), cup.edge(), 5)
                .solid(cap, cup.lit(18, 56), cup.edge())
                .clip(cap, scales)
                .done();
    }

    static Drawing pear() {
        Hue skin = new Hue(0xFFC4D83A);
        Outline fruit =
                new Outline("M50 20 C64 20 63 36 69 46 C88 68 76 91 50 91 C24 91 12 68 31 46 C37 36 36 20 50 20 Z");
        return new DrawingBuilder()
                .shadow(fruit)
                .cord(new Outline("M50 22 Q50 12 44 7"), 0xFF9A6430, 0xFF3F220C, 3.6)
                .solid(fruit, skin.ball(50, 60, 36), skin.edge())
                .fill(fruit, Ink.radial(68, 72, 24, 0x90FF7A2A, 0x00FF7A2A))
                .solid(new Outline("M53 17 Q64 2 81 12 Q70 27 53 17 Z"), FoodArt.LEAF.lit(4, 24), FoodArt.LEAF.edge())
                .stroke("M30 68 Q30 59 36 53", 0xD0FFFFFF, 4.5)
                .done();
    }
}
