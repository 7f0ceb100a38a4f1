package dev.gemwright.editor.art.builtin;

import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.art.vector.DrawingBuilder;
import dev.gemwright.editor.art.vector.Hue;
import dev.gemwright.editor.art.vector.Ink;
import dev.gemwright.editor.art.vector.Outline;
import dev.gemwright.editor.art.vector.Shapes;
import dev.gemwright.engine.model.Dir;
import java.util.List;
import java.util.stream.Stream;

/** Signs on cells. Those that show in front of a block keep to the cell's edges. */
public final class MarkerArt {
    private static final List<Hue> PORTAL_HUES = Stream.of(
                    0xFFB45CFF, 0xFFFF8A24, 0xFF1FCFC6, 0xFFFF5C9E, 0xFF7ACB2B, 0xFF4A96FF)
            .map(Hue::new)
            .toList();

    private MarkerArt() {}

    public static Drawing of(Marker marker) {
        return switch (marker) {
            case DEALT -> dealt();
            case EMPTY ->
                new DrawingBuilder()
                        .place(dashes(0x90141A3C, 9), 50, 50, 0.66)
                        .place(dashes(0xD0DCE3FF, 4.6), 50, 50, 0.66)
                        .done();
            case SPAWNER -> spawner();
            case EXIT -> exit();
        };
    }

    private static Drawing dealt() {
        Outline stone = Shapes.rounded(2.5, 40, 36, 60, 36, 69, 47, 50, 68, 31, 47);
        return new DrawingBuilder()
                .stroke(stone, 0x24101640, 5.5)
                .fill(stone, 0x407C8CD8)
                .stroke(stone.and(new Outline("M32 47 L68 47")), 0x38DCE3FF, 2)
                .done();
    }

    /** A dashed square. */
    static Drawing dashes(int argb, double width) {
        Drawing quarter = new DrawingBuilder()
                .stroke("M9 28 L9 23 Q9 9 23 9 L28 9 M42 9 L58 9", argb, width)
                .done();
        DrawingBuilder square = new DrawingBuilder();
        for (int degrees = 0; degrees < 360; degrees += 90) {
            square.place(quarter, 50, 50, 1, degrees);
        }
        return square.done();
    }

    private static Drawing spawner() {

        Outline funnel = Shapes.rounded(4, 20, 2, 80, 2, 68, 21, 32, 21);
        return Sketch.solid(funnel, Ink.down(2, 22, Hue.WHITE, 0xFFB4C0DA), Hue.NIGHT)
                .stroke("M50 6 L50 17 M44.5 11.5 L55.5 11.5", 0xFF1C5FD0, 3.6)
                .done();
    }

    private static Drawing exit() {
        Hue hue = new Hue(0xFF2FCB5A);
        return new DrawingBuilder()
                .fill(Outline.box(4, 64, 92, 36, 0), Ink.radial(50, 110, 46, 0xC058F585, 0x0058F585))
                .solid(
                        Shapes.rounded(2, 40, 69, 60, 69, 60, 79, 72, 79, 50, 98, 28, 79, 40, 79),
                        Ink.down(71, 98, hue.tone(0.3), hue.tone(-0.1)),
                        hue.edge())
                .done();
    }

    /** An arrow at each edge that a block leaves by, the first choice largest; a bar if it stays. */
    public static Drawing flow(List<Dir> flow) {
        DrawingBuilder drawing = new DrawingBuilder();
        if (flow.isEmpty()) {
            return drawing.cord(Outline.line(30, 92, 70, 92), 0xFFFF6B6B, Hue.NIGHT, 6)
                    .done();
        }
        Drawing arrow = Sketch.solid(
                        Shapes.rounded(2, 41, 36, 60, 50, 41, 64, 46, 50), Ink.solid(0xFF8CF0FF), Hue.NIGHT)
                .done();
        for (int i = flow.size() - 1; i >= 0; i--) {
            Dir dir = flow.get(i);
            drawing.place(arrow, 50 + dir.dx() * 37, 50 + dir.dy() * 37, i == 0 ? 1.1 : 0.75, degrees(dir));
        }
        return drawing.done();
    }

    /** Blocks go in at the foot of one cell and come out at the head of another. */
    public static Drawing portal(int pair, boolean entry) {
        Hue hue = hueOfPair(pair);
        double y = entry ? 88 : 12;
        double badgeY = entry ? 85 : 15;
        Outline mouth = Outline.ellipse(50, y, 42, 7.5);
        return new DrawingBuilder()
                .fill(
                        Outline.box(8, entry ? 56 : 12, 84, 32, 0),
                        Ink.radial(50, entry ? 98 : 2, 42, Hue.faded(hue.base(), 1), Hue.faded(hue.base(), 0)))
                .fill(mouth, entry ? Hue.NIGHT : hue.tone(0.8))
                .cord(mouth, hue.tone(0.2), hue.edge(), 3.6)
                .solid(Outline.circle(50, badgeY, 12.5), Ink.solid(entry ? hue.tone(-0.35) : Hue.WHITE), hue.edge())
                .place(Badges.number(pair, entry ? Hue.WHITE : hue.tone(-0.7)), 50, badgeY, 0.88)
                .done();
    }

    static Hue hueOfPair(int pair) {
        return PORTAL_HUES.get(Math.floorMod(pair - 1, PORTAL_HUES.size()));
    }

    /** How far to turn something that points right. */
    static double degrees(Dir dir) {
        return Math.toDegrees(Math.atan2(dir.dy(), dir.dx()));
    }
}
