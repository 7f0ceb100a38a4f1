package dev.gemwright.editor.playtest.model;

import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.Booster;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.SpecialKind;
import dev.gemwright.engine.model.XY;
import java.util.List;
import java.util.stream.Stream;

/** The boosters on offer: the level's own, or one of every action. */
public final class OfferedBoosters {
    /** The count of an action that never runs out. */
    public static final int ENDLESS = Integer.MAX_VALUE;

    private static final List<Booster> EVERY_ACTION = Stream.<Action>of(
                    new Action.Hammer(null),
                    new Action.ClearRow(null),
                    new Action.ClearColumn(null),
                    new Action.Blast(null, 1),
                    new Action.ClearColor(null),
                    new Action.Paint(null, null),
                    new Action.FreeSwap(null, null),
                    new Action.Shuffle(),
                    new Action.Splat(null, 2, 5),
                    new Action.RandomClear(5),
                    new Action.ConvertAndFire(null, SpecialDef.of(SpecialKind.ROW_CLEAR)),
                    new Action.Custom(
                            null, List.of(new XY(0, 0), new XY(-1, -1), new XY(1, -1), new XY(-1, 1), new XY(1, 1))))
            .map(action -> Booster.of(action, ENDLESS))
            .toList();

    private OfferedBoosters() {}

    public static List<Booster> of(PlayedGame game, PlayOptions playOptions) {
        return playOptions.allActions.get()
                ? EVERY_ACTION
                : game.session().state().boosters();
    }

    /** Picks up the booster in this place, or puts it down. */
    public static void pick(PlayModel model, int slot) {
        model.update(game -> game.pickBooster(of(game, model.playOptions()), slot));
    }
}
