package dev.gemwright.editor.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.document.parts.BlockPart;
import dev.gemwright.editor.document.parts.CannonPart;
import dev.gemwright.editor.document.parts.ItemPart;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.parts.Plane;
import dev.gemwright.editor.document.parts.WallPart;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.DropRule;
import dev.gemwright.engine.model.HiddenItem;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.Wall;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.rules.state.Checks;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Random edits by every tool, on boards full of large pieces, hidden items, walls, linked belts and cannons. */
class BodyPropertiesTest {
    private static final List<Transform> TURNS = List.of(
            Transform.NONE, Transform.LEFT_RIGHT, Transform.TOP_BOTTOM, Transform.CLOCKWISE, Transform.ANTICLOCKWISE);

    private static final List<Part> PARTS = Stream.concat(
                    Stream.of(
                                    "pie",
                                    "big-cake",
                                    "bottles",
                                    "shell",
                                    "sand",
                                    "fence",
                                    "weak-fence",
                                    "hole",
                                    "conduit",
                                    "floor",
                                    "belt",
                                    "crate",
                                    "dealt",
                                    "empty",
                                    "mixer",
                                    "fuse",
                                    "hp",
                                    "ice",
                                    "spawner")
                            .map(BodyPropertiesTest::part),
                    Stream.of(
                            new BlockPart(
                                    block("pie").toBuilder().width(3).height(1).build()),
                            new ItemPart(HiddenItem.of("shell", 1, 3)),
                            new ItemPart(HiddenItem.of("coin", 1, 1)),
                            new WallPart(Wall.LASTING, Dir.LEFT),
                            CannonPart.using(
                                    DropRule.builder("drop", block("egg")).build()),
                            CannonPart.using(
                                    DropRule.builder("drop", block("coil")).build())))
            .toList();

    @Property(tries = 150, seed = "1")
    void noEditBreaksABodyOrTheFile(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        Level level = blank(random);
        Level other = edited(random, blank(random), 15);
        for (int edit = 0; edit < 40; edit++) {
            level = edit(random, level, other);
            assertWhole(level);
        }
        assertThat(LevelFormat.parse(LevelFormat.write(level).getBytes(StandardCharsets.UTF_8), "edited")
                        .value())
                .isEqualTo(level);
    }

    @Property(tries = 60, seed = "1")
    void addingALineLosesNothingAndDeletingItAgainRestoresTheLevel(@ForAll long seed) {
        Random random = new Random(seed);
        Level level = edited(random, blank(random), 25);
        int row = random.nextInt(level.config().rows() + 1);
        int col = random.nextInt(level.config().cols() + 1);
        Level larger = Resizing.insertColumn(Resizing.insertRow(level, row), col);

        assertThat(new Bodies(larger).all()).hasSameSizeAs(new Bodies(level).all());
        assertThat(WallEdits.of(larger)).hasSameSizeAs(WallEdits.of(level));
        assertThat(Resizing.deleteRow(Resizing.deleteColumn(larger, col), row)).isEqualTo(level);
    }

    @Property(tries = 60, seed = "1")
    void turningTheBoardKeepsWhatEachCellAndEdgeHas(@ForAll long seed) {
        Random random = new Random(seed);
        Level level = edited(random, blank(random), 25);
        Transform turn = any(random, TURNS).landing(Box.of(level), new XY(0, 0));
        Level turned = Turning.whole(level, turn);
        Bodies before = new Bodies(level);
        Bodies after = new Bodies(turned);

        for (XY at : Box.of(level).cells()) {
            XY to = turn.place(at);
            XY fed = level.cell(at).beltTo();
            assertThat(after.on(to).stream().map(Body::part))
                    .containsExactlyInAnyOrderElementsOf(before.on(at).stream()
                            .map(Body::part)
                            .map(turn::part)
                            .toList());
            assertThat(turned.cell(to).beltTo()).isEqualTo(fed == null ? null : turn.place(fed));
            assertThat(turned.cell(to).cannon()).isEqualTo(level.cell(at).cannon());
            for (Dir side : CellEdge.SIDES) {
                assertThat(CellEdge.of(to, turn.dir(side)).wallIn(turned))
                        .isEqualTo(CellEdge.of(at, side).wallIn(level));
            }
        }
    }

    private static void assertWhole(Level level) {
        Bodies bodies = new Bodies(level);
        for (Body body : bodies.all()) {
            assertThat(body.hasGroundIn(level)).as("%s lies on the board", body).isTrue();
            for (XY at : body.cells()) {
                assertThat(bodies.on(at).stream().filter(other -> other.plane() == body.plane()))
                        .containsExactly(body);
                if (body.plane() == Plane.BLOCKS && !at.equals(body.at())) {
                    assertThat(level.cell(at).block()).isNull();
                }
            }
        }
        assertThat(WallEdits.of(level).keySet()).allMatch(edge -> edge.partsCellsOf(level));
        for (PlacedCell cell : level.cells()) {
            Checks.cannon("cannon", cell.cannon(), level.config());
            Checks.block("block", Objects.requireNonNullElse(cell.block(), BlockInit.ofColor(0)));
            assertThat(cell.beltTo() == null || level.contains(cell.beltTo())).isTrue();
        }
    }

    private static Level edited(Random random, Level start, int edits) {
        Level level = start;
        for (int edit = 0; edit < edits; edit++) {
            level = edit(random, level, level);
        }
        return level;
    }

    private static Level edit(Random random, Level level, Level other) {
        Mirror mirror = random.nextBoolean() ? Mirror.OFF : any(random, List.of(Mirror.values()));
        Locks locks = random.nextInt(4) > 0 ? Locks.NONE : new Locks(Set.of(any(random, List.of(Plane.values()))));
        BrushSettings brush = new BrushSettings(mirror, locks);
        Arranging arranging = new Arranging(mirror, locks);
        List<XY> line = Regions.line(place(random, level), place(random, level));
        Box box = Box.around(line);
        Transform turn = any(random, TURNS);
        XY corner = place(random, level).plus(-1, -1);
        Part part = any(random, PARTS);
        return switch (random.nextInt(20)) {
            case 0 -> arranging.clear(level, line);
            case 1, 2 -> arranging.move(level, Set.copyOf(box.cells()), turn.landing(box, corner));
            case 3 -> {
                Box copied = Box.around(List.of(place(random, other), place(random, other)));
                Patch patch = PatchText.read(PatchText.write(other, Set.copyOf(copied.cells())))
                        .orElseThrow();
                yield arranging.paste(level, patch.transformed(turn.landing(copied, corner)));
            }
            case 4 -> Turning.whole(level, turn);
            case 5 ->
                Resizing.resize(
                        level, 4 + random.nextInt(6), 4 + random.nextInt(6), any(random, List.of(Anchor.values())));
            case 6 ->
                random.nextBoolean() ? Resizing.insertRow(level, box.top()) : Resizing.insertColumn(level, box.left());
            case 7 ->
                Math.min(level.config().cols(), level.config().rows()) < 4
                        ? level
                        : random.nextBoolean()
                                ? Resizing.deleteRow(level, box.top())
                                : Resizing.deleteColumn(level, box.left());
            case 8 -> brush.erase(level, line, part);
            case 9 -> brush.peel(level, line);
            // As the inspector changes the selected cells.
            case 10 ->
                Painting.paint(
                        level,
                        box.cells(),
                        any(random, PARTS.stream().filter(Body::is).toList()));
            case 11 ->
                Painting.change(
                        Painting.paint(level, line, part("belt")),
                        line.subList(0, 1),
                        belt -> belt.ground().belt() == null
                                ? belt
                                : belt.with(cell -> cell.beltTo(line.get(line.size() - 1))));
            default -> brush.paint(level, BrushSettings.evenly(line, part), false);
        };
    }

    private static Part part(String id) {
        return PieceCatalogue.BUILT_IN.piece(id).part();
    }

    private static BlockInit block(String id) {
        return ((BlockPart) part(id)).block();
    }

    private static Level blank(Random random) {
        return Level.builder(BoardConfig.builder(5 + random.nextInt(5), 5 + random.nextInt(5))
                        .build())
                .build();
    }

    private static XY place(Random random, Level level) {
        return any(random, Box.of(level).cells());
    }

    private static <T> T any(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
