package dev.gemwright.editor.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.model.XY;
import javafx.geometry.Point2D;
import org.junit.jupiter.api.Test;

class BoardGeometryTest {
    @Test
    void fitsTheTighterSideAndCentres() {
        assertThat(BoardGeometry.fit(9, 5, 480, 600, 1)).isEqualTo(new BoardGeometry(9, 5, 51, 11, 173, 1));
    }

    @Test
    void everyCellIsFoundUnderItsOwnCentreAtAnyScreenScale() {
        for (double scale : new double[] {1, 1.25, 1.5, 2}) {
            BoardGeometry geometry = BoardGeometry.fit(7, 64, 333, 777, scale);
            for (int i = 0; i < 7 * 64; i++) {
                XY at = new XY(i % 7, i / 7);
                Point2D center = geometry.center(at);
                assertThat(geometry.cellAt(center.getX(), center.getY())).isEqualTo(at);
            }
        }
    }

    @Test
    void thereIsNoCellJustOutsideTheBoard() {
        BoardGeometry geometry = new BoardGeometry(3, 3, 10, 20, 20, 1);
        assertThat(geometry.cellAt(19.9, 25)).isNull();
        assertThat(geometry.cellAt(25, 50)).isNull();
        assertThat(geometry.cellAt(20, 49.9)).isEqualTo(new XY(0, 2));
    }

    @Test
    void zoomingKeepsThePointUnderThePointer() {
        BoardGeometry geometry = BoardGeometry.fit(9, 9, 500, 500, 2).panned(30, -12);
        Point2D pointer = geometry.center(7, 2);
        BoardGeometry zoomed = geometry.zoomed(3, pointer.getX(), pointer.getY());
        assertThat(zoomed.cellPixels()).isEqualTo(3 * geometry.cellPixels());
        assertThat(zoomed.center(7, 2).distance(pointer)).isLessThan(0.5);
    }
}
