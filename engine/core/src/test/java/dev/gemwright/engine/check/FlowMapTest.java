package dev.gemwright.engine.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.check.analysis.Feed;
import dev.gemwright.engine.check.analysis.FlowMap;
import dev.gemwright.engine.check.analysis.Refilling;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.Refill;
import dev.gemwright.engine.model.Wall;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.rules.Settled;
import dev.gemwright.engine.rules.state.Setup;
import dev.gemwright.engine.rules.state.State;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class FlowMapTest {
    private static final BlockInit CRATE = BlockInit.builder()
            .kind(BlockKind.BLOCKER)
            .color(BlockInit.COLORLESS)
            .isStatic(true)
            .build();
    private static final BlockInit WALL = CRATE.toBuilder().hitFilter(Set.of()).build();
    private static final OverlayEntry CHAIN =
            OverlayEntry.builder("chain").locksMove(true).build();

    @Test
    void aCrateMakesCellsWaitAndAWallCutsThemOff() {
        assertThat(refillings(level(false, "...", "CWL", "..."))).containsExactly("+++", "? +", "?!?");
    }

    @Test
    void cellsWaitBehindAFenceThatCanBeBroken() {
        Level level = level(false, "...", "...", "...").toBuilder()
                .cells(List.of(
                        PlacedCell.builder(new XY(0, 0)).wallBelow(Wall.of(1)).build(),
                        PlacedCell.builder(new XY(1, 1)).wallBelow(Wall.LASTING).build()))
                .build();

        assertThat(refillings(level)).containsExactly("+++", "?++", "?!+");
    }

    @Test
    void blocksSlideUnderAHole() {
        Level level = level(true, "...", ".#.", "...");

        assertThat(refillings(level)).containsExactly("+++", "+ +", "+++");
        assertThat(FlowMap.of(level).feeds())
                .filteredOn(feed -> feed.kind() == Feed.Kind.SLIDE)
                .containsExactly(new Feed(Feed.Kind.SLIDE, new XY(0, 1), new XY(1, 2), new XY(1, 2)));
    }

    @Test
    void aBeltFeedsItsCellsUnlessItIsJammed() {
        Level level = level(false, ".##", ">>>", "...");
        Level jammed = level.toBuilder()
                .cells(List.of(PlacedCell.builder(new XY(2, 1)).overlay(CHAIN).build()))
                .build();

        assertThat(refillings(level)).containsExactly("+  ", "+++", "+++");
        assertThat(refillings(jammed)).containsExactly("+  ", "+??", "+??");
    }

    @Test
    void aPortalLeadsOnThroughAConduit() {
        Level level = level(false, ".##", "#~#", "#.#").toBuilder()
                .cells(List.of(
                        PlacedCell.builder(new XY(0, 0)).portal(new XY(1, 1)).build()))
                .build();

        assertThat(FlowMap.of(level).feeds())
                .contains(new Feed(Feed.Kind.PORTAL, new XY(0, 0), new XY(1, 1), new XY(1, 2)));
    }

    @Test
    void withoutRefillNothingRefillsButBlocksStillFall() {
        Level level = level(false, ".##", ".##", "###");
        FlowMap map = FlowMap.of(level.toBuilder()
                .config(level.config().toBuilder().refill(Refill.NONE).build())
                .build());

        assertThat(map.spawns()).isFalse();
        assertThat(map.cells(Refilling.NEVER)).hasSize(2);
        assertThat(map.feeds()).extracting(Feed::kind).containsExactly(Feed.Kind.FALL);
    }

    @Property(tries = 300, seed = "1")
    void itNamesTheVeryCellsThatTheEngineFills(@ForAll long seed) {
        Level level = random(new Random(seed), false);
        FlowMap map = FlowMap.of(level);
        Set<XY> inTheEnd = filled(level, true);

        assertThat(filled(level, false)).isEqualTo(new HashSet<>(map.cells(Refilling.REFILLS)));
        assertThat(inTheEnd).containsAll(map.cells(Refilling.WAITS));
        assertThat(map.cells(Refilling.NEVER)).noneMatch(inTheEnd::contains);
    }

    @Property(tries = 500, seed = "1")
    void whateverTheRoutesTheEngineFillsNoCellThatItGivesUpOn(@ForAll long seed) {
        Level level = random(new Random(seed), true);
        FlowMap map = FlowMap.of(level);

        assertThat(filled(level, false)).allMatch(at -> map.at(at) == Refilling.REFILLS);
        assertThat(filled(level, true)).noneMatch(at -> map.at(at) == Refilling.NEVER);
    }

    /** The cells that get a block when the engine settles the level from empty, with or without its crates. */
    private static Set<XY> filled(Level level, boolean cratesBroken) {
        List<PlacedCell> cells = new ArrayList<>();
        List<XY> open = new ArrayList<>();
        for (int i = 0; i < level.config().cols() * level.config().rows(); i++) {
            XY at = new XY(i % level.config().cols(), i / level.config().cols());
            PlacedCell cell = level.cell(at);
            boolean stays = WALL.equals(cell.block()) || (!cratesBroken && CRATE.equals(cell.block()));
            cells.add(stays ? cell : cell.toBuilder().block(null).empty(true).build());
            if (!stays && level.ground(at).kind().holdsBlock()) {
                open.add(at);
            }
        }
        State state = Settled.of(new Setup(level.config(), cells));
        return open.stream()
                .filter(at -> state.block(state.geometry.cell(at)) != null)
                .collect(Collectors.toSet());
    }

    private static Level random(Random random, boolean winding) {
        String[] rows = new String[6];
        Arrays.setAll(
                rows,
                y -> random.ints(6, 0, 14)
                        .mapToObj(i -> "..........#~CW".substring(i, i + 1))
                        .collect(Collectors.joining()));
        Level level = level(random.nextBoolean(), rows);
        List<PlacedCell> cells = new ArrayList<>(level.cells());
        for (int i = random.nextInt(winding ? 12 : 3); i > 0; i--) {
            PlacedCell.Builder cell = level.cell(place(random)).toBuilder();
            switch (winding ? random.nextInt(4) : 0) {
                case 0 -> cell.spawner(true);
                case 1 -> cell.flow(List.of(random.nextBoolean() ? Dir.LEFT : Dir.RIGHT, Dir.DOWN));
                case 2 -> cell.flow(List.of(Dir.values()[random.nextInt(Dir.values().length)]));
                default -> cell.portal(place(random));
            }
            PlacedCell built = cell.build();
            if (!built.at().equals(built.portal())) {
                cells.add(built);
            }
        }
        return level.toBuilder().cells(cells).build();
    }

    private static XY place(Random random) {
        return new XY(random.nextInt(6), random.nextInt(6));
    }

    /** A layout in which C is a crate, W a wall and L a chained block. */
    private static Level level(boolean slides, String... rows) {
        List<PlacedCell> cells = new ArrayList<>();
        for (int y = 0; y < rows.length; y++) {
            for (int x = 0; x < rows[y].length(); x++) {
                char symbol = rows[y].charAt(x);
                cells.add(PlacedCell.builder(new XY(x, y))
                        .block(symbol == 'C' ? CRATE : symbol == 'W' ? WALL : null)
                        .overlay(symbol == 'L' ? CHAIN : null)
                        .build());
            }
        }
        return Level.builder(BoardConfig.builder(rows[0].length(), rows.length)
                        .layout(Stream.of(rows)
                                .map(row -> row.replaceAll("[CWL]", "."))
                                .toList())
                        .diagonalSlide(slides)
                        .build())
                .cells(cells)
                .build();
    }

    private static List<String> refillings(Level level) {
        FlowMap map = FlowMap.of(level);
        return IntStream.range(0, level.config().rows())
                .mapToObj(y -> IntStream.range(0, level.config().cols())
                        .mapToObj(x -> switch (map.at(new XY(x, y))) {
                            case REFILLS -> "+";
                            case WAITS -> "?";
                            case NEVER -> "!";
                            case CLOSED -> " ";
                        })
                        .collect(Collectors.joining()))
                .toList();
    }
}
