package dev.gemwright.editor.draft;

import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.players.Prediction;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.sim.Estimate;
import dev.gemwright.engine.sim.Rate;
import java.util.List;
import java.util.Optional;

/**
 * A level that meets its brief, with its limit, target and stars set.
 *
 * @param bot the casual bot's win rate, on seeds that the search did not use
 * @param predicted the players' win rate, if there is a calibration; the target is then for this
 * @param expert the expert bot's win rate
 * @param random the random bot's win rate
 */
public record Draft(
        Level level,
        Brief brief,
        Motif motif,
        List<Part> pieces,
        Rate bot,
        Optional<Prediction> predicted,
        Rate expert,
        Rate random) {
    /** The win rate that the target is for. */
    public Estimate judged() {
        return predicted.isPresent() ? predicted.get() : bot;
    }

    /** For more drafts with these very pieces and this motif. */
    public Brief more() {
        Makeup makeup = brief.makeup();
        return new Brief(
                brief.site(),
                new Makeup(pieces, pieces, makeup.goals(), makeup.symmetry(), List.of(motif)),
                brief.aim());
    }
}
