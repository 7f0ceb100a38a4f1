package dev.gemwright.editor.app;

import dev.gemwright.editor.document.project.Desk;
import dev.gemwright.editor.document.project.FolderSurvey;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.ui.LatestWork;
import java.nio.file.Path;
import java.util.List;
import javafx.beans.value.ObservableValue;

/** Keeps the survey of the project that is being browsed up to date, behind the window. */
final class FolderSurveys {
    private final Desk desk;
    private final LatestWork work = new LatestWork("folder-survey");
    private final FolderSurvey.Reader reader = new FolderSurvey.Reader();
    // Held, because a mapped value stops following its source once it is collected.
    private final ObservableValue<List<Path>> levels;

    FolderSurveys(Desk desk) {
        this.desk = desk;
        levels = desk.projectProperty().flatMap(Project::levelsProperty);
        levels.addListener((property, before, now) -> update());
    }

    /** To be called when files may have changed. */
    void update() {
        desk.project().ifPresent(project -> {
            List<Path> files = project.levels();
            work.start(() -> reader.survey(project.folder(), files), survey -> survey.ifPresent(project::setSurvey));
        });
    }
}
