package dev.gemwright.editor.export.svg;

import dev.gemwright.editor.art.vector.Bitmap;
import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.art.vector.Ink;
import dev.gemwright.editor.art.vector.Mark;
import dev.gemwright.editor.art.vector.Outline;
import dev.gemwright.editor.picture.Placement;
import dev.gemwright.editor.picture.Pngs;
import java.util.Base64;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Turns the drawings of one file into SVG 1.1. An outline or a drawing that repeats is written once. */
final class SvgWriter {
    private static final Outline SQUARE = new Outline("M0 0 L100 0 L100 100 L0 100 Z");
    private static final double MIDDLE = Drawing.SIZE / 2.0;
    private static final int BITMAP_SIDE = 256;

    /** How far a baseline lies below the middle of its letters, in font sizes. */
    private static final double BASELINE = 0.33;

    /** A reference is no shorter than path data of this length. */
    private static final int SHORT_PATH = 24;

    private static final Pattern PADDING = Pattern.compile("\\.0(?!\\d)| +(?=[-A-Z ]|$)");

    private record Cell(Drawing drawing) {}

    private record Clip(Outline outline) {}

    private record Silhouette(Bitmap bitmap) {}

    private final SvgDefinitions definitions = new SvgDefinitions();
    private final Map<Object, Integer> uses = new HashMap<>();

    /** Takes all that the file will show, to find what repeats. */
    SvgWriter(List<Drawing> drawings) {
        drawings.forEach(this::count);
    }

    String file(int width, int height, String viewBox, String title, String body) {
        return new Tag("svg")
                .with("xmlns", "http://www.w3.org/2000/svg")
                .with("xmlns:xlink", "http://www.w3.org/1999/xlink")
                .with("width", width)
                .with("height", height)
                .with("viewBox", viewBox)
                .with("fill", "none")
                .with("fill-rule", "evenodd")
                .with("clip-rule", "evenodd")
                .with("stroke-linecap", "round")
                .with("stroke-linejoin", "round")
                .around((title.isEmpty() ? "" : new Tag("title").text(title)) + definitions.markup() + body);
    }

    /** A drawing at rest on the board, cut off at its square. */
    String placed(Placement placed) {
        Drawing drawing = placed.drawing();
        double x = placed.x() * Drawing.SIZE - (placed.span() - 1) * MIDDLE;
        double y = placed.y() * Drawing.SIZE - (placed.span() - 1) * MIDDLE;
        String link = definitions.link(
                new Cell(drawing), id -> clip(SQUARE).with("id", id).around(paint(drawing)));
        return placed.span() == 1
                ? use(link).with("x", x).with("y", y).empty()
                : use(link)
                        .with("transform", "translate(" + Tag.numbers(x, y) + ") scale(" + placed.span() + ")")
                        .empty();
    }

    String paint(Drawing drawing) {
        UnaryOperator<String> group = id -> new Tag("g").with("id", id).around(marks(drawing));
        return repeats(drawing) && !drawing.isEmpty()
                ? use(definitions.link(drawing, group)).empty()
                : marks(drawing);
    }

    private String marks(Drawing drawing) {
        return drawing.marks().stream().map(this::mark).collect(Collectors.joining());
    }

    private String mark(Mark mark) {
        if (mark instanceof Mark.Fill fill) {
            return ink(shape(fill.outline()), "fill", fill.ink()).empty();
        }
        if (mark instanceof Mark.Stroke stroke) {
            return ink(shape(stroke.outline()), "stroke", stroke.ink())
                    .with("stroke-width", stroke.width())
                    .empty();
        }
        if (mark instanceof Mark.Label label) {
            return label(label);
        }
        if (mark instanceof Mark.Placed placed) {
            return new Tag("g").with("transform", transform(placed)).around(paint(placed.drawing()));
        }
        if (mark instanceof Mark.Clipped clipped) {
            return clip(clipped.outline()).around(paint(clipped.drawing()));
        }
        if (mark instanceof Mark.Faded faded) {
            return new Tag("g").with("opacity", faded.opacity()).around(paint(faded.drawing()));
        }
        if (mark instanceof Mark.Image image) {
            return image(image);
        }
        return paint(((Mark.Badge) mark).drawing());
    }

    private void count(Drawing drawing) {
        if (uses.merge(drawing, 1, Integer::sum) > 1) {
            return;
        }
        for (Mark mark : drawing.marks()) {
            if (mark instanceof Mark.Fill fill) {
                uses.merge(fill.outline(), 1, Integer::sum);
            } else if (mark instanceof Mark.Stroke stroke) {
                uses.merge(stroke.outline(), 1, Integer::sum);
            } else if (mark instanceof Mark.Placed placed) {
                count(placed.drawing());
            } else if (mark instanceof Mark.Clipped clipped) {
                count(clipped.drawing());
            } else if (mark instanceof Mark.Faded faded) {
                count(faded.drawing());
            } else if (mark instanceof Mark.Image image) {
                count(image.pattern());
            } else if (mark instanceof Mark.Badge badge) {
                count(badge.drawing());
            }
        }
    }

    private boolean repeats(Object subject) {
        return uses.getOrDefault(subject, 0) > 1;
    }

    private Tag shape(Outline outline) {
        return repeats(outline) && outline.data().length() > SHORT_PATH
                ? use(definitions.link(
                        outline, id -> path(outline).with("id", id).empty()))
                : path(outline);
    }

    private static Tag path(Outline outline) {
        return new Tag("path").with("d", PADDING.matcher(outline.data()).replaceAll(""));
    }

    private static Tag use(String link) {
        return new Tag("use").with("xlink:href", link);
    }

    private Tag clip(Outline outline) {
        String url = definitions.url(
                new Clip(outline),
                id -> new Tag("clipPath").with("id", id).around(shape(outline).empty()));
        return new Tag("g").with("clip-path", url);
    }

    private static String transform(Mark.Placed placed) {
        String scale = placed.scale() == 1 ? "" : " scale(" + Tag.numbers(placed.scale()) + ")";
        String turn = placed.degrees() == 0 ? "" : " rotate(" + Tag.numbers(placed.degrees(), MIDDLE, MIDDLE) + ")";
        double half = MIDDLE * placed.scale();
        return "translate(" + Tag.numbers(placed.x() - half, placed.y() - half) + ")" + scale + turn;
    }

    private String label(Mark.Label label) {
        return ink(new Tag("text"), "fill", label.ink())
                .with("x", label.x())
                .with("y", label.y() + BASELINE * label.size())
                .with("font-family", "sans-serif")
                .with("font-weight", "bold")
                .with("font-size", label.size())
                .with("text-anchor", "middle")
                .text(label.text());
    }

    private String image(Mark.Image image) {
        String png = Base64.getEncoder().encodeToString(Pngs.of(image.bitmap(), BITMAP_SIDE));
        UnaryOperator<String> picture = id -> new Tag("image")
                .with("id", id)
                .with("width", Drawing.SIZE)
                .with("height", Drawing.SIZE)
                .with("xlink:href", "data:image/png;base64," + png)
                .empty();
        String link = definitions.link(image.bitmap(), picture);
        if (image.pattern().isEmpty()) {
            return use(link).empty();
        }
        UnaryOperator<String> shape = id -> new Tag("mask")
                .with("id", id)
                .with("maskUnits", "userSpaceOnUse")
                .with("x", 0)
                .with("y", 0)
                .with("width", Drawing.SIZE)
                .with("height", Drawing.SIZE)
                .around(use(link).with("filter", whitening()).empty());
        String mask = definitions.url(new Silhouette(image.bitmap()), shape);
        return use(link).empty() + new Tag("g").with("mask", mask).around(paint(image.pattern()));
    }

    // A mask goes by brightness, so a picture must be white to mask by its opacity alone.
    private String whitening() {
        String matrix = "0 0 0 0 1 ".repeat(3) + "0 0 0 1 0";
        return definitions.url(
                matrix,
                id -> new Tag("filter")
                        .with("id", id)
                        .around(new Tag("feColorMatrix").with("values", matrix).empty()));
    }

    private Tag ink(Tag tag, String paint, Ink ink) {
        return ink instanceof Ink.Solid solid
                ? color(tag, paint, paint + "-opacity", solid.argb())
                : tag.with(paint, definitions.url(ink, id -> gradient(ink, id)));
    }

    private static String gradient(Ink ink, String id) {
        if (ink instanceof Ink.Linear line) {
            Tag tag = new Tag("linearGradient")
                    .with("x1", line.x1())
                    .with("y1", line.y1())
                    .with("x2", line.x2())
                    .with("y2", line.y2());
            return stops(tag, id, line.colors());
        }
        Ink.Radial glow = (Ink.Radial) ink;
        Tag gradient = new Tag("radialGradient")
                .with("cx", glow.x())
                .with("cy", glow.y())
                .with("r", glow.radius());
        return stops(gradient, id, glow.colors());
    }

    private static String stops(Tag gradient, String id, List<Integer> colors) {
        StringBuilder stops = new StringBuilder();
        for (int i = 0; i < colors.size(); i++) {
            Tag stop = new Tag("stop").with("offset", i / (colors.size() - 1.0));
            stops.append(
                    color(stop, "stop-color", "stop-opacity", colors.get(i)).empty());
        }
        return gradient.with("id", id).with("gradientUnits", "userSpaceOnUse").around(stops.toString());
    }

    private static Tag color(Tag tag, String colorKey, String opacityKey, int argb) {
        tag.with(colorKey, "#" + HexFormat.of().toHexDigits(argb, 6));
        int alpha = argb >>> 24;
        return alpha == 0xFF ? tag : tag.with(opacityKey, alpha / 255.0);
    }
}
