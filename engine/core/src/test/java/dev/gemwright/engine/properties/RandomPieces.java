package dev.gemwright.engine.properties;

import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.HitType;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.Reaction;
import dev.gemwright.engine.model.ReactionArea;
import dev.gemwright.engine.model.ReactionEffect;
import dev.gemwright.engine.model.ReactionTrigger;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.SpecialKind;
import dev.gemwright.engine.model.WeightedPiece;
import dev.gemwright.engine.model.XY;
import java.util.List;
import java.util.Set;

/** Random blocks, covers, specials and actions for one board. {@code intricacy} is the percentage that have a body or react. */
record RandomPieces(Dice dice, int cols, int rows, int colors, int intricacy) {
    static final List<String> LABELS = List.of("ice", "vine", "jelly");

    XY place() {
        return new XY(dice.between(0, cols - 1), dice.between(0, rows - 1));
    }

    /** Now and then just off the board. */
    XY aim() {
        return dice.percent(92) ? place() : new XY(dice.between(-1, cols), dice.between(-1, rows));
    }

    /** Now and then one that is not dealt. */
    int color() {
        return dice.between(0, dice.percent(95) ? colors - 1 : Limits.MAX_COLORS - 1);
    }

    BlockInit block() {
        return block(2);
    }

    OverlayEntry overlay() {
        return overlay(2);
    }

    CellLayer layer() {
        return layer(2);
    }

    /** A static blocker of several cells. */
    BlockInit body() {
        return block().toBuilder()
                .kind(BlockKind.BLOCKER)
                .isStatic(true)
                .matchable(false)
                .width(dice.between(1, 3))
                .height(dice.between(1, 2))
                .hp(dice.between(1, 5))
                .build();
    }

    /** Its reactions may hold other pieces, down to this depth. */
    private BlockInit block(int depth) {
        BlockInit plain = plainBlock();
        if (!dice.percentIfNew(intricacy)) {
            return plain;
        }
        boolean timed = plain.bombTimer() == null && dice.percent(25);
        return plain.toBuilder()
                .oncePerRound(dice.percent(30))
                .swappable(dice.percent(30))
                .stopsBeams(dice.percent(30))
                .shieldsLayers(dice.percent(30))
                .colors(dice.percent(25) ? dice.listOf(1, 3, this::color) : List.of())
                .timer(timed ? dice.between(1, 3) : null)
                .reactions(
                        timed && dice.percent(30)
                                ? List.of(Reaction.builder(ReactionTrigger.HIT, ReactionEffect.RESTART)
                                        .hits(Set.of(HitType.values()))
                                        .build())
                                : reactions(depth))
                .build();
    }

    private List<Reaction> reactions(int depth) {
        return depth > 0 && dice.percentIfNew(intricacy) ? dice.listOf(1, 3, () -> reaction(depth - 1)) : List.of();
    }

    private Reaction reaction(int depth) {
        // Placing has the most cases, and counting does nothing unless a goal collects its kind.
        ReactionEffect effect = dice.percent(50)
                ? dice.oneOf(List.of(ReactionEffect.PLACE, ReactionEffect.PLACE, ReactionEffect.COUNT))
                : dice.oneOf(ReactionEffect.values());
        Reaction.Builder reaction = Reaction.builder(
                        dice.oneOf(ReactionTrigger.values()),
                        effect == ReactionEffect.LOSE && dice.percent(70) ? ReactionEffect.DAMAGE : effect)
                .every(dice.percent(75) ? 1 : dice.between(2, 3))
                .hits(dice.percent(75) ? Set.of() : dice.someOf(HitType.values()))
                .color(dice.percent(10) ? color() : null)
                .atMostHp(dice.percent(10) ? dice.between(1, 2) : null)
                .unlessDamaged(dice.percent(15) ? dice.oneOf(LABELS) : null)
                .undamaged(dice.percent(15))
                .together(dice.percent(40))
                .where(dice.oneOf(ReactionArea.values()))
                .radius(dice.between(0, 2))
                .of(dice.oneOf(LABELS))
                .count(dice.percent(75) ? dice.between(1, 3) : null)
                .kind(dice.oneOf(LABELS))
                .amount(dice.between(1, 3));
        if (effect == ReactionEffect.ACTION) {
            reaction.action(action(85));
        }
        return reaction.pieces(dice.listOf(
                        0,
                        2,
                        () -> WeightedPiece.of(
                                dice.between(1, 3),
                                dice.percent(55) ? block(depth) : dice.percent(50) ? overlay(depth) : layer(depth))))
                .build();
    }

    private BlockInit plainBlock() {
        BlockInit.Builder block = BlockInit.builder().color(dice.percent(50) ? null : color());
        switch (dice.between(0, 6)) {
            case 0, 1 -> block.special(special());
            case 2 -> block.kind(BlockKind.INGREDIENT).color(null);
            case 3 -> block.kind(BlockKind.BLOCKER).color(null).isStatic(dice.percent(50));
            default -> {}
        }
        switch (dice.between(0, 19)) {
            case 0 -> block.color(BlockInit.COLORLESS);
            case 1 -> block.color(color()).matchable(true);
            case 2 -> block.matchable(false);
            case 3 -> block.isStatic(true);
            case 4 -> block.special(special());
            default -> {}
        }
        return block.hp(hp())
                .hitFilter(filter(BlockInit.DEFAULT_HIT_FILTER))
                .bombTimer(dice.percent(12) ? dice.between(0, 8) : null)
                .tags(dice.percent(25) ? dice.listOf(1, 2, () -> dice.oneOf(LABELS)) : List.of())
                .tier(dice.percent(12) ? dice.between(1, 4) : 0)
                .build();
    }

    private OverlayEntry overlay(int depth) {
        return OverlayEntry.builder(dice.oneOf(LABELS))
                .hp(hp())
                .locksMove(dice.percent(35))
                .locksMatch(dice.percent(25))
                .locksSwap(dice.percentIfNew(20))
                .absorbsClear(dice.percent(35))
                .spreads(dice.percent(25))
                .hitFilter(filter(OverlayEntry.DEFAULT_HIT_FILTER))
                .reactions(reactions(depth))
                .build();
    }

    private CellLayer layer(int depth) {
        return CellLayer.of(dice.oneOf(LABELS), hp())
                .withHitFilter(filter(CellLayer.DEFAULT_HIT_FILTER))
                .withOnlyWhenCleared(dice.percentIfNew(intricacy / 2))
                .withReactions(reactions(depth));
    }

    SpecialDef special() {
        SpecialKind kind = dice.oneOf(SpecialKind.values());
        return switch (kind) {
            case BLAST -> SpecialDef.blast(dice.between(0, 2));
            case CUSTOM -> SpecialDef.custom(action(60));
            default -> SpecialDef.of(kind);
        };
    }

    /** An action that leaves each place and colour open with this chance. */
    Action action(int open) {
        XY aim = aim();
        XY at = dice.percent(open) ? null : aim;
        Integer color = dice.percent(open) ? null : color();
        return switch (dice.between(0, 11)) {
            case 0 -> new Action.ClearRow(at == null ? null : at.y());
            case 1 -> new Action.ClearColumn(at == null ? null : at.x());
            case 2 -> new Action.Blast(at, dice.between(0, 3));
            case 3 -> new Action.ClearColor(color);
            case 4 -> new Action.Paint(at, color);
            case 5 -> new Action.Hammer(at);
            case 6 -> new Action.Splat(at, dice.between(0, 2), dice.between(0, 6));
            case 7 -> new Action.RandomClear(dice.between(0, 12));
            case 8 -> new Action.Shuffle();
            case 9 -> new Action.FreeSwap(at, dice.percent(open / 3) ? null : aim.plus(dice.oneOf(Dir.values())));
            case 10 -> new Action.ConvertAndFire(color, special());
            default -> new Action.Custom(at, dice.listOf(0, 5, () -> new XY(dice.between(-2, 2), dice.between(-2, 2))));
        };
    }

    private int hp() {
        return dice.percent(70) ? 1 : dice.between(2, 3);
    }

    private Set<HitType> filter(Set<HitType> usual) {
        return dice.percent(65) ? usual : dice.someOf(HitType.values());
    }
}
