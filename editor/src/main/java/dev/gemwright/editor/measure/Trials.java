package dev.gemwright.editor.measure;

import dev.gemwright.engine.json.Extras;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.sim.Bot;
import dev.gemwright.engine.sim.Trial;
import java.util.List;

/** The trials by which the studio measures levels. */
public final class Trials {
    private Trials() {}

    /** Equal for levels that a bot plays alike: its level has the config and the cells, and nothing else. */
    public static Trial of(Level level, Bot bot) {
        List<PlacedCell> cells = level.cells().stream().map(Trials::bare).toList();
        return Trial.of(Level.builder(level.config()).cells(cells).build(), bot);
    }

    /** How many threads may play, leaving a core to the window. */
    public static int threads() {
        return Math.max(1, Runtime.getRuntime().availableProcessors() - 1);
    }

    private static PlacedCell bare(PlacedCell cell) {
        return cell.extras().entries().isEmpty()
                ? cell
                : cell.toBuilder().extras(Extras.NONE).build();
    }
}
