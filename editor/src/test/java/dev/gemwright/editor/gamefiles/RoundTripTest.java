package dev.gemwright.editor.gamefiles;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.document.LimitUnit;
import dev.gemwright.editor.document.parts.CellContents;
import dev.gemwright.editor.tools.Box;
import dev.gemwright.editor.tools.Painting;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.check.Fix;
import dev.gemwright.engine.check.LevelChecks;
import dev.gemwright.engine.check.Problem;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.XY;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What holds for every format, on every example. */
class RoundTripTest {
    private static List<Json> examples(Adapter adapter) throws IOException {
        List<Json> levels = new ArrayList<>();
        for (GameFiles.Source file : GameFiles.in(List.of(Examples.FOLDER.resolve(adapter.name())), any -> true)) {
            assertThat(adapter.recognises(file)).as(file.name()).isTrue();
            levels.addAll(adapter.levelsIn(adapter.syntax().parse(file.bytes())));
        }
        assertThat(levels).isNotEmpty();
        return levels;
    }

    @ParameterizedTest
    @ValueSource(strings = {"candy-kit", "puzzle-kit", "jelly-garden", "saga", "juicy-match"})
    void anExampleIsPlayedWholeAndWrittenAsItWas(String format) throws IOException {
        Adapter adapter = Examples.adapter(format);
        for (Json data : examples(adapter)) {
            Adapter.Read read = adapter.read(data);
            assertThat(read.unsupported()).isEmpty();
            assertThat(LevelChecks.run(read.level()))
                    .filteredOn(Problem::isError)
                    .isEmpty();
            WriteBack back = Examples.writeBack(adapter, data, level -> level);
            assertThat(back.data()).isEqualTo(data);
            assertThat(back.problems()).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"candy-kit", "puzzle-kit", "jelly-garden", "saga", "juicy-match"})
    void aLevelWithNoOriginalIsWrittenWholeToo(String format) throws IOException {
        Adapter adapter = Examples.adapter(format);
        for (Json data : examples(adapter)) {
            Level level = adapter.read(data).level();
            WriteBack back = WriteBack.of(adapter, level, "7", 7, null);
            assertThat(back.problems()).isEmpty();
            Json printed = adapter.syntax().parse(adapter.syntax().print(back.data(), null));
            assertThat(LevelFacts.of(adapter.read(printed).level())).isEqualTo(LevelFacts.of(level));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"candy-kit", "puzzle-kit", "jelly-garden", "saga"})
    void noOtherFormatTakesItsFiles(String format) throws IOException {
        List<GameFiles.Source> others =
                GameFiles.in(List.of(Examples.FOLDER), file -> !file.name().startsWith(format));
        assertThat(others).isNotEmpty().noneMatch(Examples.adapter(format)::recognises);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            candy-kit    | Hole Crate Mould Pillar Rainbow Red Honey Ice Dealt
            puzzle-kit   | Hole Crate Barrel Row Bomb Green Frost Dealt
            jelly-garden | Hole Jelly Floor
            saga         | Hole Crate Coil Jelly Ice Cage Chest Seeker Key Empty Blue Dealt Exit Frog
            juicy-match  | Hole Egg Vase Crate Red Lock Bomb Empty Dealt
            """)
    void onePaintedCellChangesOnlyThatCell(String format, String pieces) throws IOException {
        Adapter adapter = Examples.adapter(format);
        Random random = new Random(1);
        int changed = 0;
        for (Json data : examples(adapter)) {
            Level level = adapter.read(data).level();
            // A belt, a portal or a large piece is more than one cell, and a hole takes a spawner or an exit along.
            List<XY> plain = Lists.filtered(
                    Box.of(level).cells(),
                    at -> GridLevels.cellOf(CellContents.of(level, at))
                                    .members()
                                    .isEmpty()
                            && !GridLevels.spawnersOf(level).contains(at)
                            && level.cells().stream().noneMatch(cell -> at.equals(cell.portal()) || isUnder(at, cell)));
            for (String piece : pieces.split(" ", -1)) {
                XY at = plain.get(random.nextInt(plain.size()));
                Json written = Examples.edited(
                        adapter, data, old -> Painting.paint(old, List.of(at), Examples.part(adapter, piece)));
                List<LevelFacts.Subject> facts =
                        LevelFacts.of(adapter.read(written).level()).differencesFrom(LevelFacts.of(level));
                assertThat(facts)
                        .as(piece)
                        .allMatch(fact -> at.equals(fact.at()) || fact.what().contains("jelly"));
                assertThat(Examples.differences(data, written))
                        .as(piece)
                        .allMatch(path -> path.matches(
                                switch (format) {
                                    case "saga" -> "/tileMap/" + at.y() + "/" + at.x();
                                    case "jelly-garden" -> "/" + (at.y() + 7);
                                    case "juicy-match" -> "/children(/\\d+/text)?";
                                    default ->
                                        "/tiles/"
                                                + (at.x()
                                                        + at.y()
                                                                * level.config().cols()) + "/.*";
                                }));
                changed += facts.isEmpty() ? 0 : 1;
            }
        }
        assertThat(changed).isGreaterThan(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"candy-kit", "puzzle-kit", "jelly-garden", "saga", "juicy-match"})
    void aNewLimitChangesOneValue(String format) throws IOException {
        Adapter adapter = Examples.adapter(format);
        for (Json data : examples(adapter)) {
            boolean timed = adapter.read(data).level().config().timeLimit() != null;
            Json written = Examples.edited(
                    adapter, data, Examples.configure(config -> timed ? config.timeLimit(77) : config.moveLimit(77)));
            assertThat(Examples.differences(data, written)).hasSize(1);
            assertThat(LimitUnit.limitOf(adapter.read(written).level())).isEqualTo(77);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"candy-kit", "puzzle-kit", "jelly-garden", "saga", "juicy-match"})
    void whatAFormatCannotHoldIsAnErrorAtItsCellWithAFix(String format) throws IOException {
        Adapter adapter = Examples.adapter(format);
        Json data = examples(adapter).get(0);
        XY at = new XY(1, 1);
        UnaryOperator<Level> edit = level -> Painting.paint(
                Examples.configure(config -> config.swapAnywhere(true)).apply(level),
                List.of(at),
                Examples.part(adapter, "Mailbox"));
        List<Problem> problems = Examples.writeBack(adapter, data, edit).problems();
        assertThat(problems)
                .hasSize(2)
                .allMatch(problem -> problem.isError() && problem.code().equals(WriteBack.CANNOT_HOLD));
        assertThat(problems.get(0).message()).containsIgnoringCase("swap");
        assertThat(problems.get(1).cells()).containsExactly(at);
        Fix fix = problems.get(1).fixes().get(0);
        assertThat(Examples.writeBack(adapter, data, level -> fix.apply(edit.apply(level)))
                        .problems())
                .isEmpty();
    }

    private static boolean isUnder(XY at, PlacedCell cell) {
        BlockInit block = cell.block();
        return block != null
                && new Box(cell.at().x(), cell.at().y(), block.width(), block.height())
                        .cells()
                        .contains(at);
    }
}
