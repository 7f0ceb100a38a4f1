package dev.gemwright.editor.balance.model;

import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.LimitUnit;
import dev.gemwright.editor.measure.LiveResults;
import dev.gemwright.editor.measure.Trials;
import dev.gemwright.editor.players.LevelPlayers;
import dev.gemwright.editor.tools.LevelSettings;
import dev.gemwright.editor.ui.Changes;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.sim.Bot;
import dev.gemwright.engine.sim.Results;
import dev.gemwright.engine.sim.Trial;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** The open level and its bot's games, while the workspace shows. Any change to either stops the work under way. */
public final class BalanceModel {
    public final LiveResults live;
    public final Jobs jobs = new Jobs();

    private final ObjectProperty<Optional<LevelDocument>> document = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<Level>> level = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<LevelResults>> report = new SimpleObjectProperty<>(Optional.empty());
    private final ScoreGames scoreGames = new ScoreGames(() -> document.get().ifPresent(this::follow));
    private Subscription following = Subscription.EMPTY;
    private Runnable commitInput = () -> {};

    public BalanceModel(LiveResults live) {
        this.live = live;
    }

    public ObservableValue<Optional<LevelDocument>> document() {
        return document;
    }

    /** The level that shows, or that showed last. */
    public ObservableValue<Optional<Level>> level() {
        return level;
    }

    /** Empty while there are no games of the level as it is. */
    public ObservableValue<Optional<LevelResults>> report() {
        return report;
    }

    public Bot bot() {
        return live.botProperty().get();
    }

    public void enter(LevelDocument opened) {
        leave();
        document.set(Optional.of(opened));
        Subscription results = Changes.on(() -> follow(opened), opened.levelProperty(), live.resultsProperty());
        following = Subscription.combine(results, live.botProperty().subscribe((before, now) -> {
            outdate("Stopped, because another bot was chosen.");
            follow(opened);
        }));
        follow(opened);
    }

    public void leave() {
        following.unsubscribe();
        following = Subscription.EMPTY;
        jobs.stop("Stopped, because you left Balance.");
        scoreGames.stop();
        document.set(Optional.empty());
        report.set(Optional.empty());
    }

    /** Sets what commits a half-typed value. A shortcut leaves the focus in its field. */
    public void onCommitInput(Runnable commit) {
        commitInput = commit;
    }

    /** Starts work on the level, with whatever was being typed. */
    public void withLevel(Consumer<Level> work) {
        commitInput.run();
        level.get().ifPresent(work);
    }

    /** Makes one undo step. */
    public void edit(String name, UnaryOperator<Level> change) {
        document.get().ifPresent(open -> open.edit(name, change));
    }

    /** What the limit of the level that shows counts. */
    public ObservableValue<LimitUnit> unit() {
        return level.map(now -> now.map(LimitUnit::of).orElse(LimitUnit.MOVES));
    }

    /** Sets the limit, in the level's own unit, as one undo step; null is no limit. */
    public void setLimit(@Nullable Integer limit) {
        LimitUnit unit = unit().getValue();
        edit(
                limit == null ? "Remove " + unit.limitName : "Set " + unit.limitName + " to " + unit.brief(limit),
                now -> LevelSettings.configure(
                        now, config -> unit == LimitUnit.SECONDS ? config.timeLimit(limit) : config.moveLimit(limit)));
    }

    private void follow(LevelDocument open) {
        Level now = open.level();
        if (!level.get().equals(Optional.of(now))) {
            outdate("Stopped, because the level changed.");
            level.set(Optional.of(now));
        }
        report.set(gamesOf(now).map(results -> new LevelResults(now, results)));
    }

    private Optional<Results> gamesOf(Level now) {
        Trial trial = Trials.of(now, bot());
        if (now.config().goals().isEmpty()) {
            return scoreGames.of(trial);
        }
        scoreGames.stop();
        return live.resultsProperty().get().filter(results -> results.trial().equals(trial));
    }

    private void outdate(String why) {
        if (jobs.running().getValue().isPresent()) {
            jobs.stop(why);
        } else {
            jobs.clear();
        }
    }

    /** The players of the level that shows. */
    public LevelPlayers players() {
        return document.get().map(live.players::of).orElse(LevelPlayers.NONE);
    }
}
