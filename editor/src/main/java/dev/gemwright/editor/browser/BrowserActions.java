package dev.gemwright.editor.browser;

import dev.gemwright.editor.document.CampaignPlace;
import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.project.CommentsKept;
import dev.gemwright.editor.document.project.LevelListing;
import dev.gemwright.editor.document.project.OpenLevels;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.document.project.ProjectLevels;
import dev.gemwright.editor.index.LevelEntry;
import dev.gemwright.editor.util.Lists;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;

/** What the designer does to the browser's rows. Each says so when it fails. */
final class BrowserActions {
    /** Whether a delete is the last thing that was done, so that the usual undo key means it. */
    final BooleanProperty justDeleted = new SimpleBooleanProperty();

    private interface Change {
        void apply(Project project) throws IOException;
    }

    private final OpenLevels openLevels;
    private final ProjectLevels levels;
    private final BrowserModel model;
    private final BrowserHost host;
    private final Runnable focusBoard;

    BrowserActions(
            OpenLevels openLevels, ProjectLevels levels, BrowserModel model, BrowserHost host, Runnable focusBoard) {
        this.openLevels = openLevels;
        this.levels = levels;
        this.model = model;
        this.host = host;
        this.focusBoard = focusBoard;
        openLevels
                .currentProperty()
                .flatMap(LevelDocument::levelProperty)
                .addListener((property, before, now) -> justDeleted.set(false));
    }

    void preview(LevelEntry entry) {
        host.preview(entry.file);
        model.selected.set(entry);
    }

    void open(LevelEntry entry) {
        host.open(entry.file);
        model.selected.set(entry);
        if (openLevels.find(entry.file).isPresent()) {
            focusBoard.run();
        }
    }

    void duplicate(LevelEntry entry) {
        attempt("The level was not duplicated", project -> reveal(levels.duplicate(project, entry.file)));
    }

    void addVariant(LevelEntry entry) {
        CampaignPlace<Path> place = new CampaignPlace<>(
                entry.place().level().file, Lists.mapped(entry.place().variants(), variant -> variant.file));
        attempt("The variant was not made", project -> reveal(levels.addVariant(project, entry.file, place)));
    }

    void rename(LevelEntry entry, String typed) {
        String name = typed.strip();
        if (!name.isEmpty() && !name.equals(entry.summary.get().title())) {
            attempt("Renaming failed", project -> reveal(levels.rename(project, entry.file, name)));
        }
    }

    /** Moves a level past its neighbour among the rows that show. */
    void nudge(LevelEntry entry, int step) {
        List<LevelEntry> rows = Lists.filtered(
                model.index.rows.get(), row -> row.equals(entry) || row.number.get() != entry.number.get());
        int index = rows.indexOf(entry);
        if (index >= 0 && index + step >= 0 && index + step < rows.size()) {
            moveBeside(entry, rows.get(index + step), step > 0);
        }
    }

    void moveBeside(LevelEntry entry, LevelEntry neighbour, boolean after) {
        attempt(
                "The order was not changed",
                project -> levels.arrange(project, model.index.orderWith(List.of(entry), neighbour, after)));
    }

    void delete(LevelEntry entry) {
        int index = model.index.rows.get().indexOf(entry);
        attempt("The level was not deleted", project -> {
            levels.delete(project, entry.file);
            List<LevelEntry> rows = model.index.rows.get();
            if (index >= 0 && !rows.isEmpty()) {
                preview(rows.get(Math.min(index, rows.size() - 1)));
            }
            justDeleted.set(true);
        });
    }

    void undelete() {
        try {
            Path file = levels.undelete();
            host.preview(file);
            reveal(file);
        } catch (IOException e) {
            host.notices().fail("The level was not brought back", String.valueOf(e.getMessage()));
        }
        justDeleted.set(false);
    }

    void refresh() {
        attempt("The project cannot be read", project -> {
            project.refresh();
            model.index.loader.rereadShowing();
        });
    }

    /** Renames the level files that the project leaves out, so that they join it. */
    void adoptMisnamed() {
        attempt("Renaming failed", project -> {
            for (Path file : LevelListing.misnamed(project.folder(), project.levels())) {
                levels.adopt(project, file);
            }
        });
    }

    void replaceDamagedFile() {
        attempt("The project file was not replaced", project -> {
            Path kept = project.replaceDamagedFile().getFileName();
            host.notices().done("Wrote a new project file", "The damaged one is kept as " + kept + ".");
        });
    }

    private void reveal(Path file) {
        model.select(file);
        if (!model.index.rows.get().contains(model.selected.get())) {
            model.index.search.set("");
        }
    }

    private void attempt(String failure, Change change) {
        Project project = openLevels.project().orElse(null);
        try {
            if (project != null) {
                change.apply(project);
            }
        } catch (CommentsKept ignored) {
            // The designer has just declined the change.
        } catch (IOException e) {
            host.notices().fail(failure, String.valueOf(e.getMessage()));
        }
    }
}
