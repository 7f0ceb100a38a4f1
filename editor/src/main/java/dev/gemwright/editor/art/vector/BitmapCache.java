package dev.gemwright.editor.art.vector;

import dev.gemwright.editor.document.disk.FileStamp;
import dev.gemwright.editor.document.pieces.ArtFolder;
import dev.gemwright.editor.document.pieces.Look;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Decoded PNGs, each kept until its file changes. Safe on any thread. */
public final class BitmapCache {
    private static final int MAX_KEPT = 128;

    /** Shared, because the board and the browser mostly show the same project. */
    public static final BitmapCache SHARED = new BitmapCache();

    private record Place(ArtFolder folder, Look.Png png) {}

    private record Kept(Optional<FileStamp> stamp, Bitmap bitmap) {}

    /** The PNGs that could be read, and why the others could not. */
    public record Batch(Map<Look.Png, Bitmap> read, Map<Look.Png, String> failed) {}

    private final Map<Place, Kept> kept = new ConcurrentHashMap<>();

    private BitmapCache() {}

    public synchronized Batch read(ArtFolder folder, List<Look.Png> pngs) {
        Batch batch = new Batch(new HashMap<>(), new LinkedHashMap<>());
        for (Look.Png png : pngs) {
            try {
                Path file = folder.locate(png);
                Kept last = kept.get(new Place(folder, png));
                batch.read()
                        .put(
                                png,
                                last != null && last.stamp().equals(FileStamp.of(file))
                                        ? last.bitmap()
                                        : keep(folder, png, Bitmap.read(file, png.path())));
            } catch (IOException e) {
                kept.remove(new Place(folder, png));
                batch.failed().put(png, String.valueOf(e.getMessage()));
            }
        }
        return batch;
    }

    /** Those that were decoded before. It touches no file. */
    public Map<Look.Png, Bitmap> known(ArtFolder folder, List<Look.Png> pngs) {
        Map<Look.Png, Bitmap> known = new HashMap<>();
        for (Look.Png png : pngs) {
            Kept last = kept.get(new Place(folder, png));
            if (last != null) {
                known.put(png, last.bitmap());
            }
        }
        return known;
    }

    /** Notes what a file holds now. */
    public Bitmap keep(ArtFolder folder, Look.Png png, Bitmap bitmap) throws IOException {
        if (kept.size() >= MAX_KEPT) {
            kept.keySet().removeIf(place -> !place.folder().equals(folder));
        }
        kept.put(new Place(folder, png), new Kept(FileStamp.of(folder.locate(png)), bitmap));
        return bitmap;
    }
}
