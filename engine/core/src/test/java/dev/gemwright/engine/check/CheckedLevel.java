package dev.gemwright.engine.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Booster;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.HitType;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.SpawnEntry;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A level under test, drawn as text. */
record CheckedLevel(Level level) {
    static final BlockInit INGREDIENT =
            BlockInit.builder().kind(BlockKind.INGREDIENT).build();
    static final BlockInit PLAIN = BlockInit.builder().build();

    /** A layout with a score goal, in which a digit is a colour, I an ingredient, J jelly, C a crate and W a wall. */
    static CheckedLevel of(String... rows) {
        List<PlacedCell> cells = new ArrayList<>();
        for (int y = 0; y < rows.length; y++) {
            for (int x = 0; x < rows[y].length(); x++) {
                char symbol = rows[y].charAt(x);
                cells.add(PlacedCell.builder(new XY(x, y))
                        .block(block(symbol))
                        .layers(symbol == 'J' ? List.of(CellLayer.of("jelly", 1)) : List.of())
                        .build());
            }
        }
        return new CheckedLevel(Level.builder(BoardConfig.builder(rows[0].length(), rows.length)
                        .colors(4)
                        .layout(Stream.of(rows)
                                .map(row -> row.replaceAll("[0-9IJCW]", "."))
                                .toList())
                        .goals(List.of(GoalDef.score(100)))
                        .build())
                .cells(cells)
                .build());
    }

    static CheckedLevel plain() {
        return of(".....", ".....", ".....", ".....");
    }

    static BlockInit crate(HitType... filter) {
        return BlockInit.builder()
                .kind(BlockKind.BLOCKER)
                .isStatic(true)
                .hitFilter(Set.of(filter))
                .tags(List.of("crate"))
                .build();
    }

    CheckedLevel with(UnaryOperator<BoardConfig.Builder> change) {
        return new CheckedLevel(Repairs.config(level, change));
    }

    CheckedLevel goal(GoalDef goal) {
        return with(config -> config.goals(List.of(goal)));
    }

    CheckedLevel spawning(BlockInit block, double weight) {
        return with(config -> config.spawnTable(List.of(SpawnEntry.of(20, PLAIN), SpawnEntry.of(weight, block))));
    }

    CheckedLevel at(int x, int y, UnaryOperator<PlacedCell.Builder> change) {
        return new CheckedLevel(Repairs.cells(level, List.of(new XY(x, y)), cell -> change.apply(cell.toBuilder())));
    }

    CheckedLevel booster(Action action, int count) {
        return new CheckedLevel(
                level.toBuilder().boosters(List.of(Booster.of(action, count))).build());
    }

    CheckedLevel stars(Long... stars) {
        return new CheckedLevel(level.toBuilder().stars(List.of(stars)).build());
    }

    void isClean() {
        assertThat(LevelChecks.run(level)).isEmpty();
    }

    void lacks(String code) {
        assertThat(found(level, code)).isEmpty();
    }

    Problem hasError(String code, String cells) {
        return has(Severity.ERROR, code, cells);
    }

    Problem hasWarning(String code, String cells) {
        return has(Severity.WARNING, code, cells);
    }

    /** The one problem with this code, each of whose fixes must remove it. */
    private Problem has(Severity severity, String code, String cells) {
        assertThat(found(level, code)).hasSize(1);
        Problem problem = found(level, code).get(0);
        assertThat(problem.severity()).isEqualTo(severity);
        assertThat(problem.cells().stream().map(XY::toString).collect(Collectors.joining(" ")))
                .isEqualTo(cells);
        problem.fixes()
                .forEach(fix ->
                        assertThat(found(fix.apply(level), code)).as(fix.name()).isEmpty());
        return problem;
    }

    /** The level after the first fix of its first problem with this code. */
    CheckedLevel fixed(String code) {
        return new CheckedLevel(found(level, code).get(0).fixes().get(0).apply(level));
    }

    private static List<Problem> found(Level level, String code) {
        return LevelChecks.run(level).stream()
                .filter(problem -> problem.code().equals(code))
                .toList();
    }

    private static @Nullable BlockInit block(char symbol) {
        return switch (symbol) {
            case 'I' -> INGREDIENT;
            case 'C' -> crate(HitType.ADJACENT, HitType.BLAST);
            case 'W' -> crate();
            default -> Character.isDigit(symbol) ? BlockInit.ofColor(symbol - '0') : null;
        };
    }
}
