package dev.gemwright.editor.draft;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.document.Target;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.editor.document.rules.RuleSet;
import dev.gemwright.editor.document.rules.RuleSets;
import dev.gemwright.editor.tools.Mirror;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.sim.Bot;
import dev.gemwright.engine.sim.Rate;
import dev.gemwright.engine.sim.Simulation;
import dev.gemwright.engine.sim.Trial;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Times 20 drafts of the usual brief for each rule set, and plays them on fresh seeds. Only the first rule set starts cold. */
class DraftBenchmark {
    @Test
    void twentyDraftsOfEachRuleSet() throws Exception {
        List<Part> pieces = Lists.mapped(
                Makeup.USUAL_PIECES, id -> PieceCatalogue.BUILT_IN.piece(id).part());
        int threads = Runtime.getRuntime().availableProcessors();
        for (RuleSet rules : RuleSets.BUILT_IN) {
            List<List<Brief>> orders = IntStream.range(0, 20)
                    .mapToObj(i -> List.of(new Brief(
                            Site.of(rules, 9, 9),
                            Makeup.of(pieces, Set.of(Makeup.GoalKind.PIECES), Mirror.LEFT_RIGHT),
                            new Brief.Aim(
                                    new Target(List.of(60, 80, 40, 20).get(i % 4)),
                                    Brief.Aim.USUAL_FEWEST,
                                    Brief.Aim.USUAL_MOST))))
                    .toList();
            List<Draft> drafts = new ArrayList<>();
            List<Double> seconds = new ArrayList<>();
            long start = System.nanoTime();
            new Drafter(Surroundings.NONE, 1, threads).run(orders, draft -> {
                drafts.add(draft);
                seconds.add((System.nanoTime() - start) / 1e9);
            });
            DoubleSummaryStatistics misses = new DoubleSummaryStatistics();
            int near = 0;
            for (Draft draft : drafts) {
                Rate fresh = new Simulation(
                                Trial.of(draft.level(), Bot.CASUAL)
                                        .withHorizon(0)
                                        .withSeed(5_000_000),
                                threads)
                        .playTo(1_000)
                        .winRate();
                double miss = 100
                        * Math.abs(fresh.value() - draft.brief().aim().target().winRate());
                misses.accept(miss);
                near += miss <= 10 ? 1 : 0;
            }
            System.out.printf(
                    Locale.ROOT,
                    "%s: first %.1f s, ten %.1f s; %d of 20 within 10 points, %.1f off on average, %.1f at most%n",
                    rules.name(),
                    seconds.get(0),
                    seconds.get(9),
                    near,
                    misses.getAverage(),
                    misses.getMax());
            assertThat(near).isGreaterThanOrEqualTo(18);
        }
    }
}
