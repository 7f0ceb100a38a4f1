package dev.gemwright.engine.rules.effect;

import dev.gemwright.engine.fields.ActionFields;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.Combo;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.SpecialKind;
import dev.gemwright.engine.rules.grid.Blocks;
import dev.gemwright.engine.rules.grid.Geometry;
import dev.gemwright.engine.rules.state.State;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What two swapped specials do together. */
final class Combos {
    private static final int KINDS = SpecialKind.values().length;

    private final State state;
    private final Geometry geometry;
    private final Effects effects;
    private final Targets targets;
    private final SecondBlasts secondBlasts;

    /** The level's own combos, by pair of kinds. */
    private final @Nullable Combo[] functions = new Combo[KINDS * KINDS];

    private final List<@Nullable List<Action>> lists = new ArrayList<>();

    Combos(State state, Effects effects, Targets targets, SecondBlasts secondBlasts) {
        this.secondBlasts = secondBlasts;
        this.state = state;
        this.effects = effects;
        this.targets = targets;
        geometry = state.geometry;
        for (SpecialKind one : SpecialKind.values()) {
            for (SpecialKind other : SpecialKind.values()) {
                functions[lists.size()] = state.config.comboMatrix().get(one.comboKey(other));
                lists.add(state.config.combos().get(one.comboKey(other)));
            }
        }
    }

    /** Fires the combo of the specials that lie at {@code a} and {@code b}, in the sequence that has been begun. */
    void fire(int a, long atA, int b, long atB) {
        SpecialDef first = state.types.specialOf(atB);
        SpecialDef second = state.types.specialOf(atA);
        int pair = first.kind().ordinal() * KINDS + second.kind().ordinal();
        Combo function = functions[pair];
        List<Action> actions = lists.get(pair);
        if (function != null) {
            actions = function.actions(geometry.place(b), Blocks.color(atB), Blocks.color(atA));
            ActionFields.ACTIONS.check("comboMatrix." + first.kind().comboKey(second.kind()), actions);
        }
        // Beside a colour clear or a seeker, it is the other special that gives the combo its colour or effect.
        boolean firstCarries = first.kind() == SpecialKind.COLOR_CLEAR
                || (first.kind() == SpecialKind.SEEKER && second.kind() != SpecialKind.COLOR_CLEAR);
        long payload = firstCarries ? atA : atB;
        if (actions != null) {
            fireOwn(actions, b, Blocks.color(payload));
        } else if (either(first, second, SpecialKind.COLOR_CLEAR)) {
            fireWithColorClear(payload, b);
        } else if (either(first, second, SpecialKind.SEEKER)) {
            fireWithSeeker(payload, b);
        } else if (either(first, second, SpecialKind.CUSTOM)) {
            effects.special(atB, b, BlockInit.COLORLESS, false);
            effects.special(atA, a, BlockInit.COLORLESS, true);
        } else if (Effects.isLine(first) || Effects.isLine(second)) {
            fireLines(b, either(first, second, SpecialKind.BLAST) ? 1 : 0);
        } else {
            secondBlasts.note(b, first.radius() + second.radius());
            effects.blast(b, first.radius() + second.radius(), true);
        }
    }

    private static boolean either(SpecialDef first, SpecialDef second, SpecialKind kind) {
        return first.kind() == kind || second.kind() == kind;
    }

    private void fireOwn(List<Action> actions, int cell, int color) {
        if (actions.isEmpty()) {
            effects.nothing(cell, true);
        }
        for (int i = 0; i < actions.size(); i++) {
            effects.action(actions.get(i), cell, color, i == actions.size() - 1);
        }
    }

    private void fireWithColorClear(long payload, int cell) {
        SpecialDef special = state.types.specialOf(payload);
        if (special.kind() == SpecialKind.COLOR_CLEAR) {
            effects.blast(cell, Limits.MAX_RADIUS, true);
        } else {
            effects.convert(Blocks.color(payload), special, cell, true);
        }
    }

    private void fireWithSeeker(long payload, int cell) {
        effects.besideSeeker(cell);
        if (state.types.specialOf(payload).kind() == SpecialKind.SEEKER) {
            effects.seekers(3, cell, true);
            return;
        }
        int target = targets.seek();
        if (target == Geometry.NOWHERE) {
            effects.nothing(cell, true);
        } else {
            effects.special(payload, target, BlockInit.COLORLESS, true);
        }
    }

    /** The rows, then the columns, up to {@code reach} away from a cell. */
    private void fireLines(int cell, int reach) {
        int x = geometry.x(cell);
        int y = geometry.y(cell);
        for (int row = Math.max(0, y - reach); row < Math.min(geometry.rows, y + reach + 1); row++) {
            effects.row(row, geometry.cell(x, row), false);
        }
        int end = Math.min(geometry.cols, x + reach + 1);
        for (int column = Math.max(0, x - reach); column < end; column++) {
            effects.column(column, geometry.cell(column, y), column == end - 1);
        }
    }
}
