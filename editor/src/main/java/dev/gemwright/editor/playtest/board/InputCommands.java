package dev.gemwright.editor.playtest.board;

import dev.gemwright.editor.playtest.model.OfferedBoosters;
import dev.gemwright.editor.playtest.model.PlayModel;
import dev.gemwright.editor.playtest.model.PlayOptions;
import dev.gemwright.editor.playtest.model.PlayedGame;
import dev.gemwright.editor.ui.Command;
import dev.gemwright.editor.ui.InputEvents;
import dev.gemwright.editor.ui.Workspace;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.presenter.gesture.GestureMode;
import java.util.List;
import java.util.OptionalInt;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** The commands and keys for modes, boosters and hint overlays. */
public final class InputCommands {
    public static final List<Workspace.Gesture> GESTURES = List.of(
            new Workspace.Gesture("Drag, or click twice", "Swap two blocks"),
            new Workspace.Gesture("Click", "Clear a group, or fire a special"),
            new Workspace.Gesture("Drag through blocks", "Draw a chain; go back to shorten it"),
            new Workspace.Gesture("Click a corner", "Rotate four blocks clockwise"),
            new Workspace.Gesture("Right-click or Shift+click", "Rotate them counter-clockwise"),
            new Workspace.Gesture("Drag along a line", "Slide a row or a column"),
            new Workspace.Gesture("1 to 9, 0", "Pick up a booster"),
            new Workspace.Gesture("Esc", "Put down the booster or the drag"));

    final Command hint;
    final Command allMoves;
    final Command preview;
    final Command allActions;
    final Command endTurn;
    private final Command playHint;
    private final Command nextMode;
    private final PlayModel model;

    public InputCommands(PlayModel model) {
        this.model = model;
        PlayOptions playOptions = model.playOptions();
        BooleanProperty manual = new SimpleBooleanProperty();
        BooleanProperty several = new SimpleBooleanProperty();
        model.onChange(() -> {
            PlayedGame game = model.game();
            manual.set(game != null
                    && game.isOpen()
                    && !game.session().level().config().autoTick());
            several.set(game != null && game.gestures().modes().size() > 1);
        });
        hint = model.command("play-hint", "Hint", MaterialDesignL.LIGHTBULB_ON_OUTLINE, PlayedGame::toggleHint)
                .tooltip("Show the best move")
                .shortcut("H")
                .enabledWhen(model.canMove());
        playHint = model.command("play-hinted", "Play the Hint", MaterialDesignP.PLAY_OUTLINE, PlayedGame::playHint)
                .tooltip("Make the move that the hint shows")
                .shortcut("Shift+H")
                .enabledWhen(model.canMove());
        allMoves = Command.toggle(
                        "play-all-moves", "All Moves", MaterialDesignF.FORMAT_LIST_NUMBERED, playOptions.allMoves)
                .tooltip("Show every legal move, the best first")
                .shortcut("A");
        preview = Command.toggle("play-preview", "Preview Moves", MaterialDesignE.EYE_OUTLINE, playOptions.preview)
                .tooltip("Show what a move would do while it is hovered or dragged")
                .shortcut("P");
        allActions = Command.toggle("play-all-actions", "All Actions", MaterialDesignI.INFINITY, playOptions.allActions)
                .tooltip("Offer every action as a booster, without limit")
                .shortcut("B");
        Move end = new Move.EndTurn();
        endTurn = model.command("play-end-turn", "End Turn", MaterialDesignT.TIMER_SAND, game -> game.play(end))
                .tooltip("Let belts move, overlays spread and fuses burn")
                .shortcut("E")
                .enabledWhen(manual);
        nextMode = model.command("play-next-mode", "Next Gesture", MaterialDesignG.GESTURE_TAP, this::nextMode)
                .tooltip("Change between the level's ways to move")
                .shortcut("M")
                .enabledWhen(several);
    }

    public List<Command> all() {
        return List.of(hint, playHint, allMoves, preview, allActions, nextMode, endTurn);
    }

    /** Digits pick boosters, and Escape cancels. */
    void press(KeyEvent event) {
        if (event.getTarget() instanceof TextInputControl || event.isShortcutDown() || event.isAltDown()) {
            return;
        }
        OptionalInt digit = InputEvents.digit(event);
        // On a French keyboard, the 6 without Shift is the minus that slows the animation.
        if (digit.isPresent() && !event.getText().equals("-")) {
            OfferedBoosters.pick(model, Math.floorMod(digit.getAsInt() - 1, 10));
            event.consume();
        } else if (event.getCode() == KeyCode.ESCAPE) {
            model.update(PlayedGame::cancel);
        }
    }

    private void nextMode(PlayedGame game) {
        List<GestureMode> modes = game.gestures().modes();
        game.gestures().use(modes.get((modes.indexOf(game.gestures().mode()) + 1) % modes.size()));
    }
}
