package dev.gemwright.editor.draft;

import dev.gemwright.editor.document.parts.ItemPart;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.rules.RuleSet;
import dev.gemwright.editor.tools.Bodies;
import dev.gemwright.editor.tools.Box;
import dev.gemwright.editor.tools.Locks;
import dev.gemwright.editor.tools.StoredActions;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Booster;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.SpawnerRule;
import dev.gemwright.engine.model.Tutorial;
import dev.gemwright.engine.model.XY;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/**
 * Where a draft goes.
 *
 * @param open the cells that may be given pieces
 * @param isNew whether the level is a bare board that may be given an outline and other colours, or a designer's work
 */
public record Site(Level level, Set<XY> open, Locks locks, boolean isNew) {
    public static final int MIN_SIDE = 5;
    public static final int MAX_SIDE = 16;
    private static final int USUAL_COLORS = 5;

    /** A bare board with these rules, on which blocks fall through holes, so that any outline refills. */
    public static Site of(RuleSet rules, int cols, int rows) {
        return bare(
                rules.applyTo(BoardConfig.builder(cols, rows)
                        .colors(USUAL_COLORS)
                        .spawners(SpawnerRule.COLUMN_TOPS)
                        .fallThroughHoles(true)
                        .moveLimit(Brief.Aim.USUAL_MOST)
                        .build()),
                List.of());
    }

    /** A bare board with this level's rules, boosters and colours, and as near its size as a draft can be. */
    public static Site like(Level model) {
        BoardConfig config = model.config();
        return like(
                model,
                Math.max(MIN_SIDE, Math.min(MAX_SIDE, config.cols())),
                Math.max(MIN_SIDE, Math.min(MAX_SIDE, config.rows())));
    }

    /** As above, in this size. */
    public static Site like(Level model, int cols, int rows) {
        BoardConfig config = model.config().toBuilder()
                .cols(cols)
                .rows(rows)
                .layout(Collections.nCopies(rows, ".".repeat(cols)))
                .goals(List.of())
                .drops(List.of())
                .spawnTable(List.of())
                .tutorial(Tutorial.NONE)
                .spawners(SpawnerRule.COLUMN_TOPS)
                .build();
        return bare(config, model.boosters());
    }

    /** The part of a designer's level that is still to be drafted; with no cells, all of it. */
    public static Site within(Level level, Set<XY> cells, Locks locks) {
        return new Site(level, cells.isEmpty() ? Set.copyOf(Box.of(level).cells()) : Set.copyOf(cells), locks, false);
    }

    /** Whether a part can go on a cell of a draft that is under way, and replace nothing. */
    boolean hasRoom(Level draft, Bodies bodies, XY at, Part part) {
        if (!open.contains(at) || locks.has(part.plane()) || !part.fits(draft.ground(at))) {
            return false;
        }
        PlacedCell cell = bodies.seen(at).placed();
        return switch (part.plane()) {
            case BOARD -> true;
            case LAYERS ->
                part instanceof ItemPart ? cell.item() == null : cell.layers().isEmpty();
            case BLOCKS, OVERLAYS -> cell.block() == null && cell.overlay() == null && !cell.empty();
        };
    }

    private static Site bare(BoardConfig config, List<Booster> boosters) {
        Level level = StoredActions.keptOnBoard(
                Level.builder(config).boosters(boosters).build());
        return new Site(level, Set.copyOf(Box.of(level).cells()), Locks.NONE, true);
    }
}
