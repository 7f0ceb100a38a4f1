package dev.gemwright.editor.tools;

import dev.gemwright.editor.document.parts.CellContents;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Dir;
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
        Level start = flowTurns ? SpawnerEdits.marked(level) : level;
        Patch patch = Patch.of(start, board.cells()).transformed(transform);

        List<CellContents> byPlace = patch.byPlace().values().stream()
                .sorted(Comparator.comparing(contents -> contents.placed().at()))
                .toList();
        List<String> layout = IntStream.range(0, turned.rows())
                .mapToObj(y -> byPlace.subList(y * turned.cols(), (y + 1) * turned.cols()).stream()
                        .map(contents -> String.valueOf(contents.ground().symbol()))
                        .collect(Collectors.joining()))
                .toList();
        BoardConfig config = start.config().toBuilder()
                .cols(turned.cols())
                .rows(turned.rows())
                .layout(layout)
                .build();
        Level result = level.toBuilder()
                .config(config)
                .cells(byPlace.stream().map(CellContents::placed).toList())
                .build();
        Level walled = WallEdits.with(result, patch.walls());
        return StoredActions.changeAll(flowTurns ? SpawnerEdits.unmarkedIfPossible(walled) : walled, transform::aim);
    }
}
