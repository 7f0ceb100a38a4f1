package dev.gemwright.editor.export.svg;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.art.builtin.BoardArt;
import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.picture.Picture;
import dev.gemwright.editor.picture.Stamp;
import dev.gemwright.editor.picture.StampGrid;
import dev.gemwright.engine.level.Level;
import java.util.ArrayList;
import java.util.List;

/** A whole board as an SVG file, as the studio draws it, on a transparent background. */
public final class LevelSvg {
    /** The side of a cell, in pixels, unless another is asked for. */
    public static final int CELL_PIXELS = 64;

    private record Piece(Drawing drawing, int x, int y) {}

    private LevelSvg() {}

    /** A level as it is designed, with its name as the title. */
    public static String of(Level level, Art art) {
        return of(Picture.of(level), art, CELL_PIXELS, level.name());
    }

    /** A picture at rest, with every block on its cell. An empty title is left out. */
    public static String of(Picture picture, Art art, int cellPixels, String title) {
        StampGrid frame = StampGrid.overBoard(picture, art);
        List<Piece> pieces = new ArrayList<>();
        for (int y = 0; y < picture.rows(); y++) {
            for (int x = 0; x < picture.cols(); x++) {
                for (Stamp stamp : frame.at(x, y)) {
                    pieces.add(new Piece(stamp.drawing(), x * Drawing.SIZE, y * Drawing.SIZE));
                }
            }
        }
        Drawing board = frame.board();
        List<Drawing> drawings = new ArrayList<>(List.of(board));
        pieces.stream().map(Piece::drawing).distinct().forEach(drawings::add);
        SvgWriter writer = new SvgWriter(drawings);
        StringBuilder body = new StringBuilder(writer.paint(board));
        pieces.forEach(piece -> body.append(writer.cell(piece.drawing(), piece.x(), piece.y())));

        int rim = BoardArt.rim(cellPixels);
        int width = picture.cols() * cellPixels + 2 * rim;
        int height = picture.rows() * cellPixels + 2 * rim;
        double unit = (double) Drawing.SIZE / cellPixels;
        String viewBox = Tag.numbers(-rim * unit, -rim * unit, width * unit, height * unit);
        return writer.file(width, height, viewBox, title, body.toString());
    }
}
