package dev.gemwright.editor.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.picture.Pngs;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.tree.JsonPrinter;
import dev.gemwright.engine.tree.Members;
import java.awt.Rectangle;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/** Packs pictures into one PNG, with a table of their places in the "JSON hash" form that Phaser and Pixi read. */
final class Atlas {
    static final String TABLE = "atlas.json";
    private static final String IMAGE = "atlas.png";
    /** The pixels to a cell, unless that would take more room than there is. */
    private static final int CELL = 96;
    /** The side of a texture that nearly every device can load. */
    private static final int MOST_PIXELS = 4096;

    private static final int LARGEST_SPAN = 4;
    /** Between two pictures, so that smoothing mixes none with its neighbour. */
    private static final int GAP = 2;

    private Atlas() {}

    static void write(Map<String, AtlasFrames.Drawn> frames, Art art, BiConsumer<String, byte[]> files)
            throws ExportRefusal {
        List<AtlasFrames.Drawn> largestFirst = frames.values().stream()
                .distinct()
                .sorted(Comparator.comparingInt(frame -> -frame.span()))
                .toList();
        for (int cell = CELL; cell >= CELL / 4; cell -= CELL / 4) {
            Map<AtlasFrames.Drawn, Rectangle> places = packed(largestFirst, cell);
            Rectangle all = places.values().stream().reduce(new Rectangle(), Rectangle::union);
            if (all.height <= MOST_PIXELS) {
                files.accept(
                        IMAGE,
                        Pngs.of(
                                all.getSize(),
                                largestFirst.stream()
                                        .map(frame ->
                                                Map.entry(frame.drawing(), Objects.requireNonNull(places.get(frame))))
                                        .toList()));
                files.accept(TABLE, table(frames, places, all, art).getBytes(UTF_8));
                return;
            }
        }
        throw new ExportRefusal(Finding.error(
                null,
                ProjectLooks.CODE,
                "The levels can show " + Wording.number(largestFirst.size())
                        + " pictures, which is more than one atlas holds. Export fewer levels at a time."));
    }

    /** In rows, each as high as its first picture. */
    private static Map<AtlasFrames.Drawn, Rectangle> packed(List<AtlasFrames.Drawn> frames, int cell) {
        long area = frames.stream()
                .mapToLong(frame -> (long) side(frame, cell) * side(frame, cell))
                .sum();
        int width = area > (long) MOST_PIXELS * MOST_PIXELS / 4 ? MOST_PIXELS : MOST_PIXELS / 2;
        Map<AtlasFrames.Drawn, Rectangle> places = new HashMap<>();
        int x = 0;
        int y = 0;
        int below = 0;
        for (AtlasFrames.Drawn frame : frames) {
            int side = side(frame, cell);
            if (x + side > width) {
                x = 0;
                y = below;
            }
            places.put(frame, new Rectangle(x, y, side, side));
            x += side + GAP;
            below = Math.max(below, y + side + GAP);
        }
        return places;
    }

    private static int side(AtlasFrames.Drawn frame, int cell) {
        return cell * Math.min(LARGEST_SPAN, frame.span());
    }

    private static String table(
            Map<String, AtlasFrames.Drawn> frames, Map<AtlasFrames.Drawn, Rectangle> places, Rectangle all, Art art) {
        Members named = Members.brief();
        frames.forEach((name, frame) -> {
            Rectangle at = Objects.requireNonNull(places.get(frame));
            named.put(
                    name,
                    Members.brief()
                            .put(
                                    "frame",
                                    Members.brief()
                                            .put("x", at.x)
                                            .put("y", at.y)
                                            .put("w", at.width)
                                            .put("h", at.height)
                                            .build())
                            .build());
        });
        JsonObject meta = Members.brief()
                .put("image", IMAGE)
                .put(
                        "size",
                        Members.brief().put("w", all.width).put("h", all.height).build())
                .put("scale", "1")
                .numbers(
                        "colors",
                        IntStream.range(0, Limits.MAX_COLORS)
                                .mapToObj(color -> art.loadedSkin().argb(color) & 0xFFFFFF)
                                .toList())
                .build();
        return JsonPrinter.print(
                Members.brief().put("frames", named.build()).put("meta", meta).build(),
                Map.of("frames", JsonPrinter.Lines.EACH));
    }
}
