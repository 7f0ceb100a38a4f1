package dev.gemwright.editor.app.window;

import atlantafx.base.theme.Styles;
import dev.gemwright.editor.app.commands.FileCommands;
import dev.gemwright.editor.app.files.RecentFiles;
import dev.gemwright.editor.app.files.SampleCampaign;
import dev.gemwright.editor.app.files.Templates;
import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.canvas.PieceIcon;
import dev.gemwright.editor.ui.Command;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.engine.level.Level;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/** What shows while no level is open: templates, the campaign and recent work, each one click from painting. */
public final class WelcomePage extends ScrollPane {
    public WelcomePage(Art art, FileCommands commands, RecentFiles recents, Consumer<Level> openCopy) {
        FlowPane templates = new FlowPane(10, 10);
        for (Level template : Templates.templates()) {
            templates
                    .getChildren()
                    .add(LevelCard.template("template-", template, art, () -> openCopy.accept(template)));
        }
        String about = SampleCampaign.levelFiles().size()
                + " levels that bring in every piece and way to play, one at a time. Each has a note on its design, a tuned move limit and a winning replay. You get a copy of your own to change.";
        LevelCard campaign = LevelCard.project(
                "welcome-campaign", "Sample campaign", about, SampleCampaign.cover(), art, commands.openCampaign::run);
        campaign.getStyleClass().add("campaign-card");
        Region recent = section("Recent", recents.list());
        recent.setPrefWidth(0);
        recent.setMinWidth(0);
        HBox.setHgrow(recent, Priority.ALWAYS);
        VBox column = new VBox(
                heading(art, commands, openCopy),
                section("Start from a template", templates),
                new HBox(24, section("Or learn from finished levels", campaign), recent));
        column.getStyleClass().add("welcome-column");
        column.setMaxHeight(USE_PREF_SIZE);
        StackPane page = Nodes.styled(new StackPane(column), "welcome-page");
        setContent(page);
        setFitToWidth(true);
        setFitToHeight(true);
        setId("welcome");
    }

    private static Node heading(Art art, FileCommands commands, Consumer<Level> openCopy) {
        VBox words = new VBox(
                Nodes.label("Gemwright", "welcome-title"),
                Nodes.label("Paint, play and export match-3 levels.", Styles.TEXT_MUTED));
        words.getStyleClass().add("welcome-words");
        HBox.setHgrow(words, Priority.ALWAYS);
        Runnable start = () -> openCopy.accept(Templates.blank());
        Command blank = new Command("blank", "New Level", MaterialDesignF.FILE_PLUS_OUTLINE, start)
                .tooltip("Start a level on an empty board");
        ButtonBase newLevel = button(blank, "welcome-new", "New level");
        newLevel.getStyleClass().add(Styles.ACCENT);
        HBox heading = new HBox(
                new PieceIcon(art.appIcon(), 60),
                words,
                newLevel,
                button(commands.open, "welcome-open", "Open…"),
                button(commands.newProject, "welcome-new-project", "New project…"),
                button(commands.openProject, "welcome-open-project", "Open project…"),
                button(commands.importLevels, "welcome-import", "Import…"));
        heading.getStyleClass().add("welcome-heading");
        return heading;
    }

    private static ButtonBase button(Command command, String id, String text) {
        ButtonBase button = command.labelledButton(text);
        button.setId(id);
        button.setMinWidth(USE_PREF_SIZE);
        return button;
    }

    private static Region section(String title, Node content) {
        return new VBox(8, Nodes.label(title, Styles.TITLE_4), content);
    }
}
