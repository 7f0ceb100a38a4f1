package dev.gemwright.engine.properties;

import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.model.Cannon;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.DropRule;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.HiddenItem;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.Wall;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.rules.grid.RulesListener;
import dev.gemwright.engine.rules.state.Setup;
import dev.gemwright.engine.rules.turn.Game;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** A random level that can be dealt, and may mix every mechanic. */
record RandomLevel(BoardConfig config, List<PlacedCell> cells, RandomPieces pieces, Board board) {
    /** The fields by which a board may refuse what is drawn here: no start, belts that meet, no weight, and no room. */
    private static final Set<String> REFUSALS = Set.of("deal", "layout", "spawnWeights", Setup.BODIES);

    static RandomLevel next(Dice dice) {
        return next(dice, 7, true);
    }

    /** One of up to this many cells a side. Unless it is {@code routed}, it has no flows, portals or conduits. */
    static RandomLevel next(Dice dice, int side, boolean routed) {
        while (true) {
            int cols = dice.between(3, side);
            int rows = dice.between(3, side);
            if (dice.percent(1)) {
                int length = dice.percent(60) ? Limits.MAX_SIZE : dice.between(9, Limits.MAX_SIZE);
                boolean wide = dice.percent(65);
                cols = wide ? length : 3;
                rows = wide ? 3 : length;
            }
            int colors = dice.percent(85) ? dice.between(4, 6) : dice.between(Limits.MIN_COLORS, Limits.MAX_COLORS);
            RandomPieces pieces =
                    new RandomPieces(dice, cols, rows, colors, dice.percentIfNew(50) ? dice.between(10, 90) : 0);
            BoardConfig config = new RandomConfig(dice, pieces)
                    .next()
                    .layout(layout(dice, pieces, routed))
                    .build();
            List<PlacedCell> cells = cells(dice, pieces, config, routed);
            Board board = deal(config, cells);
            if (board != null) {
                return new RandomLevel(config, cells, pieces, board);
            }
        }
    }

    /** A new board of this level with another seed, or with its own where the other gives no start. */
    Board otherBoard() {
        Board other = deal(config.toBuilder().seed(config.seed() + 1).build(), cells);
        return other != null ? other : Board.create(config, cells);
    }

    Game game(RulesListener listener) {
        Setup setup = new Setup(config, cells);
        Game game = new Game(setup.newState(), listener);
        game.deal(setup, config.seed());
        return game;
    }

    private static Board deal(BoardConfig config, List<PlacedCell> cells) {
        try {
            return Board.create(config, cells);
        } catch (BoardException e) {
            if (!REFUSALS.contains(e.field())) {
                throw e;
            }
            return null;
        }
    }

    private static List<String> layout(Dice dice, RandomPieces pieces, boolean routed) {
        int holes = dice.rate(20);
        int conduits = routed ? dice.rate(20) : 0;
        int exits = dice.rate(30);
        char[][] rows = new char[pieces.rows()][pieces.cols()];
        for (char[] row : rows) {
            for (int x = 0; x < row.length; x++) {
                row[x] = dice.percent(holes) ? '#' : dice.percent(conduits) ? '~' : dice.percent(exits) ? 'E' : '.';
            }
        }
        for (int belts = dice.rate(2); belts > 0; belts--) {
            layBelt(rows, dice, pieces.place());
        }
        return Arrays.stream(rows).map(String::new).toList();
    }

    private static void layBelt(char[][] rows, Dice dice, XY start) {
        List<Dir> round = List.of(Dir.RIGHT, Dir.DOWN, Dir.LEFT, Dir.UP);
        XY at = start;
        for (Dir dir : dice.percent(35) ? round : dice.listOf(1, 6, () -> dice.oneOf(round))) {
            if (at.x() >= 0 && at.y() >= 0 && at.y() < rows.length && at.x() < rows[0].length) {
                rows[at.y()][at.x()] = Ground.belt(dir).symbol();
            }
            at = at.plus(dir);
        }
    }

    private static List<PlacedCell> cells(Dice dice, RandomPieces pieces, BoardConfig config, boolean routed) {
        int walls = dice.percentIfNew(20) ? dice.between(3, 30) : 0;
        int items = dice.percentIfNew(20) ? 10 : 0;
        int bodies = pieces.intricacy() > 0 && dice.percent(50) ? 4 : 0;
        int cannons = dice.percentIfNew(config.drops().isEmpty() ? 10 : 80) ? dice.between(5, 30) : 0;
        int blocks = dice.percent(3) ? 100 : dice.rate(40);
        int specials = dice.rate(40);
        int gaps = dice.rate(25);
        int overlays = dice.rate(35);
        int layers = dice.rate(50);
        int flows = routed && dice.percent(70) ? dice.rate(70) : 0;
        int portals = routed && dice.percent(70) ? dice.rate(20) : 0;
        int spawners = dice.rate(25);
        int exits = dice.rate(10);
        List<PlacedCell> cells = new ArrayList<>();
        for (int i = 0; i < pieces.cols() * pieces.rows(); i++) {
            PlacedCell.Builder cell = PlacedCell.builder(new XY(i % pieces.cols(), i / pieces.cols()))
                    .empty(dice.percent(gaps))
                    .overlay(dice.percent(overlays) ? pieces.overlay() : null)
                    .portal(dice.percent(portals) ? pieces.place() : null)
                    .spawner(dice.percent(spawners))
                    .exit(dice.percent(exits));
            if (blocks == 100) {
                // Nothing to deal, so the start may hold matches or no move.
                cell.block(BlockInit.ofColor(pieces.color()));
            } else if (dice.percent(blocks)) {
                cell.block(pieces.block());
            } else if (dice.percent(specials)) {
                cell.block(BlockInit.builder().special(pieces.special()).build());
            }
            if (dice.percent(layers)) {
                cell.layers(dice.listOf(1, 3, pieces::layer));
            }
            if (dice.percent(flows)) {
                cell.flow(dice.listOf(0, 3, () -> dice.oneOf(Dir.values())));
            }
            if (dice.percentIfNew(bodies)) {
                cell.block(pieces.body());
            }
            if (dice.percentIfNew(walls)) {
                cell.wallRight(Wall.of(dice.percent(50) ? null : dice.between(1, 2)));
            }
            if (dice.percentIfNew(walls)) {
                cell.wallBelow(Wall.of(dice.percent(50) ? null : dice.between(1, 2)));
            }
            if (dice.percentIfNew(items)) {
                cell.item(HiddenItem.of(dice.oneOf(RandomPieces.LABELS), dice.between(1, 2), dice.between(1, 3)));
            }
            if (dice.percentIfNew(3)) {
                cell.beltTo(pieces.place());
            }
            if (dice.percentIfNew(cannons)) {
                cell.cannon(Cannon.builder()
                        .drops(config.drops().stream()
                                .map(DropRule::name)
                                .filter(name -> dice.percent(60))
                                .toList())
                        .only(dice.percent(30))
                        .queue(dice.percent(30) ? dice.listOf(1, 3, pieces::block) : List.of())
                        .build());
            }
            cells.add(cell.build());
        }
        return cells;
    }
}
