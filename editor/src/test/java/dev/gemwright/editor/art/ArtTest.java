package dev.gemwright.editor.art;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.art.vector.Mark;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.GoalType;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.SpecialFamily;
import dev.gemwright.engine.model.SpecialKind;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArtTest {
    private final Art art = new Art();

    @Test
    void everyKnownBlockerHasItsOwnUnlabelledPicture() {
        assertOwnPictures(Stream.of("crate", "stone", "barrel", "cake", "cookie", "candy")
                .map(tag -> art.block(blocker(1, tag))));
    }

    @Test
    void everyKnownOverlayAndLayerHasItsOwnUnlabelledPicture() {
        assertOwnPictures(Stream.concat(
                Stream.of("chain", "ice", "cage", "vine", "lock")
                        .map(kind -> art.overlay(OverlayEntry.builder(kind).build())),
                Stream.of("jelly", "grass", "ice").map(kind -> art.layer(CellLayer.of(kind, 1)))));
    }

    @Test
    void aBlockerTakesItsFirstKnownTagInAnyLetterCase() {
        assertThat(art.block(blocker(1, "bonus", "Crate", "stone"))).isEqualTo(art.block(blocker(1, "crate")));
    }

    @Test
    void anUnknownKindIsLabelledWithItsName() {
        assertThat(labels(art.block(blocker(1, "safe")))).containsExactly("safe");
        assertThat(labels(art.overlay(OverlayEntry.builder("web").build()))).containsExactly("web");
        assertThat(labels(art.layer(CellLayer.of("moss", 1)))).containsExactly("moss");
        assertThat(labels(art.goal(GoalDef.clearLayer("moss", 3)))).containsExactly("moss");
    }

    @Test
    void aKindIsKnownOnlyInItsOwnCategory() {
        assertThat(labels(art.layer(CellLayer.of("chain", 1)))).containsExactly("chain");
    }

    @Test
    void aLongNameIsShortenedBetweenLettersAndABlankOneStillShows() {
        assertThat(labels(art.block(blocker(1, "🍫".repeat(12))))).containsExactly("🍫".repeat(8) + "…");
        assertThat(labels(art.block(blocker(1, " ")))).containsExactly("?");
    }

    @Test
    void everySpecialDiffersOnEveryColourAndWhileItsColourIsUndealt() {
        List<Drawing> drawings = new ArrayList<>();
        for (SpecialKind kind : SpecialKind.values()) {
            BlockInit.Builder special = BlockInit.builder().special(SpecialDef.of(kind));
            drawings.add(art.block(special.build()));
            for (int color = 0; color < Limits.MAX_COLORS; color++) {
                drawings.add(art.block(special.color(color).build()));
            }
        }
        assertOwnPictures(drawings.stream());
    }

    @Test
    void hpShowsAsABadgeFromTwo() {
        assertThat(art.block(blocker(1, "crate")).badges().isEmpty()).isTrue();
        assertOwnPictures(IntStream.rangeClosed(2, Limits.MAX_HP)
                .mapToObj(hp -> art.block(blocker(hp, "crate")).badges()));
    }

    @Test
    void aStackOfLayersCountsAllItsHits() {
        Drawing stack = art.layers(List.of(CellLayer.of("grass", 2), CellLayer.of("jelly", 1)));
        assertThat(stack.badges()).isEqualTo(art.layer(CellLayer.of("jelly", 3)).badges());
    }

    @Test
    void everyGoalTypeHasItsOwnPicture() {
        List<GoalDef> goals = List.of(
                GoalDef.score(1),
                GoalDef.clearColor(0, 1),
                GoalDef.clearTagged("crate", 1),
                GoalDef.clearLayer("ice", 1),
                GoalDef.clearOverlay("ice", 1),
                GoalDef.ingredients(1),
                GoalDef.fireSpecials(1),
                GoalDef.fireSpecial(SpecialFamily.LINE, 1),
                GoalDef.fireCombo(SpecialFamily.LINE, SpecialFamily.BLAST, 1),
                GoalDef.exitTagged("cherry", 1),
                GoalDef.clearAll("crate"),
                GoalDef.collect("letter", 1),
                GoalDef.coverCells("ice", 1),
                GoalDef.uncoverItems("shell", 1));
        assertThat(goals).extracting(GoalDef::type).containsExactlyInAnyOrder(GoalType.values());
        assertOwnPictures(goals.stream().map(art::goal));
    }

    @Test
    void everyActionHasItsOwnPicture() {
        assertOwnPictures(Stream.<Action>of(
                        new Action.ClearRow(null),
                        new Action.ClearColumn(null),
                        new Action.Blast(null, 1),
                        new Action.ClearColor(null),
                        new Action.Paint(null, null),
                        new Action.Hammer(null),
                        new Action.Splat(null, 1, 2),
                        new Action.RandomClear(2),
                        new Action.Shuffle(),
                        new Action.FreeSwap(null, null),
                        new Action.ConvertAndFire(null, SpecialDef.blast(1)),
                        new Action.Custom(null, List.of()))
                .map(art::action));
    }

    private static void assertOwnPictures(Stream<Drawing> drawings) {
        assertThat(drawings.toList())
                .doesNotHaveDuplicates()
                .noneMatch(Drawing::isEmpty)
                .allMatch(drawing -> labels(drawing).isEmpty());
    }

    private static BlockInit blocker(int hp, String... tags) {
        return BlockInit.builder()
                .kind(BlockKind.BLOCKER)
                .hp(hp)
                .tags(List.of(tags))
                .build();
    }

    private static List<String> labels(Drawing drawing) {
        List<String> labels = new ArrayList<>();
        for (Mark mark : drawing.marks()) {
            if (mark instanceof Mark.Label label) {
                labels.add(label.text());
            } else if (mark instanceof Mark.Placed placed) {
                labels.addAll(labels(placed.drawing()));
            } else if (mark instanceof Mark.Badge badge) {
                labels.addAll(labels(badge.drawing()));
            }
        }
        return labels;
    }
}
