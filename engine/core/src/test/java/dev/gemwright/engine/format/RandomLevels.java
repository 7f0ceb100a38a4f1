package dev.gemwright.engine.format;

import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Booster;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.CellState;
import dev.gemwright.engine.model.ChainRules;
import dev.gemwright.engine.model.Control;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.GoalState;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.HitType;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.LossReason;
import dev.gemwright.engine.model.MatchShape;
import dev.gemwright.engine.model.MergeRules;
import dev.gemwright.engine.model.MergeStyle;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.Preset;
import dev.gemwright.engine.model.Refill;
import dev.gemwright.engine.model.Rotation;
import dev.gemwright.engine.model.Scoring;
import dev.gemwright.engine.model.SpawnEntry;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.SpecialKind;
import dev.gemwright.engine.model.WinBonus;
import dev.gemwright.engine.model.XY;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Levels that use every field, whether or not they can be played. */
final class RandomLevels {
    private final Random random;

    RandomLevels(long seed) {
        random = new Random(seed);
    }

    Level level() {
        int colors = 2 + random.nextInt(9);
        BoardConfig config = BoardConfig.builder(5, 3)
                .colors(colors)
                .seed(random.nextLong())
                .preset(pick(Preset.values()))
                .refill(pick(Refill.values()))
                .moveLimit(maybe(20))
                .layout(List.of(".#~E.", "<>^v.", "....."))
                .chain(ChainRules.DEFAULT
                        .withAdjacency(flip() ? 4 : 8)
                        .withMinLength(2 + small())
                        .withLoopClearsColor(flip()))
                .merge(maybe(MergeRules.of(1 + small()).withExplode(flip()).withStyle(pick(MergeStyle.values()))))
                .minGroup(2 + small())
                .squareMatch(flip())
                .diagonalSlide(flip())
                .horizontalCollapse(flip())
                .tapActivatesSpecials(flip())
                .swapAnywhere(flip())
                .operatorFreeMove(flip())
                .autoTick(flip())
                .autoShuffle(flip())
                .spawnWeights(Collections.nCopies(colors, flip() ? 1 : random.nextDouble() + 0.001))
                .spawnTable(some(() -> SpawnEntry.of(0.5 + small(), block())))
                .specialSpawns(Map.of(
                        pick(Scoring.DEFAULT.shapes().keySet().toArray(MatchShape[]::new)),
                        Optional.ofNullable(maybe(special()))))
                .collapseSpecials(maybe(flip() ? Map.of() : Map.of(4, special(), 10, special())))
                .goals(some(this::goal))
                .controls(Set.copyOf(some(() -> pick(Control.values()))))
                .winBonus(WinBonus.points(flip() ? 0 : small()))
                .scoring(Scoring.DEFAULT
                        .withPerBlock(9 + small())
                        .withGroupFactor(4 + small())
                        .withShape(MatchShape.L, 49 + small()))
                .combos(
                        flip()
                                ? Map.of()
                                : Map.of(
                                        pick(SpecialKind.values()).comboKey(pick(SpecialKind.values())),
                                        some(this::action)))
                .build();
        return Level.builder(config)
                .name(text())
                .notes(text())
                .cells(some(this::cell))
                .boosters(some(() -> Booster.of(action(), small())))
                .stars(some(() -> Limits.MAX_COUNT - small()))
                .properties(maybe(Json.of(some(() -> Json.of(text().repeat(9))))))
                .design(JsonObject.EMPTY.with("a \"key\" 💎", maybe(Json.of(text()))))
                .build();
    }

    Move move() {
        return pick(new Move[] {
            new Move.Swap(at(), new XY(-1, 99)),
            new Move.Tap(at()),
            new Move.Path(some(this::at)),
            new Move.Rotate(at(), pick(Rotation.values())),
            new Move.ShiftRow(small(), -small()),
            new Move.ShiftColumn(small(), small()),
            new Move.Apply(action()),
            new Move.EndTurn(),
            new Move.AddMoves(1 + small())
        });
    }

    BoardSnapshot snapshot() {
        return BoardSnapshot.builder()
                .configHash(text())
                .cols(5)
                .rows(3)
                .cells(perCell(() -> CellState.builder()
                        .ground(pick(Ground.values()))
                        .flow(some(() -> pick(Dir.values())))
                        .portal(maybe(at()))
                        .spawner(flip())
                        .exit(flip())
                        .layers(some(this::layer))
                        .build()))
                .grid(perCell(() -> maybe(Block.of(
                        1 + small(),
                        block().toBuilder()
                                .color(small() - 1)
                                .bombTimer(maybe(small()))
                                .build()))))
                .overlays(perCell(() -> maybe(overlay())))
                .goals(some(() -> GoalState.of(text(), goal(), 1)))
                .score(random.nextLong())
                .moveCount(small())
                .movesLeft(maybe(small()))
                .nextId(9)
                .rng(Limits.MAX_SEED - small())
                .damagedOverlays(some(this::text))
                .boosters(some(() -> Booster.of(action(), small())))
                .outcome(pick(Outcome.values()))
                .lossReason(maybe(pick(LossReason.values())))
                .build();
    }

    private PlacedCell cell() {
        return PlacedCell.builder(at())
                .block(maybe(block()))
                .empty(flip())
                .overlay(maybe(overlay()))
                .layers(some(this::layer))
                .flow(some(() -> pick(Dir.values())))
                .portal(maybe(at()))
                .spawner(flip())
                .exit(flip())
                .build();
    }

    private BlockInit block() {
        return BlockInit.builder()
                .color(maybe(small() - 1))
                .kind(pick(BlockKind.values()))
                .special(maybe(special()))
                .hp(1 + small())
                .matchable(flip())
                .isStatic(flip())
                .hitFilter(hits())
                .bombTimer(maybe(3))
                .tags(some(this::text))
                .tier(small())
                .build();
    }

    private OverlayEntry overlay() {
        return OverlayEntry.builder(text())
                .hp(1 + small())
                .locksMove(flip())
                .locksMatch(flip())
                .absorbsClear(flip())
                .hitFilter(hits())
                .spreads(flip())
                .build();
    }

    private CellLayer layer() {
        return CellLayer.of(text(), 1 + small()).withHitFilter(hits());
    }

    private GoalDef goal() {
        return pick(new GoalDef[] {
                    GoalDef.score(9),
                    GoalDef.clearColor(small(), 2),
                    GoalDef.clearTagged(text(), 3),
                    GoalDef.clearLayer(text(), 4),
                    GoalDef.clearOverlay(text(), 5),
                    GoalDef.ingredients(6),
                    GoalDef.fireSpecials(7)
                })
                .withId(maybe(text()));
    }

    private SpecialDef special() {
        SpecialKind kind = pick(SpecialKind.values());
        return switch (kind) {
            case BLAST -> SpecialDef.blast(small());
            case CUSTOM -> SpecialDef.custom(action());
            default -> SpecialDef.of(kind);
        };
    }

    private Action action() {
        XY at = maybe(at());
        Integer number = maybe(small());
        return pick(new Action[] {
            new Action.ClearRow(number),
            new Action.ClearColumn(number),
            new Action.Blast(at, small()),
            new Action.ClearColor(number),
            new Action.Paint(at, number),
            new Action.Hammer(at),
            new Action.Splat(at, small(), 2),
            new Action.RandomClear(3),
            new Action.Shuffle(),
            new Action.FreeSwap(at, maybe(at())),
            new Action.ConvertAndFire(number, special()),
            new Action.Custom(at, some(() -> at().plus(-2, -2)))
        });
    }

    private Set<HitType> hits() {
        return Set.copyOf(some(() -> pick(HitType.values())));
    }

    private String text() {
        return pick(new String[] {"", "jelly", "a \"b\" \\ /* c */\n\t\0", "Işık 💎", String.valueOf((char) 0xD800)});
    }

    private XY at() {
        return new XY(random.nextInt(5), small());
    }

    private int small() {
        return random.nextInt(3);
    }

    private boolean flip() {
        return random.nextBoolean();
    }

    private <T> T maybe(T value) {
        return flip() ? value : null;
    }

    private <T> T pick(T[] values) {
        return values[random.nextInt(values.length)];
    }

    private <T> List<T> some(Supplier<T> item) {
        return Stream.generate(item).limit(random.nextInt(5)).toList();
    }

    private static <T> List<T> perCell(Supplier<T> item) {
        return Stream.generate(item).limit(15).toList();
    }
}
