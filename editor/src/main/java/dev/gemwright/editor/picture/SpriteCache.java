package dev.gemwright.editor.picture;

import dev.gemwright.editor.art.vector.Drawing;
import java.awt.image.BufferedImage;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Drawings as pixels at their exact size. The least recently used go when it is full. Safe on any thread. */
public final class SpriteCache {
    /** Drawings are values, so every view and thumbnail can share their pixels. */
    public static final SpriteCache SHARED = new SpriteCache(12_000_000);

    /** What an entry costs besides its pixels, so that tiny sprites cannot pile up without end. */
    private static final int OVERHEAD_PIXELS = 1_000;

    private record Key(Drawing drawing, int size) {
        long cost() {
            return (long) size * size + OVERHEAD_PIXELS;
        }
    }

    private final Map<Key, BufferedImage> images = new LinkedHashMap<>(64, 0.75f, true);
    private final long maxPixels;
    private long pixels;

    SpriteCache(long maxPixels) {
        this.maxPixels = maxPixels;
    }

    public BufferedImage get(Drawing drawing, int size) {
        Key key = new Key(drawing, size);
        BufferedImage image = find(key);
        // Drawn outside the lock, so that the window never waits for a thumbnail's sprites.
        return image != null ? image : keep(key, Rasterizer.render(drawing, size));
    }

    private synchronized @Nullable BufferedImage find(Key key) {
        return images.get(key);
    }

    private synchronized BufferedImage keep(Key key, BufferedImage image) {
        BufferedImage earlier = images.putIfAbsent(key, image);
        if (earlier != null) {
            return earlier;
        }
        pixels += key.cost();
        for (Iterator<Key> oldest = images.keySet().iterator(); pixels > maxPixels && oldest.hasNext(); ) {
            pixels -= oldest.next().cost();
            oldest.remove();
        }
        return image;
    }
}
