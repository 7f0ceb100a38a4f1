package dev.gemwright.editor.tools;

import dev.gemwright.editor.document.parts.CellContents;
import dev.gemwright.editor.document.parts.GatePart;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.XY;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Flipping and rotating a whole board. */
public final class Turning {
    private Turning() {}

    /** The level turned, with the fixed aims of its actions. A quarter turn swaps its columns and rows. */
    public static Level whole(Level level, Transform turn) {
        Box board = Box.of(level);
        Transform transform = turn.landing(board, board.first());
        Box turned = transform.box(board);
        // Spawners must turn with the flow, so the top row's implicit ones are made explicit first.
        boolean flowTurns =
                turn.dir(Dir.DOWN) != Dir.DOWN && Patch.of(level, board.cells()).hasFlowPath();
        Level start =
                flowTurns && spawners(level).isEmpty() ? Painting.paint(level, topRow(level), GatePart.SPAWNER) : level;

        List<CellContents> byPlace = Patch.of(start, board.cells()).transformed(transform).byPlace().values().stream()
                .sorted(Comparator.comparing(contents -> contents.placed().at()))
                .toList();
        List<String> layout = IntStream.range(0, turned.rows())
                .mapToObj(y -> byPlace.subList(y * turned.cols(), (y + 1) * turned.cols()).stream()
                        .map(contents -> String.valueOf(contents.ground().symbol()))
                        .collect(Collectors.joining()))
                .toList();
        BoardConfig config = level.config().toBuilder()
                .cols(turned.cols())
                .rows(turned.rows())
                .layout(layout)
                .build();
        Level result = level.toBuilder()
                .config(config)
                .cells(byPlace.stream().map(CellContents::placed).toList())
                .build();
        if (flowTurns && spawners(result).equals(topRow(result))) {
            result = Painting.erase(result, topRow(result), GatePart.SPAWNER);
        }
        return StoredActions.changeAll(result, transform::aim);
    }

    private static List<XY> spawners(Level level) {
        return level.cells().stream()
                .filter(PlacedCell::spawner)
                .map(PlacedCell::at)
                .toList();
    }

    private static List<XY> topRow(Level level) {
        return new Box(0, 0, level.config().cols(), 1)
                .cells().stream()
                        .filter(at -> GatePart.SPAWNER.fits(level.ground(at)))
                        .toList();
    }
}
