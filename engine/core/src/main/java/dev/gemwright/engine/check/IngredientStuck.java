package dev.gemwright.engine.check;

import dev.gemwright.engine.check.analysis.ExitRoutes;
import dev.gemwright.engine.check.analysis.LevelAnalysis;
import dev.gemwright.engine.check.analysis.Places;
import dev.gemwright.engine.check.analysis.PossibleReactions;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.ReactionEffect;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.rules.eval.FlowGraph;
import dev.gemwright.engine.rules.grid.Geometry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Ingredients with no way to an exit. */
final class IngredientStuck {
    private static final String CODE = "ingredient-stuck";

    private IngredientStuck() {}

    static void check(LevelAnalysis analysis, Problems problems) {
        List<XY> placed = Places.where(analysis.pieces, cell -> isIngredient(cell.block()));
        List<XY> sources = sources(analysis);
        if (placed.isEmpty() && sources.isEmpty()) {
            return;
        }
        ExitRoutes byBelt = ExitRoutes.byBelt(analysis);
        ExitRoutes likely = ExitRoutes.likely(analysis);
        ExitRoutes possible = ExitRoutes.possible(analysis);
        List<XY> stuck = new ArrayList<>();
        List<XY> doubtful = new ArrayList<>();
        for (XY at : placed) {
            boolean fixed = isStatic(analysis.level.cell(at).block());
            if (!(fixed ? byBelt : possible).leadOut(at)) {
                stuck.add(at);
            } else if (!fixed && !likely.leadOut(at)) {
                doubtful.add(at);
            }
        }
        boolean drawnLeave = sources.stream().anyMatch(possible::leadOut);
        int free = placed.size() - stuck.size();
        PossibleReactions reactions = analysis.possiblePieces.reactions;
        boolean made = reactions.anyDoes(ReactionEffect.PLACE_WANTED)
                || reactions.placed(BlockInit.class).anyMatch(IngredientStuck::isIngredient);
        boolean fails = !drawnLeave
                && !made
                && analysis.config.goals().stream().anyMatch(goal -> goal.type().countsExits() && goal.count() > free);
        Severity severity = fails ? Severity.ERROR : Severity.WARNING;
        String cause = analysis.pieces.stream().anyMatch(PlacedCell::exit) ? "." : ": the level has none.";
        if (!stuck.isEmpty()) {
            String message = Places.count(stuck.size(), "ingredient has", "ingredients have") + " no way to an exit";
            problems.add(new Problem(CODE, severity, message + cause, stuck, addExits(analysis, stuck)));
        }
        if (!sources.isEmpty() && !drawnLeave) {
            String message = "The ingredients that come in have no way to an exit";
            problems.add(new Problem(CODE, severity, message + cause, List.of(), addExits(analysis, sources)));
        }
        if (!doubtful.isEmpty()) {
            String message = Places.count(doubtful.size(), "ingredient", "ingredients")
                    + " can get to an exit only by a move against the flow or a lucky slide.";
            problems.add(new Problem(CODE, Severity.WARNING, message, doubtful, addExits(analysis, doubtful)));
        }
    }

    /** Where ingredients that are not placed can appear. */
    private static List<XY> sources(LevelAnalysis analysis) {
        List<XY> sources = new ArrayList<>();
        if (analysis.possiblePieces.drawn.stream().anyMatch(IngredientStuck::isIngredient)) {
            sources.addAll(analysis.possiblePieces.dealt);
            if (analysis.possiblePieces.refills) {
                Arrays.stream(analysis.flowGraph.spawnerLandings())
                        .mapToObj(analysis.geometry::place)
                        .filter(at -> !analysis.possibleHits.isWall(at))
                        .forEach(sources::add);
            }
        }
        analysis.possiblePieces.drops.stream()
                .filter(source -> source.blocks().stream().anyMatch(IngredientStuck::isIngredient))
                .flatMap(source -> source.cells().stream())
                .filter(at -> !analysis.possibleHits.isWall(at))
                .forEach(sources::add);
        return sources;
    }

    private static List<Fix> addExits(LevelAnalysis analysis, List<XY> starts) {
        if (starts.stream().map(at -> analysis.level.cell(at).block()).anyMatch(b -> isIngredient(b) && isStatic(b))) {
            return List.of();
        }
        Set<XY> ends = new TreeSet<>();
        BitSet passed = new BitSet();
        starts.forEach(
                at -> endOfFall(analysis, analysis.geometry.cell(at), passed).ifPresent(ends::add));
        return List.of(Fix.ofCells("Add exits", ends, cell -> cell.exit(true)));
    }

    /** Where a fall ends or starts to repeat; empty if it joins an earlier one. */
    private static Optional<XY> endOfFall(LevelAnalysis analysis, int start, BitSet passed) {
        BitSet own = new BitSet();
        int cell = start;
        while (!passed.get(cell)) {
            passed.set(cell);
            own.set(cell);
            int next = Arrays.stream(analysis.flowGraph.landings(cell))
                    .filter(to -> !own.get(to) && !analysis.possibleHits.isWall(analysis.geometry.place(to)))
                    .findFirst()
                    .orElse(Geometry.NOWHERE);
            if (next == Geometry.NOWHERE || analysis.flowGraph.lock(cell) == FlowGraph.Hold.LASTING) {
                return Optional.of(analysis.geometry.place(cell));
            }
            cell = next;
        }
        return Optional.empty();
    }

    private static boolean isIngredient(@Nullable BlockInit block) {
        return block != null && block.kind() == BlockKind.INGREDIENT;
    }

    private static boolean isStatic(@Nullable BlockInit block) {
        return block != null && block.isStatic();
    }
}
