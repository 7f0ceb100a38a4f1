package dev.gemwright.editor.art.vector;

/**
 * A shape or a line.
 *
 * @param data SVG path data that uses only the absolute commands M, L, Q, C and Z, each always spelled out
 */
public record Outline(String data) {
    /** How far along a tangent the handles of a quarter circle lie. */
    private static final double HANDLE = 0.5523;

    /** Fills each {@code %} of a template with the next number. */
    public static Outline path(String template, double... numbers) {
        StringBuilder data = new StringBuilder();
        int next = 0;
        for (int i = 0; i < template.length(); i++) {
            if (template.charAt(i) == '%') {
                data.append(Math.round(numbers[next++] * 100) / 100.0);
            } else {
                data.append(template.charAt(i));
            }
        }
        return new Outline(data.toString());
    }

    public static Outline line(double x1, double y1, double x2, double y2) {
        return path("M% % L% %", x1, y1, x2, y2);
    }

    public static Outline circle(double x, double y, double radius) {
        return ellipse(x, y, radius, radius);
    }

    public static Outline ellipse(double x, double y, double rx, double ry) {
        return box(x - rx, y - ry, x + rx, y + ry, rx, ry);
    }

    public static Outline box(double x, double y, double width, double height, double radius) {
        return box(x, y, x + width, y + height, radius, radius);
    }

    private static Outline box(double left, double top, double right, double bottom, double rx, double ry) {
        double hx = rx * (1 - HANDLE);
        double hy = ry * (1 - HANDLE);
        String corner = "L% % C% % % % % %";
        return path("M% %", left + rx, top)
                .and(path(corner, right - rx, top, right - hx, top, right, top + hy, right, top + ry))
                .and(path(corner, right, bottom - ry, right, bottom - hy, right - hx, bottom, right - rx, bottom))
                .and(path(corner, left + rx, bottom, left + hx, bottom, left, bottom - hy, left, bottom - ry))
                .and(path(corner + " Z", left, top + ry, left, top + hy, left + hx, top, left + rx, top));
    }

    /** A closed shape through these x, y pairs. */
    public static Outline polygon(double... points) {
        return path("M% %" + " L% %".repeat(points.length / 2 - 1) + " Z", points);
    }

    /** This outline followed by another; where two shapes overlap, a fill leaves a hole. */
    public Outline and(Outline other) {
        return new Outline(data + " " + other.data);
    }
}
