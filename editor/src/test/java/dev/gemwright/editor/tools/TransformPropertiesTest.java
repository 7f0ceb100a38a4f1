package dev.gemwright.editor.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.document.parts.BlockPart;
import dev.gemwright.editor.document.parts.CellContents;
import dev.gemwright.editor.document.parts.FlowPart;
import dev.gemwright.editor.document.parts.GroundPart;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.parts.Piece;
import dev.gemwright.editor.document.parts.Plane;
import dev.gemwright.editor.document.parts.PortalPart;
import dev.gemwright.editor.document.parts.WallPart;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.CellState;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.SpawnerRule;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.XY;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class TransformPropertiesTest {
    private static final List<Transform> TWOFOLD =
            List.of(Transform.LEFT_RIGHT, Transform.TOP_BOTTOM, Transform.HALF_TURN);
    private static final List<Transform> TURNS =
            List.of(Transform.LEFT_RIGHT, Transform.TOP_BOTTOM, Transform.CLOCKWISE, Transform.ANTICLOCKWISE);
    private static final BrushSettings FREEHAND = new BrushSettings(Mirror.OFF, Locks.NONE);
    private static final Arranging BY_HAND = new Arranging(Mirror.OFF, Locks.NONE);
    private static final List<Part> PARTS = Stream.concat(
                    PieceCatalogue.BUILT_IN.pieces().stream().map(Piece::part),
                    Stream.of(
                            new GroundPart(Ground.BELT_UP),
                            new FlowPart(List.of(Dir.UP, Dir.LEFT)),
                            new BlockPart(BlockInit.builder()
                                    .special(SpecialDef.custom(new Action.Custom(null, List.of(new XY(1, 2)))))
                                    .build())))
            .toList();

    @Property(tries = 100, seed = "1")
    void flippingTwiceOrRotatingFourTimesChangesNothing(@ForAll long seed) {
        Level drawn = painted(new Random(seed));
        // A top row that spawns beside marked cells can only turn as marks.
        Level level = drawn.config().spawners() == SpawnerRule.MARKED
                ? drawn
                : SpawnerEdits.unmarkedIfPossible(SpawnerEdits.marked(drawn));

        for (Transform flip : TWOFOLD) {
            assertThat(Turning.whole(Turning.whole(level, flip), flip)).isEqualTo(level);
        }
        Level turned = Turning.whole(level, Transform.CLOCKWISE);
        assertThat(turned.config().cols()).isEqualTo(level.config().rows());
        assertThat(Turning.whole(turned, Transform.ANTICLOCKWISE)).isEqualTo(level);
        for (int more = 0; more < 3; more++) {
            turned = Turning.whole(turned, Transform.CLOCKWISE);
        }
        assertThat(turned).isEqualTo(level);
    }

    @Property(tries = 100, seed = "1")
    void flippingASelectionTwiceChangesNothing(@ForAll long seed) {
        Random random = new Random(seed);
        Level drawn = painted(random);
        Box box = box(random, drawn);
        Set<XY> cells = Set.copyOf(box.cells());
        // What lies across the rim of the selection may land on a hole or off the board.
        Level level = WallEdits.without(
                new Bodies(drawn).without(cells, body -> !cells.containsAll(body.cells())),
                edge -> edge.touches(cells) && !edge.isInside(cells));
        Transform flip = Transform.LEFT_RIGHT.about(box);

        assertThat(BY_HAND.move(BY_HAND.move(level, cells, flip), cells, flip)).isEqualTo(level);
    }

    @Property(tries = 200, seed = "1")
    void mirroredPaintingIsSymmetric(@ForAll long seed, @ForAll Mirror mirror) {
        Random random = new Random(seed);
        Level level = blank(random);
        BrushSettings work = new BrushSettings(mirror, Locks.NONE);
        for (int stroke = 0; stroke < 12; stroke++) {
            Level next = stroke(random, level, work);
            // A body that would lie on its own image is painted once.
            level = new Bodies(next).all().stream().anyMatch(body -> crossesAnAxis(body, mirror.images(next)))
                    ? level
                    : next;
        }

        List<Transform> images = mirror.images(level);
        Bodies bodies = new Bodies(level);
        for (XY at : Box.of(level).cells()) {
            // A cell on an axis is its own image, and cannot face both ways.
            if (mirror.places(level, List.of(at)).size() == images.size()) {
                for (Transform image : images) {
                    CellContents contents = bodies.seen(at);
                    CellContents twin = bodies.seen(image.place(at));
                    for (Dir side : CellEdge.SIDES) {
                        CellEdge edge = CellEdge.of(at, side);
                        assertThat(edge.transformed(image).wallIn(level)).isEqualTo(edge.wallIn(level));
                    }
                    XY exit = contents.placed().portal();
                    assertThat(withoutFlow(twin))
                            .containsExactlyElementsOf(withoutFlow(contents).stream()
                                    .map(image::part)
                                    .toList());
                    assertThat(twin.placed().portal()).isEqualTo(exit == null ? null : image.place(exit));
                    assertThat(twin.placed().flow())
                            .isIn(image.flow(contents.placed().flow()), undrawn(contents));
                }
            }
        }
    }

    @Property(tries = 100, seed = "1")
    void whateverIsDoneCanBeSavedAndOpenedAgain(@ForAll long seed, @ForAll Mirror mirror) throws IOException {
        Random random = new Random(seed);
        Level level = EditPropertiesTest.aimedAtTheFarCorner();
        Level small = blank(random);
        for (int edit = 0; edit < 15; edit++) {
            level = edit(random, level, mirror, Locks.NONE);
            level = random.nextInt(4) == 0 ? Turning.whole(level, any(random, TURNS)) : level;
            assertThat(reopened(level)).isEqualTo(level);
        }
        String copied = PatchText.write(level, Set.copyOf(box(random, level).cells()));
        Level pasted = BY_HAND.paste(small, PatchText.read(copied).orElseThrow());
        assertThat(reopened(pasted)).isEqualTo(pasted);
    }

    @Property(tries = 200, seed = "1")
    void nothingChangesALockedPlane(@ForAll long seed, @ForAll Plane plane) throws IOException {
        Random random = new Random(seed);
        Level before = painted(random);
        Level after = before;
        for (int edit = 0; edit < 6; edit++) {
            after = edit(random, after, any(random, List.of(Mirror.values())), new Locks(Set.of(plane)));
        }

        assertThat(contents(after, plane)).isEqualTo(contents(before, plane));
        assertThat(reopened(after)).isEqualTo(after);
    }

    @Property(tries = 100, seed = "1")
    void theClipboardKeepsEveryCell(@ForAll long seed) {
        Random random = new Random(seed);
        Level level = painted(random);
        Set<XY> cells = new HashSet<>(box(random, level).cells());
        cells.addAll(box(random, level).cells());

        assertThat(PatchText.read(PatchText.write(level, cells)))
                .contains(Patch.of(level, cells).detached());
    }

    private static Level edit(Random random, Level level, Mirror mirror, Locks locks) {
        Arranging arranging = new Arranging(mirror, locks);
        Box box = box(random, level);
        Transform transform =
                any(random, TURNS).landing(box, place(random, level).plus(-1, -1));
        return switch (random.nextInt(8)) {
            case 0 -> arranging.clear(level, box.cells());
            case 1 -> arranging.move(level, Set.copyOf(box.cells()), transform);
            case 2 ->
                arranging.paste(level, Patch.of(level, box.cells()).detached().transformed(transform));
            default -> stroke(random, level, new BrushSettings(mirror, locks));
        };
    }

    private static Level stroke(Random random, Level level, BrushSettings work) {
        List<XY> line = Regions.line(place(random, level), place(random, level));
        Part part = any(random, PARTS).withHp(1 + random.nextInt(3));
        return switch (random.nextInt(10)) {
            case 0 -> work.erase(level, line, part);
            case 1 -> work.link(level, line.get(0), line.get(line.size() - 1));
            default -> work.paint(level, BrushSettings.evenly(line, part), random.nextBoolean());
        };
    }

    private static boolean crossesAnAxis(Body body, List<Transform> images) {
        return images.stream()
                .map(body::transformed)
                .anyMatch(twin -> !twin.equals(body) && !Collections.disjoint(twin.cells(), body.cells()));
    }

    private static Level painted(Random random) {
        Level level = blank(random);
        for (int stroke = 0; stroke < 20; stroke++) {
            level = stroke(random, level, FREEHAND);
        }
        return level;
    }

    /** Where no flow was drawn, both sides keep plain gravity. */
    private static List<Dir> undrawn(CellContents contents) {
        return contents.placed().flow().equals(CellState.DEFAULT_FLOW) ? CellState.DEFAULT_FLOW : List.of();
    }

    private static List<Part> withoutFlow(CellContents contents) {
        return contents.allParts().stream()
                .filter(part -> !(part instanceof FlowPart || part instanceof WallPart))
                .toList();
    }

    private static List<List<Object>> contents(Level level, Plane plane) {
        return Box.of(level).cells().stream()
                .map(at -> CellContents.of(level, at).allParts().stream()
                        .filter(part -> part.plane() == plane)
                        .<Object>map(part ->
                                part == PortalPart.PORTAL ? level.cell(at).portal() : part)
                        .toList())
                .toList();
    }

    private static Level reopened(Level level) throws IOException {
        return LevelFormat.parse(LevelFormat.write(level).getBytes(StandardCharsets.UTF_8), "edited")
                .value();
    }

    private static Level blank(Random random) {
        return Level.builder(BoardConfig.builder(4 + random.nextInt(6), 4 + random.nextInt(6))
                        .build())
                .build();
    }

    private static Box box(Random random, Level level) {
        return Box.around(List.of(place(random, level), place(random, level)));
    }

    private static XY place(Random random, Level level) {
        return any(random, Box.of(level).cells());
    }

    private static <T> T any(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
