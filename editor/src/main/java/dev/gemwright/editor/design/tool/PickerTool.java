package dev.gemwright.editor.design.tool;

import dev.gemwright.editor.document.parts.CannonPart;
import dev.gemwright.editor.document.parts.GroundPart;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.parts.WallPart;
import dev.gemwright.editor.tools.CellEdge;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.Wall;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;

/** Takes a cell's topmost part in hand, with all its fields. Picking it again takes the one beneath. */
record PickerTool(ToolState state) implements Tool {

    @Override
    public Info info() {
        String tooltip = "Take a piece from the board; pick again for the one beneath";
        return new Info("picker", "Eyedropper", tooltip, MaterialDesignE.EYEDROPPER, "I");
    }

    @Override
    public List<Ghost> ghosts(Stroke click) {
        return List.of(edge(click)
                .map(edge -> Ghost.on(edge, Ghost.Effect.PICK, Wall.LASTING))
                .orElseGet(() -> state.ghostOf(click.last(), next(click.last()), Ghost.Effect.PICK)));
    }

    @Override
    public Optional<CellEdge> edge(Stroke stroke) {
        return state.wallUnder(stroke);
    }

    @Override
    public void drag(Stroke stroke) {}

    @Override
    public void release(Stroke stroke) {
        edge(stroke)
                .flatMap(edge -> edge.wallIn(state.model.level()).<Part>map(wall -> new WallPart(wall, edge.side())))
                .or(() -> Optional.of(stroke.last())
                        .filter(state.model.level()::contains)
                        .map(this::next))
                .ifPresent(
                        part -> state.model.hand().take(state.model.catalogue().identify(part)));
    }

    /** The part of a cell under the one in hand, or else its top one. */
    private Part next(XY at) {
        List<Part> parts = new ArrayList<>(state.brush().parts(state.model.level(), at));
        if (parts.size() > 1) {
            parts.remove(new GroundPart(Ground.FLOOR));
        }
        parts.replaceAll(part -> part instanceof CannonPart cannon ? cannon.withRulesOf(state.model.level()) : part);
        // Twin layers count once, or picking again would never get past them.
        List<Part> kinds = parts.stream().distinct().toList();
        return kinds.get((kinds.indexOf(state.model.hand().part()) + 1) % kinds.size());
    }
}
