package dev.gemwright.editor.art.builtin;

import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.art.vector.DrawingBuilder;
import dev.gemwright.editor.art.vector.Footprint;
import dev.gemwright.editor.art.vector.Hue;
import dev.gemwright.editor.art.vector.Ink;
import dev.gemwright.editor.art.vector.Outline;
import dev.gemwright.editor.art.vector.Shapes;

/** Blockers that are made for two cells each way. They are drawn in a square of 200, and scaled to any other size. */
final class LargeArt {
    private static final Footprint TWO_BY_TWO = new Footprint(2, 2);
    private static final int CRUST_EDGE = 0xFF5A2418;
    private static final int PLATES = 10;

    private LargeArt() {}

    /** Something round that is seen from above and in front, and is cut into wedges. Angles are clockwise from the back. */
    private record Round(double y, double rx, double ry, double depth) {
        double x(double degrees, double reach) {
            return 100 + Math.sin(Math.toRadians(degrees)) * rx * reach;
        }

        double y(double degrees, double reach) {
            return y - Math.cos(Math.toRadians(degrees)) * ry * reach;
        }

        /** Goes on along the edge, this far below the top. */
        Outline arc(String start, double from, double to, double down) {
            Outline arc = Outline.path(start + "% %", x(from, 1), y(from, 1) + down);
            double step = (to - from) / 2;
            double reach = 1 / Math.cos(Math.toRadians(step / 2));
            for (int i = 0; i < 2; i++) {
                double middle = from + (i + 0.5) * step;
                double end = from + (i + 1) * step;
                arc = arc.and(Outline.path(
                        "Q% % % %", x(middle, reach), y(middle, reach) + down, x(end, 1), y(end, 1) + down));
            }
            return arc;
        }

        Outline top(double from, double to) {
            return arc("M", from, to, 0).and(Outline.path("L100 % Z", y));
        }

        Outline side(double from, double to) {
            return arc("M", from, to, 0).and(arc("L", to, from, depth)).and(new Outline("Z"));
        }

        Outline cut(double degrees) {
            return Outline.polygon(
                    100, y, x(degrees, 1), y(degrees, 1), x(degrees, 1), y(degrees, 1) + depth, 100, y + depth);
        }

        Outline cutLine(double degrees, double down) {
            return Outline.line(100, y + down, x(degrees, 0.97), y(degrees, 0.97) + down);
        }

        /** The cut of a wedge that faces the viewer. */
        static double facing(double from, double to) {
            return from < 180 ? to : from;
        }
    }

    /** A slice for each of its last eight hp. */
    static Drawing cake(int hp) {
        Round round = new Round(80, 76, 54, 46);
        Hue icing = new Hue(0xFFFF9CC4);
        DrawingBuilder cake = tray(new Hue(0xFF8FD0E8));
        Outline dish = Outline.ellipse(100, 126, 86, 60);
        cake.solid(dish, Ink.down(70, 186, Hue.WHITE, 0xFFD5DEF2), 0xFF3B4262)
                .stroke(Outline.ellipse(100, 126, 70, 47), 0x40667099, 2);
        // From the back to the front, which goes first.
        int[] slices = {315, 0, 270, 45, 225, 90, 180, 135};
        for (int i = 0; i < Math.min(hp, slices.length); i++) {
            double from = slices[i];
            double to = from + 45;
            double cut = Round.facing(from, to);
            cake.solid(round.cut(cut), Ink.solid(0xFFF7C566), CRUST_EDGE)
                    .stroke(round.cutLine(cut, 17), 0xFFD8365C, 5)
                    .stroke(round.cutLine(cut, 32), 0xFFFFF6E4, 5);
            if (from >= 90 && from < 270) {
                cake.stroke(round.side(from, to), CRUST_EDGE, 3)
                        .fill(
                                round.side(from, to),
                                Ink.linear(24, 0, 176, 0, 0xFF7A4224, 0xFFA8643A, 0xFF7A4224, 0xFF50280F))
                        .stroke(round.arc("M", from + 2, to - 2, 29), 0xFFFFF1DC, 5)
                        .stroke(round.arc("M", from + 3, to - 3, 5), icing.tone(-0.1), 9);
            }
            double x = round.x(from + 22.5, 0.7);
            double y = round.y(from + 22.5, 0.7);
            cake.stroke(round.top(from, to), CRUST_EDGE, 3)
                    .fill(
                            round.top(from, to),
                            Ink.radial(86, 62, 100, icing.tone(0.6), icing.tone(0.15), icing.tone(-0.08)))
                    .fill(Outline.ellipse(x, y + 2, 13, 8.5), Hue.WHITE)
                    .stroke(Outline.circle(x, y - 4, 7), FoodArt.CHERRY.edge(), 3)
                    .fill(Outline.circle(x, y - 4, 7), FoodArt.CHERRY.ball(x, y - 4, 7));
        }
        return TWO_BY_TWO.lifeSize(cake.done());
    }

    /** A quarter for each of its last four hp. */
    static Drawing pie(int hp) {
        Round round = new Round(90, 72, 62, 16);
        Hue crust = new Hue(0xFFF0B458);
        Hue berry = new Hue(0xFF8A2A8C);
        DrawingBuilder pie = tray(new Hue(0xFFF08A7A))
                .solid(Outline.ellipse(100, 110, 82, 72), Hue.STEEL.lit(-40, 190), Hue.NIGHT)
                .solid(Outline.ellipse(100, 100, 84, 72), Hue.STEEL.lit(60, 260), Hue.NIGHT)
                .fill(Outline.ellipse(100, 102, 72, 61), Ink.down(40, 164, 0xFF6C7896, 0xFFC3CCDE))
                .fill(
                        Outline.circle(118, 132, 3)
                                .and(Outline.circle(134, 118, 2.2))
                                .and(Outline.circle(76, 136, 2.6)),
                        crust.base());
        DrawingBuilder lattice = new DrawingBuilder();
        for (int slant = -1; slant <= 1; slant += 2) {
            for (int x = 16; x <= 184; x += 42) {
                lattice.cord(
                        Outline.line(x - slant * 80, 20, x + slant * 80, 160),
                        crust.tone(slant * 0.12),
                        0xFF7A3A14,
                        10);
            }
        }
        int[] quarters = {270, 0, 180, 90};
        for (int i = 0; i < Math.min(hp, quarters.length); i++) {
            double from = quarters[i];
            double to = from + 90;
            if (from >= 90 && from < 270) {
                pie.solid(round.side(from, to), Ink.solid(crust.tone(-0.25)), CRUST_EDGE);
            } else {
                pie.solid(
                        round.cut(Round.facing(from, to)),
                        Ink.down(90, 106, berry.base(), berry.tone(-0.2), crust.base()),
                        CRUST_EDGE);
            }
            Outline top = round.top(from, to);
            pie.fill(top, Ink.radial(88, 74, 80, berry.tone(0.25), berry.tone(-0.3)))
                    .clip(top, lattice)
                    .stroke(top, CRUST_EDGE, 2.4);
            for (int crimp = 0; crimp < 6; crimp++) {
                double degrees = from + 7.5 + 15 * crimp;
                double x = round.x(degrees, 0.96);
                double y = round.y(degrees, 0.96);
                pie.stroke(Outline.circle(x, y, 9), CRUST_EDGE, 3).fill(Outline.circle(x, y, 9), crust.ball(x, y, 12));
            }
        }
        return TWO_BY_TWO.lifeSize(pie.done());
    }

    /** A chequered cloth, which shows the cells that are covered however little is left on it. */
    private static DrawingBuilder tray(Hue hue) {
        Outline cloth = TWO_BY_TWO.box(9, 18);
        DrawingBuilder checks = new DrawingBuilder();
        for (int at = 22; at < 200; at += 26) {
            checks.stroke(Outline.line(at, 0, at, 200), 0x58FFFFFF, 13)
                    .stroke(Outline.line(0, at, 200, at), 0x58FFFFFF, 13);
        }
        return Sketch.body(cloth, Ink.solid(hue.base()), hue.edge()).clip(cloth, checks);
    }

    /** Shut while it has more hp than plates, and then with a plate for each hp. */
    static Drawing cupboard(int hp) {
        Hue wood = new Hue(0xFFC8783A);
        Outline body = Outline.box(15, 20, 170, 164, 5);
        DrawingBuilder cupboard = Sketch.body(body, wood.lit(-20, 220), BlockerArt.WOOD_EDGE);
        if (hp > PLATES) {
            for (int x = 24; x <= 102; x += 78) {
                Outline pane = Outline.path(
                        "M% 100 L% 66 C% 42 % 42 % 66 L% 100 Z", x + 14, x + 14, x + 14, x + 60, x + 60, x + 60);
                Ink panel = Ink.down(122, 158, wood.tone(-0.25), wood.tone(0.1));
                cupboard.solid(Outline.box(x, 36, 74, 134, 4), BlockerArt.WOOD.lit(0, 220), BlockerArt.WOOD_EDGE)
                        .solid(pane, Ink.down(46, 100, 0xFFD8F2FF, 0xFF6FB0DC), 0xFF7A4216)
                        .stroke(
                                Outline.path("M% 84 L% 60 M% 92 L% 74", x + 22, x + 42, x + 32, x + 47),
                                0xB0FFFFFF,
                                3.5)
                        .solid(Outline.box(x + 14, 122, 46, 36, 3), panel, 0xFF7A4216);
            }
            for (int x = 89; x <= 111; x += 22) {
                cupboard.solid(Outline.circle(x, 111, 5), Hue.GOLD.ball(x, 111, 5), Hue.GOLD.edge());
            }
        } else {
            cupboard.solid(
                    Outline.box(26, 36, 148, 134, 3), Ink.down(36, 170, 0xFF3A1E0C, 0xFF6B3C18), BlockerArt.WOOD_EDGE);
            for (int plate = 0; plate < hp; plate++) {
                cupboard.place(ItemArt.plate(), 54 + plate % 5 * 23, plate < 5 ? 74 : 143, 0.58);
            }
            cupboard.solid(Outline.box(26, 98, 148, 8, 1), BlockerArt.WOOD.lit(94, 112), BlockerArt.WOOD_EDGE)
                    .solid(
                            Outline.polygon(26, 36, 6, 44, 6, 182, 26, 170),
                            BlockerArt.WOOD.lit(0, 220),
                            BlockerArt.WOOD_EDGE)
                    .solid(
                            Outline.polygon(174, 36, 194, 44, 194, 182, 174, 170),
                            BlockerArt.WOOD.lit(0, 220),
                            BlockerArt.WOOD_EDGE)
                    .fill(Outline.circle(12, 113, 3.2).and(Outline.circle(188, 113, 3.2)), Hue.GOLD.base());
        }
        return TWO_BY_TWO.lifeSize(
                cupboard.solid(Outline.box(9, 10, 182, 17, 6), BlockerArt.WOOD.lit(6, 32), BlockerArt.WOOD_EDGE)
                        .stroke("M18 14 L182 14", 0x80FFFFFF, 2)
                        .done());
    }

    /** It loses a flower and some leaves with each of its last five hp. */
    static Drawing bush(int hp) {
        Hue brick = new Hue(0xFFD9825A);
        Hue leaf = new Hue(0xFF3FAE42);
        Outline bed = TWO_BY_TWO.box(10, 22);
        Outline branches = new Outline(
                "M100 100 L62 62 M72 72 L52 76 M100 100 L140 62 M128 73 L126 52 M100 100 L60 138 M72 127 L74 148 M100 100 L138 138 M126 126 L148 124");
        DrawingBuilder bush = Sketch.body(bed, brick.lit(-20, 220), brick.edge())
                .stroke(
                        "M55 11 L55 189 M100 11 L100 189 M145 11 L145 189 M11 55 L189 55 M11 100 L189 100 M11 145 L189 145",
                        brick.tone(-0.55),
                        2.2)
                .solid(TWO_BY_TWO.box(26, 12), Ink.radial(100, 100, 100, 0xFF6B4426, 0xFF46290F), brick.edge())
                .cord(branches, 0xFFB07C44, BlockerArt.WOOD_EDGE, 5);
        // Each is an x, a y and a radius, and the last to go comes first.
        double[] clumps = {100, 98, 44, 64, 62, 41, 66, 134, 41, 136, 64, 41, 134, 134, 41};
        for (int i = 3 * (Math.min(hp, 5) - 1); i >= 0; i -= 3) {
            double x = clumps[i];
            double y = clumps[i + 1];
            Outline clump = scalloped(x, y, clumps[i + 2], 11);
            bush.shadow(clump).solid(clump, leaf.ball(x, y, clumps[i + 2] * 1.15), leaf.edge());
            double[] leaves = Shapes.ring(x, y, 7, 20 * i, 28, 24);
            for (int j = 0; j < leaves.length; j += 2) {
                double leafX = leaves[j];
                double leafY = leaves[j + 1];
                Outline vein =
                        Outline.path("M% % Q% % % %", leafX - 5, leafY - 2, leafX, leafY + 5, leafX + 5, leafY - 2);
                bush.stroke(vein, Hue.faded(leaf.tone(-0.65), 0.7), 2.2);
            }
            double flowerX = x + (x - 100) * 0.25;
            double flowerY = y + (y - 98) * 0.25;
            Outline petals = scalloped(flowerX, flowerY, 11, 5);
            bush.stroke(petals, 0xFF7A1A4A, 3)
                    .fill(petals, Ink.radial(flowerX, flowerY, 15, Hue.WHITE, 0xFFFF9CC8))
                    .fill(Outline.circle(flowerX, flowerY, 4.2), 0xFFFFB81F);
        }
        return TWO_BY_TWO.lifeSize(bush.done());
    }

    private static Outline scalloped(double x, double y, double radius, int lobes) {
        double[] points = Shapes.ring(
                x, y, 2 * lobes, 0, radius * (1 - 1.4 / lobes), radius * (1 + 12.0 / (lobes * lobes) + 0.1));
        Outline outline = Outline.path("M% %", points[0], points[1]);
        for (int i = 2; i < points.length; i += 4) {
            outline = outline.and(Outline.path(
                    "Q% % % %",
                    points[i], points[i + 1], points[(i + 2) % points.length], points[(i + 3) % points.length]));
        }
        return outline.and(new Outline("Z"));
    }

    /** An empty case for each {@link #bottle}. */
    static Drawing bottleCase() {
        Hue paint = new Hue(0xFFEBC48C);
        Outline frame = TWO_BY_TWO.box(9, 12);
        Ink back = Ink.down(20, 168, 0xFF3A1E0C, 0xFF7A4A22);
        return TWO_BY_TWO.lifeSize(Sketch.body(frame, paint.lit(-20, 230), BlockerArt.WOOD_EDGE)
                .solid(Outline.box(20, 21, 160, 146, 5), back, BlockerArt.WOOD_EDGE)
                .stroke("M60 22 L60 166 M100 22 L100 166 M140 22 L140 166", 0x50200C00, 2)
                .fill(Outline.box(20, 154, 160, 13, 2), paint.tone(-0.3))
                .stroke("M20 13 L180 13", 0x90FFFFFF, 2)
                .stroke("M34 178 L78 178 M92 182 L140 182", 0x383F220C, 1.6)
                .done());
    }

    static Drawing bottle(GemArt gem, int index, int count) {
        Hue hue = gem.hue();
        Outline glass = new Outline(
                "M43 0 L57 0 L57 20 Q67 28 67 42 L67 104 Q67 110 61 110 L39 110 Q33 110 33 104 L33 42 Q33 28 43 20 Z");
        Ink shine = Ink.linear(33, 0, 67, 0, hue.tone(-0.1), hue.tone(0.35), hue.base(), hue.tone(-0.45));
        Drawing bottle = Sketch.solid(glass, shine, hue.edge())
                .solid(Outline.box(41.5, -9, 17, 10, 3), Hue.STEEL.lit(-10, 6), Hue.NIGHT)
                .stroke("M39 50 L39 42 Q39 34 44 29", 0xC0FFFFFF, 3)
                .place(gem.emblem(), 50, 74, 0.29)
                .done();
        double step = Math.min(46, 156.0 / count);
        double scale = Math.min(1, step / 39);
        return TWO_BY_TWO.lifeSize(new DrawingBuilder()
                .place(bottle, 100 + (index - (count - 1) / 2.0) * step, 160 - 60 * scale, scale)
                .done());
    }
}
