package dev.gemwright.editor.picture;

import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.util.RecentMap;
import java.awt.image.BufferedImage;
import org.jspecify.annotations.Nullable;

/** Drawings as pixels at their exact size. The least recently used go when it is full. Safe on any thread. */
public final class SpriteCache {
    /** Drawings are values, so every view and thumbnail can share their pixels. */
    public static final SpriteCache SHARED = new SpriteCache(12_000_000);

    /** What an entry costs besides its pixels, so that tiny sprites cannot pile up without end. */
    private static final int OVERHEAD_PIXELS = 1_000;

    private static final int LARGEST_PIECE = 1_200;

    private record Key(Drawing drawing, int size) {
        long cost() {
            return (long) size * size + OVERHEAD_PIXELS;
        }
    }

    private final RecentMap<Key, BufferedImage> images;

    SpriteCache(long maxPixels) {
        images = new RecentMap<>(maxPixels, Key::cost);
    }

    /** The pixels across at which to draw a piece of so many cells. A huge one is drawn smaller, to be enlarged. */
    public static int side(int cellPixels, int span) {
        return Math.min(span * cellPixels, Math.max(cellPixels, LARGEST_PIECE));
    }

    public BufferedImage get(Drawing drawing, int size) {
        Key key = new Key(drawing, size);
        BufferedImage image = find(key);
        // Drawn outside the lock, so that the window never waits for a thumbnail's sprites.
        return image != null ? image : keep(drawing, size, Rasterizer.render(drawing, size));
    }

    private synchronized @Nullable BufferedImage find(Key key) {
        return images.get(key);
    }

    private synchronized BufferedImage keep(Drawing drawing, int size, BufferedImage image) {
        // Without its recipe, which would keep its art alive, and every view that follows that.
        images.put(new Key(new Drawing(drawing.marks()), size), image);
        return image;
    }
}
