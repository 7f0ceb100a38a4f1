package dev.gemwright.editor.art.builtin;

import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.art.vector.DrawingBuilder;
import dev.gemwright.editor.art.vector.Footprint;
import dev.gemwright.editor.art.vector.Hue;
import dev.gemwright.editor.art.vector.Ink;
import dev.gemwright.editor.art.vector.Outline;
import dev.gemwright.editor.art.vector.Shapes;

/** Blockers of wood, stone and iron. They leave a margin, so that a layer shows round them. */
public final class BlockerArt {
    static final Hue WOOD = new Hue(0xFFDE9A4A);
    private static final Hue ROCK = new Hue(0xFF929AA8);
    static final int WOOD_EDGE = 0xFF3F220C;
    private static final Outline BOX = Outline.box(10, 9, 80, 80, 7);

    private BlockerArt() {}

    /** One brace, then two, then iron corners, then an iron frame. */
    static Drawing crate(int hp) {
        DrawingBuilder crate = Sketch.body(BOX, Ink.down(20, 80, 0xFF8A5220, 0xFFB87431), WOOD_EDGE)
                .stroke("M36 15 L36 85 M50 15 L50 85 M64 15 L64 85", 0xFF5E3412, 1.8)
                .stroke("M38 15 L38 85 M52 15 L52 85 M66 15 L66 85", 0x30FFFFFF, 1.2);
        if (hp >= 2) {
            brace(crate, Outline.line(22, 21, 78, 77));
        }
        brace(crate, Outline.line(22, 77, 78, 21));
        Outline opening = Outline.box(23, 22, 54, 54, 1.5);
        crate.stroke(opening, 0xB03F220C, 3.5)
                .fill(BOX.and(opening), (hp >= 4 ? Hue.STEEL : WOOD).lit(0, 110))
                .stroke("M23 10 L23 22 M77 10 L77 22 M23 76 L23 88 M77 76 L77 88", 0x803F220C, 1.3)
                .stroke("M32 16 L52 16 M58 17.5 L69 17.5 M36 82 L62 82 M16 36 L16 56 M84 44 L84 66", 0x383F220C, 1.2)
                .stroke("M16 11 L84 11", 0x90FFFFFF, 1.8);
        DrawingBuilder corner = new DrawingBuilder();
        if (hp >= 3) {
            Hue metal = hp >= 5 ? Hue.GOLD : Hue.STEEL;
            corner.solid(Shapes.rounded(4, 10, 10, 35, 10, 35, 22, 22, 35, 10, 35), metal.lit(8, 44), metal.edge());
        }
        corner.fill(Outline.circle(17.5, 17.5, 2.6), 0xFF3A3038).fill(Outline.circle(17, 16.8, 1.1), 0xC0FFFFFF);
        for (int degrees = 0; degrees < 360; degrees += 90) {
            crate.place(corner.done(), 50, 49, 1, degrees);
        }
        return crate.done();
    }

    private static void brace(DrawingBuilder crate, Outline line) {
        crate.stroke(line, 0xC03F220C, 15).stroke(line, WOOD.lit(0, 120), 11.5).stroke(line, 0x203F220C, 1.2);
    }

    /** Cracks spread as it weakens. */
    static Drawing stone(int hp) {
        Outline rock = Shapes.rounded(6, 27, 11, 66, 9, 87, 27, 91, 68, 77, 89, 23, 89, 9, 71, 11, 31);
        Outline pits =
                Outline.ellipse(36, 56, 3.5, 2.5).and(Outline.circle(64, 44, 2)).and(Outline.circle(43, 63, 1.6));
        DrawingBuilder faces = new DrawingBuilder()
                .fill("M0 30 L25 0 L70 0 L62 24 L34 25 L24 39 Z", ROCK.tone(0.5))
                .fill("M70 0 L100 26 L74 36 L62 24 Z", ROCK.tone(0.2))
                .fill("M100 26 L100 72 L76 62 L74 36 Z", ROCK.tone(-0.3))
                .fill("M100 72 L82 100 L66 73 L76 62 Z", ROCK.tone(-0.58))
                .fill("M82 100 L18 100 L32 72 L66 73 Z", ROCK.tone(-0.45))
                .fill("M18 100 L0 74 L23 62 L32 72 Z", ROCK.tone(-0.22))
                .fill("M0 74 L0 30 L24 39 L23 62 Z", ROCK.tone(0.22))
                .stroke("M23 62 L24 39 L34 25 L62 24 L74 36", 0x80FFFFFF, 1.4)
                .fill(pits, 0x38000010);
        if (hp <= 2) {
            faces.stroke("M54 8 L49 24 L56 35 L50 46", ROCK.edge(), 2.4);
        }
        if (hp <= 1) {
            faces.stroke("M50 46 L58 58 L53 70 M50 46 L38 44 M58 58 L72 60", ROCK.edge(), 2);
        }
        return Sketch.body(rock, Ink.down(24, 74, ROCK.tone(0.2), ROCK.tone(-0.08)), ROCK.edge())
                .clip(rock, faces)
                .done();
    }

    static Drawing barrel(int hp) {
        Outline body = new Outline("M26 18 L74 18 C87 38 87 64 74 85 Q50 95 26 85 C13 64 13 38 26 18 Z");
        DrawingBuilder staves =
                new DrawingBuilder().stroke("M36 18 Q26 52 36 92 M50 18 L50 92 M64 18 Q74 52 64 92", 0xB04A260A, 1.7);
        Hue metal = hp >= 3 ? Hue.GOLD : Hue.STEEL;
        Ink shine = Ink.linear(14, 0, 86, 0, metal.tone(-0.3), metal.tone(0.6), metal.base(), metal.tone(-0.6));
        for (double y : hp >= 2 ? new double[] {30, 49, 68} : new double[] {32, 66}) {
            Outline hoop = Outline.path("M10 % Q50 % 90 %", y, y + 14, y);
            staves.stroke(hoop, WOOD_EDGE, 10).stroke(hoop, shine, 7);
        }
        return Sketch.body(body, Ink.linear(14, 0, 86, 0, 0xFF9A5722, 0xFFE39B4E, 0xFFB86C2A, 0xFF6E3812), WOOD_EDGE)
                .clip(body, staves)
                .solid(Outline.ellipse(50, 18, 24, 8), Ink.solid(0xFFF0BC78), WOOD_EDGE)
                .fill(Outline.ellipse(50, 18.3, 19, 5), Ink.down(13, 23, 0xFF7A4216, 0xFFC07C38))
                .done();
    }

    /** The neutral block for a tag that has no art. */
    public static Drawing plain(Footprint footprint) {
        Hue hue = new Hue(0xFF8790A8);
        double width = footprint.width() * Drawing.SIZE;
        double height = footprint.height() * Drawing.SIZE;
        Outline block = Outline.box(10, 9, width - 20, height - 20, 14);
        return footprint.lifeSize(Sketch.body(block, hue.lit(0, height - 5), hue.edge())
                .fill(
                        Outline.box(19, 18, width - 38, height - 38, 8),
                        Ink.down(18, height - 20, hue.tone(-0.25), hue.tone(0.1)))
                .stroke(Outline.path("M14 28 Q14 13 28 13 L% 13", width - 28), 0x80FFFFFF, 2)
                .done());
    }

    /** Brackets that hold a block in its cell. */
    public static Drawing clamps() {
        Drawing clamp = new DrawingBuilder()
                .cord(new Outline("M6 19 L6 6 L19 6"), Hue.STEEL.tone(0.3), Hue.NIGHT, 4)
                .done();
        DrawingBuilder clamps = new DrawingBuilder();
        for (int degrees = 0; degrees < 360; degrees += 90) {
            clamps.place(clamp, 50, 50, 1, degrees);
        }
        return clamps.done();
    }
}
