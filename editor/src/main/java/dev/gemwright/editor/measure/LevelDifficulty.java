package dev.gemwright.editor.measure;

import dev.gemwright.editor.document.LevelNames;
import dev.gemwright.editor.document.LimitUnit;
import dev.gemwright.editor.document.Target;
import dev.gemwright.editor.players.Prediction;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.sim.Estimate;
import dev.gemwright.engine.sim.Rate;
import java.nio.file.Path;
import java.util.Optional;

/**
 * What is known of how hard one of a project's levels is.
 *
 * @param hash by which its players' results are found; empty if it is not known
 * @param rate the bot's
 * @param forPlayers whether its target is for the {@code predicted} rate
 * @param obstacle why it cannot be measured, in a few words; empty if it can
 */
public record LevelDifficulty(
        String title,
        String hash,
        LimitUnit unit,
        Optional<Target> target,
        Optional<Rate> rate,
        boolean forPlayers,
        Optional<Prediction> predicted,
        String obstacle) {
    static final String CANNOT_DEAL = "cannot be dealt";

    /** Of a file that has not been read. */
    static LevelDifficulty unknown(Path file) {
        return new LevelDifficulty(
                LevelNames.stem(file),
                "",
                LimitUnit.MOVES,
                Optional.empty(),
                Optional.empty(),
                false,
                Optional.empty(),
                "");
    }

    /** Of a level that has not been played. */
    static LevelDifficulty of(Path file, Level level, String hash, boolean forPlayers) {
        String obstacle = level.config().goals().isEmpty() ? "has no goals" : "";
        return new LevelDifficulty(
                LevelNames.title(level, Optional.of(file)),
                hash,
                LimitUnit.of(level),
                Target.of(level),
                Optional.empty(),
                forPlayers,
                Optional.empty(),
                obstacle);
    }

    LevelDifficulty with(Optional<Rate> measured, Optional<Prediction> prediction) {
        return new LevelDifficulty(title, hash, unit, target, measured, forPlayers, prediction, obstacle);
    }

    LevelDifficulty blocked(String why) {
        return new LevelDifficulty(title, hash, unit, target, Optional.empty(), forPlayers, Optional.empty(), why);
    }

    /** The bot's games; none while a prediction that is wanted is missing. */
    public long games() {
        return forPlayers && predicted.isEmpty() ? 0 : rate.map(Rate::games).orElse(0L);
    }

    /** The win rate that the target is for. */
    public Optional<Estimate> judged() {
        return forPlayers ? predicted.map(known -> known) : rate.map(known -> known);
    }

    /** Empty without a rate or a target. */
    public Optional<Target.Verdict> verdict() {
        return target.flatMap(aim -> judged().map(aim::verdict));
    }
}
