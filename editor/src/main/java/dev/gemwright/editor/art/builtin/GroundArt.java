package dev.gemwright.editor.art.builtin;

import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.art.vector.DrawingBuilder;
import dev.gemwright.editor.art.vector.Hue;
import dev.gemwright.editor.art.vector.Ink;
import dev.gemwright.editor.art.vector.Outline;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.Ground;
import java.util.List;

/** Floors, holes, conduits and belts, each as a tile of its own. */
public final class GroundArt {
    private GroundArt() {}

    public static Drawing of(Ground ground) {
        Dir belt = ground.belt();
        if (belt != null) {
            return new DrawingBuilder()
                    .place(belt(), 50, 50, 1, MarkerArt.degrees(belt))
                    .done();
        }
        return ground == Ground.HOLE ? hole() : ground == Ground.CONDUIT ? conduit(List.of(Dir.DOWN)) : floor();
    }

    /** A floor tile as it lies on a board, where {@link #of} gives the palette's sign for one. */
    public static Drawing boardTile() {
        return new DrawingBuilder()
                .fill(Outline.box(1, 1, 98, 98, 8), BoardArt.EVEN_TILE)
                .done();
    }

    private static Drawing floor() {
        Outline tile = Outline.box(11, 11, 78, 78, 12);
        return new DrawingBuilder()
                .stroke(tile, 0xFF171C38, 13)
                .stroke(tile, 0xFF8497E0, 9)
                .fill(tile, BoardArt.EVEN_TILE)
                .clip(tile, new DrawingBuilder().fill("M0 0 L50 0 L50 100 L100 100 L100 50 L0 50 Z", 0xFF45538F))
                .done();
    }

    private static Drawing hole() {
        return new DrawingBuilder()
                .fill(Outline.box(9, 9, 82, 82, 14), 0x30808AA8)
                .draw(MarkerArt.dashes(0xFF8591B8, 5))
                .stroke("M37 37 L63 63 M63 37 L37 63", 0xFF8591B8, 7)
                .done();
    }

    public static Drawing conduit(List<Dir> ways) {
        DrawingBuilder glass = new DrawingBuilder();
        ways.forEach(way -> glass.place(pipe(), 50, 50, 1, MarkerArt.degrees(way) - 90));
        return new DrawingBuilder()
                .fill(Outline.box(3, 3, 94, 94, 10), 0xC0141830)
                .draw(glass.badge())
                .done();
    }

    /** A glass pipe that leads down. */
    private static Drawing pipe() {
        DrawingBuilder pipe = new DrawingBuilder()
                .fill(
                        Outline.box(17, 0, 66, 100, 0),
                        Ink.linear(17, 0, 83, 0, 0x907FD8F0, 0x307FD8F0, 0x187FD8F0, 0x707FD8F0))
                .stroke("M17 0 L17 100 M83 0 L83 100", 0xD0A8E6F8, 2.2)
                .stroke("M26 20 L26 80", 0x70FFFFFF, 3.5)
                .stroke("M39 36 L50 46 L61 36 M39 54 L50 64 L61 54", 0x90C8F0FF, 4.5);
        for (int y = -7; y <= 93; y += 100) {
            pipe.solid(
                    Outline.box(12, y, 76, 14, 3),
                    Ink.linear(12, 0, 88, 0, 0xFF7C88A4, 0xFFE3E9F5, 0xFF9AA6BE, 0xFF58637E),
                    Hue.NIGHT);
        }
        return pipe.done();
    }

    /** Runs to the right. The rails repeat the arrows, because a block hides the middle. */
    private static Drawing belt() {
        DrawingBuilder belt = new DrawingBuilder()
                .fill(Outline.box(0, 2, 100, 96, 0), Ink.down(2, 98, 0xFF191B26, 0xFF3B3F52, 0xFF3B3F52, 0xFF191B26));
        for (double x = 12.5; x < 100; x += 25) {
            belt.stroke(Outline.line(x, 16, x, 84), 0x50000000, 1.8);
        }
        belt.stroke("M28 34 L44 50 L28 66 M56 34 L72 50 L56 66", 0x90FFC93C, 7);
        for (int y = 2; y <= 85; y += 83) {
            belt.fill(Outline.box(0, y, 100, 13, 0), 0xFF14151E);
            for (int x = 3; x < 100; x += 25) {
                belt.fill(
                        Outline.polygon(
                                x, y + 1, x + 11, y + 1, x + 19, y + 6.5, x + 11, y + 12, x, y + 12, x + 7, y + 6.5),
                        0xFFFFC93C);
            }
        }
        return belt.done();
    }
}
