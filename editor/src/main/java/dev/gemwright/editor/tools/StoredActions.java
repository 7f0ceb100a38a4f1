package dev.gemwright.editor.tools;

import dev.gemwright.editor.document.parts.PieceParts;
import dev.gemwright.editor.document.pieces.StoredPieces;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Booster;
import dev.gemwright.engine.model.PieceDef;
import dev.gemwright.engine.model.Reaction;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.XY;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Reaches every action that a level stores: in boosters, combos, the win bonus, and the specials and reactions of pieces. */
public record StoredActions(UnaryOperator<Action> change) {

    /** Moves every fixed row, column and place. One that is gone is left open, to mean where the action fires. */
    static Level moved(Level level, Regrid grid) {
        return changeAll(level, action -> moved(action, grid));
    }

    /** Leaves open every aim that is off the board. */
    public static Level keptOnBoard(Level level) {
        return moved(level, new Regrid(Resizing.sameCols(level), Resizing.sameRows(level)));
    }

    private static Action moved(Action action, Regrid grid) {
        if (action instanceof Action.ClearRow line) {
            return new Action.ClearRow(grid.rows().moved(line.row()));
        } else if (action instanceof Action.ClearColumn line) {
            return new Action.ClearColumn(grid.cols().moved(line.col()));
        }
        return withPlaces(action, grid::moved);
    }

    private Level level(Level level) {
        Level changed = StoredPieces.changeAll(level, this::piece);
        return changed.toBuilder()
                .config(config(changed.config()))
                .boosters(Lists.mapped(
                        level.boosters(), booster -> Booster.of(action(booster.action()), booster.count())))
                .build();
    }

    /** The level with each of its actions changed. */
    static Level changeAll(Level level, UnaryOperator<Action> change) {
        return new StoredActions(change).level(level);
    }

    private BoardConfig config(BoardConfig config) {
        Map<Integer, SpecialDef> bySize = config.collapseSpecials();
        return config.toBuilder()
                .winBonus(config.winBonus()
                        .withSpecials(Lists.mapped(config.winBonus().specials(), this::special)))
                .specialSpawns(values(config.specialSpawns(), made -> made.map(this::special)))
                .collapseSpecials(bySize == null ? null : values(bySize, this::special))
                .combos(values(config.combos(), combo -> Lists.mapped(combo, this::action)))
                .build();
    }

    private PieceDef piece(PieceDef piece) {
        return PieceParts.withReactions(
                piece instanceof BlockInit block ? block(block) : piece,
                Lists.mapped(piece.reactions(), this::reaction));
    }

    private Reaction reaction(Reaction reaction) {
        Action action = reaction.action();
        return action == null
                ? reaction
                : reaction.toBuilder().action(action(action)).build();
    }

    private BlockInit block(BlockInit block) {
        SpecialDef special = block.special();
        return special == null
                ? block
                : block.toBuilder().special(special(special)).build();
    }

    private SpecialDef special(SpecialDef special) {
        Action action = special.action();
        return action == null ? special : SpecialDef.custom(action(action));
    }

    private Action action(Action action) {
        return change.apply(
                action instanceof Action.ConvertAndFire convert
                        ? new Action.ConvertAndFire(convert.color(), special(convert.special()))
                        : action);
    }

    private static <K, V> Map<K, V> values(Map<K, V> map, UnaryOperator<V> change) {
        Map<K, V> changed = new HashMap<>(map);
        changed.replaceAll((key, value) -> change.apply(value));
        return changed;
    }

    /** The action with each of its places, open ones too, changed. Rows and columns are not places. */
    static Action withPlaces(Action action, Function<@Nullable XY, @Nullable XY> change) {
        if (action instanceof Action.Blast blast) {
            return new Action.Blast(change.apply(blast.at()), blast.radius());
        } else if (action instanceof Action.Paint paint) {
            return new Action.Paint(change.apply(paint.at()), paint.color());
        } else if (action instanceof Action.Hammer hammer) {
            return new Action.Hammer(change.apply(hammer.at()));
        } else if (action instanceof Action.Splat splat) {
            return new Action.Splat(change.apply(splat.at()), splat.radius(), splat.count());
        } else if (action instanceof Action.FreeSwap swap) {
            return new Action.FreeSwap(change.apply(swap.a()), change.apply(swap.b()));
        } else if (action instanceof Action.Custom custom) {
            return new Action.Custom(change.apply(custom.at()), custom.offsets());
        }
        return action;
    }
}
