package dev.gemwright.editor.app.files;

import dev.gemwright.editor.document.project.FolderScan;
import dev.gemwright.editor.document.project.OpenLevels;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.ui.LatestWork;
import java.nio.file.Path;
import java.util.List;
import javafx.beans.value.ObservableValue;

/** Keeps the scan of the project that is being browsed up to date, in the background. */
public final class FolderScanner {
    private final OpenLevels openLevels;
    private final LatestWork work = new LatestWork("folder-scan");
    private final FolderScan.Reader reader = new FolderScan.Reader();
    // A field, because a mapped value stops updating once it is garbage collected.
    private final ObservableValue<List<Path>> levels;

    public FolderScanner(OpenLevels openLevels) {
        this.openLevels = openLevels;
        levels = openLevels.projectProperty().flatMap(Project::levelsProperty);
        levels.addListener((property, before, now) -> update());
    }

    /** To be called when files may have changed. */
    public void update() {
        openLevels.project().ifPresent(project -> {
            List<Path> files = project.levels();
            work.start(() -> reader.scan(project.folder(), files), scan -> scan.ifPresent(project::setScan));
        });
    }
}
