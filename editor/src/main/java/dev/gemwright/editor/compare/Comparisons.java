package dev.gemwright.editor.compare;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.project.OpenLevels;
import dev.gemwright.editor.history.LevelChange;
import dev.gemwright.editor.history.LevelVersion;
import dev.gemwright.editor.ui.Command;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.sim.Bot;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.stage.Window;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;

/** Opens the windows that compare levels with each other and with their earlier versions. */
public final class Comparisons {
    private final Window owner;
    private final OpenLevels openLevels;
    private final Art art;
    private final ObservableValue<Bot> bot;
    private final Consumer<Path> open;
    private final Restorer restorer;

    /** Draws with this art, measures with this bot, and shows a level in the studio with {@code open}. */
    public Comparisons(Window owner, OpenLevels openLevels, Art art, ObservableValue<Bot> bot, Consumer<Path> open) {
        this.owner = owner;
        this.openLevels = openLevels;
        this.art = art;
        this.bot = bot;
        this.open = open;
        restorer = new Restorer(openLevels, open);
    }

    /** For the Level menu. */
    public List<Command> commands() {
        return List.of(
                new Command(
                                "compare-versions",
                                "Compare Versions…",
                                MaterialDesignC.COMPARE_HORIZONTAL,
                                () -> openLevels
                                        .current()
                                        .flatMap(LevelDocument::file)
                                        .ifPresent(this::versions))
                        .tooltip("Compare the level with its saved file or a git commit, and restore that version")
                        .enabledWhen(openLevels
                                .currentProperty()
                                .flatMap(LevelDocument::fileProperty)
                                .map(Optional::isPresent)
                                .orElse(false)),
                new Command("compare-changes", "Changes Since a Commit…", MaterialDesignH.HISTORY, this::changes)
                        .tooltip("List the levels that have changed since yesterday, or since any git commit")
                        .enabledWhen(openLevels.hasProject()));
    }

    /** Compares two levels, with their unsaved edits. */
    public void compare(Path one, Path other) {
        ComparisonDialog dialog = dialog("Compare Levels");
        Supplier<LevelVersion> first = present(one);
        Supplier<LevelVersion> second = present(other);
        dialog.view.load(
                LevelVersion::title, LevelVersion::title, () -> LevelChange.ofVariants(first.get(), second.get()));
        dialog.show(List.of());
    }

    /** Compares a level with its saved file or any commit of it. */
    public void versions(Path level) {
        ComparisonDialog dialog = dialog("Versions of " + level.getFileName());
        VersionChooser chooser =
                new VersionChooser(dialog.view, level, edited(level).orElse(null));
        addRestore(dialog, dialog::close);
        dialog.show(List.of(chooser.choices));
    }

    /** Lists the project's levels that have changed since a commit. */
    public void changes() {
        openLevels.project().ifPresent(project -> {
            ComparisonDialog dialog = dialog("Changes in " + project.name());
            ChangeChooser chooser = new ChangeChooser(dialog.view, openLevels, project);
            addRestore(dialog, chooser::refresh);
            dialog.addButton(
                    "compare-open",
                    "Open Level",
                    "Close this window and go to the level",
                    change -> change.after() != null,
                    change -> {
                        dialog.close();
                        open.accept(change.latest().file());
                    });
            dialog.show(List.of(chooser.commits, chooser.levels));
        });
    }

    private ComparisonDialog dialog(String title) {
        openLevels.commitInput();
        return new ComparisonDialog(owner, title, art, bot.getValue());
    }

    private void addRestore(ComparisonDialog dialog, Runnable then) {
        dialog.addButton(
                "compare-restore", "Restore", "Bring back the version on the left", Restorer::canRestore, change -> {
                    try {
                        restorer.restore(change);
                        then.run();
                    } catch (IOException e) {
                        dialog.view.say("The level was not restored. " + e.getMessage());
                    }
                });
    }

    private Optional<Level> edited(Path file) {
        return openLevels
                .find(file)
                .filter(document -> document.dirtyProperty().get())
                .map(LevelDocument::level);
    }

    private Supplier<LevelVersion> present(Path file) {
        Optional<Level> edited = edited(file);
        return () -> edited.map(level -> LevelVersion.of(file, level)).orElseGet(() -> LevelVersion.read(file));
    }
}
