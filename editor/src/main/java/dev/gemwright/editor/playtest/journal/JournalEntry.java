package dev.gemwright.editor.playtest.journal;

import dev.gemwright.engine.model.XY;
import java.util.List;

/**
 * One step of a move, as the Journal lists it.
 *
 * @param cells where it happened; none if it concerns the whole board
 * @param heading whether it opens a round of matches
 */
public record JournalEntry(String text, List<XY> cells, boolean heading) {}
