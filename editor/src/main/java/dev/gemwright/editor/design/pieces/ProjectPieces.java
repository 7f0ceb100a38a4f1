package dev.gemwright.editor.design.pieces;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.art.SkinSpec;
import dev.gemwright.editor.art.vector.Bitmap;
import dev.gemwright.editor.art.vector.BitmapCache;
import dev.gemwright.editor.document.pieces.ArtFolder;
import dev.gemwright.editor.document.pieces.ArtKey;
import dev.gemwright.editor.document.pieces.Look;
import dev.gemwright.editor.document.pieces.OwnPiece;
import dev.gemwright.editor.document.pieces.OwnPieces;
import dev.gemwright.editor.document.pieces.Skin;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.ui.LatestWork;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.json.Json;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The own pieces and the skin of the project in view. It keeps the art up to date with them. */
public final class ProjectPieces {
    private final Art art;
    private final PieceHost host;
    private final ObservableValue<Project> project;
    private final ObservableValue<Optional<Json>> piecesJson;
    private final ObservableValue<Optional<Json>> skinJson;
    private final BitmapCache bitmaps = BitmapCache.SHARED;
    private final ReadOnlyObjectWrapper<OwnPieces> own = new ReadOnlyObjectWrapper<>(OwnPieces.NONE);
    private final ReadOnlyObjectWrapper<Map<Look.Png, String>> failures = new ReadOnlyObjectWrapper<>(Map.of());
    private final LatestWork reading = new LatestWork("piece-images");
    private Skin skin = Skin.NONE;
    private List<String> reported = List.of();

    /** Follows a project, which is null while there is none. */
    public ProjectPieces(Art art, ObservableValue<Project> project, PieceHost host) {
        this.art = art;
        this.project = project;
        this.host = host;
        piecesJson = project.flatMap(Project::piecesProperty).orElse(Optional.empty());
        skinJson = project.flatMap(Project::skinProperty).orElse(Optional.empty());
        List.of(project, piecesJson, skinJson).forEach(value -> value.addListener((property, before, now) -> read()));
        read();
    }

    /** Catches up with PNGs that have changed on disk. They are decoded in the background. */
    public void reloadImages() {
        SkinSpec skinSpec = new SkinSpec(skin, own());
        List<Look.Png> pngs = skinSpec.pngs();
        reading.cancel();
        if (pngs.isEmpty()) {
            art.setLoadedSkin(skinSpec.loadedSkin(Map.of()));
            report(Map.of());
            return;
        }
        ArtFolder folder = folder();
        art.setLoadedSkin(skinSpec.loadedSkin(bitmaps.known(folder, pngs)));
        reading.start(() -> bitmaps.read(folder, pngs), batch -> {
            art.setLoadedSkin(skinSpec.loadedSkin(batch.read()));
            report(batch.failed());
        });
    }

    Art art() {
        return art;
    }

    PieceHost host() {
        return host;
    }

    Optional<Project> project() {
        return Optional.ofNullable(project.getValue());
    }

    OwnPieces own() {
        return own.get();
    }

    ReadOnlyObjectProperty<OwnPieces> ownProperty() {
        return own.getReadOnlyProperty();
    }

    /** Why each PNG that is not shown could not be read. */
    ReadOnlyObjectProperty<Map<Look.Png, String>> failuresProperty() {
        return failures.getReadOnlyProperty();
    }

    /** Copies a PNG, which has been read as this bitmap, into the project. */
    Look.Png importImage(Path source, Bitmap bitmap) throws IOException {
        ArtFolder folder = folder();
        Look.Png png = project().orElseThrow().saver().await(() -> folder.importImage(source));
        bitmaps.keep(folder, png, bitmap);
        return png;
    }

    void add(OwnPiece piece) throws IOException {
        fresh().setPieces(own().with(null, piece));
    }

    Skin skin() {
        return skin;
    }

    /** Null gives a built-in piece its own look back. */
    void setSkin(ArtKey key, @Nullable Look look) throws IOException {
        fresh().setSkin(skin.with(key, look));
    }

    // A change starts from the file as it is now, so that a teammate's entries stay.
    private Project fresh() throws IOException {
        Project now = project().orElseThrow();
        now.refresh();
        return now;
    }

    private ArtFolder folder() {
        return new ArtFolder(project().orElseThrow().folder());
    }

    private void read() {
        skin = new Skin(project().flatMap(now -> now.skinProperty().get()).orElse(null));
        own.set(new OwnPieces(
                project().flatMap(now -> now.piecesProperty().get()).orElse(null)));
        reloadImages();
    }

    private void report(Map<Look.Png, String> failed) {
        failures.set(failed);
        List<String> problems = new SkinSpec(skin, own()).problems(failed);
        if (!reported.containsAll(problems)) {
            host.notices()
                    .warn(
                            "Some pieces or looks in " + Project.FILE_NAME + " need attention",
                            Wording.firstFew(problems, ".\n") + ".");
        }
        reported = problems;
    }
}
