package dev.gemwright.editor.art.builtin;

import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.art.vector.DrawingBuilder;
import dev.gemwright.editor.art.vector.Footprint;
import dev.gemwright.editor.art.vector.Hue;
import dev.gemwright.editor.art.vector.Ink;
import dev.gemwright.editor.art.vector.Outline;
import dev.gemwright.editor.art.vector.Shapes;
import dev.gemwright.engine.model.XY;
import java.util.List;

/** What is dug up or handed out: shells, letters and plates. */
public final class ItemArt {
    private static final Hue CORAL = new Hue(0xFFFF8A78);
    private static final Hue LILAC = new Hue(0xFFC08CF5);
    private static final Hue TEAL = new Hue(0xFF3CC9C8);

    private ItemArt() {}

    /** An item on these bare cells of its footprint, and perhaps faintly on the others, within a dotted line. */
    public static Drawing buried(Drawing item, Footprint footprint, List<XY> bare, boolean seeThrough) {
        DrawingBuilder drawing = new DrawingBuilder();
        if (seeThrough) {
            drawing.faded(item, 0.72).draw(footprint.lifeSize(dots(footprint)));
        }
        if (!bare.isEmpty()) {
            drawing.clip(footprint.cells(bare), new DrawingBuilder().draw(item));
        }
        return drawing.done();
    }

    private static Drawing dots(Footprint footprint) {
        double right = footprint.width() * Drawing.SIZE - 5;
        double bottom = footprint.height() * Drawing.SIZE - 5;
        StringBuilder dashes = new StringBuilder();
        for (int x = 5; x < right; x += 20) {
            dashes.append(Outline.path("M% 5 L% 5 M% % L% % ", x, x + 10, x, bottom, x + 10, bottom)
                    .data());
        }
        for (int y = 5; y < bottom; y += 20) {
            dashes.append(Outline.path("M5 % L5 % M% % L% % ", y, y + 10, right, y, right, y + 10)
                    .data());
        }
        return new DrawingBuilder()
                .cord(new Outline(dashes.toString()), Hue.WHITE, 0xB014172E, 2.6)
                .badge();
    }

    /** A spire if it is long, a scallop if it is not, and a nautilus from three cells each way. */
    static Drawing shell(Footprint footprint) {
        if (footprint.span() >= 2 * footprint.shortSide()) {
            Drawing spire = new DrawingBuilder()
                    .place(spire(), 50, 50, 1, footprint.width() > footprint.height() ? 90 : 0)
                    .done();
            return footprint.centred(spire, Math.min(footprint.span(), 3 * footprint.shortSide()));
        }
        return footprint.centred(
                footprint.shortSide() >= 3 ? nautilus() : scallop(footprint.shortSide()), footprint.shortSide());
    }

    private static Drawing scallop(int side) {
        double line = 4.5 / side;
        double[] tips = new double[16];
        for (int i = 0; i < 8; i++) {
            double angle = Math.toRadians(-63 + 18 * i);
            double reach = 47 + 23 * Math.cos(angle * 1.3);
            tips[2 * i] = 50 + Math.sin(angle) * reach * 0.94;
            tips[2 * i + 1] = 84 - Math.cos(angle) * reach;
        }
        Outline hinge = Shapes.rounded(3, 30, 72, 70, 72, 66, 91, 34, 91);
        Outline fan = Outline.path("M50 88 L% %", tips[0], tips[1]);
        DrawingBuilder ribs = new DrawingBuilder();
        for (int i = 0; i < 14; i += 2) {
            double x = 50 + ((tips[i] + tips[i + 2]) / 2 - 50) * 1.17;
            double y = 84 + ((tips[i + 1] + tips[i + 3]) / 2 - 84) * 1.17;
            Outline lobe = Outline.path("Q% % % %", x, y, tips[i + 2], tips[i + 3]);
            fan = fan.and(lobe);
            Outline rib =
                    Outline.path("M50 88 L% %", tips[i], tips[i + 1]).and(lobe).and(new Outline("Z"));
            Hue hue = i % 4 == 0 ? CORAL : new Hue(0xFFFFB49A);
            Outline gleam =
                    Outline.line(50 + (x - 50) * 0.55, 88 + (y - 88) * 0.55, 50 + (x - 50) * 0.8, 88 + (y - 88) * 0.8);
            ribs.fill(rib, Ink.radial(50, 88, 78, 0xFFFFF6E8, hue.tone(0.45), hue.base(), hue.tone(-0.12)))
                    .stroke(rib, Hue.faded(CORAL.tone(-0.6), 0.7), line / 3)
                    .stroke(gleam, 0x80FFFFFF, 1.8);
        }
        fan = fan.and(new Outline("Z"));
        return new DrawingBuilder()
                .stroke(hinge, CORAL.edge(), line)
                .fill(hinge, CORAL.lit(66, 98))
                .stroke(fan, CORAL.edge(), line * 1.2)
                .draw(ribs.done())
                .fill(Shapes.sparkle(30, 30, 7), Hue.WHITE)
                .done();
    }

    /** A third as wide as it is high. */
    private static Drawing spire() {
        DrawingBuilder spire = new DrawingBuilder();
        double y = 5.5;
        for (int whorl = 0; whorl < 7; whorl++) {
            double half = 2.2 + whorl * 1.75;
            double height = 5.5 + whorl * 1.45;
            Outline turn =
                    Outline.box(50 - half, 50 - height / 2 - 1, 2 * half, height + 2, Math.min(half, height / 2 + 1));
            Hue hue = whorl % 2 == 0 ? LILAC : new Hue(0xFFFFD9EC);
            Ink shine = Ink.linear(50 - half, 0, 50 + half, 0, hue.base(), hue.tone(0.6), hue.base(), hue.tone(-0.4));
            Drawing coil = new DrawingBuilder()
                    .stroke(turn, LILAC.edge(), 1.6)
                    .fill(turn, shine)
                    .stroke(Outline.line(50 - half * 0.6, 50, 50 + half * 0.6, 50), 0x50FFFFFF, 0.9)
                    .done();
            spire.place(coil, 50, y, 1, -12);
            y += height + 0.4;
        }
        Outline body = new Outline("M37 72 C40 66 58 62 63 68 C68 79 59 90 52 96.5 C44 93 34 83 37 72 Z");
        Outline mouth = new Outline("M52 74 C57 68 63 70 62 77 C61 84 57 89 52.5 93 C49 87 48 79 52 74 Z");
        return spire.stroke(body, LILAC.edge(), 1.6)
                .fill(body, Ink.linear(36, 0, 64, 0, 0xFFFFD9EC, Hue.WHITE, 0xFFFFD9EC, LILAC.base()))
                .fill(mouth, Ink.linear(49, 0, 62, 0, 0xFF7A2F7A, 0xFFFF8FB8))
                .stroke(mouth, LILAC.edge(), 0.7)
                .fill(Shapes.sparkle(43, 74, 3.5), Hue.WHITE)
                .done();
    }

    private static Drawing nautilus() {
        DrawingBuilder shell = new DrawingBuilder();
        // From the mouth inwards, so that each chamber lies on the larger one.
        for (int chamber = 0; chamber < 26; chamber++) {
            double size = Math.pow(0.915, chamber);
            double angle = Math.toRadians(52 - chamber * 27);
            double x = 46 + 26 * size * Math.cos(angle) * 1.04;
            double y = 45 + 31 * size * Math.sin(angle);
            double radius = 26 * size;
            Hue hue = chamber % 2 == 0 ? TEAL : new Hue(0xFFE4FAF2);
            Outline ball = Outline.circle(x, y, radius);
            shell.stroke(ball, TEAL.edge(), 0.6 + size).fill(ball, hue.ball(x, y, radius * 1.25));
            if (chamber == 0) {
                shell.fill(
                        Outline.circle(x - 2, y + 3, 19), Ink.radial(x, y - 2, 24, 0xFF123C5A, 0xFF3A6E96, 0xFFFFC2D8));
            }
        }
        Drawing mouth = new DrawingBuilder()
                .stroke(Outline.ellipse(50, 50, 17, 22), TEAL.edge(), 1.6)
                .fill(Outline.ellipse(50, 50, 17, 22), Ink.linear(33, 0, 67, 0, Hue.WHITE, 0xFFFFD9EC))
                .fill(Outline.ellipse(50, 50, 13.5, 18.5), Ink.radial(58, 48, 24, 0xFF3A1E52, 0xFF9A4A8C, 0xFFFFA8C8))
                .fill(Outline.circle(48, 56, 7.5), new Hue(0xFFF6ECFA).ball(48, 56, 11))
                .done();
        return shell.place(mouth, 50, 76, 0.98, 32)
                .fill(Shapes.sparkle(42, 17, 5), Hue.WHITE)
                .done();
    }

    static Drawing letter() {
        Outline paper = Outline.box(9, 22, 82, 56, 5);
        Outline seal = Shapes.rounded(3, Shapes.ring(50, 55, 10, 0, 9.5, 8.5));
        Drawing letter = Sketch.body(paper, Ink.down(22, 78, 0xFFFFFBF0, 0xFFF0DDB8), 0xFF5A4020)
                .stroke("M12 75 L40 49 M88 75 L60 49", 0x805A4020, 1.8)
                .fill("M11 24 L89 24 L54 56 Q50 59 46 56 Z", Hue.WHITE)
                .stroke("M11 24 L46 56 Q50 59 54 56 L89 24", 0xFF8A6A40, 2.2)
                .solid(seal, FoodArt.CHERRY.ball(50, 55, 10), FoodArt.CHERRY.edge())
                .done();
        return new DrawingBuilder().place(letter, 50, 50, 1, -8).done();
    }

    static Drawing plate() {
        Outline rim = Outline.circle(50, 49, 40);
        DrawingBuilder plate = Sketch.body(rim, Ink.linear(25, 10, 75, 90, Hue.WHITE, 0xFFD5DEF2), 0xFF26356B)
                .stroke(Outline.circle(50, 49, 36), 0xFF2F6BD8, 2.6)
                .fill(Outline.circle(50, 49, 24), Ink.linear(35, 28, 62, 70, 0xFFC5D0EA, Hue.WHITE));
        double[] dots = Shapes.ring(50, 49, 12, 0, 29.5);
        for (int i = 0; i < dots.length; i += 2) {
            plate.fill(Outline.circle(dots[i], dots[i + 1], 2.3), 0xFF2F6BD8);
        }
        return plate.stroke(Outline.circle(50, 49, 15), 0xFF8AB0F5, 2.4)
                .stroke("M33 44 Q35 35 44 32", Hue.WHITE, 3)
                .done();
    }

    /** The neutral tablet for a kind that has no art. */
    public static Drawing plain(Footprint footprint) {
        Hue brass = new Hue(0xFFD9B25A);
        return footprint.lifeSize(
                Sketch.solid(footprint.box(12, 26), brass.lit(0, footprint.height() * Drawing.SIZE), brass.edge())
                        .stroke(footprint.box(20, 19), brass.tone(0.55), 2.4)
                        .done());
    }
}
