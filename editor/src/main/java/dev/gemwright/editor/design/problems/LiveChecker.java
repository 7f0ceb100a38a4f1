package dev.gemwright.editor.design.problems;

import dev.gemwright.editor.check.LevelProblems;
import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.document.IdTable;
import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.gamefiles.GameFormat;
import dev.gemwright.editor.tools.settings.Goals;
import dev.gemwright.editor.ui.Changes;
import dev.gemwright.editor.ui.LatestWork;
import dev.gemwright.engine.check.Fix;
import dev.gemwright.engine.check.Problem;
import dev.gemwright.engine.level.Level;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.animation.PauseTransition;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import javafx.util.Duration;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** Checks the level after each edit, and knows which level its findings are about. */
final class LiveChecker {
    /** The old findings stay this long after an edit, so that they don't flicker during a stroke. */
    private static final Duration GRACE = Duration.millis(400);

    private final DesignModel model;
    private final LatestWork work;
    private final ReadOnlyObjectWrapper<List<Problem>> problems = new ReadOnlyObjectWrapper<>(List.of());
    private final ReadOnlyBooleanWrapper waiting = new ReadOnlyBooleanWrapper(true);
    private final PauseTransition grace = new PauseTransition(GRACE);

    private @Nullable LevelDocument document;
    private Subscription following = Subscription.EMPTY;
    private @Nullable Level checked;

    LiveChecker(DesignModel model, LatestWork work) {
        this.model = model;
        this.work = work;
        grace.setOnFinished(event -> waiting.set(true));
        model.levelProperty().addListener((property, before, now) -> {
            if (before.config().cols() != now.config().cols()
                    || before.config().rows() != now.config().rows()) {
                waiting.set(true);
            }
            check();
        });
    }

    /** The last findings, errors first. */
    ObservableValue<List<Problem>> problems() {
        return problems.getReadOnlyProperty();
    }

    /** Whether the findings are too old to be shown as the level's. */
    ObservableValue<Boolean> waiting() {
        return waiting.getReadOnlyProperty();
    }

    /** Starts on the model's document. */
    void start() {
        stop();
        LevelDocument opened = model.documentProperty().get();
        document = opened;
        if (!model.level().equals(checked)) {
            checked = null;
            waiting.set(true);
            problems.set(List.of());
        }
        // Saving changes the lines that warnings name, and may mend a count.
        following = Changes.on(
                this::check,
                opened.dirtyProperty(),
                opened.savesProperty(),
                opened.fileProperty(),
                opened.projectIds());
        opened.project()
                .ifPresent(project -> following = following.and(
                        Changes.on(this::check, project.gameFormatProperty(), project.mayRunAdaptersProperty())));
        check();
    }

    void stop() {
        work.cancel();
        grace.stop();
        following.unsubscribe();
        following = Subscription.EMPTY;
        document = null;
    }

    /** Makes a fix one undo step, unless it was made for another level than the one that shows. */
    void apply(Fix fix) {
        boolean offered =
                problems.get().stream().anyMatch(problem -> problem.fixes().contains(fix));
        if (offered && model.level().equals(checked)) {
            model.edit(fix.name(), level -> Goals.repair(level, fix));
        }
    }

    private void check() {
        if (document == null) {
            return;
        }
        Level level = model.level();
        Path file = document.file().orElse(null);
        Path saved = document.dirtyProperty().get() ? null : file;
        IdTable ids = document.projectIds().getValue();
        grace.play();
        Optional<GameFormat> format = document.project().flatMap(GameFormat::of);
        Supplier<List<Problem>> own = () -> LevelProblems.inFormat(LevelProblems.of(level, saved), level, file, format);
        work.start(() -> LevelProblems.withClash(own.get(), level, file, ids), found -> {
            grace.stop();
            checked = level;
            problems.set(found);
            waiting.set(false);
        });
    }
}
