package dev.gemwright.engine.rules.effect;

import dev.gemwright.engine.journal.DetonationKind;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.HitType;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.SpecialKind;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.rules.grid.Blocks;
import dev.gemwright.engine.rules.grid.CellSet;
import dev.gemwright.engine.rules.grid.Geometry;
import dev.gemwright.engine.rules.grid.Grid;
import dev.gemwright.engine.rules.grid.RulesListener;
import dev.gemwright.engine.rules.state.ActionAims;
import dev.gemwright.engine.rules.state.State;
import java.util.List;
import java.util.Objects;

/**
 * What specials and actions do. Each call is one detonation of the {@link DetonationSequence} under way, and {@code last} says whether
 * it ends that sequence. A colour of -1 means the commonest.
 */
final class Effects {
    /** The converted blocks that wait to fire. */
    final SpecialQueue converted;

    private final State state;
    private final Grid grid;
    private final Geometry geometry;
    private final DetonationSequence sequence;
    private final CellSet area;
    private final Hits hits;
    private final Targets targets;
    private final Rearranger rearranger;
    private final RulesListener listener;

    Effects(
            State state,
            DetonationSequence sequence,
            Hits hits,
            Targets targets,
            Rearranger rearranger,
            RulesListener listener) {
        this.state = state;
        this.sequence = sequence;
        this.hits = hits;
        this.targets = targets;
        this.rearranger = rearranger;
        this.listener = listener;
        grid = state.grid;
        geometry = state.geometry;
        area = sequence.area;
        converted = new SpecialQueue(geometry.size);
    }

    /** The hit with which a special that needs none to clear is recorded as clearing. */
    static HitType hitOf(SpecialDef special) {
        return isLine(special) ? HitType.BEAM : HitType.BLAST;
    }

    static boolean isLine(SpecialDef special) {
        return special.kind() == SpecialKind.ROW_CLEAR || special.kind() == SpecialKind.COL_CLEAR;
    }

    /** Fires a special block's effect at a cell; a colour clear takes {@code partnerColor}. */
    void special(long block, int cell, int partnerColor, boolean last) {
        SpecialDef special = state.types.specialOf(block);
        switch (special.kind()) {
            case ROW_CLEAR -> row(geometry.y(cell), cell, last);
            case COL_CLEAR -> column(geometry.x(cell), cell, last);
            case BLAST -> blast(cell, special.radius(), last);
            case COLOR_CLEAR -> color(partnerColor, cell, last);
            case SEEKER -> {
                besideSeeker(cell);
                seekers(1, cell, last);
            }
            case CUSTOM -> action(Objects.requireNonNull(special.action()), cell, Blocks.color(block), last);
        }
    }

    /** Fires an action, aimed at this cell and colour wherever it leaves them open. */
    void action(Action action, int aim, int aimedColor, boolean last) {
        int cell = ActionAims.cell(action, aim, geometry);
        int color = ActionAims.color(action, aimedColor);
        if (cell == Geometry.NOWHERE) {
            nothing(aim, last);
        } else if (action instanceof Action.ClearRow) {
            row(geometry.y(cell), cell, last);
        } else if (action instanceof Action.ClearColumn) {
            column(geometry.x(cell), cell, last);
        } else if (action instanceof Action.Blast blast) {
            blast(cell, blast.radius(), last);
        } else if (action instanceof Action.ClearColor) {
            color(color, cell, last);
        } else if (action instanceof Action.Hammer) {
            area.add(cell);
            sequence.detonate(cell, DetonationKind.CUSTOM, HitType.TOOL, last);
        } else if (action instanceof Action.Splat splat) {
            random(cell, splat.radius(), splat.count(), last);
        } else if (action instanceof Action.RandomClear random) {
            random(cell, Limits.MAX_RADIUS, random.count(), last);
        } else if (action instanceof Action.ConvertAndFire convert) {
            convert(color, convert.special(), cell, last);
        } else if (action instanceof Action.Custom custom) {
            cells(custom.offsets(), geometry.x(cell), geometry.y(cell), cell, last);
        } else if (action instanceof Action.CustomCells custom) {
            cells(custom.cells().pick(geometry.cols, geometry.rows), 0, 0, cell, last);
        } else {
            nothing(cell, last);
            rearranger.apply(action, cell, targets.orCommonest(color));
        }
    }

    void row(int y, int cell, boolean last) {
        int x = geometry.x(cell);
        area.addBox(x - reach(x, y, Dir.LEFT), y, x + reach(x, y, Dir.RIGHT), y);
        sequence.detonate(cell, DetonationKind.ROW_CLEAR, HitType.BEAM, last);
    }

    void column(int x, int cell, boolean last) {
        int y = geometry.y(cell);
        area.addBox(x, y - reach(x, y, Dir.UP), x, y + reach(x, y, Dir.DOWN));
        sequence.detonate(cell, DetonationKind.COL_CLEAR, HitType.BEAM, last);
    }

    void blast(int cell, int radius, boolean last) {
        addSquare(cell, radius);
        sequence.detonate(cell, DetonationKind.BLAST, HitType.BLAST, last);
    }

    /** What a seeker does before it flies, where seekers hit their neighbours. */
    void besideSeeker(int cell) {
        if (state.config.seekersHitNeighbors()) {
            area.addBox(geometry.x(cell) - 1, geometry.y(cell), geometry.x(cell) + 1, geometry.y(cell));
            area.addBox(geometry.x(cell), geometry.y(cell) - 1, geometry.x(cell), geometry.y(cell) + 1);
            sequence.detonate(cell, DetonationKind.BLAST, HitType.BLAST, false);
        }
    }

    void seekers(int count, int cell, boolean last) {
        for (int left = count * state.config.seekerTargets(); left > 0; left--) {
            int target = targets.seek();
            if (target != Geometry.NOWHERE) {
                area.add(target);
            }
            sequence.detonate(cell, DetonationKind.SEEKER, HitType.BLAST, last && left == 1);
        }
    }

    /** A detonation that covers nothing, so that the sequence's own cells still take their hit. */
    void nothing(int cell, boolean last) {
        sequence.detonate(cell, DetonationKind.CUSTOM, HitType.BLAST, last);
    }

    void convert(int aimedColor, SpecialDef special, int cell, boolean last) {
        int color = targets.orCommonest(aimedColor);
        sequence.detonate(cell, DetonationKind.COLOR_CLEAR, HitType.BLAST, last);
        for (int other = 0; other < geometry.size; other++) {
            if (Blocks.isNormal(grid.block(other)) && Blocks.color(grid.block(other)) == color) {
                grid.change(other, state.types.asSpecial(grid.block(other), special));
                listener.converted(other);
                converted.add(grid, other);
                hits.clear(other, hitOf(special));
            }
        }
        hits.finish();
    }

    private void color(int color, int cell, boolean last) {
        targets.addColor(area, targets.orCommonest(color));
        sequence.detonate(cell, DetonationKind.COLOR_CLEAR, HitType.BLAST, last);
    }

    private void random(int cell, int radius, int count, boolean last) {
        addSquare(cell, radius);
        targets.keepRandomBlocks(area, count);
        sequence.detonate(cell, DetonationKind.CUSTOM, HitType.TOOL, last);
    }

    private void cells(List<XY> offsets, long originX, long originY, int cell, boolean last) {
        for (int i = 0; i < offsets.size(); i++) {
            long x = originX + offsets.get(i).x();
            long y = originY + offsets.get(i).y();
            area.addBox(x, y, x, y);
        }
        sequence.detonate(cell, DetonationKind.CUSTOM, HitType.BLAST, last);
    }

    /** How many cells a beam goes on from this place: to the first block that stops it, or else past the edge. */
    private int reach(int x, int y, Dir dir) {
        if (state.types.hasIntricate) {
            int cell = geometry.step(geometry.cell(x, y), dir);
            for (int steps = 1; cell != Geometry.NOWHERE; steps++) {
                if (state.types.traits(grid.block(grid.anchor(cell))).stopsBeams()) {
                    return steps;
                }
                cell = geometry.step(cell, dir);
            }
        }
        return Limits.MAX_SIZE;
    }

    private void addSquare(int cell, long radius) {
        int x = geometry.x(cell);
        int y = geometry.y(cell);
        area.addBox(x - radius, y - radius, x + radius, y + radius);
    }
}
