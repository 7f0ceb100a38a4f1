package dev.gemwright.editor.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.Consumer;
import javafx.geometry.Bounds;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;
import org.testfx.framework.junit5.ApplicationTest;

class WordWrapSkinTest extends ApplicationTest {
    private static final String WORDS = "If it doesn’t open, look for cave.level.json in the level’s own folder.";
    private static final String PATH = "/home/designer/Documents/my-game/assets/levels/cave.level.json";

    private Label label;

    @Override
    public void start(Stage stage) {
        label = new Label();
        label.setWrapText(true);
        Scene scene = new Scene(new Pane(label), 600, 400);
        Theme.DARK.apply(scene);
        stage.setScene(scene);
        stage.show();
    }

    @Test
    void atEveryWidthALineEndsAtASpaceAndTheTextFitsItsLabel() {
        atEveryWidth(WORDS, shown -> assertThat(shown.replace('\n', ' ')).isEqualTo(WORDS));
        assertThat(label.getText()).isEqualTo(WORDS);
    }

    @Test
    void aLongPathIsDividedAfterAFolderEvenBesideAnIcon() {
        interact(() -> label.setGraphic(new Rectangle(16, 16)));
        atEveryWidth(PATH, shown -> assertThat(shown.replace("/\n", "/")).isEqualTo(PATH));
    }

    @Test
    void aLabelThatIsTooLowEndsAfterAWholeWord() {
        interact(() -> label.setMaxHeight(label.getHeight()));
        atEveryWidth(WORDS, shown -> assertThat(WORDS).startsWith(shown.replaceFirst("…$", " ")));
    }

    private void atEveryWidth(String text, Consumer<String> check) {
        interact(() -> {
            label.setText(text);
            for (int width = 150; width < 400; width++) {
                label.setPrefWidth(width);
                label.getParent().layout();
                Text shown = (Text) label.lookup(".text");
                check.accept(shown.getText());
                Bounds box = shown.localToParent(shown.getLayoutBounds());
                assertThat(box.getMaxX()).isLessThanOrEqualTo(width + 1);
                assertThat(box.getHeight()).isBetween(label.getHeight() - 2, label.getHeight() + 1);
            }
        });
    }
}
