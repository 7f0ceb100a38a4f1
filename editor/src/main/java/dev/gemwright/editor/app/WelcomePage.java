package dev.gemwright.editor.app;

import atlantafx.base.theme.Styles;
import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.canvas.PieceIcon;
import dev.gemwright.engine.level.Level;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** What shows while no level is open: a new level, Open, and the samples, each one click from painting. */
final class WelcomePage extends ScrollPane {
    WelcomePage(Art art, StudioCommands commands, Consumer<Level> openCopy) {
        HBox cards = new HBox(16);
        for (Level sample : Samples.all()) {
            cards.getChildren().add(new LevelCard(sample, art, () -> openCopy.accept(sample)));
        }
        VBox samples = new VBox(
                4,
                label("Start from a sample", Styles.TITLE_4),
                label("Each opens as a copy of your own. Paint on it, then press F5 to play it.", Styles.TEXT_MUTED));
        VBox column = new VBox(heading(art, commands), new VBox(16, samples, cards));
        column.getStyleClass().add("welcome-column");
        column.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        StackPane page = new StackPane(column);
        page.getStyleClass().add("welcome-page");
        setContent(page);
        setFitToWidth(true);
        setFitToHeight(true);
        setId("welcome");
    }

    private static Node heading(Art art, StudioCommands commands) {
        VBox words = new VBox(
                label("Gemwright", "welcome-title"),
                label("Paint, play and export match-3 levels.", Styles.TEXT_MUTED));
        words.getStyleClass().add("welcome-words");
        HBox.setHgrow(words, Priority.ALWAYS);
        ButtonBase newLevel = commands.newLevel.labelledButton("New level");
        newLevel.setId("welcome-new");
        newLevel.getStyleClass().add(Styles.ACCENT);
        ButtonBase open = commands.open.labelledButton("Open…");
        open.setId("welcome-open");
        HBox heading = new HBox(new PieceIcon(art.appIcon(), 72), words, newLevel, open);
        heading.getStyleClass().add("welcome-heading");
        return heading;
    }

    private static Label label(String text, String style) {
        Label label = new Label(text);
        label.getStyleClass().add(style);
        return label;
    }
}
