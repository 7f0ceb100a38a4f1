package dev.gemwright.engine.board;

import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.Refill;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Boards from rows of digits, with a dot for an empty cell and a hash for a hole. */
final class Boards {
    private Boards() {}

    static XY xy(int x, int y) {
        return new XY(x, y);
    }

    static Board of(String... rows) {
        return of(config -> config, rows);
    }

    static Board of(UnaryOperator<BoardConfig.Builder> options, String... rows) {
        List<PlacedCell> cells = new ArrayList<>();
        for (int y = 0; y < rows.length; y++) {
            for (int x = 0; x < rows[y].length(); x++) {
                int color = Character.digit(rows[y].charAt(x), 10);
                cells.add(PlacedCell.builder(xy(x, y))
                        .empty(true)
                        .block(color < 0 ? null : BlockInit.ofColor(color))
                        .build());
            }
        }
        BoardConfig.Builder config = BoardConfig.builder(rows[0].length(), rows.length)
                .layout(Stream.of(rows).map(row -> row.replaceAll("[0-9]", ".")).toList())
                .refill(Refill.NONE)
                .autoShuffle(false);
        return Board.create(options.apply(config).build(), cells);
    }

    static String oneLine(String dump) {
        return dump.replace('\n', ' ');
    }
}
