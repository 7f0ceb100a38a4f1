package dev.gemwright.editor.picture;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.parts.Plane;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.editor.tools.Painting;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.XY;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class HiddenPlanesTest {
    private static final XY AT = new XY(1, 1);

    private final Art art = new Art();

    @Test
    void aHiddenPlaneLooksAsIfNothingWereOnIt() {
        for (String id : List.of("spawner", "jelly", "crate", "chain")) {
            Part part = PieceCatalogue.BUILT_IN.piece(id).part();
            Level bare = Level.builder(BoardConfig.builder(3, 3).build()).build();
            Level painted = Painting.paint(bare, List.of(AT), part);

            for (Plane hidden : Plane.values()) {
                assertThat(stamps(painted, hidden).equals(stamps(bare, hidden)))
                        .as("%s is unseen without %s", id, hidden)
                        .isEqualTo(hidden == part.plane());
            }
        }
    }

    private List<Stamp> stamps(Level level, Plane hidden) {
        Picture picture = Picture.of(level);
        picture.hide(Set.of(hidden));
        return new StampGrid(picture, art, 32).at(AT.x(), AT.y());
    }
}
