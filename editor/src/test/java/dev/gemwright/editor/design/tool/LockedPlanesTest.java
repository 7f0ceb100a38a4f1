package dev.gemwright.editor.design.tool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.parts.CellContents;
import dev.gemwright.editor.document.parts.LayerPart;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.parts.Plane;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.XY;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LockedPlanesTest {
    private static final XY AT = new XY(1, 1);
    private static final Stroke CLICK = Stroke.at(AT, null, false);

    private final DesignModel model = new DesignModel();
    private final Toolbox toolbox = new Toolbox(model);

    @BeforeEach
    void lockACrateOverJelly() {
        model.open(new LevelDocument(
                Level.builder(BoardConfig.builder(4, 3).build()).build(), null));
        paint("jelly");
        paint("crate");
        model.lockedPlanes().add(Plane.BLOCKS);
    }

    @Test
    void paintingALockedPlaneSaysWhyNothingHappens() {
        paint("red");

        assertThat(kinds()).containsExactly("crate", "jelly", "floor");
        assertThat(toolbox.state().hint.get()).isEqualTo("The blocks plane is locked.");
    }

    @Test
    void aHoleCannotSwallowALockedBlock() {
        paint("hole");

        assertThat(kinds()).containsExactly("crate", "jelly", "floor");
        assertThat(toolbox.active(false).ghosts(CLICK)).containsExactly(Ghost.on(AT, Ghost.Effect.REFUSE));
    }

    @Test
    void hpTheEyedropperAndTheEraserReachBeneathIt() {
        paint("hp");
        toolbox.active(true).release(CLICK);
        assertThat(model.hand().part()).isEqualTo(new LayerPart(CellLayer.of("jelly", 2)));

        new EraserTool(toolbox.state()).drag(CLICK);
        assertThat(kinds()).containsExactly("crate", "floor");
    }

    private void paint(String piece) {
        model.hand().take(model.catalogue().piece(piece));
        toolbox.active(false).drag(CLICK);
        model.commit();
    }

    private List<String> kinds() {
        return CellContents.of(model.level(), AT).parts().stream()
                .map(Part::kind)
                .toList();
    }
}
