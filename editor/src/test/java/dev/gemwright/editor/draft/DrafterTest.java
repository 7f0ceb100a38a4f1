package dev.gemwright.editor.draft;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemwright.editor.check.LevelProblems;
import dev.gemwright.editor.document.Target;
import dev.gemwright.editor.document.parts.CellContents;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.parts.Piece;
import dev.gemwright.editor.document.parts.PieceGroup;
import dev.gemwright.editor.document.parts.Plane;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.editor.document.rules.RuleSet;
import dev.gemwright.editor.document.rules.RuleSets;
import dev.gemwright.editor.players.BotMeasure;
import dev.gemwright.editor.players.Calibration;
import dev.gemwright.editor.tools.BoardPattern;
import dev.gemwright.editor.tools.Bodies;
import dev.gemwright.editor.tools.Box;
import dev.gemwright.editor.tools.Locks;
import dev.gemwright.editor.tools.Mirror;
import dev.gemwright.editor.tools.Painting;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.sim.Bot;
import dev.gemwright.engine.sim.Simulation;
import dev.gemwright.engine.sim.Trial;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class DrafterTest {
    private static final Target HALF = new Target(50);

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3})
    void draftsAreSoundSymmetricAndOnTargetOnFreshSeeds(int ruleSet) throws Exception {
        Brief brief = brief(RuleSets.BUILT_IN.get(ruleSet), "crate", "jelly", "egg", "chain");
        for (Draft draft : drafts(brief, 2, 2)) {
            Level level = draft.level();
            assertThat(LevelProblems.of(level, null)).isEmpty();
            assertThat(RuleSets.BUILT_IN.get(ruleSet).matches(level.config())).isTrue();
            assertThat(level.config().moveLimit()).isBetween(10, 25);
            assertThat(Target.of(level)).contains(HALF);
            assertThat(level.stars()).hasSize(3);
            assertThat(new Simulation(Trial.of(level, Bot.CASUAL).withHorizon(0).withSeed(777_000), 2)
                            .playTo(400)
                            .winRate()
                            .value())
                    .isBetween(0.4, 0.6);
            assertThat(draft.expert().low()).isGreaterThan(draft.random().high());
            for (XY at : Box.of(level).cells()) {
                assertThat(CellContents.of(level, at).parts())
                        .isEqualTo(CellContents.of(level, new XY(6 - at.x(), at.y()))
                                .parts());
            }
        }
    }

    @Test
    void theThreadsChangeNothing() throws Exception {
        Brief brief = brief(RuleSets.BUILT_IN.get(0), "crate", "jelly");
        assertThat(Lists.mapped(drafts(brief, 3, 1), Draft::level))
                .doesNotHaveDuplicates()
                .isEqualTo(Lists.mapped(drafts(brief, 3, 3), Draft::level));
    }

    @Test
    void aDraftIsUnlikeTheLevelsThatAreThere() throws Exception {
        Brief brief = brief(RuleSets.BUILT_IN.get(0), "jelly");
        Level first = drafts(brief, 1, 1).get(0).level();
        List<Draft> again = new ArrayList<>();
        new Drafter(Surroundings.NONE.with(List.of(first)), 1, 1).run(List.of(List.of(brief)), again::add);
        assertThat(BoardPattern.of(again.get(0).level()).likenessTo(BoardPattern.of(first)))
                .isEmpty();
    }

    @Test
    void aCalibrationDecidesTheLimit() throws Exception {
        // Players whose odds are a third of the bot's.
        Calibration weaker =
                new Calibration(-Math.log(3), Map.of(BotMeasure.CASUAL, 1.0), 0.3, 30, 0.03, 0.2, 0.9, true);
        List<Draft> found = new ArrayList<>();
        new Drafter(new Surroundings(PieceCatalogue.BUILT_IN, List.of(), Optional.of(weaker), Optional.empty()), 1, 1)
                .run(List.of(List.of(brief(RuleSets.BUILT_IN.get(0), "crate"))), found::add);
        assertThat(found.get(0).judged().value()).isBetween(0.45, 0.55);
        assertThat(found.get(0).bot().value()).isBetween(0.67, 0.83);
    }

    @Test
    void aBriefThatCannotBeMetEndsWithTheReason() {
        Brief usual = brief(RuleSets.BUILT_IN.get(0), "crate");
        assertThatThrownBy(() ->
                        drafts(new Brief(usual.site(), usual.makeup(), new Brief.Aim(new Target(90), 1, 1)), 1, 1))
                .isInstanceOf(Drafter.Unmet.class)
                .hasMessageContaining("too hard even with the most moves");
    }

    @Test
    void aFillKeepsWhatIsPaintedLockedOrOutsideTheSelection() throws Exception {
        Brief usual = brief(RuleSets.BUILT_IN.get(0), "crate", "jelly", "egg");
        Level painted = Painting.paint(usual.site().level(), List.of(new XY(3, 5), new XY(0, 0)), part("ice"));
        Set<XY> lowerHalf = Set.copyOf(new Box(0, 3, 7, 4).cells());
        Level filled = drafts(
                        new Brief(
                                Site.within(painted, lowerHalf, new Locks(Set.of(Plane.LAYERS))),
                                usual.makeup(),
                                usual.aim()),
                        1,
                        1)
                .get(0)
                .level();
        assertThat(filled.cells())
                .containsAll(painted.cells())
                .hasSizeGreaterThan(5)
                .allMatch(cell -> cell.layers().isEmpty())
                .allMatch(
                        cell -> lowerHalf.contains(cell.at()) || painted.cells().contains(cell));
        assertThat(filled.config().layout()).isEqualTo(painted.config().layout());
        assertThat(filled.config().colors()).isEqualTo(painted.config().colors());
    }

    @Test
    void anEpisodeFollowsItsCurveAndBringsInOnePieceAtATime() {
        List<Brief> briefs =
                brief(RuleSets.BUILT_IN.get(0), "crate", "jelly", "egg").episode(5, List.of(80, 40));
        assertThat(briefs).map(brief -> brief.aim().target().winPercent()).containsExactly(80, 70, 60, 50, 40);
        assertThat(briefs)
                .map(brief -> String.join(" ", Lists.mapped(brief.makeup().pieces(), Part::kind)))
                .containsExactly("crate", "crate", "jelly", "crate jelly", "egg");
    }

    @ParameterizedTest
    @EnumSource(Mirror.class)
    void everyPieceIsLaidOutWithTheSymmetry(Mirror symmetry) {
        List<Part> all = Lists.filtered(
                Lists.mapped(PieceCatalogue.BUILT_IN.pieces(), Piece::part),
                part -> Makeup.canUse(part) && part.group() != PieceGroup.INGREDIENTS);
        for (int seed = 0; seed < 60; seed++) {
            Brief brief = new Brief(
                    Site.of(RuleSets.BUILT_IN.get(0), 5 + seed % 6, 5 + seed % 7),
                    Makeup.of(all, Set.of(), symmetry),
                    new Brief.Aim(HALF, 10, 20));
            Level level = new Composer(brief, PieceCatalogue.BUILT_IN, seed * 7919L, seed % 7).compose();
            Bodies bodies = new Bodies(level);
            for (XY at : Box.of(level).cells()) {
                for (XY image : symmetry.places(level, List.of(at))) {
                    assertThat(bodies.seen(image).parts())
                            .as("seed %d at %s", seed, at)
                            .isEqualTo(bodies.seen(at).parts());
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void tweaksMoveTheWinRateTheWantedWayAndKeepTheLimit(boolean easier) throws Exception {
        Level level =
                drafts(brief(RuleSets.BUILT_IN.get(0), "crate"), 1, 1).get(0).level();
        List<Tweak.Measured> offered = new ArrayList<>();
        Tweak.offer(level, easier, Locks.NONE, Surroundings.NONE, Bot.CASUAL, 2, offered::add);
        assertThat(offered).hasSizeGreaterThan(1).allSatisfy(one -> {
            assertThat(one.change().value() > 0).isEqualTo(easier);
            assertThat(one.tweak().level().config().moveLimit())
                    .isEqualTo(level.config().moveLimit());
            assertThat(LevelProblems.of(one.tweak().level(), null)).isEmpty();
        });
        assertThat(Tweak.all(level, easier, new Locks(Set.of(Plane.BLOCKS)), PieceCatalogue.BUILT_IN))
                .isNotEmpty()
                .allMatch(tweak -> tweak.level().cells().equals(level.cells()));
    }

    private static Brief brief(RuleSet rules, String... pieces) {
        return new Brief(
                Site.of(rules, 7, 7),
                Makeup.of(
                        Stream.of(pieces).map(DrafterTest::part).toList(),
                        Set.of(Makeup.GoalKind.PIECES),
                        Mirror.LEFT_RIGHT),
                new Brief.Aim(HALF, 10, 25));
    }

    private static Part part(String id) {
        return PieceCatalogue.BUILT_IN.piece(id).part();
    }

    private static List<Draft> drafts(Brief brief, int count, int threads) throws Exception {
        List<Draft> found = new ArrayList<>();
        new Drafter(Surroundings.NONE, 1, threads).run(Collections.nCopies(count, List.of(brief)), found::add);
        return found;
    }
}
