package dev.gemwright.editor.draft;

import dev.gemwright.editor.document.Target;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.sim.Bot;
import dev.gemwright.engine.sim.Trial;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** What a draft is to be: where it goes, what it is made of, and how hard it is. */
public record Brief(Site site, Makeup makeup, Aim aim) {
    /** How far a level's limit may lie from that of the level that it is like, as a share. */
    private static final double LIMIT_SLACK = 0.25;

    /**
     * How hard a draft is to be.
     *
     * @param fewestMoves of its limit; on a timed level each is a bot's move
     */
    public record Aim(Target target, int fewestMoves, int mostMoves) {
        public static final int USUAL_FEWEST = 15;
        public static final int USUAL_MOST = 35;
        /** The highest limit that a draft can have. */
        public static final int MAX_MOVES = 200;

        /** With a limit near this level's. */
        public static Aim near(Level level, Target target) {
            Trial trial = Trial.of(level, Bot.DEFAULT);
            int limit = Math.max(4, Math.min(MAX_MOVES, trial.limit()));
            int slack = Math.max(3, (int) (LIMIT_SLACK * limit));
            return trial.hasLimit()
                    ? new Aim(target, limit - slack, Math.min(MAX_MOVES, limit + slack))
                    : new Aim(target, USUAL_FEWEST, USUAL_MOST);
        }
    }

    /** For new levels with this one's rules, size, pieces and kinds of goal, and about its limit. */
    public static Brief like(Level model, Target target) {
        return new Brief(Site.like(model), Makeup.like(model), Aim.near(model, target));
    }

    /**
     * The briefs of a run of levels whose targets follow a curve. The pieces come in one at a time, in their order: each
     * first by itself, and then among the earlier ones.
     */
    public List<Brief> episode(int levels, List<Integer> curve) {
        List<Part> pieces = makeup.pieces();
        List<Brief> briefs = new ArrayList<>();
        int before = 0;
        for (int i = 0; i < levels; i++) {
            int known = Math.min(before + 1, Math.min(pieces.size(), 1 + i * pieces.size() / levels));
            List<Part> newest = pieces.subList(Math.max(0, known - 1), known);
            Target target =
                    new Target(Target.along(curve, levels == 1 ? 0 : i / (levels - 1.0)), aim.target.tolerance());
            briefs.add(new Brief(
                    site,
                    makeup.withPieces(known > before ? newest : pieces.subList(0, known), newest),
                    new Aim(target, aim.fewestMoves, aim.mostMoves)));
            before = known;
        }
        return briefs;
    }

    /** The first of these briefs, with the pieces and the goals of them all, each kind of piece once. */
    public static Brief pooled(List<Brief> briefs) {
        Set<String> kinds = new HashSet<>();
        List<Part> pieces = briefs.stream()
                .flatMap(brief -> brief.makeup.pieces().stream())
                .filter(part -> kinds.add(part.group() + part.kind()))
                .toList();
        Set<Makeup.GoalKind> goals =
                briefs.stream().flatMap(brief -> brief.makeup.goals().stream()).collect(Collectors.toSet());
        Brief first = briefs.get(0);
        return new Brief(first.site, Makeup.of(pieces, goals, first.makeup.symmetry()), first.aim);
    }
}
