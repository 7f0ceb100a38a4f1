package dev.gemwright.editor.app.files;

import dev.gemwright.editor.app.shell.FilePicker;
import dev.gemwright.editor.app.shell.FilePicker.FileType;
import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.design.pieces.PieceHost;
import dev.gemwright.editor.design.pieces.ProjectPieces;
import dev.gemwright.editor.design.pieces.TrialGame;
import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.parts.Piece;
import dev.gemwright.editor.document.project.OpenLevels;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.index.LevelQuery;
import dev.gemwright.editor.ui.Notices;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Gives the work on pieces the window's file dialogs, projects and notices. */
public final class PieceServices implements PieceHost {
    private final OpenLevels openLevels;
    private final FileActions files;
    private final FilePicker picker;
    private final Notices notices;
    private final Consumer<String> search;
    private @Nullable Path imageFolder;

    public PieceServices(
            OpenLevels openLevels, FileActions files, FilePicker picker, Notices notices, Consumer<String> search) {
        this.search = search;
        this.openLevels = openLevels;
        this.files = files;
        this.picker = picker;
        this.notices = notices;
    }

    /** The project of the level being worked on; null for a lone level, and for none. A level that has no file yet borrows the project being browsed. */
    public ObservableValue<Project> currentProject() {
        return openLevels
                .currentProperty()
                .flatMap(document -> document.fileProperty()
                        .flatMap(file -> file.isEmpty()
                                ? openLevels.projectProperty()
                                : document.projectProperty().map(owner -> owner.orElse(null))));
    }

    /** Keeps art in a project's looks, and checks for changed PNGs whenever the window gets the focus. */
    public ProjectPieces followProject(Art art, ObservableValue<Project> project, Window window) {
        ProjectPieces pieces = new ProjectPieces(art, project, this);
        window.focusedProperty().addListener((property, before, focused) -> {
            if (focused) {
                pieces.reloadImages();
            }
        });
        return pieces;
    }

    @Override
    public Optional<Path> pickImage(Window owner) {
        Optional<Path> image = picker.over(owner).open("Choose a PNG", imageFolder, FileType.PNG);
        image.ifPresent(file -> imageFolder = file.getParent());
        return image;
    }

    @Override
    public void makeProject() {
        LevelDocument document = openLevels.commitInput().orElseThrow();
        if (document.file().isEmpty()) {
            files.save();
        }
        Path folder =
                document.file().map(file -> file.toAbsolutePath().getParent()).orElse(null);
        try {
            if (folder != null) {
                openLevels.openProject(
                        openLevels.saver().await(() -> Project.create(folder)).folder());
            }
        } catch (IOException e) {
            notices.fail("Could not make a project", String.valueOf(e.getMessage()));
        }
    }

    @Override
    public List<LevelDocument> documentsOf(Project project) {
        return openLevels.documentsOf(project);
    }

    @Override
    public void keepOpen(LevelDocument document) {
        openLevels.show(document);
    }

    @Override
    public void levelsWritten(LevelDocument document) {
        files.tellSaved(document);
    }

    @Override
    public void findLevelsWith(Piece piece) {
        search.accept(LevelQuery.forPiece(piece.name()));
    }

    @Override
    public TrialGame trialGame(Art art) {
        return new PlayedTrial(art);
    }

    @Override
    public Notices notices() {
        return notices;
    }
}
