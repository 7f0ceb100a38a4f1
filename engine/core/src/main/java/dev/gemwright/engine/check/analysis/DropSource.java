package dev.gemwright.engine.check.analysis;

import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Cannon;
import dev.gemwright.engine.model.DropRule;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.Refill;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.rules.eval.FlowGraph;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A drop rule that some spawner uses, or one block of a cannon's queue.
 *
 * @param rule null for a block of a queue
 * @param cells where its pieces come in
 * @param most how many it can give within the level's limit, or {@link #ENDLESS}
 */
public record DropSource(@Nullable DropRule rule, List<BlockInit> blocks, List<XY> cells, long most) {
    public static final long ENDLESS = Limits.MAX_COUNT;

    static List<DropSource> allOf(Level level, FlowGraph flowGraph) {
        List<DropSource> sources = new ArrayList<>();
        if (level.config().refill() != Refill.TOP) {
            return sources;
        }
        int[] spawners = flowGraph.spawners();
        int[] landings = flowGraph.spawnerLandings();
        Map<DropRule, List<XY>> cells = new LinkedHashMap<>();
        for (int i = 0; i < spawners.length; i++) {
            Cannon cannon = level.cell(flowGraph.geometry().place(spawners[i])).cannon();
            XY landing = flowGraph.geometry().place(landings[i]);
            for (DropRule rule : level.config().drops()) {
                if (rule.isUsedBy(cannon)) {
                    cells.computeIfAbsent(rule, unused -> new ArrayList<>()).add(landing);
                }
            }
            if (cannon != null) {
                cannon.queue().forEach(block -> sources.add(new DropSource(null, List.of(block), List.of(landing), 1)));
            }
        }
        cells.forEach(
                (rule, places) -> sources.add(new DropSource(rule, rule.blocks(), places, most(rule, level.config()))));
        return sources;
    }

    /** A total is no bound, since a rule goes on past it for a goal. */
    private static long most(DropRule rule, BoardConfig config) {
        Integer moves = rule.everyMoves();
        Integer limit = config.moveLimit();
        if (rule.everyBlocks() != null || isPositive(rule.chance()) || isPositive(rule.least())) {
            return ENDLESS;
        }
        if (moves != null) {
            return limit == null ? ENDLESS : limit / moves;
        }
        return rule.chance() == null && rule.least() == null ? ENDLESS : 0;
    }

    private static boolean isPositive(@Nullable Integer pace) {
        return pace != null && pace > 0;
    }
}
