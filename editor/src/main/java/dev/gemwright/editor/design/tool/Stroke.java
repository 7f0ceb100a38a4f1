package dev.gemwright.editor.design.tool;

import dev.gemwright.editor.tools.Lines;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.List;

/**
 * A press and the drag since.
 *
 * @param trail every place that the pointer has crossed, in order and without gaps; some may be off the board
 * @param erasing whether it is made with the right button
 */
public record Stroke(List<XY> trail, boolean erasing) {
    public Stroke {
        trail = List.copyOf(trail);
    }

    public XY first() {
        return trail.get(0);
    }

    public XY last() {
        return trail.get(trail.size() - 1);
    }

    /** This stroke carried on in a straight line. */
    public Stroke to(XY at) {
        List<XY> longer = new ArrayList<>(trail.subList(0, trail.size() - 1));
        longer.addAll(Lines.between(last(), at));
        return new Stroke(longer, erasing);
    }
}
