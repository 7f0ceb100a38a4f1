package dev.gemwright.editor.balance.model;

import dev.gemwright.editor.document.LimitUnit;
import dev.gemwright.editor.measure.Trials;
import dev.gemwright.editor.tools.replay.SavedReplay;
import dev.gemwright.editor.tools.replay.SavedReplays;
import dev.gemwright.editor.ui.Command;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.level.Replay;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.sim.Solution;
import dev.gemwright.engine.sim.Solver;
import java.time.Duration;
import java.util.function.DoubleSupplier;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Searches for a win from the level's own seed, and offers to show it and to keep it. */
public record WinFinder(BalanceModel model, BalanceHost host) {
    private static final Duration TIME_LIMIT = Duration.ofSeconds(20);

    public void find(Level level) {
        long seed = level.config().seed();
        long start = System.nanoTime();
        DoubleSupplier progress = () -> (double) (System.nanoTime() - start) / (double) TIME_LIMIT.toNanos();
        model.jobs.start("Searching for a win from seed " + seed + "…", progress, onUi -> {
            Solution found = Solver.solve(level, seed, TIME_LIMIT, Trials.threads());
            onUi.accept(() -> model.jobs.finish(messageOf(LimitUnit.of(level), seed, found)));
        });
    }

    private Jobs.Message messageOf(LimitUnit unit, long seed, Solution found) {
        if (!found.won()) {
            return Jobs.Message.trouble("No win found from seed " + seed + ". That does not prove that there is none.");
        }
        long moves = found.moves().stream()
                .filter(move -> !(move instanceof Move.EndTurn || move instanceof Move.Elapse))
                .count();
        Runnable show = () -> host.watch(seed, found.moves());
        Command watch =
                new Command("balance-watch-win", "Watch", MaterialDesignP.PLAY, show).tooltip("Watch this win in Play");
        Runnable keep = () -> model.level().getValue().ifPresent(level -> save(level, seed, found, watch));
        Command save = new Command("balance-save-win", "Save Replay", MaterialDesignC.CONTENT_SAVE_OUTLINE, keep)
                .tooltip("Keep this win with the level's replays");
        String sentence = "Seed " + seed + " can be won in " + Wording.counted(moves, "move") + unit.pace() + ", with "
                + Wording.counted(found.score(), "point") + ".";
        return Jobs.Message.done(sentence, watch, save);
    }

    private void save(Level level, long seed, Solution found, Command watch) {
        String name = SavedReplays.freeName(level, "Win from seed " + seed);
        Replay replay = Replay.of(found.moves()).withSeed(seed).withLevelHash(LevelFormat.hash(level));
        SavedReplay saved = new SavedReplay(name, replay, new SavedReplay.Ending(Outcome.WON, found.score()));
        model.edit("Save winning replay", now -> SavedReplays.add(now, saved));
        model.jobs.finish(Jobs.Message.done("Added “" + name + "” to the level's replays.", watch));
    }
}
