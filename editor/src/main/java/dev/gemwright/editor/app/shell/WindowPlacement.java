package dev.gemwright.editor.app.shell;

import dev.gemwright.editor.app.settings.SettingsStore;
import dev.gemwright.editor.app.settings.WindowPlace;
import dev.gemwright.editor.ui.LeastSize;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;

/** Where the window opens, and how big. */
public final class WindowPlacement {
    private static final double WIDTH = 1440;
    private static final double HEIGHT = 900;

    /** What the toolbar needs, and each workspace beside the browser. */
    public static final double MIN_WIDTH = 1024;

    public static final double MIN_HEIGHT = 560;

    private WindowPlacement() {}

    /** Puts a stage that has yet to be shown where it last was, and notes where it is when it closes. */
    public static void keep(Stage stage, SettingsStore store) {
        WindowPlace place = fit(
                store.get().window(),
                Screen.getScreens().stream().map(Screen::getVisualBounds).toList(),
                Screen.getPrimary().getVisualBounds());
        open(stage, place);
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> {
            WindowPlace now = new WindowPlace(
                    (int) stage.getX(), (int) stage.getY(), (int) stage.getWidth(), (int) stage.getHeight(), false);
            WindowPlace kept =
                    new WindowPlace(place.x(), place.y(), place.width(), place.height(), stage.isMaximized());
            store.change(settings -> settings.withWindow(stage.isMaximized() || stage.isIconified() ? kept : now));
        });
    }

    /** The last place, moved and shrunk onto the screen that holds its middle; with none, centred on the primary. */
    static WindowPlace fit(@Nullable WindowPlace last, List<Rectangle2D> screens, Rectangle2D primary) {
        Optional<Rectangle2D> home = screens.stream()
                .filter(screen ->
                        last != null && screen.contains(last.x() + last.width() / 2.0, last.y() + last.height() / 2.0))
                .findFirst();
        Rectangle2D screen = home.orElse(primary);
        double width = Math.min(last == null ? WIDTH : Math.max(MIN_WIDTH, last.width()), screen.getWidth());
        double height = Math.min(last == null ? HEIGHT : Math.max(MIN_HEIGHT, last.height()), screen.getHeight());
        double x = screen.getMinX() + (screen.getWidth() - width) / 2;
        double y = screen.getMinY() + (screen.getHeight() - height) / 2;
        if (last != null && home.isPresent()) {
            x = Math.max(screen.getMinX(), Math.min(last.x(), screen.getMaxX() - width));
            y = Math.max(screen.getMinY(), Math.min(last.y(), screen.getMaxY() - height));
        }
        return new WindowPlace((int) x, (int) y, (int) width, (int) height, last != null && last.maximized());
    }

    private static void open(Stage stage, WindowPlace place) {
        stage.setWidth(place.width());
        stage.setHeight(place.height());
        stage.setX(place.x());
        stage.setY(place.y());
        stage.setMaximized(place.maximized());
        LeastSize.set(stage, MIN_WIDTH, MIN_HEIGHT);
    }
}
