package dev.gemwright.engine.sim;

import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.Booster;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.rules.eval.BoardEvaluator;
import dev.gemwright.engine.rules.grid.RulesListener;
import dev.gemwright.engine.rules.state.State;
import dev.gemwright.engine.rules.turn.Game;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Spends a bot's boosters as a thrifty player does: it keeps them until its last moves, and then aims each where a try on a copy of the board,
 * with refills of its own, leaves the best board.
 */
final class BoosterUser {
    private static final int LAST_MOVES = 2;
    /** On a large board only this many cells are tried. */
    private static final int MOST_AIMS = 96;
    /** However many it is given, it uses no more in one game. */
    private static final int MOST_USES = 20;
    /** The seed of the refills of its tries. */
    private static final long TRIED_REFILLS = 0x5EED;

    private final BotRunner runner;
    private final State real;
    private final List<Booster> boosters;
    private final int[] left;
    private final Game copy;
    private final BoardEvaluator evaluator;
    private int uses;

    BoosterUser(BotRunner runner, List<Booster> boosters) {
        this.runner = runner;
        this.boosters = boosters;
        real = runner.game.state;
        left = new int[boosters.size()];
        copy = new Game(real.copy(), RulesListener.SILENT);
        evaluator = new BoardEvaluator(copy);
    }

    void newGame() {
        Arrays.setAll(left, slot -> boosters.get(slot).count());
        uses = 0;
    }

    /** Call it before each move. */
    void spendIfDue() {
        for (int slot = 0; slot < left.length && runner.movesLeft() <= LAST_MOVES && !runner.isInTutorial(); slot++) {
            for (Action best;
                    left[slot] > 0
                            && uses < MOST_USES
                            && runner.isPlaying()
                            && (best = bestAim(boosters.get(slot).action())) != null;
                    uses++) {
                left[slot]--;
                runner.game.play(new Move.Apply(best));
            }
        }
    }

    /** Null if no aim leaves a better board than the present one. */
    private @Nullable Action bestAim(Action booster) {
        copy.state.copyFrom(real);
        double bestWorth = evaluator.worth();
        Action best = null;
        for (Action aimed : aims(booster)) {
            copy.state.copyFrom(real);
            copy.state.progress.rng.seed(TRIED_REFILLS + real.progress.nextId);
            if (copy.play(new Move.Apply(aimed))) {
                double worth = evaluator.worth();
                if (worth > bestWorth) {
                    bestWorth = worth;
                    best = aimed;
                }
            }
        }
        return best;
    }

    private Set<Action> aims(Action booster) {
        Set<Action> aims = new LinkedHashSet<>();
        int cells = real.geometry.size;
        int looks = Math.min(cells, MOST_AIMS);
        for (int look = 0; look < looks; look++) {
            XY at = real.geometry.place(Shortlist.spread(0, look, looks, cells));
            for (int color : real.config.dealtColors()) {
                Action aimed = booster.aimedAt(at, color);
                if (aimed instanceof Action.FreeSwap swap && swap.a() != null && swap.b() == null) {
                    for (Dir side : List.of(Dir.RIGHT, Dir.DOWN)) {
                        aims.add(new Action.FreeSwap(swap.a(), swap.a().plus(side)));
                    }
                } else {
                    aims.add(aimed);
                }
            }
        }
        return aims;
    }
}
