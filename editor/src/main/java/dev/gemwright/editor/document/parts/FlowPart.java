package dev.gemwright.editor.document.parts;

import dev.gemwright.engine.model.CellState;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.Ground;
import java.util.List;

/** The ways by which blocks leave a cell, the first choice first. */
public record FlowPart(List<Dir> ways) implements LayoutPart {
    public FlowPart {
        ways = List.copyOf(ways);
    }

    @Override
    public String kind() {
        return "flow";
    }

    @Override
    public boolean fits(Ground ground) {
        return ground != Ground.HOLE;
    }

    @Override
    public CellContents putOn(CellContents contents) {
        return fits(contents.ground()) ? contents.with(cell -> cell.flow(ways)) : contents;
    }

    @Override
    public CellContents takeFrom(CellContents contents) {
        return contents.with(cell -> cell.flow(CellState.DEFAULT_FLOW));
    }
}
