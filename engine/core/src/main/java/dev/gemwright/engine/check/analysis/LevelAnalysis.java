package dev.gemwright.engine.check.analysis;

import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.rules.eval.FlowGraph;
import dev.gemwright.engine.rules.grid.Geometry;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What several checks need to know of one level, worked out once. For use on one thread. */
public final class LevelAnalysis {
    public final Level level;
    public final BoardConfig config;
    public final FlowGraph flowGraph;
    public final Geometry geometry;
    /** The placed cells whose ground holds pieces. */
    public final List<PlacedCell> pieces;

    public final PossiblePieces possiblePieces;
    public final PossibleHits possibleHits;
    private @Nullable FlowMap flow;
    private @Nullable StartBoard deal;

    /**
     * Analyses a level.
     *
     * @throws BoardException if the level is out of range, or two belts feed one cell
     */
    public LevelAnalysis(Level level) {
        this.level = level;
        config = level.config();
        flowGraph = new FlowGraph(config, level.cells());
        geometry = flowGraph.geometry();
        pieces = level.cells().stream()
                .filter(cell -> level.ground(cell.at()).kind().holdsBlock())
                .toList();
        possiblePieces = new PossiblePieces(level, pieces, flowGraph);
        possibleHits = new PossibleHits(level, pieces, possiblePieces);
    }

    public FlowMap flow() {
        if (flow == null) {
            flow = FlowMap.of(level);
        }
        return flow;
    }

    /** The start from the level's own seed. */
    public StartBoard deal() {
        if (deal == null) {
            deal = StartBoard.of(level, config.seed());
        }
        return deal;
    }
}
