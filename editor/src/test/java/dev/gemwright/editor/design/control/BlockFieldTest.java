package dev.gemwright.editor.design.control;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.design.control.editors.BlockField;
import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.HitType;
import dev.gemwright.engine.model.MergeRules;
import dev.gemwright.engine.model.MergeStyle;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.PredictedMove;
import dev.gemwright.engine.model.Preset;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.SpecialKind;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Plays random blocks with a field set and reset, to see that what the studio hides makes no difference. */
class BlockFieldTest {
    private static final int SIDE = 6;
    private static final int COLORS = 3;
    private static final List<XY> PLACES = List.of(new XY(1, 1), new XY(4, 2), new XY(2, 3), new XY(3, 5));
    private static final OverlayEntry SHIELD =
            OverlayEntry.builder("ice").absorbsClear(true).hp(3).build();

    @ParameterizedTest
    @EnumSource(BlockField.class)
    void aFieldOfNoUseChangesNoGameAndAFieldOfUseChangesSome(BlockField field) {
        Random random = new Random(1);
        int idle = 0;
        boolean anyChanged = false;
        for (int i = 0; i < 600; i++) {
            BlockInit block = block(random);
            BoardConfig rules = rules(random);
            boolean ofUse = field.isOfUse(block, rules);
            // An ingredient's remarks say what its colour and its matching do.
            boolean excused = block.kind() == BlockKind.INGREDIENT
                    && !field.remark(block, rules).startsWith("No effect");
            boolean needed = field == BlockField.SPECIAL && block.kind() == BlockKind.SPECIAL;
            if (!field.isSet(block) || needed || excused || (ofUse && anyChanged)) {
                continue;
            }
            boolean same = game(block, rules).equals(game(field.reset(block), rules));
            assertThat(same || ofUse).as("%s under %s", block, rules).isTrue();
            anyChanged |= !same;
            idle += ofUse ? 0 : 1;
        }
        assertThat(anyChanged).isTrue();
        assertThat(idle).isGreaterThan(10);
    }

    private static BlockInit block(Random random) {
        List<SpecialDef> specials = List.of(
                SpecialDef.blast(1),
                SpecialDef.of(SpecialKind.COLOR_CLEAR),
                SpecialDef.custom(new Action.ClearColor(null)));
        BlockKind kind = pick(random, List.of(BlockKind.values()));
        boolean fires = kind == BlockKind.SPECIAL || (kind != BlockKind.NORMAL && random.nextBoolean());
        Set<HitType> hits = Stream.of(HitType.values())
                .filter(hit -> random.nextInt(3) == 0)
                .collect(Collectors.toSet());
        return BlockInit.builder()
                .kind(kind)
                .color(random.nextInt(COLORS + 1) - 1)
                .matchable(random.nextBoolean())
                .special(fires ? pick(random, specials) : null)
                .hp(1 + random.nextInt(2))
                .hitFilter(hits)
                .tier(random.nextInt(2))
                .build();
    }

    private static BoardConfig rules(Random random) {
        MergeRules merge = MergeRules.of(2).withStyle(pick(random, List.of(MergeStyle.values())));
        return BoardConfig.builder(SIDE, SIDE)
                .colors(COLORS)
                .seed(random.nextInt(1000))
                .preset(pick(random, List.of(Preset.values())))
                .merge(random.nextBoolean() ? merge : null)
                .goals(List.of(random.nextBoolean() ? GoalDef.clearColor(0, 500) : GoalDef.score(1_000_000)))
                .build();
    }

    /** The score, the goals and where each block is, after each of some moves and boosters. */
    private static List<Object> game(BlockInit block, BoardConfig rules) {
        Board board = Board.create(
                rules,
                PLACES.stream()
                        .map(at -> PlacedCell.builder(at)
                                .block(block)
                                .overlay(at.x() < 3 ? SHIELD : null)
                                .build())
                        .toList());
        Random random = new Random(rules.seed());
        List<Object> seen = new ArrayList<>();
        for (int turn = 0; turn < 12; turn++) {
            XY at = new XY(random.nextInt(SIDE), random.nextInt(SIDE));
            List<Action> boosters = List.of(
                    new Action.Hammer(at),
                    new Action.Blast(at, 1),
                    new Action.ClearRow(at.y()),
                    new Action.ClearColor(at.x() % COLORS));
            // By their text, because the order of the list is a bot's opinion and no rule.
            List<Move> moves = board.findMoves().stream()
                    .map(PredictedMove::move)
                    .sorted(Comparator.comparing(Move::toString))
                    .toList();
            if (turn % 3 == 2 || moves.isEmpty()) {
                board.applyAction(pick(random, boosters));
            } else {
                board.play(pick(random, moves));
            }
            seen.add(List.of(board.score(), board.goals()));
            for (int cell = 0; cell < SIDE * SIDE; cell++) {
                Block there = board.block(cell % SIDE, cell / SIDE);
                seen.add(there == null ? 0 : there.id());
            }
        }
        return seen;
    }

    private static <T> T pick(Random random, List<T> options) {
        return options.get(random.nextInt(options.size()));
    }
}
