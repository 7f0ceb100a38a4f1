package dev.gemwright.engine.rules;

import static dev.gemwright.engine.rules.Notation.at;
import static dev.gemwright.engine.rules.Notation.cells;
import static dev.gemwright.engine.rules.Notation.piece;

import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.ChainRules;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.HitType;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.PieceDef;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.Preset;
import dev.gemwright.engine.model.Refill;
import dev.gemwright.engine.model.SpawnEntry;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A level drawn in {@link Notation}. One that is smaller than a board may be is padded with holes. */
final class Scene {
    static final OverlayEntry CHAIN =
            OverlayEntry.builder("chain").locksMove(true).build();
    static final OverlayEntry CAGE =
            OverlayEntry.builder("cage").locksMatch(true).build();
    static final OverlayEntry ICE =
            OverlayEntry.builder("ice").absorbsClear(true).build();
    static final OverlayEntry VINE = OverlayEntry.builder("vine").spreads(true).build();
    static final OverlayEntry MOSS = OverlayEntry.builder("moss").build();
    static final CellLayer JELLY = CellLayer.of("jelly", 1);

    private final List<String> rows;
    private final BoardConfig.Builder config;
    private final Map<XY, PlacedCell> placed = new TreeMap<>();

    private Scene(String picture) {
        rows = List.of(picture.split(" "));
        config = BoardConfig.builder(
                Math.max(Limits.MIN_SIZE, rows.get(0).length()), Math.max(Limits.MIN_SIZE, rows.size()));
        ground(picture.replaceAll("[^#~ ]", "."));
        for (int y = 0; y < rows.size(); y++) {
            for (int x = 0; x < rows.get(y).length(); x++) {
                char symbol = rows.get(y).charAt(x);
                placed.put(
                        at(x, y),
                        PlacedCell.builder(at(x, y))
                                .block(piece(symbol))
                                .empty(symbol == '.')
                                .build());
            }
        }
    }

    /** Every option at its default. */
    static Scene dealt(String picture) {
        return new Scene(picture);
    }

    /** Blocks fall, but nothing is refilled or shuffled. */
    static Scene falling(String picture) {
        return dealt(picture).with(config -> config.refill(Refill.NONE).autoShuffle(false));
    }

    /** Nothing even falls, so the board shows just what was hit. */
    static Scene still(String picture) {
        return falling(picture)
                .with(config -> config.diagonalSlide(false).horizontalCollapse(false))
                .everyCell(cell -> cell.flow(List.of()));
    }

    Scene with(UnaryOperator<BoardConfig.Builder> options) {
        var unused = options.apply(config);
        return this;
    }

    Scene seed(long seed) {
        return with(config -> config.seed(seed));
    }

    Scene collapse() {
        return with(config -> config.preset(Preset.COLLAPSE));
    }

    Scene chain() {
        return chain(ChainRules.DEFAULT);
    }

    Scene chain(ChainRules rules) {
        return with(config -> config.preset(Preset.CHAIN).chain(rules));
    }

    Scene goals(GoalDef... goals) {
        return with(config -> config.goals(List.of(goals)));
    }

    /** Refills with these blocks in turn, and then with the last one for ever. */
    Scene refills(String symbols) {
        int[] next = {0};
        return spawns(SpawnEntry.ofFactory(1, () -> piece(symbols.charAt(Math.min(next[0]++, symbols.length() - 1)))));
    }

    Scene spawns(SpawnEntry... table) {
        return with(config -> config.refill(Refill.TOP).spawnTable(List.of(table)));
    }

    /** Lays belts and exits under the picture, in layout characters. */
    Scene ground(String picture) {
        List<String> layout = new ArrayList<>(List.of(picture.split(" ")));
        while (layout.size() < Limits.MIN_SIZE) {
            layout.add("");
        }
        int cols = Math.max(Limits.MIN_SIZE, layout.get(0).length());
        layout.replaceAll(row -> row + "#".repeat(cols - row.length()));
        return with(config -> config.layout(layout));
    }

    Scene cell(int x, int y, UnaryOperator<PlacedCell.Builder> change) {
        placed.put(at(x, y), change.apply(placed.get(at(x, y)).toBuilder()).build());
        return this;
    }

    Scene everyCell(UnaryOperator<PlacedCell.Builder> change) {
        placed.replaceAll((at, cell) -> change.apply(cell.toBuilder()).build());
        return this;
    }

    Scene blocks(String places, UnaryOperator<BlockInit.Builder> change) {
        cells(places)
                .forEach(at -> cell(
                        at.x(),
                        at.y(),
                        cell -> cell.block(
                                change.apply(placed.get(at).block().toBuilder()).build())));
        return this;
    }

    Scene color(String places, int color) {
        return blocks(places, block -> block.color(color));
    }

    Scene hp(String places, int hp) {
        return blocks(places, block -> block.hp(hp));
    }

    Scene tier(String places, int tier) {
        return blocks(places, block -> block.tier(tier));
    }

    Scene fuse(String places, int moves) {
        return blocks(places, block -> block.bombTimer(moves));
    }

    Scene fixed(String places) {
        return blocks(places, block -> block.isStatic(true));
    }

    Scene fires(String places, Action action) {
        return blocks(places, block -> block.special(SpecialDef.custom(action)));
    }

    Scene overlay(String places, OverlayEntry overlay) {
        cells(places).forEach(at -> cell(at.x(), at.y(), cell -> cell.overlay(overlay)));
        return this;
    }

    /** Puts a piece of the catalogue on these cells. One that has a colour takes the cell's. */
    Scene put(String name, String places) {
        return put(Catalogue.piece(name), places);
    }

    Scene put(PieceDef piece, String places) {
        for (XY at : cells(places)) {
            BlockInit old = placed.get(at).block();
            cell(
                    at.x(),
                    at.y(),
                    cell -> piece instanceof BlockInit block
                            ? cell.block(
                                    block.color() == null
                                            ? block.toBuilder()
                                                    .color(old.color())
                                                    .build()
                                            : block)
                            : piece instanceof OverlayEntry overlay
                                    ? cell.overlay(overlay)
                                    : cell.layers(Stream.concat(
                                                    placed.get(at).layers().stream(), Stream.of((CellLayer) piece))
                                            .toList()));
        }
        return this;
    }

    Scene layers(int x, int y, CellLayer... layers) {
        return cell(x, y, cell -> cell.layers(List.of(layers)));
    }

    Scene flow(int x, int y, Dir... flow) {
        return cell(x, y, cell -> cell.flow(List.of(flow)));
    }

    Scene portal(int x, int y, XY to) {
        return cell(x, y, cell -> cell.portal(to));
    }

    Scene spawner(int x, int y) {
        return cell(x, y, cell -> cell.spawner(true));
    }

    /** Puts a thick layer under every cell, so that {@link Play#hits} can count the hits of these types. */
    Scene counting(HitType... types) {
        return everyCell(
                cell -> cell.layers(List.of(CellLayer.of("meter", Limits.MAX_HP).withHitFilter(Set.of(types)))));
    }

    Play start() {
        return new Play(
                Board.create(config.build(), List.copyOf(placed.values())),
                rows.get(0).length(),
                rows.size());
    }
}
