package dev.gemwright.engine.presenter.session;

import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.XY;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What a move is sure to do before anything falls.
 *
 * @param reach the cells that its specials or its action cover, and the other cells of the large blocks that it hits
 * @param cleared the cells that it empties
 * @param damaged the cells where a block, an overlay or a layer loses hp
 * @param made the blocks that it makes or changes
 * @param reactions the pieces that it makes react
 * @param goals what it adds to each goal, in the level's order
 * @param random whether chance adds to this
 */
public record Forecast(
        Set<XY> reach,
        Set<XY> cleared,
        Set<XY> damaged,
        Map<XY, BlockInit> made,
        List<Step.React> reactions,
        List<Long> goals,
        long points,
        boolean random) {}
