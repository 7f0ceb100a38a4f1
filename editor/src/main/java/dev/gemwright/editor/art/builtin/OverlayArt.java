package dev.gemwright.editor.art.builtin;

import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.art.vector.DrawingBuilder;
import dev.gemwright.editor.art.vector.Hue;
import dev.gemwright.editor.art.vector.Ink;
import dev.gemwright.editor.art.vector.Outline;
import dev.gemwright.editor.art.vector.Shapes;

/** What covers a block. The block must stay recognisable through it. */
public final class OverlayArt {
    private static final Outline PANE = Outline.box(4, 4, 92, 92, 11);

    private OverlayArt() {}

    /** One chain across the block, and a second from 2 hp. */
    static Drawing chain(int hp) {
        DrawingBuilder links = new DrawingBuilder();
        for (int x = -2; x <= 102; x += 26) {
            Outline link = Outline.box(x - 10, 44, 20, 12, 6);
            links.stroke(link, Hue.NIGHT, 7.5).stroke(link, Ink.down(41, 59, Hue.WHITE, 0xFFB9C3D6, 0xFF76829C), 4);
        }
        for (int x = 11; x <= 89; x += 26) {
            links.cord(Outline.line(x - 6.5, 50, x + 6.5, 50), 0xFFE3E9F5, Hue.NIGHT, 3.8);
        }
        DrawingBuilder chain = new DrawingBuilder();
        if (hp >= 2) {
            chain.place(links.done(), 50, 50, 0.98, -45);
        }
        return chain.place(links.done(), 50, 50, 0.98, 45).done();
    }

    /** A clear cube, frostier with more hp and cracked at its last. */
    static Drawing ice(int hp) {
        double frost = 0.1 * Math.min(hp, 3);
        Outline inner = Outline.box(14, 14, 72, 72, 5);
        DrawingBuilder cube = new DrawingBuilder()
                .fill(
                        PANE,
                        Ink.radial(
                                50, 50, 62, Hue.faded(0xD8F6FF, frost), Hue.faded(0xB5ECFF, frost + 0.14), 0xC08FDBFF))
                .fill(PANE.and(inner), Ink.linear(20, 4, 80, 96, 0xD8FFFFFF, 0x70B5ECFF, 0xB04AA8EA))
                .stroke("M8 8 L15 15 M92 8 L85 15 M8 92 L15 85 M92 92 L85 85", 0xA0FFFFFF, 1.4)
                .stroke(inner, 0x90FFFFFF, 1.3)
                .fill("M15 42 L42 15 L55 15 L15 55 Z M15 61 L61 15 L65 15 L15 65 Z", 0x68FFFFFF)
                .stroke(PANE, 0xFF2A6CA8, 4)
                .stroke(PANE, 0xFFE6FAFF, 2)
                .fill(Shapes.sparkle(16, 16, 11), Hue.WHITE);
        if (hp <= 1) {
            cube.stroke("M95 58 L79 64 L73 75 L60 79 M73 75 L78 94", 0xE0FFFFFF, 1.8);
        }
        // Smaller than the cell, so that a layer shows round it.
        return new DrawingBuilder().place(cube.done(), 50, 49.5, 0.87).done();
    }

    static Drawing cage(int hp) {
        Hue metal = hp >= 3 ? Hue.GOLD : Hue.STEEL;
        DrawingBuilder cage = new DrawingBuilder().fill(PANE, 0x20000010);
        if (hp >= 2) {
            cage.cord(Outline.line(11, 50, 89, 50), metal.base(), Hue.NIGHT, 3.5);
        }
        for (int x = 11; x <= 89; x += 26) {
            cage.cord(Outline.line(x, 10, x, 90), metal.base(), Hue.NIGHT, 4.5)
                    .stroke(Outline.line(x - 0.9, 10, x - 0.9, 90), 0xC0FFFFFF, 1.4);
        }
        for (int y = 5; y <= 85; y += 80) {
            cage.solid(Outline.box(5, y, 90, 10, 4), metal.lit(y, y + 11), Hue.NIGHT);
            for (int x = 11; x <= 89; x += 26) {
                cage.fill(Outline.circle(x, y + 5, 1.8), metal.tone(-0.8));
            }
        }
        return cage.done();
    }

    static Drawing vine(int hp) {
        Hue green = new Hue(0xFF5FC22E);
        Drawing leaf = Sketch.solid(new Outline("M50 50 Q51 33 74 34 Q72 55 50 50 Z"), green.lit(30, 58), green.edge())
                .stroke("M52 49 L67 39", green.tone(-0.55), 1.3)
                .done();
        Outline stem = new Outline("M6 80 C24 96 50 66 70 76 C84 83 96 70 91 52");
        Drawing shoot = new DrawingBuilder()
                .cord(stem, 0xFF3E8F22, green.edge(), 6)
                .stroke(stem, 0xFF8AD650, 1.8)
                .place(leaf, 20, 83, 1, -50)
                .place(leaf, 52, 76, 0.85, 75)
                .place(leaf, 88, 72, 0.85, -95)
                .done();
        DrawingBuilder vine = new DrawingBuilder();
        if (hp >= 2) {
            vine.cord(new Outline("M8 46 C30 66 66 34 92 54"), 0xFF57A830, green.edge(), 5);
        }
        return vine.draw(shoot).place(shoot, 50, 50, 1, 180).done();
    }

    /** A frame, heavier from 2 hp, with a padlock low on it. */
    static Drawing lock(int hp) {
        Hue metal = Hue.GOLD;
        Outline frame = Outline.box(9, 9, 82, 82, 14);

        return new DrawingBuilder()
                .stroke(frame, metal.edge(), hp >= 2 ? 10 : 7.5)
                .stroke(frame, metal.lit(0, 105), hp >= 2 ? 6.5 : 4)
                .cord(new Outline("M41 70 L41 63 C41 51 59 51 59 63 L59 70"), 0xFFE3E9F5, Hue.NIGHT, 4.5)
                .solid(Outline.box(33, 68, 34, 27, 6), metal.lit(66, 98), metal.edge())
                .fill(Outline.circle(50, 78.5, 4), metal.edge())
                .stroke("M50 80 L50 87", metal.edge(), 3.4)
                .done();
    }

    /** A chest with a window. Its fittings are iron up to 2 hp and then gold, and it gains a band at 2, 4 and 5. */
    static Drawing chest(int hp) {
        Hue wood = new Hue(0xFFB8672E);
        Hue metal = hp >= 3 ? Hue.GOLD : Hue.STEEL;
        Outline window = Outline.box(19, 31, 62, 49, 7);
        Outline lid = new Outline("M6 28 L6 21 Q6 5 24 5 L76 5 Q94 5 94 21 L94 28 Z");
        DrawingBuilder chest = new DrawingBuilder()
                .fill(window, 0x28FFF0C8)
                .fill("M20 56 L44 32 L53 32 L20 65 Z", 0x48FFFFFF)
                .solid(Outline.box(8, 24, 84, 69, 6).and(window), wood.lit(0, 110), BlockerArt.WOOD_EDGE)
                .stroke(window, metal.base(), 2)
                .solid(lid, wood.lit(0, 40), BlockerArt.WOOD_EDGE)
                .stroke("M10 16 L90 16", 0x603F220C, 1.5);
        for (int x = 16; x <= 75 && hp >= 2; x += 59) {
            chest.solid(Outline.box(x, 5, 9, 23, 2), metal.lit(2, 34), metal.edge());
        }
        for (int x = 8; x <= 84 && hp >= 4; x += 76) {
            chest.solid(Outline.box(x, 33, 8, 50, 2), metal.lit(20, 100), metal.edge());
        }
        if (hp >= 5) {
            chest.solid(Outline.box(8, 85, 84, 8, 3), metal.lit(82, 96), metal.edge());
        }
        return chest.solid(Shapes.rounded(4, 39, 12, 61, 12, 61, 30, 50, 38, 39, 30), metal.lit(8, 44), metal.edge())
                .fill(Outline.circle(50, 21, 3.8), Hue.NIGHT)
                .stroke("M50 22 L50 29", Hue.NIGHT, 3.2)
                .done();
    }

    /** The neutral veil for a kind that has no art. */
    public static Drawing plain() {
        return new DrawingBuilder()
                .fill(PANE, 0x40C5CCE0)
                .cord(Outline.box(6, 6, 88, 88, 11), 0xFFC5CCE0, Hue.NIGHT, 3.5)
                .done();
    }
}
