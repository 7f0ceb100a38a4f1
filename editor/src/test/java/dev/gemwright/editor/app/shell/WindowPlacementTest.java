package dev.gemwright.editor.app.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.app.settings.WindowPlace;
import java.util.List;
import javafx.geometry.Rectangle2D;
import org.junit.jupiter.api.Test;

class WindowPlacementTest {
    private static final Rectangle2D PRIMARY = new Rectangle2D(0, 0, 1920, 1080);
    private static final Rectangle2D LEFT = new Rectangle2D(-1280, 0, 1280, 720);

    @Test
    void theFirstWindowIsCentred() {
        assertThat(WindowPlacement.fit(null, List.of(PRIMARY), PRIMARY))
                .isEqualTo(new WindowPlace(240, 90, 1440, 900, false));
    }

    @Test
    void aWindowComesBackWhereItWasButWhollyOnItsScreen() {
        WindowPlace inside = new WindowPlace(100, 50, 1300, 800, true);
        assertThat(WindowPlacement.fit(inside, List.of(LEFT, PRIMARY), PRIMARY)).isEqualTo(inside);
        assertThat(WindowPlacement.fit(new WindowPlace(-1000, 100, 1250, 900, false), List.of(LEFT, PRIMARY), PRIMARY))
                .isEqualTo(new WindowPlace(-1250, 0, 1250, 720, false));
    }

    @Test
    void aWindowWhoseScreenIsGoneMovesToThePrimary() {
        assertThat(WindowPlacement.fit(new WindowPlace(-1200, 0, 1220, 680, false), List.of(PRIMARY), PRIMARY))
                .isEqualTo(new WindowPlace(350, 200, 1220, 680, false));
    }

    @Test
    void aWindowThatWasTooSmallGrowsToTheLeastSize() {
        assertThat(WindowPlacement.fit(new WindowPlace(0, 0, 800, 500, false), List.of(PRIMARY), PRIMARY))
                .isEqualTo(new WindowPlace(0, 0, 1024, 560, false));
    }
}
