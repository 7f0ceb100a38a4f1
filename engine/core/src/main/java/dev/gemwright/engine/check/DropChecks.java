package dev.gemwright.engine.check;

import dev.gemwright.engine.check.analysis.DropSource;
import dev.gemwright.engine.check.analysis.GoalPieces;
import dev.gemwright.engine.check.analysis.LevelAnalysis;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.DropRule;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.Refill;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;

/** Drop rules that never drop, and those whose total is less than a goal needs. */
final class DropChecks {
    private DropChecks() {}

    static void check(LevelAnalysis analysis, Problems problems) {
        for (DropRule rule : analysis.config.drops()) {
            DropSource source = analysis.possiblePieces.drops.stream()
                    .filter(used -> rule.equals(used.rule()))
                    .findFirst()
                    .orElse(null);
            if (source == null || source.most() == 0) {
                problems.add(idle(analysis, rule, source != null));
            }
        }
        analysis.config.goals().forEach(goal -> checkTotal(analysis, goal, problems));
    }

    private static Problem idle(LevelAnalysis analysis, DropRule rule, boolean used) {
        String why = analysis.config.refill() == Refill.NONE
                ? "refill is off"
                : used ? "its pace brings no drop within the level" : "no cannon uses it";
        Fix everywhere = new Fix("Drop from every spawner", level -> change(level, rule, old -> old.anySpawner(true)));
        List<Fix> fixes = used || analysis.config.refill() == Refill.NONE || !analysis.possiblePieces.refills
                ? List.of()
                : List.of(everywhere);
        String message = "The drop rule \"" + rule.name() + "\" never drops: " + why + ".";
        return new Problem("idle-drop", Severity.WARNING, message, List.of(), fixes);
    }

    private static void checkTotal(LevelAnalysis analysis, GoalDef goal, Problems problems) {
        GoalPieces pieces = GoalPieces.of(analysis, goal);
        long planned = pieces.placed().size();
        DropRule last = null;
        for (DropSource source : GoalPieces.dropsFor(analysis, goal)) {
            DropRule rule = source.rule();
            Integer total = rule == null ? null : rule.total();
            planned += total == null ? source.most() : total;
            last = total == null ? last : rule;
            if (planned >= goal.count()) {
                return;
            }
        }
        if (last == null || pieces.drawn() || goal.count() > Limits.MAX_MOVES) {
            return;
        }
        DropRule rule = last;
        int enough = (int) (Objects.requireNonNull(rule.total()) + goal.count() - planned);
        problems.warn(
                "drop-total",
                "A goal asks for " + GoalPieces.asked(goal) + ", but the board and the drops' totals come to " + planned
                        + ". The rule \"" + rule.name() + "\" will go on past its total.",
                new Fix("Drop " + enough + " in all", level -> change(level, rule, old -> old.total(enough))));
    }

    private static Level change(Level level, DropRule rule, UnaryOperator<DropRule.Builder> change) {
        List<DropRule> drops = level.config().drops().stream()
                .map(other ->
                        other.equals(rule) ? change.apply(rule.toBuilder()).build() : other)
                .toList();
        return Repairs.config(level, config -> config.drops(drops));
    }
}
