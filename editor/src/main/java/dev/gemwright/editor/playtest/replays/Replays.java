package dev.gemwright.editor.playtest.replays;

import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.tools.replay.FromHere;
import dev.gemwright.editor.tools.replay.SavedReplay;
import dev.gemwright.editor.tools.replay.SavedReplays;
import dev.gemwright.editor.ui.Background;
import dev.gemwright.editor.ui.Command;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.presenter.session.PlaySession;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The Replays tab and its commands, as the Play workspace uses them. */
public final class Replays {
    private static final Executor CHECKS = Background.serial("replay-checks");

    private final ReplayHost host;
    private final Node workspace;
    private final Consumer<PlaySession> table;
    private final ReplayShelf shelf = new ReplayShelf(CHECKS, Platform::runLater);
    private final ChangeListener<Level> follow = (property, before, level) -> shelf.show(level);
    private final BooleanProperty hasGame = new SimpleBooleanProperty();
    private final BooleanProperty hasMoves = new SimpleBooleanProperty();
    private final List<Command> commands;
    private final ReplayPanel panel;
    private @Nullable ReplayActions actions;
    private @Nullable PlaySession session;

    /** Dialogs open over the workspace's window, and {@code table} is given each game that is reopened. */
    public Replays(ReplayHost host, Node workspace, Consumer<PlaySession> table) {
        this.host = host;
        this.workspace = workspace;
        this.table = table;
        Command save = new Command(
                        "save-replay", "Save Replay…", MaterialDesignC.CONTENT_SAVE_OUTLINE, withGame(this::save))
                .tooltip("Keep the moves made so far with the level")
                .shortcut("Shortcut+R")
                .enabledWhen(hasMoves);
        Runnable write = withGame((level, game) ->
                level.export(Rerun.record(level.document().title().getValue(), game)));
        Command export = new Command("export-game", "Export This Game…", MaterialDesignE.EXPORT, write)
                .tooltip("Write the moves made so far to a replay file")
                .enabledWhen(hasMoves);
        Runnable read = () -> act(ReplayActions::importFile);
        Command load = new Command("import-replay", "Import Replay…", MaterialDesignI.IMPORT, read)
                .tooltip("Add a replay file to the level, and open it");
        Runnable branch = withGame(
                (level, game) -> host.openNew(FromHere.level(level.document().level(), game.state())));
        Command edit = new Command("edit-from-here", "Edit from Here", MaterialDesignP.PENCIL_PLUS_OUTLINE, branch)
                .tooltip("Make a new level that starts with this board")
                .shortcut("Shortcut+Shift+R")
                .enabledWhen(hasGame);
        commands = List.of(save, export, load, edit);
        panel = new ReplayPanel(shelf.rows(), this::act, save, load, edit);
    }

    public Node node() {
        return panel;
    }

    /** The tab's title, which tells of broken replays while another tab shows. */
    public ObservableValue<String> title() {
        return Bindings.createStringBinding(() -> ReplayWords.title(shelf.rows()), shelf.rows());
    }

    public List<Command> commands() {
        return commands;
    }

    /** Takes note of the game on the board, after each change to it. */
    public void show(@Nullable PlaySession game) {
        session = game;
        hasGame.set(game != null);
        hasMoves.set(game != null && game.position() > 0);
    }

    public void enter(LevelDocument document) {
        leave();
        actions = new ReplayActions(document, host, table);
        document.levelProperty().addListener(follow);
        shelf.show(document.level());
    }

    public void leave() {
        act(level -> level.document().levelProperty().removeListener(follow));
        actions = null;
    }

    private void save(ReplayActions level, PlaySession game) {
        SavedReplay saved = Rerun.record(SavedReplays.freeName(level.document().level(), "Seed " + game.seed()), game);
        Window owner = workspace.getScene().getWindow();
        NameDialog.ask(owner, "Save", saved.name(), name -> {
            level.save(saved, name);
            // Any edit corrects a miscounted goal, and that deals the level again.
            if (!game.equals(session)) {
                level.open(saved);
            }
        });
    }

    private Runnable withGame(BiConsumer<ReplayActions, PlaySession> action) {
        return () -> {
            if (actions != null && session != null) {
                action.accept(actions, session);
            }
        };
    }

    private void act(Consumer<ReplayActions> action) {
        if (actions != null) {
            action.accept(actions);
        }
    }
}
