package dev.gemwright.editor.picture;

import dev.gemwright.editor.art.Drawing;
import java.awt.image.BufferedImage;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;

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

    public synchronized BufferedImage get(Drawing drawing, int size) {
        Key key = new Key(drawing, size);
        BufferedImage image = images.get(key);
        if (image == null) {
            image = Rasterizer.render(drawing, size);
            images.put(key, image);
            pixels += key.cost();
            for (Iterator<Key> oldest = images.keySet().iterator(); pixels > maxPixels && oldest.hasNext(); ) {
                pixels -= oldest.next().cost();
                oldest.remove();
            }
        }
        return image;
    }
}
