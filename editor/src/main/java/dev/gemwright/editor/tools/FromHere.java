package dev.gemwright.editor.tools;

import dev.gemwright.editor.document.GoalCounts;
import dev.gemwright.editor.document.parts.NumberPart;
import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Turns a game in progress into a level that starts there. */
public final class FromHere {
    private FromHere() {}

    /** The level with this board of its game as the start, asking for what is still to do with what is still left. */
    public static Level level(Level played, BoardSnapshot board) {
        Integer moves = board.movesLeft();
        Level level = played.toBuilder()
                .name(played.name().isEmpty() ? "" : played.name() + " from move " + board.moveCount())
                .config(played.config().toBuilder()
                        .moveLimit(moves == null ? null : Integer.valueOf(Math.min(moves, Limits.MAX_MOVES)))
                        .build())
                .cells(IntStream.range(0, board.cells().size())
                        .mapToObj(index -> cell(played, board, index))
                        .toList())
                .boosters(board.boosters())
                .stars(played.stars().stream()
                        .map(score -> Math.max(0, score - board.score()))
                        .toList())
                .build();
        return withOpenGoals(SavedReplays.withNone(level), board);
    }

    private static PlacedCell cell(Level played, BoardSnapshot board, int index) {
        XY at = new XY(index % board.cols(), index / board.cols());
        Ground ground = played.ground(at);
        if (ground == Ground.HOLE || ground == Ground.CONDUIT) {
            return played.cell(at);
        }
        Block block = board.grid().get(index);
        return played.cell(at).toBuilder()
                .block(block == null ? null : placed(block))
                .empty(block == null)
                .overlay(board.overlays().get(index))
                .layers(board.cells().get(index).layers())
                .build();
    }

    // A number may have counted down to 0, which no level may start with.
    private static BlockInit placed(Block block) {
        BlockInit placed = block.init();
        for (NumberPart number : NumberPart.of(block.init())) {
            placed = number.field().set(placed, Math.max(1, number.value()));
        }
        return placed;
    }

    private static Level withOpenGoals(Level level, BoardSnapshot board) {
        List<Boolean> followed = GoalCounts.following(level);
        List<GoalDef> goals = new ArrayList<>();
        List<Boolean> following = new ArrayList<>();
        for (int i = 0; i < followed.size(); i++) {
            long remaining = board.goals().get(i).remaining();
            if (remaining > 0) {
                GoalDef goal = level.config().goals().get(i).withCount(remaining);
                goals.add(goal);
                // A goal whose pieces have spread would be recounted to more than remains.
                following.add(followed.get(i) && GoalCounts.held(level, goal).orElse(-1) == remaining);
            }
        }
        return GoalCounts.withGoals(level, goals, following);
    }
}
