package dev.gemwright.engine.presenter.animation;

import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.presenter.drawing.Pen;
import dev.gemwright.engine.presenter.drawing.Pose;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * The pieces and the numbers at one moment.
 *
 * @param cells what each cell holds, row by row. A moving block is already in the cell that it is bound for
 * @param moving by id, back to front, the blocks that are not at rest; some have left the board
 * @param effects what is drawn over the board
 */
public record Frame(
        int cols,
        List<CellPieces> cells,
        Map<Integer, PosedBlock> moving,
        List<Consumer<Pen>> effects,
        Counters counters) {
    public record PosedBlock(Block block, Pose pose) {}

    /** The place of one of the {@link #cells}. */
    public XY place(int index) {
        return new XY(index % cols, index / cols);
    }

    /** Every block to draw, back to front. */
    public List<PosedBlock> blocks() {
        List<PosedBlock> blocks = new ArrayList<>();
        for (int i = 0; i < cells.size(); i++) {
            Block block = cells.get(i).block();
            if (block != null && !moving.containsKey(block.id())) {
                blocks.add(new PosedBlock(block, Pose.at(place(i))));
            }
        }
        blocks.addAll(moving.values());
        return blocks;
    }

    /** A copy in which the blocks of these cells have these poses, in front of the others. */
    public Frame posed(Map<XY, Pose> poses) {
        Map<Integer, PosedBlock> all = new LinkedHashMap<>(moving);
        poses.forEach((at, pose) -> {
            Block block = cells.get(at.y() * cols + at.x()).block();
            if (block != null) {
                all.put(block.id(), new PosedBlock(block, pose));
            }
        });
        return new Frame(cols, cells, all, effects, counters);
    }
}
