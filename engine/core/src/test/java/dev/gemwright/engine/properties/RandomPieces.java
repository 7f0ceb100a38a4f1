package dev.gemwright.engine.properties;

import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.HitType;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.SpecialKind;
import dev.gemwright.engine.model.XY;
import java.util.List;
import java.util.Set;

/** Random blocks, covers, specials and actions for one board. */
record RandomPieces(Dice dice, int cols, int rows, int colors) {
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

    OverlayEntry overlay() {
        return OverlayEntry.builder(dice.oneOf(LABELS))
                .hp(hp())
                .locksMove(dice.percent(35))
                .locksMatch(dice.percent(25))
                .absorbsClear(dice.percent(35))
                .spreads(dice.percent(25))
                .hitFilter(filter(OverlayEntry.DEFAULT_HIT_FILTER))
                .build();
    }

    CellLayer layer() {
        return CellLayer.of(dice.oneOf(LABELS), hp()).withHitFilter(filter(CellLayer.DEFAULT_HIT_FILTER));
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
