package dev.gemwright.engine.board;

import dev.gemwright.engine.model.MatchShape;
import dev.gemwright.engine.model.Orientation;
import dev.gemwright.engine.model.XY;

/**
 * What {@link Matches#classifyGroup} makes of a group.
 *
 * @param shape its shape
 * @param orientation the way it lies
 * @param pivot where its special would appear
 */
public record GroupShape(MatchShape shape, Orientation orientation, XY pivot) {}
