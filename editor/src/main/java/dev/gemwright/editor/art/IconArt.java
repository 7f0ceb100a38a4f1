package dev.gemwright.editor.art;

import dev.gemwright.editor.art.builtin.BoardArt;
import dev.gemwright.editor.art.builtin.GemArt;
import dev.gemwright.editor.art.builtin.GemShape;
import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.art.vector.DrawingBuilder;
import dev.gemwright.editor.art.vector.Hue;
import dev.gemwright.editor.art.vector.Ink;
import dev.gemwright.editor.art.vector.Outline;
import dev.gemwright.editor.art.vector.Shapes;

/** Pictures that stand for no single piece. */
final class IconArt {
    private IconArt() {}

    static Drawing star(boolean earned) {
        if (earned) {
            return new GemArt(GemShape.STAR, Hue.GOLD).draw();
        }
        return new DrawingBuilder()
                .fill(GemShape.STAR.outline(), 0x38808AA8)
                .stroke(GemShape.STAR.outline(), 0xC0808AA8, 4)
                .done();
    }

    /** A see-through piece on a tile, so that it looks as it does on the board whatever lies behind. */
    static Drawing onTile(Drawing piece) {
        Drawing tile = new DrawingBuilder()
                .fill(Outline.box(2, 2, 96, 96, 15), BoardArt.ODD_TILE)
                .draw(piece)
                .done();
        return new DrawingBuilder().place(tile, 50, 50, 0.88).done();
    }

    static Drawing trophy() {
        Hue gold = Hue.GOLD;
        Ink shine = Ink.linear(26, 0, 74, 0, gold.base(), gold.tone(0.65), gold.base(), gold.tone(-0.45));
        return new DrawingBuilder()
                .cord(new Outline("M28 22 L12 22 Q11 46 34 50 M72 22 L88 22 Q89 46 66 50"), gold.base(), gold.edge(), 5)
                .solid(
                        new Outline("M25 11 L75 11 Q78 54 55 62 Q54 72 64 78 L36 78 Q46 72 45 62 Q22 54 25 11 Z"),
                        shine,
                        gold.edge())
                .solid(Outline.box(28, 78, 44, 13, 3), Ink.down(78, 91, 0xFFA8642A, 0xFF6E3812), gold.edge())
                .fill(Outline.polygon(Shapes.ring(50, 34, 10, 0, 14, 6)), gold.tone(-0.55))
                .done();
    }

    static Drawing pair(Drawing behind, Drawing inFront) {
        return new DrawingBuilder()
                .place(behind, 36, 33, 0.7)
                .place(inFront, 64, 63, 0.7)
                .done();
    }

    static Drawing combo(Drawing one, Drawing other) {
        return new DrawingBuilder()
                .place(one, 32, 32, 0.64)
                .place(other, 68, 68, 0.64)
                .cord(new Outline("M78 12 L78 32 M68 22 L88 22"), Hue.WHITE, Hue.NIGHT, 6)
                .done();
    }

    static Drawing noneLeft(Drawing piece) {
        return signed(piece, 0xFFE8304A, "M70 70 L86 86 M86 70 L70 86");
    }

    static Drawing spreading(Drawing layer) {
        return signed(layer, 0xFF2583FF, "M78 68 L78 88 M68 78 L88 78");
    }

    static Drawing leaving(Drawing ingredient) {
        return signed(ingredient, 0xFF23A84A, "M78 68 L78 88 M69 80 L78 88 L87 80");
    }

    private static Drawing signed(Drawing piece, int argb, String sign) {
        return new DrawingBuilder()
                .place(piece, 47, 47, 0.94)
                .solid(Outline.circle(78, 78, 19), Ink.solid(argb), Hue.NIGHT)
                .stroke(sign, Hue.WHITE, 5.5)
                .done();
    }

    static Drawing appIcon() {
        Outline plate = Outline.box(4, 4, 92, 92, 21);
        return new DrawingBuilder()
                .fill(plate, Ink.linear(20, 4, 80, 96, 0xFF6A4BE8, 0xFF33308F, 0xFF191C4A))
                .fill(plate, Ink.radial(50, 48, 44, 0x905CE8FF, 0x005CE8FF))
                .stroke(Outline.box(5, 5, 90, 90, 20), Ink.down(4, 96, 0x80FFFFFF, 0x10FFFFFF), 1.6)
                .place(new GemArt(GemShape.BRILLIANT, new Hue(0xFF22C8F5)).draw(), 50, 52, 0.82)
                .fill(Shapes.sparkle(79, 22, 12).and(Shapes.sparkle(22, 74, 7)), 0xFFFFE680)
                .done();
    }
}
