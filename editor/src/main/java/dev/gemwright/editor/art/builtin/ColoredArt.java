package dev.gemwright.editor.art.builtin;

import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.art.vector.DrawingBuilder;
import dev.gemwright.editor.art.vector.Hue;
import dev.gemwright.editor.art.vector.Ink;
import dev.gemwright.editor.art.vector.Outline;
import dev.gemwright.editor.art.vector.Shapes;

/** Pieces that match by their colour. Each shows that colour's silhouette too, so that hue is never the only clue. */
final class ColoredArt {
    private ColoredArt() {}

    /** A ball with a question mark, whose dot is the silhouette. */
    static Drawing surprise(GemArt gem) {
        Hue hue = gem.hue();
        Outline ball = Shapes.rounded(7, Shapes.ring(50, 49, 20, 0, 46, 37));
        return Sketch.body(ball, hue.ball(50, 49, 42), hue.edge())
                .cord(new Outline("M37 33 C37 17 63 17 63 32 C63 42 50 41 50 50"), Hue.WHITE, hue.tone(-0.6), 8)
                .place(gem.emblem(), 50, 70, 0.27)
                .done();
    }

    static Drawing gift(GemArt gem) {
        Hue hue = gem.hue();
        Outline box = Outline.box(17, 42, 66, 47, 5);
        Ink ribbon = Ink.down(8, 90, Hue.WHITE, 0xFFFFEFC0);
        Outline bow = new Outline("M50 29 C38 2 16 12 26 25 Q32 31 50 29 Z M50 29 C62 2 84 12 74 25 Q68 31 50 29 Z");
        return Sketch.body(box, hue.lit(10, 100), hue.edge())
                .fill(Outline.box(17, 45, 66, 6, 0), 0x40000010)
                .solid(bow, ribbon, hue.edge())
                .stroke("M46 27 L34 20 M54 27 L66 20", 0xFFD9B86A, 2.4)
                .solid(Outline.box(11, 29, 78, 16, 4), hue.lit(26, 60), hue.edge())
                .solid(Outline.box(44, 24, 12, 21, 3), ribbon, hue.edge())
                .place(gem.emblem(), 50, 68, 0.36)
                .done();
    }

    /** Its bow is the gem. */
    static Drawing key(GemArt gem) {
        Outline shaft = new Outline("M50 50 L86 86 M83 83 L73 93 M72 72 L63 81");
        Ink shine = Ink.linear(76, 60, 60, 90, Hue.GOLD.tone(0.55), Hue.GOLD.base(), Hue.GOLD.tone(-0.2));
        return new DrawingBuilder()
                .stroke(shaft, Hue.GOLD.edge(), 13)
                .stroke(shaft, shine, 8.5)
                .solid(Outline.circle(39, 39, 34), Hue.GOLD.lit(0, 84), Hue.GOLD.edge())
                .fill(Outline.circle(39, 39, 28.5), gem.hue().tone(-0.65))
                .place(gem.draw(), 39, 39, 0.66)
                .done();
    }

    static Drawing chameleon(GemArt gem) {
        Hue hue = gem.hue();
        Outline body = new Outline(
                "M6 46 Q8 28 22 22 L34 10 L39 21 C62 6 92 22 90 56 L76 62 C62 68 44 66 34 57 Q16 60 6 46 Z");
        Outline tail = new Outline("M83 52 C90 74 78 89 66 88 C54 87 54 72 63 72 Q70 72 68 79");
        Outline legs = new Outline("M40 58 L33 71 L26 73 M33 71 L37 77");
        return new DrawingBuilder()
                .shadow(body)
                .stroke(tail, hue.edge(), 13)
                .cord(legs, hue.tone(-0.1), hue.edge(), 7)
                .solid(body, hue.lit(8, 84), hue.edge())
                .stroke(tail, Ink.down(50, 92, hue.tone(-0.06), hue.tone(-0.2)), 8.5)
                .stroke("M48 21 L49 25 M59 20 L58 24 M70 23 L68 27 M79 30 L76 33", hue.tone(0.65), 3.6)
                .stroke("M9 46 Q19 52 29 48", hue.edge(), 2.2)
                .solid(Outline.circle(25, 35, 7.5), Ink.solid(Hue.WHITE), hue.edge())
                .fill(Outline.circle(23.5, 35, 3.6), Hue.NIGHT)
                .place(gem.emblem(), 58, 45, 0.33)
                .done();
    }

    /** An alarm clock whose face is the silhouette. */
    static Drawing clock(GemArt gem) {
        Hue hue = gem.hue();
        Outline body = Outline.circle(50, 54, 36);
        Drawing bell = Sketch.solid(new Outline("M35 56 C35 36 65 36 65 56 Z"), hue.lit(38, 64), hue.edge())
                .done();
        Outline stand = new Outline("M30 82 L23 91 M70 82 L77 91 M50 18 L50 10 M45 9 L55 9");
        return new DrawingBuilder()
                .shadow(body)
                .cord(stand, Hue.STEEL.tone(0.3), Hue.NIGHT, 4.5)
                .place(bell, 23, 20, 1, -38)
                .place(bell, 77, 20, 1, 38)
                .solid(body, hue.ball(50, 54, 38), hue.edge())
                .place(gem.emblem(), 50, 54, 0.56)
                .stroke("M50 42 L50 55 L59 59", Hue.NIGHT, 4)
                .done();
    }
}
