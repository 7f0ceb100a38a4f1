package dev.gemwright.editor.tools;

import dev.gemwright.editor.document.parts.CellContents;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.format.FormatException;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.XY;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** A patch as text for the clipboard: a level file whose notes mark the cells that belong to it. */
public final class PatchText {
    private static final String NAME = "Cells copied from Gemwright";
    private static final char MARK = 'x';

    private PatchText() {}

    /** These cells of a level. */
    public static String write(Level level, Set<XY> places) {
        Patch patch = Patch.of(level, places).detached();
        Box board = Box.of(level);
        StringBuilder marks = new StringBuilder();
        board.cells().forEach(at -> marks.append(places.contains(at) ? MARK : '.'));
        BoardConfig config = BoardConfig.builder(board.cols(), board.rows())
                .layout(level.config().layout())
                .drops(patch.rules())
                .build();
        List<PlacedCell> cells = Lists.mapped(patch.byPlace().values(), CellContents::placed);
        Level copy = Level.builder(config)
                .name(NAME)
                .notes(marks.toString())
                .cells(cells)
                .build();
        return LevelFormat.write(WallEdits.with(copy, patch.walls()));
    }

    /** The cells in this text, if it has any. The text of an ordinary level gives its whole board. */
    public static Optional<Patch> read(String text) {
        Level level;
        try {
            level = LevelFormat.parse(text.getBytes(StandardCharsets.UTF_8), "the clipboard")
                    .value();
        } catch (FormatException notALevel) {
            return Optional.empty();
        }
        List<XY> board = Box.of(level).cells();
        boolean marked = level.name().equals(NAME) && level.notes().length() == board.size();
        List<XY> places = IntStream.range(0, board.size())
                .filter(i -> !marked || level.notes().charAt(i) == MARK)
                .mapToObj(board::get)
                .toList();
        return places.isEmpty() ? Optional.empty() : Optional.of(Patch.of(level, places));
    }
}
