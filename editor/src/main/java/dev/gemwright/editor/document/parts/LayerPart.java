package dev.gemwright.editor.document.parts;

import dev.gemwright.engine.json.Extras;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A layer. It replaces the cell's topmost layer of its own kind, and otherwise goes on top of the others. */
public record LayerPart(CellLayer layer) implements Part {
    @Override
    public String kind() {
        return layer.kind();
    }

    @Override
    public PieceGroup group() {
        return PieceGroup.LAYERS;
    }

    @Override
    public CellContents putOn(CellContents square) {
        List<CellLayer> layers = new ArrayList<>(square.placed().layers());
        int index = indexIn(layers);
        if (index < 0) {
            return stackOn(square);
        }
        layers.set(index, layer);
        return fits(square.ground()) ? square.with(cell -> cell.layers(layers)) : square;
    }

    /** The square with this on top of its layers, even of one of this kind, if there is room. */
    public CellContents stackOn(CellContents square) {
        List<CellLayer> layers = new ArrayList<>(square.placed().layers());
        layers.add(layer);
        boolean room = fits(square.ground()) && layers.size() <= Limits.MAX_LAYERS;
        return room ? square.with(cell -> cell.layers(layers)) : square;
    }

    @Override
    public CellContents takeFrom(CellContents square) {
        List<CellLayer> layers = new ArrayList<>(square.placed().layers());
        int index = indexIn(layers);
        if (index < 0) {
            return square;
        }
        layers.remove(index);
        Extras extras = square.placed().extras().withoutItem(List.of("layers"), index);
        return square.with(cell -> cell.layers(layers).extras(extras));
    }

    @Override
    public int hp() {
        return layer.hp();
    }

    @Override
    public Part withHp(int hp) {
        return new LayerPart(layer.withHp(hp));
    }

    @Override
    public Optional<GoalDef> goal() {
        return Optional.of(GoalDef.clearLayer(kind(), 0));
    }

    private int indexIn(List<CellLayer> layers) {
        return layers.stream().map(CellLayer::kind).toList().lastIndexOf(kind());
    }
}
