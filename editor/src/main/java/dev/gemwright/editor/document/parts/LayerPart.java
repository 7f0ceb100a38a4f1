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
    public CellContents putOn(CellContents contents) {
        List<CellLayer> layers = new ArrayList<>(contents.placed().layers());
        int index = indexIn(layers);
        if (index < 0) {
            return stackOn(contents);
        }
        layers.set(index, layer);
        return fits(contents.ground()) ? contents.with(cell -> cell.layers(layers)) : contents;
    }

    /** The cell with this on top of its layers, even of one of this kind, if there is room. */
    public CellContents stackOn(CellContents contents) {
        List<CellLayer> layers = new ArrayList<>(contents.placed().layers());
        layers.add(layer);
        boolean room = fits(contents.ground()) && layers.size() <= Limits.MAX_LAYERS;
        return room ? contents.with(cell -> cell.layers(layers)) : contents;
    }

    @Override
    public CellContents takeFrom(CellContents contents) {
        List<CellLayer> layers = new ArrayList<>(contents.placed().layers());
        int index = indexIn(layers);
        if (index < 0) {
            return contents;
        }
        layers.remove(index);
        Extras extras = contents.placed().extras().withoutItem(List.of("layers"), index);
        return contents.with(cell -> cell.layers(layers).extras(extras));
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
