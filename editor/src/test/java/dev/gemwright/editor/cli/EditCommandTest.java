package dev.gemwright.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.document.Target;
import dev.gemwright.editor.document.project.EditJournal;
import dev.gemwright.editor.document.rules.RuleSet;
import dev.gemwright.editor.document.rules.RuleSets;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.XY;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EditCommandTest {
    @TempDir
    Path folder;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    private Path level(int number, String config, String rest) throws IOException {
        String json = "{'format': 'gemwright-level', 'version': 2, 'config': {'cols': 6, 'rows': 6, 'colors': 4, "
                + config + "}" + rest + "}";
        return Files.writeString(file(number), json.replace('\'', '"'));
    }

    private void levels(int count) throws IOException {
        for (int number = 1; number <= count; number++) {
            level(number, "'moveLimit': 20, 'goals': [{'type': 'clearColor', 'color': 0, 'count': 30}]", "");
        }
    }

    private Path file(int number) {
        return folder.resolve("l" + number + ".level.json");
    }

    private Level read(int number) throws IOException {
        return LevelFormat.read(file(number));
    }

    private <T> List<T> each(Function<Level, T> value) throws IOException {
        List<T> values = new ArrayList<>();
        for (int number = 1; Files.exists(file(number)); number++) {
            values.add(value.apply(read(number)));
        }
        return values;
    }

    private List<Integer> moves() throws IOException {
        return each(level -> level.config().moveLimit());
    }

    private int edit(String options) {
        String[] call = Stream.concat(Stream.of("edit", folder.toString()), Stream.of(options.split(" ")))
                .toArray(String[]::new);
        return Gemwright.execute(call, new PrintWriter(out), new PrintWriter(err), unused -> {});
    }

    @Test
    void showsTheChangesAndWritesNothingWithoutWrite() throws IOException {
        levels(1);
        String stored = Files.readString(file(1));

        assertThat(edit("--add-moves -2")).isZero();

        assertThat(out.toString().lines())
                .containsExactly(
                        "l1: changed", "  Move limit: 20 → 18", "1 level would change. Pass --write to do it.");
        assertThat(file(1)).hasContent(stored);
    }

    @Test
    void changesARangeOfLevelsInTheirOrder() throws IOException {
        levels(11);

        assertThat(edit("--levels 9-10 --add-moves -2 --write")).isZero();
        assertThat(edit("--levels 1 --moves 5 --write")).isZero();

        assertThat(moves()).containsExactly(5, 20, 20, 20, 20, 20, 20, 20, 18, 18, 20);
    }

    @Test
    void skipsAndNamesTheLevelsThatCannotTakeTheChange() throws IOException {
        levels(1);
        level(2, "'timeLimit': 60", "");
        level(3, "'moveLimit': 2", "");

        assertThat(edit("--add-moves -2 --write")).isZero();

        assertThat(moves()).containsExactly(18, null, 2);
        assertThat(err.toString())
                .contains(
                        "l2.level.json: skipped, as it has no move limit",
                        "l3.level.json: skipped, as it would have 0 moves");
    }

    @ParameterizedTest
    @ValueSource(strings = {", <<<", " /* keep */"})
    void oneLevelThatIsDamagedOrHasACommentStopsThemAll(String rest) throws IOException {
        levels(1);
        level(2, "'moveLimit': 20", rest);

        assertThat(edit("--add-moves 1 --write")).isEqualTo(1);

        assertThat(read(1).config().moveLimit()).isEqualTo(20);
        assertThat(err.toString()).contains("l2.level.json", "nothing was written");
    }

    @Test
    void setsTargetsAlongACurveAndKeepsEachTolerance() throws IOException {
        levels(5);
        level(2, "'moveLimit': 20", ", 'design': {'target': {'winPercent': 10, 'tolerance': 3}}");

        assertThat(edit("--targets 80,40,60 --write")).isZero();

        assertThat(each(level -> Target.of(level).orElseThrow()))
                .containsExactly(new Target(80), new Target(60, 3), new Target(40), new Target(50), new Target(60));
    }

    @Test
    void tunesToTheNewTargetsAndThenSetsStars() throws IOException {
        levels(2);

        assertThat(edit("--targets 90,40 --tune --stars --games 200 --write")).isZero();

        assertThat(moves().get(0)).isGreaterThan(moves().get(1));
        assertThat(each(Level::stars))
                .allSatisfy(stars -> assertThat(stars).hasSize(3).isSorted());
    }

    @Test
    void changesTheRuleSet() throws IOException {
        levels(1);

        assertThat(edit("--rule-set blast --write")).isZero();

        assertThat(new RuleSets(null).matching(read(1).config()))
                .map(RuleSet::name)
                .hasValue("Blast");
    }

    @Test
    void replacesAPieceWithItsGoalAndKeepsItsPaintedHp() throws IOException {
        level(
                1,
                "'goals': [{'type': 'clearTagged', 'tag': 'crate', 'count': 1}]",
                ", 'cells': [{'x': 1, 'y': 1, 'block': {'kind': 'blocker', 'hp': 3, 'tags': ['crate']}}]");

        assertThat(edit("--replace crate=stone --write")).isZero();

        BlockInit block = read(1).cell(new XY(1, 1)).block();
        assertThat(block.tags()).containsExactly("stone");
        assertThat(block.hp()).isEqualTo(3);
        assertThat(read(1).config().goals()).containsExactly(GoalDef.clearTagged("stone", 1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --write                     | expected a change
            --moves 3 --undo            | expected a change
            --moves 3 --tune            | pass only one
            --moves 0                   | --moves: expected 1 to
            --moves 3 --levels 2-5      | --levels: expected 2 to 2, found 5
            --moves 3 --levels ten      | such as 10-20
            --targets 50,0              | --targets: expected 1 to 100
            --rule-set clasic           | the nearest name is "Classic"
            --replace crate             | expected OLD=NEW
            --replace crate=jelly       | Jelly is a layer
            """)
    void aWrongCallNamesItsCause(String options, String cause) throws IOException {
        levels(2);

        assertThat(edit(options)).isEqualTo(2);
        assertThat(err.toString()).contains(cause);
    }

    @Test
    void anEditThatWasCutOffMustBeSettledFirst() throws IOException {
        levels(1);
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve(EditJournal.FILE_NAME)))) {
            zip.putNextEntry(new ZipEntry("before/l1.level.json"));
            zip.write(Files.readAllBytes(file(1)));
            zip.putNextEntry(new ZipEntry("after/l1.level.json"));
            zip.write(Files.readString(file(1)).replace("20", "7").getBytes(StandardCharsets.UTF_8));
        }

        assertThat(edit("--add-moves 1 --write")).isEqualTo(1);
        assertThat(err.toString()).contains("--finish or --undo");

        assertThat(edit("--finish")).isZero();
        assertThat(moves()).containsExactly(7);
        assertThat(edit("--undo")).isEqualTo(1);
    }
}
