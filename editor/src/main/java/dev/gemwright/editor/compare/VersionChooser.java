package dev.gemwright.editor.compare;

import dev.gemwright.editor.history.Commit;
import dev.gemwright.editor.history.GitHistory;
import dev.gemwright.editor.history.LevelChange;
import dev.gemwright.editor.history.LevelVersion;
import dev.gemwright.engine.level.Level;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Lists a level's saved state and its commits, and compares the chosen one with the level as it is now. */
final class VersionChooser {
    /** A row of the list, whether it is known to hold the level as it is now, and how to read its version. */
    record Choice(String name, String detail, String heading, boolean same, Supplier<LevelVersion> version) {
        Choice asSame() {
            return new Choice(name, detail, heading, true, version);
        }
    }

    final ChoiceList<Choice> choices =
            new ChoiceList<>("compare-versions", "Compare with", Choice::name, Choice::detail);

    /** Takes the level with its unsaved edits, or null if it has none. */
    VersionChooser(ComparisonView view, Path file, @Nullable Level edited) {
        GitHistory history =
                new GitHistory(Objects.requireNonNull(file.toAbsolutePath().getParent()));
        Supplier<LevelVersion> now = () -> edited == null ? LevelVersion.read(file) : LevelVersion.of(file, edited);
        choices.onChoice(choice -> view.load(
                old -> choice.heading(),
                present -> edited == null ? "Now" : "Now, with unsaved edits",
                () -> LevelChange.between(choice.version().get(), now.get())));
        Choice saved = new Choice(
                "Saved file",
                edited == null ? "No unsaved edits" : "Without the unsaved edits",
                "Saved",
                false,
                () -> LevelVersion.read(file));
        choices.list.getItems().add(saved);
        if (edited != null) {
            choices.suggest(saved);
        }
        choices.fill(
                found -> {
                    LevelVersion present = now.get();
                    AtomicBoolean newest = new AtomicBoolean(true);
                    history.revisions(present, revision -> {
                        Choice choice = choiceOf(history, revision, file);
                        // The last commit usually holds the level as it is, and then the one before says more.
                        boolean same = newest.getAndSet(false)
                                && LevelChange.between(choice.version().get(), present)
                                        .isSame();
                        found.accept(same ? choice.asSame() : choice);
                    });
                },
                choice -> {
                    if (!choice.same()) {
                        choices.suggest(choice);
                    }
                },
                failure -> {
                    choices.setNote(
                            failure.orElse(choices.list.getItems().size() == 1 ? "No commit has this level yet." : ""));
                    choices.suggest(saved);
                });
    }

    private static Choice choiceOf(GitHistory history, GitHistory.Revision revision, Path file) {
        Commit commit = revision.commit();
        return new Choice(
                commit.subject(),
                ChoiceList.byline(commit),
                commit.shortHash() + " · " + commit.subject(),
                false,
                () -> {
                    try {
                        return history.level(revision);
                    } catch (IOException e) {
                        return new LevelVersion(file, null, String.valueOf(e.getMessage()));
                    }
                });
    }
}
