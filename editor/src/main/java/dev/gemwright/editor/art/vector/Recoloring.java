package dev.gemwright.editor.art.vector;

import java.util.List;

/** Gives a drawing one hue, keeping its lights and shadows. */
public final class Recoloring {
    /** The brightness that becomes the hue itself; most art has about this much. */
    private static final double MIDDLE = 0.62;

    private final Hue hue;

    private Recoloring(Hue hue) {
        this.hue = hue;
    }

    public static Drawing of(Drawing drawing, Hue hue) {
        return new Recoloring(hue).drawing(drawing);
    }

    private Drawing drawing(Drawing drawing) {
        return new Drawing(drawing.marks().stream().map(this::mark).toList());
    }

    private Mark mark(Mark mark) {
        if (mark instanceof Mark.Fill fill) {
            return new Mark.Fill(fill.outline(), ink(fill.ink()));
        } else if (mark instanceof Mark.Stroke stroke) {
            return new Mark.Stroke(stroke.outline(), ink(stroke.ink()), stroke.width());
        } else if (mark instanceof Mark.Placed put) {
            return new Mark.Placed(drawing(put.drawing()), put.x(), put.y(), put.scale(), put.degrees());
        } else if (mark instanceof Mark.Clipped clipped) {
            return new Mark.Clipped(drawing(clipped.drawing()), clipped.outline());
        }
        return mark;
    }

    private Ink ink(Ink ink) {
        if (ink instanceof Ink.Linear line) {
            return new Ink.Linear(line.x1(), line.y1(), line.x2(), line.y2(), colors(line.colors()));
        } else if (ink instanceof Ink.Radial glow) {
            return new Ink.Radial(glow.x(), glow.y(), glow.radius(), colors(glow.colors()));
        }
        return Ink.solid(color(((Ink.Solid) ink).argb()));
    }

    private List<Integer> colors(List<Integer> colors) {
        return colors.stream().map(this::color).toList();
    }

    private int color(int argb) {
        double light = (0.3 * (argb >> 16 & 0xFF) + 0.5 * (argb >> 8 & 0xFF) + 0.2 * (argb & 0xFF)) / 255;
        double above = (light - MIDDLE) / (1 - MIDDLE);
        int tone = hue.tone(light < MIDDLE ? light / MIDDLE - 1 : 0.75 * above * above);
        return (argb & 0xFF000000) | (tone & 0xFFFFFF);
    }
}
