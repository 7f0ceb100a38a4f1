package dev.gemwright.editor.picture;

import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.art.vector.Ink;
import dev.gemwright.editor.art.vector.Mark;
import dev.gemwright.editor.art.vector.Outline;
import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Composite;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.LinearGradientPaint;
import java.awt.Paint;
import java.awt.RadialGradientPaint;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.List;
import java.util.StringTokenizer;

/** Turns drawings into pixels. It uses Java 2D because that works on any thread and with no display. */
public final class Rasterizer {
    private Rasterizer() {}

    /** A transparent image with premultiplied alpha, which is what JavaFX shows without converting. */
    static BufferedImage blank(int width, int height) {
        return new BufferedImage(Math.max(1, width), Math.max(1, height), BufferedImage.TYPE_INT_ARGB_PRE);
    }

    /** The image's own pixels, row by row. */
    public static int[] pixels(BufferedImage image) {
        return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }

    static BufferedImage render(Drawing drawing, int size) {
        BufferedImage image = blank(size, size);
        double scale = (double) size / Drawing.SIZE;
        Graphics2D graphics = open(image, AffineTransform.getScaleInstance(scale, scale));
        paint(drawing, graphics, size);
        graphics.dispose();
        return image;
    }

    private static Graphics2D open(BufferedImage image, AffineTransform transform) {
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.setTransform(transform);
        return graphics;
    }

    private static void paint(Drawing drawing, Graphics2D graphics, int size) {
        for (Mark mark : drawing.marks()) {
            if (mark instanceof Mark.Fill fill) {
                graphics.setPaint(paintOf(fill.ink()));
                graphics.fill(shapeOf(fill.outline()));
            } else if (mark instanceof Mark.Stroke stroke) {
                graphics.setPaint(paintOf(stroke.ink()));
                graphics.setStroke(
                        new BasicStroke((float) stroke.width(), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
                graphics.draw(shapeOf(stroke.outline()));
            } else if (mark instanceof Mark.Label label) {
                paintLabel(label, graphics);
            } else if (mark instanceof Mark.Placed placed) {
                AffineTransform before = graphics.getTransform();
                graphics.translate(placed.x(), placed.y());
                graphics.rotate(Math.toRadians(placed.degrees()));
                graphics.scale(placed.scale(), placed.scale());
                graphics.translate(-Drawing.SIZE / 2.0, -Drawing.SIZE / 2.0);
                paint(placed.drawing(), graphics, size);
                graphics.setTransform(before);
            } else if (mark instanceof Mark.Clipped clipped) {
                paintClipped(clipped, graphics, size);
            } else if (mark instanceof Mark.Faded faded) {
                paintFaded(faded, graphics, size);
            } else if (mark instanceof Mark.Image image) {
                paintImage(image, graphics, size);
            } else if (mark instanceof Mark.Badge badge) {
                paint(badge.drawing(), graphics, size);
            }
        }
    }

    private static void paintLabel(Mark.Label label, Graphics2D graphics) {
        Shape letters = new Font(Font.SANS_SERIF, Font.BOLD, 1)
                .deriveFont((float) label.size())
                .createGlyphVector(graphics.getFontRenderContext(), label.text())
                .getOutline();
        Rectangle2D box = letters.getBounds2D();
        graphics.setPaint(paintOf(label.ink()));
        graphics.fill(AffineTransform.getTranslateInstance(label.x() - box.getCenterX(), label.y() - box.getCenterY())
                .createTransformedShape(letters));
    }

    private static void paintImage(Mark.Image mark, Graphics2D graphics, int size) {
        AffineTransform transform = graphics.getTransform();
        int side = (int) Math.round(Math.sqrt(Math.abs(transform.getDeterminant())) * Drawing.SIZE);
        BufferedImage source = mark.bitmap().within(side);
        BufferedImage content = blank(size, size);
        Graphics2D inner = open(content, new AffineTransform());
        inner.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        inner.drawImage(source, onWholePixels(source, side, transform), null);
        inner.setTransform(transform);
        inner.setComposite(AlphaComposite.SrcAtop);
        paint(mark.pattern(), inner, size);
        inner.dispose();
        lay(content, graphics);
    }

    /** Puts a picture in the middle of the square at this many pixels across. Between pixels it would be blurred. */
    private static AffineTransform onWholePixels(BufferedImage source, int side, AffineTransform square) {
        double fit = Math.max(1, (double) side / Math.max(source.getWidth(), source.getHeight()));
        double halfWidth = fit * source.getWidth() / 2;
        double halfHeight = fit * source.getHeight() / 2;
        Point2D middle = square.transform(new Point2D.Double(Drawing.SIZE / 2.0, Drawing.SIZE / 2.0), null);
        AffineTransform placed = AffineTransform.getTranslateInstance(
                Math.rint(middle.getX() - halfWidth), Math.rint(middle.getY() - halfHeight));
        placed.rotate(square.getScaleX(), square.getShearY(), halfWidth, halfHeight);
        placed.scale(fit, fit);
        return placed;
    }

    /** Lays a whole image over the one being painted, pixel for pixel. */
    private static void lay(BufferedImage image, Graphics2D graphics) {
        AffineTransform transform = graphics.getTransform();
        graphics.setTransform(new AffineTransform());
        graphics.drawImage(image, 0, 0, null);
        graphics.setTransform(transform);
    }

    private static void paintFaded(Mark.Faded faded, Graphics2D graphics, int size) {
        Composite before = graphics.getComposite();
        graphics.setComposite(AlphaComposite.SrcOver.derive((float) faded.opacity()));
        lay(apart(faded.drawing(), graphics.getTransform(), size), graphics);
        graphics.setComposite(before);
    }

    private static BufferedImage apart(Drawing drawing, AffineTransform transform, int size) {
        BufferedImage content = blank(size, size);
        Graphics2D inner = open(content, transform);
        paint(drawing, inner, size);
        inner.dispose();
        return content;
    }

    // Java 2D's own clip has jagged edges, so the outline is used as a mask.
    private static void paintClipped(Mark.Clipped clipped, Graphics2D graphics, int size) {
        AffineTransform transform = graphics.getTransform();
        BufferedImage content = apart(clipped.drawing(), transform, size);

        BufferedImage mask = blank(size, size);
        Graphics2D masked = open(mask, transform);
        masked.fill(shapeOf(clipped.outline()));
        masked.setTransform(new AffineTransform());
        masked.setComposite(AlphaComposite.SrcIn);
        masked.drawImage(content, 0, 0, null);
        masked.dispose();

        lay(mask, graphics);
    }

    private static Shape shapeOf(Outline outline) {
        Path2D path = new Path2D.Double(Path2D.WIND_EVEN_ODD);
        StringTokenizer words = new StringTokenizer(outline.data(), " MLQCZ", true);
        double[] n = new double[6];
        int count = 0;
        char command = 'Z';
        while (words.hasMoreTokens()) {
            String word = words.nextToken();
            char first = word.charAt(0);
            if (first == 'Z') {
                path.closePath();
            } else if (Character.isLetter(first)) {
                command = first;
                count = 0;
            } else if (first != ' ') {
                n[count++] = Double.parseDouble(word);
                if (command == 'M' && count == 2) {
                    path.moveTo(n[0], n[1]);
                } else if (command == 'L' && count == 2) {
                    path.lineTo(n[0], n[1]);
                } else if (command == 'Q' && count == 4) {
                    path.quadTo(n[0], n[1], n[2], n[3]);
                } else if (command == 'C' && count == 6) {
                    path.curveTo(n[0], n[1], n[2], n[3], n[4], n[5]);
                }
            }
        }
        return path;
    }

    private static Paint paintOf(Ink ink) {
        if (ink instanceof Ink.Linear line) {
            Point2D from = new Point2D.Float((float) line.x1(), (float) line.y1());
            Point2D to = new Point2D.Float((float) line.x2(), (float) line.y2());
            return new LinearGradientPaint(from, to, stops(line.colors()), colors(line.colors()));
        }
        if (ink instanceof Ink.Radial glow) {
            Point2D centre = new Point2D.Float((float) glow.x(), (float) glow.y());
            return new RadialGradientPaint(centre, (float) glow.radius(), stops(glow.colors()), colors(glow.colors()));
        }
        return new Color(((Ink.Solid) ink).argb(), true);
    }

    private static float[] stops(List<Integer> colors) {
        float[] stops = new float[colors.size()];
        for (int i = 0; i < stops.length; i++) {
            stops[i] = i / (stops.length - 1f);
        }
        return stops;
    }

    private static Color[] colors(List<Integer> colors) {
        return colors.stream().map(argb -> new Color(argb, true)).toArray(Color[]::new);
    }
}
