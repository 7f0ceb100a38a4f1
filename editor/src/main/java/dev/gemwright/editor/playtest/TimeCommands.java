package dev.gemwright.editor.playtest;

import dev.gemwright.editor.playtest.model.PlayModel;
import dev.gemwright.editor.playtest.model.PlayedGame;
import dev.gemwright.editor.ui.Command;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** The commands that deal again, travel through a game and set its pace. */
final class TimeCommands {
    final Command restart;
    final Command newSeed;
    final Command watch;
    final Command first;
    final Command back;
    final Command forward;
    final Command last;
    final Command previousStep;
    final Command nextStep;
    final BooleanProperty watching = new SimpleBooleanProperty();

    private final BooleanProperty hasSteps = new SimpleBooleanProperty();
    private final PlayModel model;

    TimeCommands(PlayModel model) {
        this.model = model;
        restart = new Command("play-restart", "Restart", MaterialDesignR.RESTART, model::restart)
                .tooltip("Start again on the same board")
                .shortcut("R");
        newSeed = new Command("play-new-seed", "New Seed", MaterialDesignD.DICE_5_OUTLINE, model::newSeed)
                .tooltip("Start again on a different board")
                .shortcut("N");
        watch = Command.toggle("play-watch", "Watch It Play", MaterialDesignP.PLAY, watching)
                .tooltip("Let a bot play the level, or pause it")
                .shortcut("Space")
                .enabledWhen(model.canMove());
        first = travel("play-first", "Back to the Deal", "Home", MaterialDesignP.PAGE_FIRST, game -> game.goTo(0))
                .enabledWhen(model.canUndo());
        back = travel("play-undo", "Back a Move", "Left", MaterialDesignC.CHEVRON_LEFT, PlayedGame::undo)
                .enabledWhen(model.canUndo());
        forward = travel("play-redo", "Forward a Move", "Right", MaterialDesignC.CHEVRON_RIGHT, PlayedGame::redo)
                .enabledWhen(model.canRedo());
        Consumer<PlayedGame> toEnd = game -> game.goTo(game.session().moves().size());
        last = travel("play-last", "Forward to the Last Move", "End", MaterialDesignP.PAGE_LAST, toEnd)
                .enabledWhen(model.canRedo());
        Consumer<PlayedGame> stepBack = game -> game.stepBy(-1);
        previousStep = travel("journal-previous", "Previous Step", "Comma", MaterialDesignC.CHEVRON_UP, stepBack)
                .enabledWhen(hasSteps);
        nextStep = travel("journal-next", "Next Step", "Period", MaterialDesignC.CHEVRON_DOWN, game -> game.stepBy(1))
                .enabledWhen(hasSteps);
        watching.addListener((property, before, on) -> {
            if (on != isWatching()) {
                model.update(game -> game.watch(on));
            }
        });
        model.onChange(() -> {
            PlayedGame game = model.game();
            watching.set(isWatching());
            hasSteps.set(game != null && game.stepCount() > 0);
        });
    }

    /** All of them, in the menu's order. */
    List<Command> all() {
        Command faster = pace("play-faster", "Faster", MaterialDesignS.SPEEDOMETER, 1)
                .shortcut("Ignore Shift+Plus")
                .alternative("Ignore Shift+Equals")
                .alternative("Add");
        Command slower = pace("play-slower", "Slower", MaterialDesignS.SPEEDOMETER_SLOW, -1)
                .shortcut("Minus")
                .alternative("Subtract");
        return List.of(restart, newSeed, watch, faster, slower, first, back, forward, last, previousStep, nextStep);
    }

    private boolean isWatching() {
        PlayedGame game = model.game();
        return game != null && game.isWatching();
    }

    private Command pace(String id, String label, Ikon icon, int notches) {
        String tip = "Show moves " + label.toLowerCase(Locale.ROOT);
        return new Command(id, label, icon, () -> model.setSpeed(model.speed().plus(notches))).tooltip(tip);
    }

    private Command travel(String id, String label, String key, Ikon icon, Consumer<PlayedGame> action) {
        String tip = label.charAt(0) + label.substring(1).toLowerCase(Locale.ROOT);
        return model.command(id, label, icon, action).tooltip(tip).shortcut(key).under("Time Travel");
    }
}
