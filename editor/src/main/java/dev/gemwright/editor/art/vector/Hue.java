package dev.gemwright.editor.art.vector;

/** A colour with its lights and shadows. */
public record Hue(int base) {
    public static final int WHITE = 0xFFFFFFFF;
    public static final int NIGHT = 0xFF14172E;
    public static final Hue GOLD = new Hue(0xFFFFC125);
    public static final Hue STEEL = new Hue(0xFFA9B4C8);

    /** From -1, the deepest shadow, through 0, the colour itself, to 1, white. */
    public int tone(double light) {
        return light >= 0 ? mix(base, WHITE, light) : mix(base, deepest(), -light);
    }

    /** The line round a piece of this colour. */
    public int edge() {
        return mix(deepest(), NIGHT, 0.3);
    }

    /** Lit from above, between two heights. */
    public Ink lit(double top, double bottom) {
        return Ink.down(top, bottom, tone(0.45), base, tone(-0.4));
    }

    /** A ball, lit from the top left. */
    public Ink ball(double x, double y, double radius) {
        return Ink.radial(
                x - radius * 0.3, y - radius * 0.38, radius * 1.5, tone(0.6), tone(0.08), tone(-0.25), tone(-0.75));
    }

    public static int faded(int argb, double opacity) {
        return (int) Math.round(opacity * 255) << 24 | (argb & 0xFFFFFF);
    }

    // Weak channels fall faster than strong ones, so shadows gain colour: yellow turns amber, not olive.
    private int deepest() {
        int deep = 0xFF000000;
        for (int shift = 0; shift < 24; shift += 8) {
            double channel = (base >> shift & 0xFF) / 255.0;
            deep |= (int) (255 * (0.1 * channel + 0.36 * Math.pow(channel, 4))) << shift;
        }
        return deep;
    }

    private static int mix(int from, int to, double amount) {
        int mixed = 0xFF000000;
        for (int shift = 0; shift < 24; shift += 8) {
            int start = from >> shift & 0xFF;
            mixed |= (int) Math.round(start + ((to >> shift & 0xFF) - start) * amount) << shift;
        }
        return mixed;
    }
}
