package dev.gemwright.engine.rules.mechanic;

import dev.gemwright.engine.model.Reaction;
import dev.gemwright.engine.model.ReactionArea;
import dev.gemwright.engine.model.ReactionTrigger;
import dev.gemwright.engine.rules.effect.Firing;
import dev.gemwright.engine.rules.grid.CellSet;
import dev.gemwright.engine.rules.grid.Geometry;
import dev.gemwright.engine.rules.grid.Grid;
import dev.gemwright.engine.rules.grid.PackedReaction;
import dev.gemwright.engine.rules.grid.PieceType;
import dev.gemwright.engine.rules.grid.PieceTypes;

/** Works out the cells that the {@code where} of a reaction names. */
final class ReactionAreas {
    final CellSet area;

    private final Grid grid;
    private final Geometry geometry;
    private final PieceTypes types;
    private final Firing firing;
    private final int[] open;

    ReactionAreas(BoardOperations board) {
        grid = board.state.grid;
        geometry = grid.geometry;
        types = board.state.types;
        firing = board.resolver.firing();
        area = new CellSet(geometry);
        open = new int[geometry.size];
    }

    /** Fills the {@link #area} for a piece in a cell, or for all that act together with it. */
    void find(PackedReaction reaction, int cell, long piece) {
        area.clear();
        switch (reaction.data.where()) {
            case ANYWHERE, NEAREST -> area.addBox(0, 0, geometry.cols, geometry.rows);
            case GOAL -> firing.addSought(area);
            case KIND -> addKind(reaction.data.of());
            case CLEARED_WITH -> addClearedWith(cell);
            case SELF, BESIDE, RADIUS -> {
                if (reaction.data.together() && reaction.data.when() == ReactionTrigger.TURN_END) {
                    addAroundAll(reaction);
                } else {
                    addAround(reaction.data, cell, types.of(piece));
                }
            }
        }
        area.retain(grid.topology.solid);
    }

    /** The steps from a piece to a cell, across and down. */
    int distance(int from, long piece, int cell) {
        PieceType type = types.of(piece);
        int dx = geometry.x(cell) - geometry.x(from);
        int dy = geometry.y(cell) - geometry.y(from);
        return Math.max(0, Math.max(-dx, dx - type.width() + 1)) + Math.max(0, Math.max(-dy, dy - type.height() + 1));
    }

    private void addAroundAll(PackedReaction shared) {
        for (int cell = 0; cell < geometry.size; cell++) {
            for (int plane = 0; plane < grid.planes(cell); plane++) {
                PieceType type = types.of(grid.piece(cell, plane));
                for (PackedReaction reaction : type.reactions) {
                    if (reaction == shared) {
                        addAround(shared.data, cell, type);
                    }
                }
            }
        }
    }

    private void addAround(Reaction reaction, int corner, PieceType type) {
        long x = geometry.x(corner);
        long y = geometry.y(corner);
        if (reaction.where() == ReactionArea.BESIDE) {
            addBeside(corner, type);
        } else if (reaction.where() == ReactionArea.SELF && !reaction.places()) {
            area.add(corner);
        } else {
            int reach = reaction.where() == ReactionArea.SELF ? 0 : reaction.radius();
            area.addBox(x - reach, y - reach, x + type.width() - 1 + reach, y + type.height() - 1 + reach);
        }
    }

    private void addBeside(int corner, PieceType type) {
        for (int i = 0; i < type.width() * type.height(); i++) {
            int own = geometry.step(corner, i % type.width(), i / type.width());
            for (int which = 0; which < 4; which++) {
                int cell = geometry.neighbour(own, which);
                if (cell != Geometry.NOWHERE
                        && !geometry.isWithin(cell, corner, type.width(), type.height())
                        && !grid.topology.isWalled(own, cell)) {
                    area.add(cell);
                }
            }
        }
    }

    private void addKind(String kind) {
        for (int cell = 0; cell < geometry.size; cell++) {
            for (int plane = 0; plane < grid.planes(cell); plane++) {
                if (types.of(grid.piece(cell, plane)).piece.isCalled(kind)) {
                    area.add(cell);
                }
            }
        }
    }

    private void addClearedWith(int start) {
        area.add(start);
        open[0] = start;
        for (int next = 0, count = 1; next < count; next++) {
            for (int which = 0; which < 4; which++) {
                int cell = geometry.neighbour(open[next], which);
                if (cell != Geometry.NOWHERE && firing.hits.intricate.cleared.has(cell) && !area.has(cell)) {
                    area.add(cell);
                    open[count++] = cell;
                }
            }
        }
    }
}
