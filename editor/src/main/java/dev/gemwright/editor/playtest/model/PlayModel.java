package dev.gemwright.editor.playtest.model;

import dev.gemwright.editor.tools.LevelSettings;
import dev.gemwright.editor.tools.replay.Tutorials;
import dev.gemwright.editor.ui.Command;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.presenter.animation.Speed;
import dev.gemwright.engine.presenter.session.PlaySession;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;

/** The view model of the Play workspace: the game of a level, or the reason why there is none. */
public final class PlayModel {
    private final LongSupplier seeds;
    private final List<Runnable> listeners = new ArrayList<>();
    private final ReadOnlyBooleanWrapper canUndo = new ReadOnlyBooleanWrapper();
    private final ReadOnlyBooleanWrapper canRedo = new ReadOnlyBooleanWrapper();
    private final ReadOnlyBooleanWrapper canMove = new ReadOnlyBooleanWrapper();
    private final PlayOptions playOptions = new PlayOptions();
    private @Nullable Level level;
    private long seed;
    private @Nullable PlayedGame game;
    private String refusal = "";
    private Speed speed = Speed.NORMAL;

    /** A model that takes its new seeds from this source. */
    public PlayModel(LongSupplier seeds) {
        this.seeds = seeds;
        playOptions.bot.addListener(change -> changed());
    }

    /** Calls a listener after every change, each frame of an animation included. */
    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** Deals a level from its own seed. One that plays as before goes on with its game, and so does one whose tutorial has other words or cells. */
    public void open(Level next) {
        Level played = LevelSettings.played(next);
        if (played.equals(level)) {
            return;
        }
        PlayedGame before = game;
        if (before != null && level != null && Tutorials.withMovesOnly(played).equals(Tutorials.withMovesOnly(level))) {
            level = played;
            PlaySession session = new PlaySession(played, seed);
            before.session().replayMoves().forEach(session::play);
            resume(session);
            update(PlayedGame::finish);
        } else {
            turnTo(next, null);
        }
    }

    /** Turns to a level, and goes on with {@code kept} if the level still plays as it did in that game. */
    public void turnTo(Level next, @Nullable PlayedGame kept) {
        level = LevelSettings.played(next);
        if (kept != null && level.equals(LevelSettings.played(kept.session().level()))) {
            take(kept);
        } else {
            deal(next.config().seed());
        }
    }

    /** Goes on with another game of the open level. */
    public void resume(PlaySession session) {
        take(new PlayedGame(session));
    }

    public void restart() {
        deal(seed);
    }

    public void newSeed() {
        deal(seeds.getAsLong());
    }

    public Speed speed() {
        return speed;
    }

    public void setSpeed(Speed next) {
        speed = next;
        changed();
    }

    /** Does something to the game, if there is one. */
    public void update(Consumer<PlayedGame> change) {
        if (game != null) {
            change.accept(game);
            changed();
        }
    }

    /** A command that does this to the game. */
    public Command command(String id, String label, Ikon icon, Consumer<PlayedGame> change) {
        return new Command(id, label, icon, () -> update(change));
    }

    public @Nullable PlayedGame game() {
        return game;
    }

    public PlayOptions playOptions() {
        return playOptions;
    }

    public long seed() {
        return seed;
    }

    /** Why the level cannot be played; empty if it can. */
    public String refusal() {
        return refusal;
    }

    public ReadOnlyBooleanProperty canUndo() {
        return canUndo.getReadOnlyProperty();
    }

    public ReadOnlyBooleanProperty canRedo() {
        return canRedo.getReadOnlyProperty();
    }

    public ReadOnlyBooleanProperty canMove() {
        return canMove.getReadOnlyProperty();
    }

    /** Starts again, on the board that this seed deals. */
    public void deal(long from) {
        if (level == null) {
            return;
        }
        seed = from;
        try {
            take(new PlayedGame(new PlaySession(level, seed)));
        } catch (BoardException problem) {
            game = null;
            refusal = PlayWords.refusal(problem, level);
            changed();
        }
    }

    private void take(PlayedGame next) {
        seed = next.session().seed();
        if (game != null) {
            next.gestures().use(game.gestures().mode());
        }
        game = next;
        refusal = "";
        changed();
    }

    private void changed() {
        if (game != null) {
            game.setSpeed(speed);
            game.setBot(playOptions.bot.get());
            game.setAids(playOptions.preview.get(), playOptions.allMoves.get());
        }
        canUndo.set(game != null && game.session().canUndo());
        canRedo.set(game != null && game.session().canRedo());
        canMove.set(game != null && game.isOpen());
        listeners.forEach(Runnable::run);
    }
}
