package dev.gemwright.editor.tools;

import dev.gemwright.editor.document.parts.CellContents;
import dev.gemwright.editor.document.parts.GroundPart;
import dev.gemwright.editor.document.parts.Plane;
import dev.gemwright.engine.json.Extras;
import dev.gemwright.engine.model.PlacedCell;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The planes that an edit must leave as they are. */
public record Locks(Set<Plane> planes) {
    public static final Locks NONE = new Locks(Set.of());

    public Locks {
        planes = Set.copyOf(planes);
    }

    public boolean has(Plane plane) {
        return planes.contains(plane);
    }

    /** The cell as the tools see it: without its locked layers, block and overlay. */
    public CellContents open(CellContents contents) {
        if (planes.isEmpty()) {
            return contents;
        }
        CellContents bare = new CellContents(
                contents.ground(), PlacedCell.builder(contents.placed().at()).build());
        return mix(plane -> plane != Plane.BOARD && has(plane) ? bare : contents);
    }

    /** Changes what is not locked. A change that would leave something on ground that cannot hold it is not made. */
    public CellContents change(CellContents before, UnaryOperator<CellContents> change) {
        CellContents after = change.apply(open(before));
        if (planes.isEmpty()) {
            return after;
        }
        CellContents mixed = mix(plane -> has(plane) ? before : after);
        return new GroundPart(mixed.ground()).putOn(mixed).equals(mixed) ? mixed : before;
    }

    private static CellContents mix(Function<Plane, CellContents> source) {
        CellContents board = source.apply(Plane.BOARD);
        PlacedCell blocks = source.apply(Plane.BLOCKS).placed();
        List<Extras.Entry> extras = Stream.of(Plane.BOARD, Plane.BLOCKS, Plane.OVERLAYS, Plane.LAYERS)
                .flatMap(plane -> source.apply(plane).placed().extras().entries().stream()
                        .filter(entry -> planeOf(entry) == plane))
                .toList();
        List<Extras.Entry> old = board.placed().extras().entries();
        boolean same = old.size() == extras.size() && old.containsAll(extras);
        return board.with(cell -> cell.block(blocks.block())
                .empty(blocks.empty())
                .overlay(source.apply(Plane.OVERLAYS).placed().overlay())
                .layers(source.apply(Plane.LAYERS).placed().layers())
                .item(source.apply(Plane.LAYERS).placed().item())
                .extras(new Extras(same ? old : extras)));
    }

    private static Plane planeOf(Extras.Entry entry) {
        return switch (entry.path().isEmpty() ? "" : entry.path().get(0)) {
            case "block" -> Plane.BLOCKS;
            case "overlay" -> Plane.OVERLAYS;
            case "layers", "item" -> Plane.LAYERS;
            default -> Plane.BOARD;
        };
    }
}
