package dev.gemwright.engine.board;

import dev.gemwright.engine.journal.MoveResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The results that a game is playing back, whose cells are busy. */
final class Presentation {
    private final int cols;
    private final List<MoveResult> results = new ArrayList<>();

    Presentation(int cols) {
        this.cols = cols;
    }

    void begin(MoveResult result) {
        results.add(result);
    }

    void end(MoveResult result) {
        results.remove(result);
    }

    List<Integer> busy() {
        Set<Integer> cells = new TreeSet<>();
        results.forEach(result -> cells.addAll(result.region()));
        return List.copyOf(cells);
    }

    boolean isFree(int column) {
        return busy().stream().noneMatch(cell -> cell % cols == column);
    }
}
