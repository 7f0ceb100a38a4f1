package dev.gemwright.editor.art.builtin;

import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.art.vector.DrawingBuilder;
import dev.gemwright.editor.art.vector.Hue;
import dev.gemwright.editor.art.vector.Ink;
import dev.gemwright.editor.art.vector.Outline;
import dev.gemwright.editor.art.vector.Shapes;
import dev.gemwright.engine.model.SpecialDef;

/** Specials that have no colour. They are silver and gold, so that none is taken for a block that can be matched. */
final class PowerUpArt {
    private static final Hue SILVER = new Hue(0xFFDDE4F4);

    private PowerUpArt() {}

    static Drawing of(SpecialDef special) {
        return switch (special.kind()) {
            case ROW_CLEAR -> rocket();
            case COL_CLEAR ->
                new DrawingBuilder().place(rocket(), 50, 50, 1, -90).done();
            case BLAST -> SpecialArt.bomb(new Hue(0xFF727A96), star(), special.radius());
            case COLOR_CLEAR -> SpecialArt.rainbow(null);
            case SEEKER -> seeker();
            case CUSTOM ->
                SpecialArt.charged(
                        Sketch.solid(Outline.circle(50, 50, 38), new Hue(0xFF727A96).ball(50, 50, 38), Hue.NIGHT)
                                .done());
        };
    }

    /** Two rockets tail to tail, since it flies both ways. */
    private static Drawing rocket() {
        Outline body = new Outline("M57 39 Q82 28 97 50 Q82 72 57 61 Z");
        Outline fins = Shapes.rounded(2.5, 74, 38, 62, 22, 53, 21, 58, 40, 58, 60, 53, 79, 62, 78, 74, 62);
        Ink gilt = Ink.down(20, 80, Hue.GOLD.tone(0.3), Hue.GOLD.tone(-0.3), Hue.GOLD.tone(0.3));
        Outline nose = new Outline("M100 30 L86 30 Q80 50 86 70 L100 70 Z");
        Drawing half = Sketch.solid(fins, gilt, Hue.NIGHT)
                .solid(body, Ink.down(33, 67, 0xFFA9B4D0, Hue.WHITE, 0xFFA9B4D0), Hue.NIGHT)
                .clip(body, Sketch.solid(nose, Ink.solid(Hue.GOLD.base()), Hue.NIGHT))
                .solid(Outline.circle(70, 50, 4.5), Ink.solid(0xFF8CE4FF), Hue.NIGHT)
                .done();
        return new DrawingBuilder()
                .fill(Outline.circle(50, 50, 42), Ink.radial(50, 50, 42, 0xD0FFC83C, 0x50FFA820, 0x00FFA820))
                .draw(half)
                .place(half, 50, 50, 1, 180)
                .solid(Outline.box(43, 38, 14, 24, 3), Ink.down(38, 62, 0xFF4A5478, 0xFFA9B4D0, 0xFF4A5478), Hue.NIGHT)
                .fill(Shapes.sparkle(50, 50, 9), 0xFFFFE14D)
                .done();
    }

    static Drawing seeker() {
        return SpecialArt.propeller(
                SILVER,
                Hue.GOLD,
                Hue.GOLD.tone(-0.1),
                new DrawingBuilder().fill(Shapes.sparkle(50, 50, 44), Hue.WHITE).done());
    }

    private static Drawing star() {
        return new DrawingBuilder()
                .fill(Outline.polygon(Shapes.ring(50, 50, 16, 0, 52, 26)), Hue.GOLD.lit(0, 110))
                .done();
    }
}
