package dev.gemwright.editor.art.builtin;

import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.art.vector.DrawingBuilder;
import dev.gemwright.editor.art.vector.Hue;
import dev.gemwright.editor.art.vector.Ink;
import dev.gemwright.editor.art.vector.Outline;
import dev.gemwright.editor.art.vector.Shapes;
import dev.gemwright.engine.model.SpecialDef;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Special blocks. Each keeps its colour's silhouette somewhere, so that hue is never the only clue. */
public final class SpecialArt {
    private static final List<GemColor> RAINBOW =
            List.of(GemColor.RED, GemColor.ORANGE, GemColor.YELLOW, GemColor.GREEN, GemColor.BLUE, GemColor.PURPLE);

    private SpecialArt() {}

    public static Drawing of(SpecialDef special, GemArt gem) {
        if (gem.equals(GemArt.COLORLESS)) {
            return PowerUpArt.of(special);
        }
        return switch (special.kind()) {
            case ROW_CLEAR -> striped(gem, 0);
            case COL_CLEAR -> striped(gem, 90);
            case BLAST -> bomb(gem.hue(), gem.cut() == GemShape.OCTAGON ? burst() : gem.emblem(), special.radius());
            case COLOR_CLEAR -> rainbow(gem.cut() == GemShape.OCTAGON ? null : gem);
            case SEEKER -> propeller(gem.hue(), gem.hue(), 0xE8FFFFFF, gem.emblem());
            default -> charged(gem.draw());
        };
    }

    private static Drawing striped(GemArt gem, double degrees) {
        DrawingBuilder stripes = new DrawingBuilder();
        int stripe = gem.cut() == GemShape.ROUND ? 0xFF566088 : Hue.WHITE;
        for (int y = 32; y <= 68; y += 18) {
            stripes.stroke(Outline.line(0, y, 100, y), Hue.faded(gem.hue().tone(-0.7), 0.5), 8.5)
                    .stroke(Outline.line(0, y, 100, y), stripe, 6);
        }
        Outline heads = Shapes.rounded(2, 2, 50, 16, 36, 16, 64).and(Shapes.rounded(2, 98, 50, 84, 36, 84, 64));
        Drawing arrows =
                Sketch.solid(heads, Ink.solid(Hue.WHITE), gem.hue().edge()).done();
        Drawing pattern =
                new DrawingBuilder().place(stripes.done(), 50, 50, 1, degrees).done();
        return new DrawingBuilder()
                .place(gem.draw(pattern), 50, 50, 0.92)
                .place(arrows, 50, 50, 1, degrees)
                .done();
    }

    static Drawing bomb(Hue hue, Drawing emblem, int radius) {
        Outline ball = Outline.circle(47, 56, 35);
        DrawingBuilder bomb = new DrawingBuilder()
                .shadow(ball)
                .cord(new Outline("M69 25 Q73 12 84 15"), 0xFFF3DDB0, 0xFF4A3014, 3.5)
                .solid(Shapes.rounded(3, 62, 16, 79, 29, 69, 42, 52, 29), Hue.STEEL.lit(14, 38), Hue.NIGHT)
                .solid(ball, hue.ball(47, 56, 35), hue.edge())
                .stroke("M76 64 Q70 84 49 86", Hue.faded(hue.tone(0.4), 0.55), 3)
                .stroke("M20 48 Q24 32 40 28", 0xD0FFFFFF, 4.5)
                .place(emblem, 47, 58, 0.44)
                .fill(Outline.circle(86, 14, 14), Ink.radial(86, 14, 14, 0xFFFFB020, 0x00FF8000))
                .fill(Outline.polygon(Shapes.ring(86, 14, 14, 0, 11, 4.5)), 0xFFFFE14D)
                .fill(Outline.circle(86, 14, 3.5), Hue.WHITE);
        return (radius == 1 ? bomb : bomb.draw(Badges.reach(radius))).done();
    }

    static Drawing burst() {
        return new DrawingBuilder()
                .fill(Outline.polygon(Shapes.ring(50, 50, 16, 0, 48, 24)), Hue.WHITE)
                .done();
    }

    static Drawing rainbow(@Nullable GemArt gem) {
        Outline ball = Outline.circle(50, 49, 39);
        DrawingBuilder swirl = new DrawingBuilder();
        for (int i = 0; i < RAINBOW.size(); i++) {
            Drawing blade = new DrawingBuilder()
                    .fill(
                            "M50 50 Q28 28 50 0 Q81 -3 93.3 25 Q58.05 19.95 50 50 Z",
                            RAINBOW.get(i).argb())
                    .stroke("M50 50 Q28 28 50 0 M50 50 Q58.05 19.95 93.3 25", 0x90FFFFFF, 1.2)
                    .done();
            swirl.place(blade, 50, 49, 1, i * 60);
        }
        DrawingBuilder orb = new DrawingBuilder()
                .fill(
                        Outline.circle(50, 50, 50),
                        Ink.radial(50, 50, 50, Hue.WHITE, Hue.WHITE, Hue.WHITE, 0xE0FFFFFF, 0x00FFFFFF))
                .solid(ball, Ink.solid(Hue.WHITE), Hue.NIGHT)
                .clip(ball, swirl)
                .fill(ball, Ink.radial(42, 38, 54, 0x80FFFFFF, 0x08FFFFFF, 0x00000020, 0x90000020))
                .stroke("M19 41 Q24 22 42 17", 0xE0FFFFFF, 4.5);
        if (gem == null) {
            return orb.fill(Shapes.sparkle(50, 49, 20), Hue.WHITE).done();
        }
        return orb.fill(Outline.circle(50, 49, 20), 0xF0FFFFFF)
                .place(gem.draw(), 50, 49.5, 0.41)
                .done();
    }

    static Drawing propeller(Hue hue, Hue hub, int stripe, Drawing emblem) {
        Drawing blade = Sketch.solid(
                        new Outline("M45 48 C36 36 29 22 36 11 C42 2 62 3 66 14 C69 24 60 36 55 48 Z"),
                        Ink.linear(32, 14, 68, 26, hue.tone(0.45), hue.base(), hue.tone(-0.35)),
                        hue.edge())
                .stroke("M39 20 Q50 14 62 20", stripe, 4)
                .done();
        DrawingBuilder drawing = new DrawingBuilder()
                .fill(Outline.circle(50, 51, 42), Ink.radial(50, 51, 42, 0x00FFFFFF, 0x10FFFFFF, 0x48FFFFFF))
                .stroke(Outline.circle(50, 51, 42), 0x70FFFFFF, 1.5);
        for (int degrees = 0; degrees < 360; degrees += 120) {
            drawing.place(blade, 50, 51, 1, degrees);
        }
        return drawing.solid(Outline.circle(50, 51, 18), hub.ball(50, 51, 18), hub.edge())
                .place(emblem, 50, 51, 0.33)
                .done();
    }

    static Drawing charged(Drawing core) {
        Ink glare = Ink.radial(50, 50, 47, Hue.WHITE, Hue.WHITE, 0xFFFFF3B8, 0xFFFFB81F);
        return Sketch.solid(Outline.polygon(Shapes.ring(50, 50, 24, 0, 47, 36)), glare, Hue.GOLD.edge())
                .place(core, 50, 50, 0.8)
                .place(bolt(), 50, 50, 0.46)
                .done();
    }

    static Drawing bolt() {
        Outline bolt = Outline.polygon(62, 5, 22, 56, 45, 56, 37, 95, 79, 41, 55, 41);
        return new DrawingBuilder()
                .stroke(bolt, Hue.NIGHT, 9)
                .fill(bolt, Ink.down(10, 90, Hue.WHITE, 0xFFFFE14D))
                .done();
    }
}
