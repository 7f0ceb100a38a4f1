package dev.gemwright.editor.tools.replay;

import dev.gemwright.editor.document.GoalCounts;
import dev.gemwright.editor.document.parts.NumberPart;
import dev.gemwright.editor.document.parts.Plane;
import dev.gemwright.editor.document.parts.StartPart;
import dev.gemwright.editor.tools.Bodies;
import dev.gemwright.editor.tools.DropEdits;
import dev.gemwright.editor.tools.Painting;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.CellState;
import dev.gemwright.engine.model.DropRule;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.GoalType;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.Tutorial;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** Turns a game in progress into a level that starts there. */
public final class FromHere {
    private FromHere() {}

    /** The level with this board of its game as the start, asking for what is still to do with what is still left. */
    public static Level level(Level played, BoardSnapshot board) {
        Integer moves = board.movesLeft();
        Integer millis = board.millisLeft();
        Integer moveLimit = moves == null ? null : Math.min(moves, Limits.MAX_MOVES);
        Integer timeLimit = millis == null ? null : Math.max(1, Math.min(Limits.MAX_SECONDS, (millis + 999) / 1000));
        IntStream indexes = IntStream.range(0, board.cells().size());
        BoardConfig.Builder config = played.config().toBuilder().tutorial(Tutorial.NONE);
        Level level = played.toBuilder()
                .name(played.name().isEmpty() ? "" : played.name() + " from move " + board.moveCount())
                .config(config.moveLimit(moveLimit).timeLimit(timeLimit).build())
                .cells(indexes.mapToObj(index -> cell(played, board, index)).toList())
                .boosters(board.boosters())
                .stars(Lists.mapped(played.stars(), score -> Math.max(0, score - board.score())))
                .build();
        // The board lists a large block in one cell, but its other cells are not empty.
        List<XY> covered = new Bodies(level)
                .all().stream()
                        .filter(body -> body.plane() == Plane.BLOCKS)
                        .flatMap(body -> body.cells().stream().skip(1))
                        .toList();
        Level started = Painting.erase(SavedReplays.withNone(level), covered, StartPart.EMPTY);
        return withDropsLeft(withOpenGoals(started, board), board);
    }

    private static PlacedCell cell(Level played, BoardSnapshot board, int index) {
        XY at = new XY(index % board.cols(), index / board.cols());
        Ground ground = played.ground(at);
        CellState state = board.cells().get(index);
        PlacedCell.Builder cell = played.cell(at).toBuilder();
        if (ground != Ground.HOLE) {
            cell.cannon(state.cannon()).wallRight(state.wallRight()).wallBelow(state.wallBelow());
        }
        if (!ground.kind().holdsBlock()) {
            return cell.build();
        }
        Block block = board.grid().get(index);
        return cell.block(block == null ? null : placed(block))
                .empty(block == null)
                .overlay(board.overlays().get(index))
                .layers(state.layers())
                .item(state.item())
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

    /** Takes what each rule has dropped off its total. One that is spent goes, unless a goal may still need its pieces. */
    private static Level withDropsLeft(Level start, BoardSnapshot board) {
        Level level = start;
        for (int i = start.config().drops().size() - 1; i >= 0; i--) {
            DropRule rule = start.config().drops().get(i);
            int dropped = board.counters().getOrDefault("dropped:" + rule.name(), 0);
            DropRule.Builder left = rule.toBuilder();
            Integer every = rule.everyBlocks();
            if (every != null) {
                int first = dropped == 0 ? Objects.requireNonNullElse(rule.firstAfter(), every - 1) : every - 1;
                int due = Math.max(0, first - board.counters().getOrDefault("blocksSinceDrop:" + rule.name(), 0));
                left.firstAfter(due == every - 1 ? null : due);
            }
            Integer total = rule.total();
            left.total(total == null ? null : Math.max(1, total - dropped));

            level = total != null && dropped >= total && !isNeeded(rule, start)
                    ? DropEdits.remove(level, i)
                    : DropEdits.replace(level, i, left.build());
        }
        return level;
    }

    private static boolean isNeeded(DropRule rule, Level level) {
        return level.config().goals().stream()
                .anyMatch(goal -> rule.blocks().stream().anyMatch(block -> GoalCounts.counts(goal, block))
                        && goal.count() > GoalCounts.held(level, goal).orElse(0));
    }

    private static Level withOpenGoals(Level level, BoardSnapshot board) {
        List<Boolean> followed = GoalCounts.following(level);
        List<GoalDef> goals = new ArrayList<>();
        List<Boolean> following = new ArrayList<>();
        for (int i = 0; i < followed.size(); i++) {
            long remaining = board.goals().get(i).remaining();
            if (remaining > 0) {
                GoalDef asked = level.config().goals().get(i);
                GoalDef goal = asked.type() == GoalType.CLEAR_ALL ? asked : asked.withCount(remaining);
                goals.add(goal);
                // A goal whose pieces have spread would be recounted to more than remains.
                following.add(followed.get(i) && GoalCounts.held(level, goal).orElse(-1) == remaining);
            }
        }
        return GoalCounts.withGoals(level, goals, following);
    }
}
