package dev.gemwright.engine.board;

import com.google.auto.value.AutoValue;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.rules.match.MoveValidator;
import dev.gemwright.engine.rules.turn.Game;
import java.util.List;

/** What a drawn path would do. */
@AutoValue
public abstract class PathCheck {
    PathCheck() {}

    static PathCheck of(Game game, List<XY> cells) {
        int[] path = game.cells(cells);
        MoveValidator.PathKind kind = game.validator.judgePath(path, path.length);
        Block first = kind == MoveValidator.PathKind.UNSOUND ? null : game.state.block(path[0]);
        if (first == null) {
            return new AutoValue_PathCheck(false, false, BlockInit.COLORLESS, List.of());
        }
        boolean loop = kind == MoveValidator.PathKind.LOOP;
        List<XY> unique = List.copyOf(cells.subList(0, cells.size() - (loop ? 1 : 0)));
        return new AutoValue_PathCheck(game.validator.isPlayable(kind, path.length), loop, first.color(), unique);
    }

    /** Whether the path can be played. */
    public abstract boolean valid();

    /** Whether its last cell closes a loop. */
    public abstract boolean loop();

    /** Its colour, also while it is still too short; -1 if it breaks another rule. */
    public abstract int color();

    /** Its cells, each once, also while it is still too short; none if it breaks another rule. */
    public abstract List<XY> cells();
}
