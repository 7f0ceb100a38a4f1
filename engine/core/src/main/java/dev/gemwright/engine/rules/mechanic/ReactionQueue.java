package dev.gemwright.engine.rules.mechanic;

import dev.gemwright.engine.rules.grid.PackedReaction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The reactions that have been set off and wait, first queued first, each with its piece as that then was. */
final class ReactionQueue {
    // The one that was taken last.
    int cell;
    long piece;

    /** The block's id, or 0 for an overlay or a layer. */
    int id;

    private final List<PackedReaction> reactions = new ArrayList<>();

    /** Three numbers for each. */
    private long[] details = new long[48];

    private int next;

    void add(PackedReaction reaction, int cell, long piece, int id) {
        int at = 3 * reactions.size();
        details = at < details.length ? details : Arrays.copyOf(details, 2 * at);
        details[at] = cell;
        details[at + 1] = piece;
        details[at + 2] = id;
        reactions.add(reaction);
    }

    boolean has(PackedReaction reaction) {
        return reactions.contains(reaction);
    }

    boolean isEmpty() {
        return next == reactions.size();
    }

    PackedReaction take() {
        cell = (int) details[3 * next];
        piece = details[3 * next + 1];
        id = (int) details[3 * next + 2];
        PackedReaction reaction = reactions.get(next++);
        if (isEmpty()) {
            clear();
        }
        return reaction;
    }

    void clear() {
        reactions.clear();
        next = 0;
    }
}
