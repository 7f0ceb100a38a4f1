package dev.gemwright.editor.playtest;

import dev.gemwright.editor.document.parts.BlockPart;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.Control;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.HiddenItem;
import dev.gemwright.engine.model.MergeRules;
import dev.gemwright.engine.model.MergeStyle;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.Preset;
import dev.gemwright.engine.model.Refill;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.SpecialKind;
import dev.gemwright.engine.model.Wall;
import dev.gemwright.engine.model.WinBonus;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Levels for the playtest's tests. */
final class Levels {
    /** Lines up three reds in the top row of {@link #small}. */
    static final Move.Swap MATCH = new Move.Swap(new XY(2, 1), new XY(2, 0));

    /** Where {@link #small} has a special. */
    static final XY SPECIAL = new XY(0, 3);

    private Levels() {}

    /** A 5x4 board with nothing to deal. */
    static Level small(int moves, GoalDef goal) {
        List<String> rows = List.of("00123", "12041", "23412", "34134");
        List<PlacedCell> cells = new ArrayList<>();
        for (int i = 0; i < 20; i++) {
            XY at = new XY(i % 5, i / 5);
            BlockInit block = BlockInit.ofColor(rows.get(at.y()).charAt(at.x()) - '0');
            cells.add(cell(at.x(), at.y())
                    .block(at.equals(SPECIAL) ? special(block, SpecialKind.ROW_CLEAR) : block)
                    .build());
        }
        BoardConfig config = BoardConfig.builder(5, 4)
                .colors(5)
                .seed(3)
                .tapActivatesSpecials(true)
                .moveLimit(moves)
                .goals(List.of(goal))
                .build();
        return Level.builder(config).cells(cells).build();
    }

    static Level plain(BoardConfig.Builder config) {
        return Level.builder(config.build()).build();
    }

    /** Levels that between them produce every step. */
    static List<Level> everyMechanic() {
        return List.of(
                obstacles(),
                specials(),
                reacting(),
                plain(BoardConfig.builder(4, 4).colors(6)),
                plain(BoardConfig.builder(6, 6)
                        .moveLimit(30)
                        .goals(List.of(GoalDef.score(90)))
                        .winBonus(WinBonus.points(70))),
                plain(BoardConfig.builder(6, 4)
                        .colors(2)
                        .preset(Preset.COLLAPSE)
                        .refill(Refill.NONE)
                        .horizontalCollapse(true)),
                plain(BoardConfig.builder(6, 6).colors(4).controls(Set.of(Control.ROTATE, Control.SHIFT))),
                plain(BoardConfig.builder(6, 6).colors(3).preset(Preset.COLLAPSE)),
                plain(BoardConfig.builder(6, 6)
                        .colors(3)
                        .preset(Preset.CHAIN)
                        .layout(List.of("......", "......", "..#...", "....#.", "......", "......"))),
                plain(BoardConfig.builder(6, 6).colors(3).merge(MergeRules.of(2).withStyle(MergeStyle.FUSE))),
                plain(BoardConfig.builder(6, 6).colors(3).merge(MergeRules.of(1).withStyle(MergeStyle.LEVEL_ALL))));
    }

    private static Level obstacles() {
        BoardConfig config = BoardConfig.builder(7, 7)
                .colors(4)
                .diagonalSlide(true)
                .layout(List.of("#......", ".......", "...#...", ".~.....", ".>>>>..", ".......", "EEEEEEE"))
                .goals(List.of(GoalDef.clearLayer("jelly", 9), GoalDef.ingredients(1), GoalDef.clearColor(0, 500)))
                .build();
        return Level.builder(config)
                .cells(List.of(
                        cell(5, 5)
                                .block(BlockInit.builder()
                                        .kind(BlockKind.INGREDIENT)
                                        .build())
                                .build(),
                        cell(2, 5)
                                .block(BlockInit.builder()
                                        .kind(BlockKind.BLOCKER)
                                        .hp(3)
                                        .build())
                                .build(),
                        cell(2, 4)
                                .block(BlockInit.builder()
                                        .kind(BlockKind.BLOCKER)
                                        .hp(9)
                                        .build())
                                .build(),
                        cell(6, 1)
                                .block(BlockInit.builder().bombTimer(6).build())
                                .build(),
                        cell(0, 5)
                                .overlay(OverlayEntry.builder("vine")
                                        .spreads(true)
                                        .locksMove(true)
                                        .build())
                                .build(),
                        cell(4, 1)
                                .overlay(OverlayEntry.builder("ice")
                                        .hp(2)
                                        .absorbsClear(true)
                                        .build())
                                .build(),
                        cell(2, 2)
                                .layers(List.of(CellLayer.of("jelly", 1), CellLayer.of("jelly", 2)))
                                .build(),
                        cell(3, 1).portal(new XY(3, 3)).build()))
                .build();
    }

    /** A 7x7 board of catalogue pieces that react, with bombs that fire twice. */
    static Level reacting() {
        return Level.builder(BoardConfig.builder(7, 7)
                        .colors(4)
                        .blastsFireTwice(true)
                        .goals(List.of(GoalDef.score(999_999)))
                        .build())
                .cells(List.of(
                        cell(0, 5).block(builtIn("pie")).build(),
                        cell(6, 6).block(builtIn("mixer")).build(),
                        cell(3, 6).block(builtIn("mould")).build(),
                        cell(3, 3)
                                .block(special(BlockInit.ofColor(0), SpecialKind.BLAST))
                                .wallRight(Wall.of(1))
                                .build(),
                        cell(3, 2)
                                .layers(List.of(CellLayer.of("sand", 1)))
                                .item(HiddenItem.of("shell", 1, 1))
                                .build()))
                .build();
    }

    static BlockInit builtIn(String id) {
        return ((BlockPart) PieceCatalogue.BUILT_IN.piece(id).part()).block();
    }

    private static Level specials() {
        List<SpecialKind> kinds = List.of(
                SpecialKind.ROW_CLEAR,
                SpecialKind.COLOR_CLEAR,
                SpecialKind.BLAST,
                SpecialKind.SEEKER,
                SpecialKind.SEEKER,
                SpecialKind.COL_CLEAR);
        return Level.builder(BoardConfig.builder(7, 7)
                        .colors(5)
                        .squareMatch(true)
                        .tapActivatesSpecials(true)
                        .build())
                .cells(IntStream.range(0, kinds.size())
                        .mapToObj(x -> cell(x, 3)
                                .block(special(BlockInit.ofColor(x % 5), kinds.get(x)))
                                .build())
                        .toList())
                .build();
    }

    static BlockInit special(BlockInit block, SpecialKind kind) {
        return block.toBuilder()
                .kind(BlockKind.SPECIAL)
                .special(SpecialDef.of(kind))
                .build();
    }

    private static PlacedCell.Builder cell(int x, int y) {
        return PlacedCell.builder(new XY(x, y));
    }
}
