package dev.gemwright.editor.compare;

import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.project.OpenLevels;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.export.diff.LevelDiff;
import dev.gemwright.editor.export.diff.SettingChange;
import dev.gemwright.editor.history.Commit;
import dev.gemwright.editor.history.GitHistory;
import dev.gemwright.editor.history.LevelChange;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.level.Level;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lists a project's commits and the levels that have changed since the chosen one, and compares the chosen level. */
final class ChangeChooser {
    final ChoiceList<Commit> commits =
            new ChoiceList<>("compare-commits", "Since", Commit::subject, ChoiceList::byline);
    final ChoiceList<LevelChange> levels = new ChoiceList<>(
            "compare-levels", "Levels that differ", change -> change.latest().title(), ChangeChooser::detail);

    private final ComparisonView view;
    private final OpenLevels openLevels;
    private final Project project;
    private final GitHistory history;

    ChangeChooser(ComparisonView view, OpenLevels openLevels, Project project) {
        this.view = view;
        this.openLevels = openLevels;
        this.project = project;
        history = new GitHistory(project.folder());
        commits.setMaxHeight(230);
        commits.onChoice(commit -> list(0));
        levels.onChoice(change -> view.show(since().shortHash() + " · " + since().subject(), "Now", change));
        Instant today = LocalDate.now(ZoneId.systemDefault())
                .atStartOfDay(ZoneId.systemDefault())
                .toInstant();
        commits.fill(
                history::commits,
                commit -> {
                    if (commit.time().isBefore(today)) {
                        commits.suggest(commit);
                    }
                },
                failure -> {
                    if (commits.list.getItems().isEmpty()) {
                        view.say(failure.orElse("No commit has this project yet."));
                    } else {
                        failure.ifPresent(commits::setNote);
                        commits.suggest(commits.list.getItems().get(0));
                    }
                });
    }

    /** Lists the levels again, and stays at the same place in the list. */
    void refresh() {
        list(levels.list.getSelectionModel().getSelectedIndex());
    }

    private Commit since() {
        return commits.list.getSelectionModel().getSelectedItem();
    }

    private void list(int place) {
        Commit commit = since();
        List<Path> files = project.levels();
        Map<Path, Level> unsaved = new HashMap<>();
        for (LevelDocument open : openLevels.documentsOf(project)) {
            if (open.dirtyProperty().get()) {
                open.file().ifPresent(file -> unsaved.put(file, open.level()));
            }
        }
        List<LevelChange> rows = levels.list.getItems();
        levels.list.getSelectionModel().clearSelection();
        rows.clear();
        view.say("");
        levels.fill(found -> history.changesSince(commit, files, unsaved).forEach(found), change -> {}, failure -> {
            if (rows.isEmpty()) {
                view.say(failure.orElse("No level has changed since that commit."));
                return;
            }
            List<LevelDiff> diffs = rows.stream()
                    .map(LevelChange::diff)
                    .filter(Objects::nonNull)
                    .toList();
            int unread = rows.size() - diffs.size();
            levels.setNote(((diffs.isEmpty() ? "" : LevelDiff.summary(diffs))
                            + (unread == 0 ? "" : " " + Wording.counted(unread, "level") + " cannot be read."))
                    .strip());
            levels.suggest(rows.get(Math.min(place, rows.size() - 1)));
        });
    }

    private static String detail(LevelChange change) {
        LevelDiff diff = change.diff();
        if (diff == null) {
            return "Cannot be read";
        }
        if (diff.status() != LevelDiff.Status.CHANGED) {
            return Wording.capital(diff.status().keyword());
        }
        return Stream.concat(
                        diff.cells().isEmpty()
                                ? Stream.empty()
                                : Stream.of(Wording.counted(diff.cells().size(), "cell")),
                        diff.settings().stream().map(SettingChange::words))
                .collect(Collectors.joining(" · "));
    }
}
