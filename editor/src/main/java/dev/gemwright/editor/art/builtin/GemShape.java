package dev.gemwright.editor.art.builtin;

import dev.gemwright.editor.art.vector.Outline;
import dev.gemwright.editor.art.vector.Shapes;

/** A gem's silhouette, and the corners, clockwise, from which its facets run to its middle. */
public final class GemShape {
    static final GemShape ROUND = new GemShape(Outline.circle(50, 49, 36), 49, Shapes.ring(50, 49, 12, 15, 36));
    static final GemShape OCTAGON = straight(3, 49, Shapes.ring(50, 49, 8, 22.5, 39));
    public static final GemShape STAR = straight(6, 53, Shapes.ring(50, 53, 10, 0, 48, 25));
    public static final GemShape BRILLIANT = straight(4, 42, 28, 14, 72, 14, 93, 39, 50, 91, 7, 39);

    private static final GemShape HEART = new GemShape(
            new Outline("M50 25 C55 16 62 13 69 13 C82 13 91 23 91 37 C91 57 69 75 53 86 Q50 88 47 86"
                    + " C31 75 9 57 9 37 C9 23 18 13 31 13 C38 13 45 16 50 25 Z"),
            49,
            new double[] {50, 27, 64, 14, 81, 16, 91, 35, 81, 60, 50, 88, 19, 60, 9, 35, 19, 16, 36, 14});
    private static final GemShape SQUARE =
            straight(3, 49, 26, 14, 74, 14, 85, 25, 85, 73, 74, 84, 26, 84, 15, 73, 15, 25);
    private static final GemShape TRIANGLE = straight(10, 58, 50, 5, 96, 84, 4, 84);
    private static final GemShape HEXAGON = straight(4, 49, Shapes.ring(50, 49, 6, 30, 43));
    private static final GemShape DROP = new GemShape(
            new Outline(
                    "M47 8 Q50 5 53 8 C63 22 81 40 81 60 C81 77 67 89 50 89 C33 89 19 77 19 60 C19 40 37 22 47 8 Z"),
            58,
            new double[] {50, 6, 75, 40, 81, 64, 67, 85, 33, 85, 19, 64, 25, 40});
    private static final GemShape CLOVER = new GemShape(
            new Outline("M33 32 C23 -1 77 -1 67 32 C100 22 100 76 67 66 C77 99 23 99 33 66 C0 76 0 22 33 32 Z"),
            49,
            new double[] {39, 9, 61, 9, 67, 32, 90, 38, 90, 60, 67, 66, 61, 89, 39, 89, 33, 66, 10, 60, 10, 38, 33, 32
            });
    private static final GemShape RHOMBUS = straight(5, 49, 50, 3, 87, 49, 50, 95, 13, 49);

    private final Outline outline;
    private final double middleY;
    private final double[] corners;

    private GemShape(Outline outline, double middleY, double[] corners) {
        this.outline = outline;
        this.middleY = middleY;
        this.corners = corners;
    }

    private static GemShape straight(double rounding, double middleY, double... corners) {
        return new GemShape(Shapes.rounded(rounding, corners), middleY, corners);
    }

    static GemShape of(GemColor color) {
        return switch (color) {
            case RED -> HEART;
            case BLUE -> BRILLIANT;
            case GREEN -> SQUARE;
            case YELLOW -> STAR;
            case PURPLE -> TRIANGLE;
            case ORANGE -> HEXAGON;
            case CYAN -> DROP;
            case PINK -> CLOVER;
            case WHITE -> ROUND;
            case BROWN -> RHOMBUS;
        };
    }

    public Outline outline() {
        return outline;
    }

    double middleY() {
        return middleY;
    }

    /** The corners, drawn in towards the middle or pushed out from it. */
    double[] corners(double scale) {
        double[] scaled = new double[corners.length];
        for (int i = 0; i < corners.length; i += 2) {
            scaled[i] = 50 + (corners[i] - 50) * scale;
            scaled[i + 1] = middleY + (corners[i + 1] - middleY) * scale;
        }
        return scaled;
    }
}
