package dev.gemwright.engine.rules.record;

import dev.gemwright.engine.journal.MatchEvent;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.rules.grid.Groups;
import dev.gemwright.engine.rules.state.State;
import java.util.ArrayList;
import java.util.List;

/** Describes groups for the journal. */
final class MatchEvents {
    private MatchEvents() {}

    static MatchEvent of(State state, Groups groups, int group, int depth, MatchEvent.Cause cause) {
        List<XY> cells = groups.places(group);
        List<Block> blocks = new ArrayList<>();
        List<MatchEvent.Cover> overlays = new ArrayList<>();
        List<MatchEvent.Cover> layers = new ArrayList<>();
        for (XY at : cells) {
            int cell = state.geometry.cell(at);
            blocks.add(state.blockIn(cell));
            OverlayEntry overlay = state.overlay(cell);
            if (overlay != null) {
                overlays.add(new MatchEvent.Cover(at, overlay.kind(), overlay.hp()));
            }
            for (CellLayer layer : state.layers(cell)) {
                layers.add(new MatchEvent.Cover(at, layer.kind(), layer.hp()));
            }
        }
        return new MatchEvent(
                groups.shape(group),
                cells.size(),
                groups.orientation(group),
                blocks.get(0).color(),
                cells,
                List.copyOf(blocks),
                state.geometry.place(groups.pivot(group)),
                List.copyOf(overlays),
                List.copyOf(layers),
                depth,
                cause);
    }

    /** The blocks of a match that are gone from their cells. */
    static List<Step.Source> consumed(State state, MatchEvent match) {
        List<Step.Source> sources = new ArrayList<>();
        for (int i = 0; i < match.length(); i++) {
            int cell = state.geometry.cell(match.cells().get(i));
            int id = match.blocks().get(i).id();
            if (state.grid.isEmpty(cell) || state.grid.id(cell) != id) {
                sources.add(new Step.Source(id, match.cells().get(i)));
            }
        }
        return List.copyOf(sources);
    }
}
