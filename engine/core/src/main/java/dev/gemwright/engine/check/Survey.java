package dev.gemwright.engine.check;

import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.rules.Channels;
import dev.gemwright.engine.rules.Geometry;
import dev.gemwright.engine.rules.Setup;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What several checks need to know of one level, worked out once. For use on one thread. */
final class Survey {
    final Level level;
    final BoardConfig config;
    final Channels channels;
    final Geometry geometry;
    /** The placed cells whose ground holds pieces. */
    final List<PlacedCell> pieces;

    final Stock stock;
    final Damage damage;
    private @Nullable FlowMap flow;
    private @Nullable Deal deal;

    /** @throws BoardException if the level is out of range, or two belts feed one cell */
    Survey(Level level) {
        this.level = level;
        config = level.config();
        channels = new Channels(new Setup(config, level.cells()));
        geometry = channels.geometry();
        pieces = level.cells().stream()
                .filter(cell -> level.ground(cell.at()).kind().holdsBlock())
                .toList();
        stock = new Stock(level, pieces, channels);
        damage = new Damage(level, pieces, stock);
    }

    FlowMap flow() {
        if (flow == null) {
            flow = FlowMap.of(level);
        }
        return flow;
    }

    /** The start from the level's own seed. */
    Deal deal() {
        if (deal == null) {
            deal = Deal.of(level, config.seed());
        }
        return deal;
    }
}
