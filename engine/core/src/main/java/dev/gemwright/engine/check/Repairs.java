package dev.gemwright.engine.check;

import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** The edits that fixes are made of. */
final class Repairs {
    private Repairs() {}

    static Level cells(Level level, Collection<XY> places, Function<PlacedCell, PlacedCell.Builder> change) {
        List<PlacedCell> cells = new ArrayList<>(level.cells());
        places.forEach(at -> cells.add(change.apply(level.cell(at)).build()));
        return level.toBuilder().cells(cells).build();
    }

    static PlacedCell.Builder withBlock(PlacedCell cell, UnaryOperator<BlockInit.Builder> change) {
        BlockInit block = cell.block();
        return cell.toBuilder()
                .block(block == null ? null : change.apply(block.toBuilder()).build());
    }

    static Level config(Level level, UnaryOperator<BoardConfig.Builder> change) {
        return level.toBuilder()
                .config(change.apply(level.config().toBuilder()).build())
                .build();
    }

    static Fix floor(String name, Collection<XY> places) {
        return new Fix(name, level -> {
            List<String> layout = new ArrayList<>(level.config().layout());
            for (XY at : places) {
                StringBuilder row = new StringBuilder(layout.get(at.y()));
                row.setCharAt(at.x(), Ground.FLOOR.symbol());
                layout.set(at.y(), row.toString());
            }
            return config(level, config -> config.layout(layout));
        });
    }

    /** Lowers a goal to this count, or removes it if that is 0. */
    static Fix lowerGoal(int index, long count) {
        return new Fix(count == 0 ? "Remove the goal" : "Ask for " + count, level -> {
            List<GoalDef> goals = new ArrayList<>(level.config().goals());
            if (count > 0) {
                goals.set(index, goals.get(index).withCount(count));
                return config(level, config -> config.goals(goals));
            }
            goals.remove(index);
            return config(level, config -> config.goals(goals)).toBuilder()
                    .extras(level.extras().withoutItem(List.of("config", "goals"), index))
                    .build();
        });
    }
}
