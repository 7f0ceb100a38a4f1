package dev.gemwright.engine.check;

import dev.gemwright.engine.check.analysis.LevelAnalysis;
import dev.gemwright.engine.check.analysis.Places;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.HiddenItem;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Hidden items that nothing hides, and those that do not lie on cells of their own. */
final class ItemChecks {
    private ItemChecks() {}

    static void check(LevelAnalysis analysis, Problems problems) {
        Level level = analysis.level;
        List<XY> bare = new ArrayList<>();
        List<XY> misplaced = new ArrayList<>();
        Set<XY> taken = new HashSet<>();
        Set<XY> toCover = new TreeSet<>();
        for (PlacedCell cell : level.cells()) {
            HiddenItem item = cell.item();
            if (item == null) {
                continue;
            }
            List<XY> cells = Places.covered(cell.at(), item.width(), item.height());
            if (!cells.stream()
                    .allMatch(
                            at -> level.contains(at) && level.ground(at).kind().holdsBlock() && !taken.contains(at))) {
                misplaced.add(cell.at());
                continue;
            }
            taken.addAll(cells);
            if (cells.stream()
                    .flatMap(at -> level.cell(at).layers().stream())
                    .allMatch(layer -> layer.hitFilter().isEmpty())) {
                bare.add(cell.at());
                toCover.addAll(cells);
            }
        }
        if (!bare.isEmpty()) {
            CellLayer cover = level.cells().stream()
                    .flatMap(cell -> cell.layers().stream())
                    .filter(layer -> !layer.hitFilter().isEmpty())
                    .findFirst()
                    .orElse(CellLayer.of("sand", 1).withOnlyWhenCleared(true));
            Fix covering = new Fix(
                    "Cover with " + cover.kind(), old -> Repairs.cells(old, toCover, cell -> covered(cell, cover)));
            problems.warnAt(
                    bare,
                    "bare-item",
                    Places.count(bare.size(), "hidden item lies", "hidden items lie")
                            + " under nothing, so the first move collects " + (bare.size() == 1 ? "it." : "them."),
                    covering,
                    removal(bare));
        }
        problems.warnAt(
                misplaced,
                "misplaced-item",
                Places.count(misplaced.size(), "hidden item overlaps", "hidden items overlap")
                        + " another item, a hole or the edge of the board.",
                removal(misplaced));
    }

    private static Fix removal(List<XY> items) {
        return Fix.ofCells("Remove them", items, cell -> cell.item(null));
    }

    private static PlacedCell.Builder covered(PlacedCell cell, CellLayer cover) {
        Stream<CellLayer> kept = cell.layers().stream().limit(Limits.MAX_LAYERS - 1);
        return cell.toBuilder().layers(Stream.concat(kept, Stream.of(cover)).toList());
    }
}
