package dev.gemwright.editor.art.builtin;

import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.art.vector.DrawingBuilder;
import dev.gemwright.editor.art.vector.Hue;
import dev.gemwright.editor.art.vector.Ink;
import dev.gemwright.editor.art.vector.Outline;
import dev.gemwright.editor.art.vector.Shapes;

/** Blockers from about the house, and a saucer from further off. */
final class ObjectArt {
    private static final int GLASS_EDGE = 0xFF1F4466;

    private ObjectArt() {}

    /** Chipped and cracked at 1 hp, whole at 2, gilded from 3. */
    static Drawing vase(int hp) {
        String body =
                " C61 26 59 30 62 33 C88 44 84 70 65 83 L67 90 L33 90 L35 83 C16 70 12 44 38 33 C41 30 39 26 31 12 Z";
        Outline vase = new Outline((hp <= 1 ? "M31 12 L46 12 L50 20 L56 17 L63 23" : "M31 12 L69 12") + body);
        Hue glaze = hp >= 3 ? Hue.GOLD : new Hue(0xFF2F62D8);
        DrawingBuilder pattern = new DrawingBuilder()
                .stroke("M14 56 Q50 68 86 56", glaze.base(), 18)
                .stroke(
                        "M20 57 Q26 51 31 59 Q36 68 41 61 Q46 54 51 62 Q56 69 61 60 Q66 52 71 59 Q76 64 81 55",
                        Hue.WHITE,
                        2.6)
                .stroke("M30 31 Q50 38 70 31 M28 81 Q50 87 72 81 M26 13 L74 13", glaze.base(), 4.5)
                .fill(vase, Ink.linear(18, 0, 82, 0, 0x28203060, 0x00FFFFFF, 0x00203060, 0x68203060));
        if (hp <= 1) {
            pattern.stroke("M50 20 L46 34 L55 45 L47 58 L53 72 M55 45 L68 47 M47 58 L36 64", Hue.NIGHT, 2.4);
        }
        return Sketch.body(vase, Ink.solid(0xFFF6F9FF), 0xFF1B2658)
                .clip(vase, pattern)
                .stroke("M27 50 Q29 43 37 39", Hue.WHITE, 3.5)
                .done();
    }

    /** A spring of copper, or of steel from 2 hp. */
    static Drawing coil(int hp) {
        Hue metal = hp <= 1 ? new Hue(0xFFE8834A) : Hue.STEEL;
        Ink shine = Ink.linear(14, 0, 86, 0, metal.tone(-0.25), metal.tone(0.65), metal.base(), metal.tone(-0.45));
        DrawingBuilder coil = new DrawingBuilder().fill(Outline.ellipse(50, 83, 36, 11), 0x50000010);
        for (int y = 22; y <= 70; y += 16) {
            coil.cord(
                    Outline.path("M19 % C19 % 81 % 81 %", y, y - 14, y - 18, y - 6),
                    metal.tone(-0.5),
                    metal.edge(),
                    6.5);
        }
        for (int y = 70; y >= 22; y -= 16) {
            Outline turn = Outline.path("M19 % C19 % 81 % 81 %", y, y + 17, y + 23, y + 10);
            coil.stroke(turn, metal.edge(), 12).stroke(turn, shine, 8);
        }
        return new DrawingBuilder().place(coil.done(), 50, 51, 0.94).done();
    }

    /** A blender whose jug empties and cracks as it weakens. */
    static Drawing mixer(int hp) {
        Hue paint = new Hue(0xFF35C2B0);
        Hue juice = new Hue(0xFFFF6FA8);
        Outline jug = Shapes.rounded(3, 26, 17, 74, 17, 67, 63, 33, 63);
        Outline base = Shapes.rounded(6, 31, 63, 69, 63, 79, 91, 21, 91);
        double level = 58 - 6.5 * Math.min(hp, 5);
        DrawingBuilder inside = new DrawingBuilder()
                .fill(
                        Outline.path(
                                "M20 % Q36 % 50 % Q64 % 80 % L80 70 L20 70 Z",
                                level - 3, level - 4, level + 2, level + 6, level - 4),
                        juice.lit(level - 8, 72))
                .stroke("M42 54 L58 58 M58 54 L42 58 M50 56 L50 63", Hue.WHITE, 2.4)
                .stroke("M33 23 L36 46", 0xC0FFFFFF, 3.2);
        if (hp <= 3) {
            inside.stroke(
                    hp <= 1 ? "M62 17 L56 28 L63 36 L54 46 M56 28 L45 31 L41 40" : "M62 17 L56 28 L63 36",
                    GLASS_EDGE,
                    2);
        }
        return new DrawingBuilder()
                .shadow(base)
                .cord(new Outline("M73 25 L82 25 Q87 25 86 31 L84 44 Q83 50 69 52"), 0xFFD6ECFA, GLASS_EDGE, 4.5)
                .solid(jug, Ink.solid(0xFFC4E4F6), GLASS_EDGE)
                .clip(jug, inside)
                .solid(Outline.box(43, 5, 14, 8, 3), paint.lit(2, 16), paint.edge())
                .solid(Outline.box(23, 11, 54, 8, 3.5), paint.lit(9, 21), paint.edge())
                .solid(base, paint.lit(58, 96), paint.edge())
                .solid(Outline.circle(50, 77, 6.5), Ink.solid(Hue.WHITE), paint.edge())
                .stroke("M50 77 L53 73", paint.edge(), 2.4)
                .done();
    }

    static Drawing mailbox() {
        Hue paint = new Hue(0xFFE8483C);
        Outline box = new Outline("M17 36 C17 0 83 0 83 36 L83 83 L17 83 Z");
        Outline slot = Outline.box(27, 30, 46, 12, 4);
        Ink shine = Ink.linear(17, 0, 83, 0, paint.tone(-0.1), paint.tone(0.25), paint.base(), paint.tone(-0.45));
        return Sketch.body(box, shine, paint.edge())
                .solid(Outline.box(12, 80, 76, 11, 3.5), new Hue(0xFF59648C).lit(78, 94), Hue.NIGHT)
                .stroke("M26 24 Q32 15 45 14", 0xA0FFFFFF, 3.5)
                .cord(slot, Hue.GOLD.base(), paint.edge(), 4)
                .fill(slot, Hue.NIGHT)
                .clip(Outline.box(0, 35, 100, 60, 0), new DrawingBuilder().place(ItemArt.letter(), 50, 50, 0.5, 6))
                .stroke("M30 73 L70 73", paint.tone(-0.55), 2.4)
                .done();
    }

    static Drawing saucer() {
        Outline hull = Outline.ellipse(50, 55, 44, 16);
        DrawingBuilder saucer = new DrawingBuilder()
                .fill("M36 66 L64 66 L76 93 L24 93 Z", Ink.down(66, 93, 0xD0B8FF7A, 0x00B8FF7A))
                .solid(Outline.ellipse(50, 66, 20, 9), Hue.STEEL.lit(40, 76), Hue.NIGHT)
                .solid(hull, Hue.STEEL.lit(42, 74), Hue.NIGHT)
                .solid(
                        new Outline("M28 45 C26 10 74 10 72 45 Q50 56 28 45 Z"),
                        new Hue(0xFF4FD6F2).ball(50, 36, 24),
                        GLASS_EDGE)
                .stroke("M36 36 Q38 27 46 25", 0xE0FFFFFF, 3.5);
        double[] lamps = {16, 55, 31, 61, 50, 63, 69, 61, 84, 55};
        for (int i = 0; i < lamps.length; i += 2) {
            Outline lamp = Outline.circle(lamps[i], lamps[i + 1], 3.8);
            saucer.stroke(lamp, Hue.NIGHT, 2.4).fill(lamp, i % 4 == 0 ? 0xFFFFE14D : 0xFFFF6FA8);
        }
        return new DrawingBuilder().place(saucer.done(), 50, 49, 1, -10).done();
    }

    /** A seeker under glass. */
    static Drawing jar() {
        Outline glass = new Outline(
                "M32 20 L68 20 L68 26 Q84 31 84 45 L84 78 Q84 90 71 90 L29 90 Q16 90 16 78 L16 45 Q16 31 32 26 Z");
        return Sketch.body(glass, Ink.radial(50, 58, 42, 0xFF2F6C9C, 0xFF4F9CC8, 0xFFC4EEFF), GLASS_EDGE)
                .place(PowerUpArt.seeker(), 50, 60, 0.6)
                .stroke("M23 62 L23 46 Q23 38 31 34", 0xD0FFFFFF, 3.6)
                .solid(Outline.box(26, 9, 48, 14, 4), BlockerArt.WOOD.lit(6, 28), BlockerArt.WOOD_EDGE)
                .stroke("M36 13 L36 19 M45 13 L45 19 M55 13 L55 19 M64 13 L64 19", 0x603F220C, 1.8)
                .done();
    }

    /** A top hat, with a buckle from 2 hp and a feather from 3. */
    static Drawing hat(int hp) {
        Hue felt = new Hue(0xFF8A62D8);
        Ink shine = Ink.linear(24, 0, 76, 0, felt.tone(-0.2), felt.tone(0.3), felt.tone(-0.1), felt.tone(-0.55));
        Outline brim = new Outline("M7 66 C14 56 86 56 93 66 C95 94 5 94 7 66 Z");
        Outline crown = new Outline("M24 19 L76 19 Q70 46 72 69 Q50 82 28 69 Q30 46 24 19 Z");
        Ink silk = Ink.linear(26, 0, 74, 0, 0xFFE8304A, 0xFFFF7A8A, 0xFFE8304A, 0xFF9A1428);
        DrawingBuilder hat = Sketch.body(brim, felt.lit(52, 96), felt.edge())
                .solid(crown, shine, felt.edge())
                .clip(crown, new DrawingBuilder().stroke(new Outline("M24 57 Q50 72 76 57"), silk, 13))
                .solid(Outline.ellipse(50, 19, 26, 8), Ink.solid(felt.tone(0.3)), felt.edge())
                .stroke("M35 34 L36 48", 0x90FFFFFF, 3.5);
        if (hp >= 2) {
            hat.cord(Outline.box(43, 58, 14, 13, 2.5), Hue.GOLD.base(), Hue.GOLD.edge(), 3);
        }
        if (hp >= 3) {
            hat.solid(
                            new Outline("M68 58 C64 38 76 20 92 16 C94 36 86 52 68 58 Z"),
                            Ink.down(16, 58, Hue.WHITE, 0xFFFFE08A),
                            Hue.GOLD.edge())
                    .stroke("M68 58 Q78 42 86 26", 0xFFB8862A, 1.6);
        }
        return hat.done();
    }

    /** A bare frame for {@link #crateBoards}, with iron corners from 2 hp and all of iron from 3. */
    static Drawing colorCrate(int hp) {
        Outline box = Outline.box(10, 9, 80, 80, 7);
        DrawingBuilder crate = Sketch.body(
                        box, (hp >= 3 ? Hue.STEEL : new Hue(0xFFEBC48C)).lit(0, 110), BlockerArt.WOOD_EDGE)
                .fill(Outline.box(18, 17, 64, 64, 2), 0xFF6B4420)
                .stroke("M16 11 L84 11", 0x90FFFFFF, 1.8);
        DrawingBuilder corner = new DrawingBuilder();
        if (hp >= 2) {
            Hue metal = hp >= 3 ? Hue.GOLD : Hue.STEEL;
            corner.solid(Shapes.rounded(3, 9, 9, 33, 9, 33, 17, 17, 17, 17, 33, 9, 33), metal.lit(8, 44), metal.edge());
        }
        corner.fill(Outline.circle(14.3, 14.3, 2), 0xFF3A3038);
        for (int degrees = 0; degrees < 360; degrees += 90) {
            crate.place(corner.done(), 50, 49, 1, degrees);
        }
        return crate.done();
    }

    /** One colour's share of the boards of a {@link #colorCrate}. */
    static Drawing crateBoards(GemArt gem, int index, int count) {
        double width = 62.0 / count;
        double left = 19 + index * width;
        Outline boards = Outline.box(left, 18, width, 62, 1);
        Outline joints =
                Outline.path("M% 38.5 L% 38.5 M% 59.5 L% 59.5", left + 1, left + width - 1, left + 1, left + width - 1);
        return new DrawingBuilder()
                .fill(boards, gem.hue().lit(0, 100))
                .stroke(joints, Hue.faded(gem.hue().edge(), 0.45), 1.8)
                .stroke(boards, gem.hue().edge(), 2)
                .place(gem.emblem(), left + width / 2, 49, Math.min(0.44, width / 105))
                .done();
    }
}
