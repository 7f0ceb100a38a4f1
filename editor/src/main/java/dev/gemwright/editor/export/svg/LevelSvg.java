package dev.gemwright.editor.export.svg;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.art.builtin.BoardArt;
import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.document.parts.Plane;
import dev.gemwright.editor.picture.BoardScene;
import dev.gemwright.editor.picture.Picture;
import dev.gemwright.editor.picture.Placement;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.List;

/** A whole board as an SVG file, as the studio draws it, on a transparent background. */
public final class LevelSvg {
    /** The side of a cell, in pixels, unless another is asked for. */
    public static final int CELL_PIXELS = 64;

    private LevelSvg() {}

    /** A level as it is designed, with its name as the title. */
    public static String of(Level level, Art art) {
        return of(Picture.of(level), art, CELL_PIXELS, level.name());
    }

    /** A picture at rest, with every block on its cell. An empty title is left out. */
    public static String of(Picture picture, Art art, int cellPixels, String title) {
        return of(picture, art, cellPixels, title, List.of());
    }

    /** A level as it is designed, with a frame round each of these cells. */
    public static String marked(Level level, Art art, List<XY> cells) {
        return of(Picture.of(level), art, CELL_PIXELS, level.name(), cells);
    }

    private static String of(Picture picture, Art art, int cellPixels, String title, List<XY> marked) {
        List<Placement> pieces = BoardScene.all(picture, art);
        Drawing board = picture.shows(Plane.BOARD)
                ? BoardArt.whole(picture.cols(), picture.rows(), picture::isOnBoard)
                : Drawing.EMPTY;
        List<Drawing> drawings = new ArrayList<>(List.of(board));
        pieces.stream().map(Placement::drawing).distinct().forEach(drawings::add);
        SvgWriter writer = new SvgWriter(drawings);
        StringBuilder body = new StringBuilder(writer.paint(board));
        pieces.forEach(piece -> body.append(writer.placed(piece)));
        marked.forEach(cell -> body.append(frame(cell)));
        int rim = BoardArt.rim(cellPixels);
        int width = picture.cols() * cellPixels + 2 * rim;
        int height = picture.rows() * cellPixels + 2 * rim;
        double unit = (double) Drawing.SIZE / cellPixels;
        String viewBox = Tag.numbers(-rim * unit, -rim * unit, width * unit, height * unit);
        return writer.file(width, height, viewBox, title, body.toString());
    }

    private static String frame(XY cell) {
        double line = Drawing.SIZE / 12.0;
        return new Tag("rect")
                .with("x", cell.x() * (double) Drawing.SIZE + line / 2)
                .with("y", cell.y() * (double) Drawing.SIZE + line / 2)
                .with("width", Drawing.SIZE - line)
                .with("height", Drawing.SIZE - line)
                .with("rx", line)
                .with("stroke", "#ffd21f")
                .with("stroke-width", line)
                .empty();
    }
}
