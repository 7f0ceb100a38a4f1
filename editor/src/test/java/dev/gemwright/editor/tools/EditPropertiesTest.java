package dev.gemwright.editor.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.parts.Piece;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Booster;
import dev.gemwright.engine.model.MatchShape;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.SpawnEntry;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.XY;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class EditPropertiesTest {
    @Property(tries = 60, seed = "1")
    void whateverIsPaintedErasedAndResizedCanBeSavedAndOpenedAgain(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        List<Piece> pieces = PieceCatalogue.BUILT_IN.pieces();
        Level level = aimedAtTheFarCorner();
        for (int edit = 0; edit < 25; edit++) {
            Part part = pieces.get(random.nextInt(pieces.size())).part().withHp(1 + random.nextInt(3));
            List<XY> line = Regions.line(place(random), place(random));
            level = switch (random.nextInt(8)) {
                case 0 -> Painting.erase(level, line, part);
                case 1 -> new BrushSettings(Mirror.OFF, Locks.NONE).peel(level, line);
                case 2 -> LevelSettings.resize(level, 3 + random.nextInt(7), 3 + random.nextInt(7));
                case 3 -> LevelSettings.toggleColor(level, random.nextInt(10));
                default -> Painting.paint(level, line, part);
            };
            byte[] file = LevelFormat.write(level).getBytes(StandardCharsets.UTF_8);
            assertThat(LevelFormat.parse(file, "edited").value()).isEqualTo(level);
        }
    }

    @Property(tries = 200, seed = "1")
    void aLineHasNoGaps(@ForAll @IntRange(min = -70, max = 70) int x, @ForAll @IntRange(min = -70, max = 70) int y) {
        List<XY> line = Regions.line(new XY(2, 3), new XY(x, y));

        assertThat(line).startsWith(new XY(2, 3)).endsWith(new XY(x, y));
        for (int i = 1; i < line.size(); i++) {
            XY a = line.get(i - 1);
            XY b = line.get(i);
            assertThat(Math.max(Math.abs(a.x() - b.x()), Math.abs(a.y() - b.y())))
                    .isOne();
        }
    }

    @Test
    void aResizeKeepsTheAimsThatAreStillOnTheBoard() {
        Level level = aimedAtTheFarCorner();

        assertThat(LevelSettings.resize(level, 9, 9).boosters()).isEqualTo(level.boosters());
        assertThat(LevelSettings.resize(level, 8, 7).boosters())
                .extracting(Booster::action)
                .contains(new Action.ClearRow(null), new Action.ClearColumn(7), new Action.Hammer(null));
    }

    private static XY place(Random random) {
        return new XY(random.nextInt(10) - 1, random.nextInt(10) - 1);
    }

    static Level aimedAtTheFarCorner() {
        XY far = new XY(7, 7);
        SpecialDef special = SpecialDef.custom(new Action.Blast(far, 1));
        BlockInit block = BlockInit.builder().special(special).build();
        List<Action> actions = List.of(
                new Action.ClearRow(7),
                new Action.ClearColumn(7),
                new Action.Hammer(far),
                new Action.Paint(far, 1),
                new Action.Splat(far, 1, 2),
                new Action.FreeSwap(far.plus(-1, 0), far),
                new Action.Custom(far, List.of(new XY(0, 1))),
                new Action.ConvertAndFire(null, special));
        BoardConfig config = BoardConfig.builder(8, 8)
                .colors(4)
                .spawnWeights(List.of(0.0, 0.0, 0.0, 1.0))
                .spawnTable(List.of(SpawnEntry.of(1, block)))
                .specialSpawns(Map.of(MatchShape.FIVE, Optional.of(special)))
                .collapseSpecials(Map.of(5, special))
                .combos(Map.of("blast+blast", actions))
                .build();
        return Level.builder(config)
                .cells(List.of(PlacedCell.builder(new XY(0, 0))
                        .block(block)
                        .portal(far)
                        .build()))
                .boosters(actions.stream().map(action -> Booster.of(action, 1)).toList())
                .build();
    }
}
