package dev.gemwright.editor.cli;

import dev.gemwright.editor.export.PictureFormat;
import dev.gemwright.editor.export.svg.LevelSvg;
import dev.gemwright.editor.picture.Picture;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.tree.JsonPrinter;
import dev.gemwright.engine.tree.Members;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code gemwright render}: a picture of one level. */
@Command(name = "render", description = "Draws a level as an SVG or PNG picture.", sortOptions = false)
final class RenderCommand extends Subcommand {
    private static final int MIN_CELL = 4;
    private static final int MAX_CELL = 512;

    /** A PNG is drawn in memory, at four bytes a pixel. */
    private static final int MAX_PNG_SIDE = 8192;

    @Parameters(paramLabel = "LEVEL", description = "The level file.")
    private Path levelFile = Path.of("");

    @Option(names = "--out", required = true, paramLabel = "FILE", description = "The .svg or .png file to write.")
    private Path pictureFile = Path.of("");

    @Option(names = "--seed", paramLabel = "N", description = "Draw the board that this seed deals, not the design.")
    private @Nullable Long seed;

    @Option(names = "--cell-size", paramLabel = "PIXELS", description = "The side of a cell, 4 to 512 (default 64).")
    private int cellSize = LevelSvg.CELL_PIXELS;

    @Option(names = "--force", description = "Replace a file that Gemwright did not write.")
    private boolean force;

    @Option(names = "--json", description = "Print {file, out}: the level and the picture.")
    private boolean json;

    @Override
    public Integer call() {
        PictureFormat format = PictureFormat.of(pictureFile)
                .orElseThrow(() -> Failure.wrongCall("--out: expected a .svg or .png file, found " + pictureFile));
        Inputs.requireSeed(seed);
        Inputs.requireRange("--cell-size", cellSize, MIN_CELL, MAX_CELL);
        Level level = Inputs.level(levelFile, err());
        Picture picture = seed == null
                ? Picture.of(level)
                : Picture.of(Inputs.deal(level, seed, levelFile).snapshot(), level);
        int largest = PictureFormat.cellWithin(picture, MAX_PNG_SIDE);
        if (format == PictureFormat.PNG && cellSize > largest) {
            throw Failure.wrongCall(
                    "--cell-size: expected at most " + largest + " for a PNG of this board, found " + cellSize);
        }
        if (!force && !format.isFree(pictureFile)) {
            throw Failure.of(pictureFile, PageExport.IN_THE_WAY);
        }
        Inputs.write(pictureFile, format.bytes(picture, Inputs.art(levelFile, err()), cellSize, level.name()));

        if (json) {
            JsonObject written = Members.brief()
                    .put("file", levelFile.toString())
                    .put("out", pictureFile.toString())
                    .build();
            out().print(JsonPrinter.print(written, Map.of()));
        }
        return 0;
    }
}
