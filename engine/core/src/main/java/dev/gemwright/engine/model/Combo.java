package dev.gemwright.engine.model;

import java.util.List;

/** A game's own effect for swapping two specials. */
@FunctionalInterface
public interface Combo {
    /**
     * The actions to fire, in order.
     *
     * @param at the centre: the swap's second cell
     * @param colorA the colour of the special that started in the swap's first cell
     * @param colorB the colour of the other one
     */
    List<Action> actions(XY at, int colorA, int colorB);
}
