package dev.gemwright.editor.draft;

import dev.gemwright.editor.check.LevelProblems;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.editor.gamefiles.GameFormat;
import dev.gemwright.editor.players.Calibration;
import dev.gemwright.editor.players.Prediction;
import dev.gemwright.editor.tools.BoardPattern;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.check.Problem;
import dev.gemwright.engine.level.Level;
import java.util.List;
import java.util.Optional;

/**
 * What drafts need to know of the project that they are for.
 *
 * @param existing the boards that a draft must not look like
 * @param calibration the one that the project's targets are for
 * @param format the game's own, which must be able to hold a draft
 */
public record Surroundings(
        PieceCatalogue catalogue,
        List<BoardPattern> existing,
        Optional<Calibration> calibration,
        Optional<GameFormat> format) {
    public static final Surroundings NONE =
            new Surroundings(PieceCatalogue.BUILT_IN, List.of(), Optional.empty(), Optional.empty());

    List<Problem> problemsOf(Level level) {
        return LevelProblems.inFormat(LevelProblems.of(level, null), level, null, format);
    }

    /** What the calibration, if there is one, expects of players. */
    Optional<Prediction> predict(Level level, int threads) throws InterruptedException {
        return calibration.isPresent() ? Optional.of(calibration.get().predict(level, threads)) : Optional.empty();
    }

    /** The level as the game would read it. */
    Level fitted(Level level) {
        return format.map(own -> own.fitted(level)).orElse(level);
    }

    /** With these levels among the existing ones. */
    public Surroundings with(List<Level> levels) {
        return new Surroundings(
                catalogue, Lists.joined(existing, Lists.mapped(levels, BoardPattern::of)), calibration, format);
    }
}
