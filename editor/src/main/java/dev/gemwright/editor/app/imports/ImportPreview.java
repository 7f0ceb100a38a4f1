package dev.gemwright.editor.app.imports;

import atlantafx.base.theme.Styles;
import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.art.Captions;
import dev.gemwright.editor.canvas.Images;
import dev.gemwright.editor.document.LevelOrigin;
import dev.gemwright.editor.document.LimitUnit;
import dev.gemwright.editor.gamefiles.Adapter;
import dev.gemwright.editor.gamefiles.GameFiles;
import dev.gemwright.editor.ui.Command;
import dev.gemwright.editor.ui.LatestWork;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.GoalType;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** One of the game's levels as the chosen adapter reads it, with what is not played, and buttons to go through them. */
final class ImportPreview extends VBox {
    private static final int SIZE = 240;

    /** Loads an adapter. */
    interface Loader {
        Adapter load() throws IOException;
    }

    /** What there is to show of one level, or else of why it cannot be read. */
    private record Shown(String title, @Nullable Image picture, String facts, String trouble) {}

    private final LatestWork work = new LatestWork("import-preview");
    private final ImageView picture = Nodes.named("import-picture", new ImageView());
    private final Label title = Nodes.named("import-level", Nodes.label("", Styles.TEXT_BOLD));
    private final Label facts = Nodes.named("import-facts", Nodes.wrapped(new Label()));
    private final Label trouble = Nodes.named("import-trouble", Nodes.label("", Styles.WARNING));
    private final List<GameFiles.Source> files;
    private final Art art;
    private @Nullable Loader adapter;
    private int index;

    ImportPreview(List<GameFiles.Source> files, Art art) {
        this.files = files;
        this.art = art;
        picture.setFitWidth(SIZE);
        picture.setFitHeight(SIZE);
        title.setMnemonicParsing(false);
        title.setAlignment(Pos.CENTER);
        trouble.setWrapText(true);
        HBox steps = new HBox(
                new Command("import-previous", "Previous Level", MaterialDesignC.CHEVRON_LEFT, () -> step(-1)).button(),
                Nodes.growing(title),
                new Command("import-next", "Next Level", MaterialDesignC.CHEVRON_RIGHT, () -> step(1)).button());
        steps.setAlignment(Pos.CENTER);
        getChildren().addAll(steps, Nodes.styled(new StackPane(picture), "import-frame"), facts, trouble);
        getStyleClass().add("import-preview");
    }

    /** Shows the same level through another adapter, which is loaded in the background. */
    void show(Loader chosen) {
        adapter = chosen;
        int wanted = index;
        work.start(() -> read(chosen, wanted), this::show);
    }

    void showTrouble(String why) {
        work.cancel();
        adapter = null;
        show(new Shown("", null, "", why));
    }

    private void show(Shown shown) {
        title.setText(shown.title);
        picture.setImage(shown.picture);
        facts.setText(shown.facts);
        trouble.setText(shown.trouble);
    }

    private void step(int by) {
        if (adapter != null) {
            index += by;
            show(adapter);
        }
    }

    private Shown read(Loader chosen, int wanted) {
        String name = "";
        try {
            Adapter loaded = chosen.load();
            List<GameFiles.Source> own = loaded.filesAmong(files);
            if (own.isEmpty()) {
                return new Shown(
                        "", null, "", "There are no ." + String.join(" or .", loaded.extensions()) + " files here.");
            }
            GameFiles.Source file =
                    own.get(loaded.hasLists() && own.size() == 1 ? 0 : Math.floorMod(wanted, own.size()));
            name = file.name();
            List<Json> levels = loaded.levelsIn(loaded.syntax().parse(file.bytes()));
            if (levels.isEmpty()) {
                return new Shown(name, null, "", "It holds no level.");
            }
            int number = own.size() == 1 ? Math.floorMod(wanted, levels.size()) : 0;
            name += loaded.hasLists() ? ", level " + (number + 1) : "";
            Adapter.Read read = loaded.read(levels.get(number));
            return new Shown(
                    name,
                    Images.thumbnail(read.level(), art, 2 * SIZE, 2 * SIZE),
                    factsOf(read.level()),
                    read.unsupported().stream()
                            .map(LevelOrigin.Unsupported::what)
                            .collect(Collectors.joining("\n")));
        } catch (IOException e) {
            return new Shown(name, null, "", Wording.stopped(Wording.capital(String.valueOf(e.getMessage()))));
        }
    }

    private String factsOf(Level level) {
        BoardConfig config = level.config();
        Integer limit = LimitUnit.limitOf(level);
        String goals = config.goals().stream()
                .map(goal -> (goal.type() == GoalType.CLEAR_ALL ? "" : Wording.number(goal.count()) + " ")
                        + Captions.of(goal, art.loadedSkin()))
                .collect(Collectors.joining(", "));
        return config.cols() + "×" + config.rows() + ", "
                + Wording.counted(config.dealtColors().size(), "colour")
                + (limit == null ? "" : ", " + LimitUnit.of(level).counted(limit)) + "\n"
                + (goals.isEmpty() ? "No goal" : "Goals: " + goals);
    }
}
