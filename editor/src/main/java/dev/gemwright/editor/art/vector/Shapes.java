package dev.gemwright.editor.art.vector;

/** Outlines that many pieces share. Point lists are x, y pairs. */
public final class Shapes {
    private Shapes() {}

    /** Points round a centre, clockwise from the top, at each of the radii in turn. */
    public static double[] ring(double x, double y, int count, double startDegrees, double... radii) {
        double[] points = new double[count * 2];
        for (int i = 0; i < count; i++) {
            double angle = Math.toRadians(startDegrees + 360.0 * i / count);
            points[2 * i] = x + Math.sin(angle) * radii[i % radii.length];
            points[2 * i + 1] = y - Math.cos(angle) * radii[i % radii.length];
        }
        return points;
    }

    /** A polygon whose corners are rounded off over this distance. */
    public static Outline rounded(double reach, double... points) {
        int size = points.length;
        Outline outline = new Outline("");
        for (int i = 0; i < size; i += 2) {
            double[] from = toward(points, i, (i + size - 2) % size, reach);
            double[] to = toward(points, i, (i + 2) % size, reach);
            outline = outline.and(Outline.path(
                    (i == 0 ? "M" : "L") + "% % Q% % % %", from[0], from[1], points[i], points[i + 1], to[0], to[1]));
        }
        return outline.and(new Outline("Z"));
    }

    /** A four-pointed glint. */
    public static Outline sparkle(double x, double y, double radius) {
        double waist = radius * 0.14;
        return Outline.path(
                "M% % Q% % % % Q% % % % Q% % % % Q% % % % Z",
                x,
                y - radius,
                x + waist,
                y - waist,
                x + radius,
                y,
                x + waist,
                y + waist,
                x,
                y + radius,
                x - waist,
                y + waist,
                x - radius,
                y,
                x - waist,
                y - waist,
                x,
                y - radius);
    }

    private static double[] toward(double[] points, int from, int to, double reach) {
        double dx = points[to] - points[from];
        double dy = points[to + 1] - points[from + 1];
        double share = Math.min(0.5, reach / Math.hypot(dx, dy));
        return new double[] {points[from] + dx * share, points[from + 1] + dy * share};
    }
}
