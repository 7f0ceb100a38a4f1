package dev.gemwright.editor.art.builtin;

import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.art.vector.DrawingBuilder;
import dev.gemwright.editor.art.vector.Hue;
import dev.gemwright.editor.art.vector.Ink;
import dev.gemwright.editor.art.vector.Outline;
import dev.gemwright.engine.model.Dir;
import java.util.List;

/** What is fixed to the edges of cells: walls, cannons and the tunnels of belts. */
public final class FittingArt {
    /** The kinds of block that a cannon has room to show. */
    public static final int MOST_SHOWN = 3;

    private static final Hue BRASS = new Hue(0xFFF0B43C);

    private FittingArt() {}

    /** A steel beam, which nothing breaks. */
    public static Drawing wall() {
        Outline beam = Outline.box(1.8, 43.5, 96.4, 13, 3);
        return new DrawingBuilder()
                .stroke(Outline.line(7, 52, 93, 52), 0x40000010, 14)
                .stroke(beam, Hue.NIGHT, 3.6)
                .fill(beam, Ink.down(43, 57, Hue.WHITE, 0xFFC3CCDE, 0xFF7C88A4))
                .stroke("M20 50.5 L80 50.5", 0x50303A58, 2)
                .fill(Outline.circle(10, 50, 2.6).and(Outline.circle(90, 50, 2.6)), 0xFF3E4866)
                .done();
    }

    /** Two rails between posts: one of them snapped at 1 hp, and both bound with iron from 3. */
    public static Drawing fence(int hp) {
        Hue wood = new Hue(0xFFF0B868);
        DrawingBuilder fence = new DrawingBuilder().stroke(Outline.line(8, 52, 92, 52), 0x40000010, 16);
        Outline rails = new Outline(
                hp <= 1
                        ? "M8 45.5 L38 45.5 L45 41.5 M58 43 L64 45.5 L92 45.5 M8 54.5 L92 54.5"
                        : "M8 45.5 L92 45.5 M8 54.5 L92 54.5");
        fence.cord(rails, wood.base(), BlockerArt.WOOD_EDGE, 5.5).stroke(rails, wood.tone(0.45), 1.4);
        for (int x = 28; x <= 72 && hp >= 3; x += 44) {
            fence.stroke(Outline.line(x, 43, x, 57), Hue.NIGHT, 9)
                    .stroke(Outline.line(x, 43, x, 57), Hue.STEEL.lit(38, 64), 5.5);
        }
        for (int x = 2; x <= 87; x += 85) {
            fence.solid(Outline.box(x, 40, 11, 20, 3), BlockerArt.WOOD.lit(36, 64), BlockerArt.WOOD_EDGE)
                    .fill(Outline.circle(x + 5.5, 50, 1.8), BlockerArt.WOOD_EDGE);
        }
        return fence.done();
    }

    /** A barrel that points down, with a window for each block that it drops. */
    public static Drawing cannon(List<Drawing> blocks) {
        Hue iron = new Hue(0xFF6C79A8);
        Ink ironShine = Ink.linear(27, 0, 73, 0, iron.tone(-0.3), iron.tone(0.5), iron.base(), iron.tone(-0.55));
        Ink brassShine = Ink.linear(27, 0, 73, 0, BRASS.tone(-0.2), BRASS.tone(0.6), BRASS.base(), BRASS.tone(-0.4));
        Drawing barrel = Sketch.solid(new Outline("M27 18 C27 -1 73 -1 73 18 L69 44 L31 44 Z"), ironShine, Hue.NIGHT)
                .solid(Outline.ellipse(50, 44, 23, 7.5), brassShine, Hue.NIGHT)
                .fill(Outline.ellipse(50, 45.3, 16, 3.8), Hue.NIGHT)
                .done();
        DrawingBuilder cannon = new DrawingBuilder().draw(barrel);
        if (blocks.isEmpty()) {
            return cannon.stroke("M42 19 L50 27 L58 19", Hue.WHITE, 4.5).done();
        }
        double half = 17.5 + 13.5 * (blocks.size() - 1);
        Outline window = Outline.box(50 - half, 3.5, 2 * half, 35, 17.5);
        cannon.stroke(window, Hue.NIGHT, 7).fill(window, 0xFF232A52).stroke(window, BRASS.lit(0, 44), 3);
        for (int i = 0; i < blocks.size(); i++) {
            cannon.place(
                    blocks.get(i), 50 + (i - (blocks.size() - 1) / 2.0) * 27, 21, blocks.size() == 1 ? 0.36 : 0.31);
        }
        return cannon.done();
    }

    /** A numbered hood, on the edge by which a belt leaves its cell or on that by which it comes in. */
    public static Drawing tunnel(int pair, Dir way, boolean entry) {
        Hue hue = MarkerArt.hueOfPair(pair + 1);
        Drawing hood = new DrawingBuilder()
                .fill(Outline.box(62, 8, 26, 84, 0), Ink.linear(62, 0, 88, 0, 0x00000010, 0x90000010))
                .solid(
                        new Outline("M97.5 3 L97.5 97 L78 97 Q87 90 87 76 L87 24 Q87 10 78 3 Z"),
                        Ink.linear(78, 0, 98, 0, hue.tone(0.5), hue.base(), hue.tone(-0.3)),
                        hue.edge())
                .done();
        int side = entry ? 1 : -1;
        double x = 50 + side * way.dx() * 35;
        double y = 50 + side * way.dy() * 35;
        return new DrawingBuilder()
                .place(hood, 50, 50, 1, MarkerArt.degrees(way) + (entry ? 0 : 180))
                .solid(
                        Outline.box(x - 12, y - 12, 24, 24, 5),
                        Ink.solid(entry ? hue.tone(-0.35) : Hue.WHITE),
                        hue.edge())
                .place(Badges.number(pair, entry ? Hue.WHITE : hue.tone(-0.7)), x, y, 0.88)
                .done();
    }
}
