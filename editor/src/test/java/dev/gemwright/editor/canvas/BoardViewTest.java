package dev.gemwright.editor.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.picture.Picture;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Insets;
import javafx.geometry.Point2D;
import javafx.scene.Scene;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;
import org.testfx.framework.junit5.ApplicationTest;

class BoardViewTest extends ApplicationTest {
    private static final XY CELL = new XY(3, 1);

    private BoardView view;

    @Override
    public void start(Stage stage) {
        view = new BoardView(new Art());
        view.setPicture(
                Picture.of(Level.builder(BoardConfig.builder(5, 4).build()).build()));
        StackPane root = new StackPane(view);
        root.setPadding(new Insets(10, 0, 0, 70));
        stage.setScene(new Scene(root, 500, 400));
        stage.show();
    }

    @Test
    void aClickOnACellNamesThatCell() {
        List<XY> clicked = new ArrayList<>();
        interact(() -> view.setOnMousePressed(event -> clicked.add(view.cellAt(event))));
        clickOn(Cells.onScreen(view, CELL));
        interact(() -> assertThat(clicked).containsExactly(CELL));
    }

    @Test
    void aSpriteAppearsOnRedrawAndGoesAgain() {
        interact(() -> {
            int bare = colorAtCell();
            view.picture().add(1, BlockInit.ofColor(0), CELL.x(), CELL.y());
            view.redraw();
            assertThat(colorAtCell() >> 16 & 0xFF).as("red").isGreaterThan(200);

            view.picture().remove(1);
            view.redraw();
            assertThat(colorAtCell()).isEqualTo(bare);
        });
    }

    @Test
    void onAPaleGroundASurroundedHoleIsDarkAndOneThatLeadsOutIsNot() {
        interact(() -> {
            show(".....", "..##.", ".....", ".....");
            assertThat(colorAtCell() & 0xE0E0E0).isZero();

            show(".....", "..##.", "..#..", "..#..");
            assertThat(colorAtCell() & 0xE0E0E0).isEqualTo(0xE0E0E0);
        });
    }

    @Test
    void aDecorationCoversTheBoardUntilItIsRemoved() {
        Decoration blackout = (graphics, geometry) -> graphics.fillRect(0, 0, 500, 400);
        interact(() -> {
            int bare = colorAtCell();
            view.addDecoration(blackout);
            assertThat(colorAtCell()).isEqualTo(0xFF000000);

            view.removeDecoration(blackout);
            assertThat(colorAtCell()).isEqualTo(bare);
        });
    }

    private void show(String... layout) {
        view.getParent().setStyle("-fx-background-color: white");
        view.setPicture(Picture.of(
                Level.builder(BoardConfig.builder(5, 4).layout(List.of(layout)).build())
                        .build()));
    }

    private int colorAtCell() {
        Point2D center = Cells.inScene(view, CELL);
        return view.getScene().snapshot(null).getPixelReader().getArgb((int) center.getX(), (int) center.getY());
    }
}
