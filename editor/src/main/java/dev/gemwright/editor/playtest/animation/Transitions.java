package dev.gemwright.editor.playtest.animation;

import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.XY;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** The animations that have no journal. */
final class Transitions {
    private static final double WAVE = 0.2;
    private static final double LENGTH = 0.2;

    private Transitions() {}

    static Animation deal(BoardSnapshot board) {
        Script script = new Script(board);
        blocks(board).forEach((block, at) -> {
            double delay = WAVE * (at.x() + at.y()) / (board.cols() + board.rows());
            Motion appear = Motion.appear(at);
            script.act(block, 0, delay + LENGTH, p -> appear.at(Ease.clamp((p * (delay + LENGTH) - delay) / LENGTH)));
        });
        return script.finish();
    }

    static Animation between(BoardSnapshot from, BoardSnapshot to) {
        Script script = new Script(to);
        Map<Integer, XY> was = new HashMap<>();
        Map<Block, XY> after = blocks(to);
        blocks(from).forEach((block, at) -> {
            was.put(block.id(), at);
            if (!at.equals(after.get(block))) {
                script.act(block, 0, LENGTH / 2, p -> Pose.at(at).scaled(1 - p));
            }
        });
        // A block that is on both boards has its exit replaced here.
        after.forEach((block, at) -> {
            XY old = was.get(block.id());
            if (old == null) {
                script.act(block, 0, LENGTH, Motion.appear(at));
            } else if (!old.equals(at) || !block.equals(from.grid().get(at.y() * to.cols() + at.x()))) {
                Motion glide = Motion.glide(old, at);
                script.act(
                        block,
                        0,
                        LENGTH,
                        old.equals(at) ? glide : p -> glide.at(p).lifted());
            }
        });
        return script.finish();
    }

    private static Map<Block, XY> blocks(BoardSnapshot board) {
        Map<Block, XY> blocks = new LinkedHashMap<>();
        for (int i = 0; i < board.grid().size(); i++) {
            Block block = board.grid().get(i);
            if (block != null) {
                blocks.put(block, new XY(i % board.cols(), i / board.cols()));
            }
        }
        return blocks;
    }
}
