package dev.gemwright.editor.design;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.parts.OverlayPart;
import dev.gemwright.editor.document.pieces.OwnPiece;
import dev.gemwright.editor.tools.Painting;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.XY;
import java.nio.file.Path;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What stays as it was when the designer goes to another level. */
class ChangingLevelTest extends ToolFixture {
    private static final OverlayEntry LOCK =
            OverlayEntry.builder("lock").locksMove(true).build();

    @Test
    void thePieceItsHpAndTheToolStayInHand() {
        click("#palette-crate");
        fill("#brush-hp", "3\n");
        type(KeyCode.F6).type(KeyCode.R);
        open(PLAIN);
        stroke(1, 1, 2, 2);

        assertThat(document.level().cells()).hasSize(4).allSatisfy(cell -> {
            assertThat(cell.block().tags()).containsExactly("crate");
            assertThat(cell.block().hp()).isEqualTo(3);
        });
    }

    @Test
    void aToolThatPaintsNothingStillPaintsNothing() {
        type(KeyCode.S);
        open(PLAIN);
        clickOn(cell(2, 2));

        assertThat(document.level()).isEqualTo(PLAIN);
        assertThat(workspace.model().selection()).containsExactly(new XY(2, 2));
    }

    @Test
    void aPieceThatOnlyTheLastLevelHadCanBePaintedInTheNext() {
        open(Painting.paint(PLAIN, List.of(new XY(0, 0)), new OverlayPart(LOCK)));
        click("#palette-lock");
        open(PLAIN);
        clickOn(cell(2, 2));

        assertThat(placed(2, 2).overlay()).isEqualTo(LOCK);
    }

    @Test
    void aPieceThatTheProjectLosesIsNotReplacedByAHole() {
        interact(() -> workspace.model().setOwnPieces(List.of(new OwnPiece("Lock", "", new OverlayPart(LOCK), null))));
        click("#palette-lock");
        interact(() -> workspace.model().setOwnPieces(List.of()));
        clickOn(cell(2, 2));

        assertThat(document.level()).isEqualTo(PLAIN);
    }

    @Test
    void eachLevelKeepsItsOwnZoomAndPlace() {
        LevelDocument first = document;
        List<Point2D> fitted = view();
        push(KeyCode.SHORTCUT, KeyCode.EQUALS).push(KeyCode.SHORTCUT, KeyCode.EQUALS);
        flick(MouseButton.MIDDLE, cell(3, 3), cell(2, 2));
        List<Point2D> zoomed = view();
        assertThat(zoomed).isNotEqualTo(fitted);

        open(PLAIN);
        assertThat(view()).isEqualTo(fitted);
        interact(() -> workspace.enter(first));
        assertThat(view()).isEqualTo(zoomed);
        interact(() -> workspace.enter(document));
        assertThat(view()).isEqualTo(fitted);
    }

    @Test
    void aLevelThatIsOpenedAgainHasItsZoomBack(@TempDir Path folder) {
        Path file = folder.resolve("cave.level.json");
        interact(() -> workspace.enter(new LevelDocument(PLAIN, file)));
        push(KeyCode.SHORTCUT, KeyCode.EQUALS);
        List<Point2D> zoomed = view();
        open(PLAIN);
        assertThat(view()).isNotEqualTo(zoomed);
        interact(() -> workspace.enter(new LevelDocument(PLAIN, file)));
        assertThat(view()).isEqualTo(zoomed);
    }

    private List<Point2D> view() {
        return List.of(cell(0, 0), cell(1, 1));
    }
}
