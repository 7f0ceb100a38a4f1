package dev.gemwright.editor.design.tool;

import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.document.parts.GroundPart;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.List;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;

/** Takes a cell's topmost part in hand, with all its fields. Picking it again takes the one beneath. */
final class PickerTool implements Tool {
    private final ToolState state;
    private final DesignModel model;

    PickerTool(ToolState state) {
        this.state = state;
        model = state.model;
    }

    @Override
    public Info info() {
        return new Info(
                "picker",
                "Eyedropper",
                "Take a piece from the board; pick again for the one beneath",
                MaterialDesignE.EYEDROPPER,
                "I");
    }

    @Override
    public List<Ghost> ghosts(XY at) {
        return List.of(new Ghost(at, Ghost.Effect.PICK, null));
    }

    @Override
    public void drag(Stroke stroke) {}

    @Override
    public void release(Stroke stroke) {
        if (model.level().contains(stroke.last())) {
            List<Part> parts = new ArrayList<>(state.brush().parts(model.level(), stroke.last()));
            if (parts.size() > 1) {
                parts.remove(new GroundPart(Ground.FLOOR));
            }
            // Twin layers count once, or picking again would never get past them.
            List<Part> kinds = parts.stream().distinct().toList();
            Part next = kinds.get((kinds.indexOf(model.hand().part()) + 1) % kinds.size());
            model.hand().take(model.catalogue().identify(next));
        }
    }
}
