package dev.gemwright.editor.document.parts;

import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.Cannon;
import dev.gemwright.engine.model.CellState;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.HiddenItem;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** All that a level says about one place: its ground and what is placed on it. */
public record CellContents(Ground ground, PlacedCell placed) {
    public static CellContents of(Level level, XY at) {
        return new CellContents(level.ground(at), level.cell(at));
    }

    /** A floor with nothing on it. */
    public static CellContents plain(XY at) {
        return new CellContents(Ground.FLOOR, PlacedCell.builder(at).build());
    }

    public CellContents with(UnaryOperator<PlacedCell.Builder> change) {
        return new CellContents(ground, change.apply(placed.toBuilder()).build());
    }

    /** Its parts from the top down, so the ground is last. */
    public List<Part> parts() {
        List<Part> parts = new ArrayList<>();
        OverlayEntry overlay = placed.overlay();
        BlockInit block = placed.block();
        if (overlay != null) {
            parts.add(new OverlayPart(overlay));
        }
        if (block != null) {
            parts.add(new BlockPart(block));
        } else if (placed.empty()) {
            parts.add(StartPart.EMPTY);
        }
        for (int i = placed.layers().size() - 1; i >= 0; i--) {
            parts.add(new LayerPart(placed.layers().get(i)));
        }
        HiddenItem item = placed.item();
        if (item != null) {
            parts.add(new ItemPart(item));
        }
        Cannon cannon = placed.cannon();
        if (cannon != null) {
            parts.add(new CannonPart(cannon, List.of()));
        }
        if (placed.spawner()) {
            parts.add(GatePart.SPAWNER);
        }
        if (placed.exit()) {
            parts.add(GatePart.EXIT);
        }
        parts.add(new GroundPart(ground));
        return parts;
    }

    /** Its {@link #parts}, and the block's numbers, the walls, the portal and the flow too. */
    public List<Part> allParts() {
        List<Part> all = new ArrayList<>();
        for (Part part : parts()) {
            if (part instanceof BlockPart block) {
                if (!NumberPart.onlyCarries(block.block())) {
                    all.add(block);
                }
                all.addAll(NumberPart.of(block.block()));
            } else {
                all.add(part);
            }
        }
        all.addAll(all.size() - 1, walls());
        if (placed.portal() != null) {
            all.add(all.size() - 1, PortalPart.PORTAL);
        }
        if (!placed.flow().equals(CellState.DEFAULT_FLOW)) {
            all.add(all.size() - 1, new FlowPart(placed.flow()));
        }
        return all;
    }

    /** The walls that it holds, which are those to its right and below it. */
    public List<WallPart> walls() {
        return Stream.concat(
                        Stream.ofNullable(placed.wallRight()).map(wall -> new WallPart(wall, Dir.RIGHT)),
                        Stream.ofNullable(placed.wallBelow()).map(wall -> new WallPart(wall, Dir.DOWN)))
                .toList();
    }

    /** What is seen first. */
    public Part top() {
        return parts().get(0);
    }
}
