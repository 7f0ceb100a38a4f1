package dev.gemwright.editor.app.files;

import dev.gemwright.editor.document.project.FolderSurvey;
import dev.gemwright.editor.document.project.OpenLevels;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.ui.LatestWork;
import java.nio.file.Path;
import java.util.List;
import javafx.beans.value.ObservableValue;

/** Keeps the survey of the project that is being browsed up to date, behind the window. */
public final class FolderSurveys {
    private final OpenLevels openLevels;
    private final LatestWork work = new LatestWork("folder-survey");
    private final FolderSurvey.Reader reader = new FolderSurvey.Reader();
    // Held, because a mapped value stops following its source once it is collected.
    private final ObservableValue<List<Path>> levels;

    public FolderSurveys(OpenLevels openLevels) {
        this.openLevels = openLevels;
        levels = openLevels.projectProperty().flatMap(Project::levelsProperty);
        levels.addListener((property, before, now) -> update());
    }

    /** To be called when files may have changed. */
    public void update() {
        openLevels.project().ifPresent(project -> {
            List<Path> files = project.levels();
            work.start(() -> reader.survey(project.folder(), files), survey -> survey.ifPresent(project::setSurvey));
        });
    }
}
