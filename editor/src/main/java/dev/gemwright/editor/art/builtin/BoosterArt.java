package dev.gemwright.editor.art.builtin;

import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.art.vector.DrawingBuilder;
import dev.gemwright.editor.art.vector.Hue;
import dev.gemwright.editor.art.vector.Ink;
import dev.gemwright.editor.art.vector.Outline;
import dev.gemwright.editor.art.vector.Shapes;
import dev.gemwright.engine.model.Action;

/** A picture for each action. */
public final class BoosterArt {
    private static final Hue SKY = new Hue(0xFF3C9CFF);
    private static final Hue RED = new Hue(0xFFF0384A);
    private static final Hue VIOLET = new Hue(0xFFA85CF5);

    private BoosterArt() {}

    public static Drawing of(Action action) {
        return switch (action.type()) {
            case "clearRow" -> rocket(0);
            case "clearColumn" -> rocket(-90);
            case "blast" ->
                SpecialArt.bomb(
                        new Hue(0xFF56607E),
                        SpecialArt.burst(),
                        action instanceof Action.Blast blast ? blast.radius() : 1);
            case "clearColor" ->
                SpecialArt.rainbow(
                        action instanceof Action.ClearColor clear && clear.color() != null
                                ? GemArt.of(clear.color())
                                : null);
            case "paint" ->
                brush(
                        action instanceof Action.Paint paint && paint.color() != null
                                ? GemArt.of(paint.color()).hue()
                                : VIOLET);
            case "hammer" -> hammer();
            case "splat" -> splat();
            case "randomClear" -> die();
            case "shuffle" -> shuffle();
            case "freeSwap" -> swap();
            case "convertAndFire" -> wand();
            default -> onDisc(VIOLET).place(SpecialArt.bolt(), 50, 49, 0.68).done();
        };
    }

    private static Drawing rocket(double degrees) {
        Outline hull = new Outline("M24 38 Q66 22 96 50 Q66 78 24 62 Z");
        Drawing rocket = new DrawingBuilder()
                .fill("M26 39 Q10 38 1 50 Q10 62 26 61 Z", Ink.linear(2, 0, 26, 0, 0xFFFF5A14, 0xFFFFE14D))
                .solid(Shapes.rounded(3, 18, 19, 38, 22, 54, 50, 38, 78, 18, 81, 30, 50), RED.lit(18, 82), RED.edge())
                .solid(hull, Ink.down(32, 68, Hue.WHITE, 0xFFE8ECF8, 0xFF9AA6C4), Hue.NIGHT)
                .clip(hull, new DrawingBuilder().fill("M76 20 Q68 50 76 80 L100 80 L100 20 Z", RED.lit(32, 68)))
                .solid(Outline.circle(53, 50, 7), SKY.ball(53, 50, 7), Hue.NIGHT)
                .done();
        return new DrawingBuilder().place(rocket, 50, 50, 1, degrees).done();
    }

    private static Drawing hammer() {
        Drawing hammer = Sketch.solid(
                        Outline.box(44, 30, 12, 70, 5), Ink.linear(44, 0, 56, 0, 0xFFF0BC78, 0xFFA8642A), 0xFF3F220C)
                .solid(Outline.box(22, 11, 56, 30, 4), RED.lit(10, 42), RED.edge())
                .solid(
                        Outline.box(15, 8, 13, 36, 4).and(Outline.box(72, 8, 13, 36, 4)),
                        Hue.GOLD.lit(8, 44),
                        Hue.GOLD.edge())
                .stroke("M35 17 L65 17", 0xB0FFFFFF, 3)
                .done();
        return new DrawingBuilder().place(hammer, 47, 53, 0.92, 38).done();
    }

    private static Drawing brush(Hue hue) {
        Drawing brush = Sketch.solid(
                        new Outline("M45 0 Q50 -6 55 0 L58 50 L42 50 Z"),
                        Ink.linear(42, 0, 58, 0, 0xFFF0BC78, 0xFFA8642A),
                        0xFF3F220C)
                .solid(new Outline("M40 62 C24 82 44 96 50 108 C66 96 74 78 60 62 Z"), hue.lit(60, 108), hue.edge())
                .solid(Outline.box(39, 47, 22, 17, 3), Hue.STEEL.lit(46, 66), Hue.NIGHT)
                .stroke("M42 72 Q39 80 43 87", 0xB0FFFFFF, 3)
                .done();
        return new DrawingBuilder().place(brush, 51, 48, 1, 42).done();
    }

    private static Drawing splat() {
        Hue hue = new Hue(0xFF52CF3A);
        Outline blot = Shapes.rounded(20, Shapes.ring(50, 51, 14, 10, 52, 17, 44, 19, 53, 16, 42));
        Outline splashed = blot.and(Outline.circle(86, 17, 5)).and(Outline.circle(13, 84, 5));
        return Sketch.solid(splashed, hue.ball(50, 50, 44), hue.edge())
                .stroke("M37 47 Q39 38 48 37", 0xC0FFFFFF, 4)
                .done();
    }

    private static Drawing die() {
        DrawingBuilder die = Sketch.solid(
                        Outline.box(15, 15, 70, 70, 15), Ink.down(15, 85, Hue.WHITE, 0xFFBFC8E0), Hue.NIGHT)
                .fill(Outline.circle(50, 50, 7), RED.base());
        double[] pips = Shapes.ring(50, 50, 4, 45, 25);
        for (int i = 0; i < pips.length; i += 2) {
            die.fill(Outline.circle(pips[i], pips[i + 1], 6.5), 0xFF2B3560);
        }
        return new DrawingBuilder().place(die.done(), 50, 50, 1, 14).done();
    }

    private static Drawing shuffle() {
        return onDisc(SKY)
                .stroke(
                        "M24 36 C48 34 46 64 72 62 M24 62 C48 64 46 34 72 36 M65 27 L75 36 L65 45 M65 53 L75 62 L65 71",
                        Hue.WHITE,
                        6)
                .done();
    }

    private static Drawing swap() {
        return onDisc(new Hue(0xFFFF8A24))
                .stroke("M28 37 L72 37 M62 27 L73 37 L62 47 M72 61 L28 61 M38 51 L27 61 L38 71", Hue.WHITE, 6.5)
                .done();
    }

    private static Drawing wand() {
        return new DrawingBuilder()
                .cord(Outline.line(13, 88, 54, 46), VIOLET.base(), VIOLET.edge(), 9)
                .stroke("M13 86 L44 54", 0x90FFFFFF, 2.4)
                .place(new GemArt(GemShape.STAR, Hue.GOLD).draw(), 62, 37, 0.7, 14)
                .fill(Shapes.sparkle(20, 26, 11).and(Shapes.sparkle(80, 80, 12)), VIOLET.tone(0.25))
                .done();
    }

    private static DrawingBuilder onDisc(Hue hue) {
        Outline disc = Outline.circle(50, 49, 41);
        return Sketch.body(disc, hue.lit(0, 92), hue.edge()).stroke(Outline.circle(50, 49, 38.5), 0x50FFFFFF, 2);
    }
}
