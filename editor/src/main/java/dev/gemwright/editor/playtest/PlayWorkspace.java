package dev.gemwright.editor.playtest;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.picture.Picture;
import dev.gemwright.editor.playtest.board.InputCommands;
import dev.gemwright.editor.playtest.model.PlayModel;
import dev.gemwright.editor.playtest.model.PlayedGame;
import dev.gemwright.editor.playtest.replays.ReplayHost;
import dev.gemwright.editor.playtest.replays.Replays;
import dev.gemwright.editor.ui.Changes;
import dev.gemwright.editor.ui.Command;
import dev.gemwright.editor.ui.MenuName;
import dev.gemwright.editor.ui.Workspace;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.sim.Bot;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.concurrent.ThreadLocalRandom;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;

/** Plays the open level as it stands, and changes nothing in it but its saved replays and its tutorial. */
public final class PlayWorkspace implements Workspace {
    /** New seeds are short enough to read out. */
    private static final long SEED_BOUND = 1_000_000;

    private final PlayModel model =
            new PlayModel(() -> ThreadLocalRandom.current().nextLong(SEED_BOUND));
    private final ChangeListener<Level> follow = (property, before, level) -> model.open(level);
    private final StringProperty status = new SimpleStringProperty("");
    private final InputCommands inputCommands = new InputCommands(model);
    /** Weak, so that a level's game goes when the level is closed. */
    private final Map<LevelDocument, PlayedGame> games = new WeakHashMap<>();

    private final PlayView view;
    private final Replays replays;
    private final TutorialPanel tutorial;
    private final List<Node> toolbarItems;
    private final List<Command> commands;
    private @Nullable LevelDocument document;
    private @Nullable WarmUp warmUp;

    public PlayWorkspace(Art art, ReplayHost host) {
        view = new PlayView(model, art);
        replays = new Replays(host, view, session -> {
            model.resume(session);
            view.detailed.set(true);
            view.focusBoard();
        });
        view.addTab(replays.node()).textProperty().bind(replays.title());
        commands = Lists.joined(view.commands(), replays.commands());
        tutorial = new TutorialPanel(model);
        Tab tutorialTab = view.addTab(tutorial);
        tutorialTab.setText("Tutorial");
        tutorialTab.setId("play-tutorial-tab");
        Changes.on(tutorial::stopPicking, tutorialTab.selectedProperty(), view.detailed);
        toolbarItems = view.toolbarItems();
        model.onChange(() -> {
            PlayedGame game = model.game();
            replays.show(game == null ? null : game.session());
            status.set(
                    game == null ? "" : "Moves made: " + game.session().state().moveCount());
        });
    }

    /**
     * Does ahead of time what would make the first game stutter. {@code home} is where workspaces are shown, and
     * {@code open} holds the open level or null.
     */
    public void warmUp(Pane home, ObservableValue<Level> open) {
        warmUp = new WarmUp(open, level -> showUnseen(home, level));
    }

    /** Has Watch play the bot that measures the level, until the designer picks another. */
    public void watchWith(ObservableValue<Bot> measuring) {
        measuring.subscribe(model.playOptions().bot::set);
    }

    public boolean isWarmUpDue() {
        return warmUp != null && warmUp.isDue();
    }

    public void cancelWarmUp() {
        if (warmUp != null) {
            warmUp.cancel();
        }
    }

    /** Plays a game of the open level before the designer's eyes, from its first move. */
    public void watch(long seed, List<Move> moves) {
        model.deal(seed);
        view.detailed.set(true);
        model.update(game -> game.watch(moves));
    }

    @Override
    public String name() {
        return "Play";
    }

    @Override
    public Node node() {
        return view;
    }

    @Override
    public Map<MenuName, List<Command>> commands() {
        return Map.of(MenuName.VIEW, view.folds, MenuName.PLAY, Lists.joined(inputCommands.all(), commands));
    }

    @Override
    public List<Node> toolbarItems() {
        return toolbarItems;
    }

    @Override
    public List<Gesture> gestures() {
        return InputCommands.GESTURES;
    }

    @Override
    public History history() {
        Runnable undo = () -> model.update(PlayedGame::undo);
        return new History(model.canUndo(), model.canRedo(), undo, () -> model.update(PlayedGame::redo));
    }

    @Override
    public ObservableValue<String> status() {
        return status;
    }

    @Override
    public Optional<Picture> picture() {
        return Optional.ofNullable(model.game())
                .map(game -> Picture.of(game.session().state(), game.session().level()));
    }

    @Override
    public void enter(LevelDocument opened) {
        cancelWarmUp();
        takeUp(opened);
        view.focusBoard();
    }

    @Override
    public void leave() {
        if (document != null) {
            model.update(PlayedGame::cancel);
            model.update(PlayedGame::stopTime);
            games.compute(document, (unused, before) -> model.game());
            replays.leave();
            tutorial.show(null);
            document.levelProperty().removeListener(follow);
            document = null;
        }
    }

    private void takeUp(LevelDocument opened) {
        leave();
        document = opened;
        opened.levelProperty().addListener(follow);
        model.turnTo(opened.level(), games.get(opened));
        replays.enter(opened);
        tutorial.show(opened);
    }

    // Skins, styles and glyphs are made only in the real scene. The view is hidden before the next frame.
    private void showUnseen(Pane home, Level level) {
        takeUp(new LevelDocument(level, null));
        if (view.getParent() == null) {
            home.getChildren().add(view);
        }
        view.setVisible(true);
        home.applyCss();
        home.layout();
        // A frame from the middle of the deal, where pieces are drawn scaled.
        model.update(game -> game.advance(0.05));
        leave();
        view.snapshot(null, null);
        view.setVisible(false);
    }
}
