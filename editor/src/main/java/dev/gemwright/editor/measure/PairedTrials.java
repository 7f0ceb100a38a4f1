package dev.gemwright.editor.measure;

import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.sim.Bot;
import dev.gemwright.engine.sim.RateChange;
import dev.gemwright.engine.sim.Results;
import dev.gemwright.engine.sim.Trial;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/** Lets a bot play two levels on the same seeds. */
public final class PairedTrials {
    private PairedTrials() {}

    /** Tells of ever better figures, or else in a sentence of why there are none. */
    public static void play(Level before, Level now, Bot bot, Consumer<RateChange> figures, Consumer<String> none)
            throws InterruptedException {
        if (before.config().goals().isEmpty() || now.config().goals().isEmpty()) {
            none.accept("A level with no goal has no win rate to compare.");
            return;
        }
        Trial second = Trials.of(now, bot);
        Trial first = Trials.of(before, bot).withSeed(second.seed());
        if (first.equals(second)) {
            none.accept("Both play alike, so the bot’s win rate is the same.");
            return;
        }
        Map<Trial, Results> played = new HashMap<>();
        List<Batches.Order> orders = List.of(new Batches.Order(first, 0), new Batches.Order(second, 0));
        Batches.play(orders, LiveResults.usualGames(bot), new SimulationPause(), event -> {
            if (event instanceof Batches.Refused refused) {
                none.accept("The " + (refused.trial().equals(first) ? "first" : "second") + " board cannot be dealt: "
                        + refused.reason() + ".");
            } else if (event instanceof Batches.Played batch) {
                played.put(batch.results().trial(), batch.results());
                if (batch.results().trial().equals(second)) {
                    figures.accept(RateChange.between(Objects.requireNonNull(played.get(first)), batch.results()));
                }
            }
        });
    }
}
