package dev.gemwright.engine.presenter.animation;

import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.presenter.drawing.Pose;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The animations that need no journal. */
final class BoardTransitions {
    private static final double WAVE = 0.2;
    private static final double LENGTH = 0.2;

    private BoardTransitions() {}

    static Animation deal(BoardSnapshot board) {
        Timeline timeline = new Timeline(board);
        timeline.blocks().forEach((at, block) -> {
            double delay = WAVE * timeline.diagonalShare(at);
            Motion appear = Motion.appear(at);
            timeline.move(
                    block, 0, delay + LENGTH, p -> appear.at(Easing.clamp((p * (delay + LENGTH) - delay) / LENGTH)));
        });
        return timeline.build();
    }

    /** Ends a timeline on this board: blocks that are elsewhere glide over, and the others shrink away or appear. */
    static void changeTo(Timeline timeline, BoardSnapshot board) {
        double time = timeline.waitForAll();
        Map<XY, Block> before = timeline.blocks();
        List<CellPieces> cells = CellPieces.allOf(board);
        for (int i = 0; i < cells.size(); i++) {
            XY at = new XY(i % board.cols(), i / board.cols());
            if (!cells.get(i).equals(timeline.cell(at))) {
                timeline.set(at, cells.get(i));
            }
        }
        Map<Integer, XY> left = new HashMap<>();
        before.forEach((at, block) -> {
            if (!block.equals(timeline.block(at))) {
                left.put(block.id(), at);
                timeline.move(block, time, LENGTH / 2, p -> Pose.at(at).scaled(1 - p));
            }
        });
        // For a block that is on both boards, this replaces the shrinking.
        timeline.blocks().forEach((at, block) -> {
            XY from = left.get(block.id());
            if (from != null) {
                Motion glide = Motion.glide(from, at);
                timeline.move(
                        block,
                        time,
                        LENGTH,
                        from.equals(at) ? glide : p -> glide.at(p).lifted());
            } else if (!block.equals(before.get(at))) {
                timeline.move(block, time, LENGTH, Motion.appear(at));
            }
        });
        timeline.count(time, unused -> Counters.of(board));
    }
}
