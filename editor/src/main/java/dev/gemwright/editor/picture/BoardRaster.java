package dev.gemwright.editor.picture;

import dev.gemwright.editor.art.Art;
import java.awt.AlphaComposite;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The pixels of a view. Each paint touches only the cells that differ from the last one. */
public final class BoardRaster {
    private final BufferedImage image;
    private final Rectangle bounds;
    private @Nullable StampGrid shown;
    private @Nullable Grid shownAt;

    private record Grid(int cols, int rows, int size, int left, int top) {}

    public BoardRaster(int width, int height) {
        image = Rasterizer.blank(width, height);
        bounds = new Rectangle(image.getWidth(), image.getHeight());
    }

    public BufferedImage image() {
        return image;
    }

    /** Paints cells of this size, the first at this corner, and returns the areas that changed. */
    public List<Rectangle> paint(Picture picture, Art art, int size, int left, int top) {
        Grid grid = new Grid(picture.cols(), picture.rows(), size, left, top);
        StampGrid frame = new StampGrid(picture, art, size);
        StampGrid before = grid.equals(shownAt) ? shown : null;
        if (before == null) {
            clear(bounds);
        }
        List<Rectangle> changed = new ArrayList<>();
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        for (int y = -1; y <= picture.rows(); y++) {
            for (int x = -1; x <= picture.cols(); x++) {
                List<Stamp> stamps = frame.at(x, y);
                if (before != null && stamps.equals(before.at(x, y))) {
                    continue;
                }
                Rectangle cell = new Rectangle(left + x * size, top + y * size, size, size);
                Rectangle visible = cell.intersection(bounds);
                if (!visible.isEmpty()) {
                    clear(visible);
                    graphics.setClip(visible);
                    stamps.forEach(stamp -> stamp(graphics, stamp, cell));
                    changed.add(visible);
                }
            }
        }
        graphics.dispose();
        shown = frame;
        shownAt = grid;
        return before == null ? List.of(new Rectangle(bounds)) : changed;
    }

    private void clear(Rectangle area) {
        int[] pixels = Rasterizer.pixels(image);
        for (int y = area.y; y < area.y + area.height; y++) {
            int start = y * bounds.width + area.x;
            Arrays.fill(pixels, start, start + area.width, 0);
        }
    }

    private static void stamp(Graphics2D graphics, Stamp stamp, Rectangle cell) {
        int side = stamp.span() * cell.width;
        BufferedImage sprite = SpriteCache.SHARED.get(stamp.drawing(), SpriteCache.side(cell.width, stamp.span()));
        graphics.setComposite(AlphaComposite.SrcOver.derive((float) stamp.opacity()));
        int x = cell.x + stamp.dx();
        int y = cell.y + stamp.dy();
        if (stamp.scale() == 1 && stamp.rotation() == 0 && sprite.getWidth() == side) {
            graphics.drawImage(sprite, x, y, null);
            return;
        }
        double half = side / 2.0;
        AffineTransform transform = AffineTransform.getTranslateInstance(x + half, y + half);
        transform.rotate(Math.toRadians(stamp.rotation()));
        transform.scale(stamp.scale(), stamp.scale());
        transform.translate(-half, -half);
        transform.scale((double) side / sprite.getWidth(), (double) side / sprite.getWidth());
        graphics.drawImage(sprite, transform, null);
    }
}
