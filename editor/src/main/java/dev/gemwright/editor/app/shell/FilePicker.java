package dev.gemwright.editor.app.shell;

import dev.gemwright.editor.export.PictureFormat;
import java.nio.file.Path;
import java.util.Optional;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Asks the designer for a file. An empty answer means that they cancelled; a null folder leaves it to the system. */
public interface FilePicker {
    Optional<Path> open(@Nullable Path folder);

    Optional<Path> folder(String title, @Nullable Path start);

    /** Asks for a folder, over a window that may be a dialog. */
    default Optional<Path> folder(Window over, String title, @Nullable Path start) {
        return folder(title, start);
    }

    /** An existing file is returned only if the designer agreed to replace it. */
    Optional<Path> save(String title, @Nullable Path folder, String name);

    /** Asks for a PNG, over a window that may be a dialog. */
    Optional<Path> image(Window over, @Nullable Path folder);

    /** A name as it was typed, and the format that was selected beside it. */
    record PictureFile(Path typed, PictureFormat format) {}

    /** As {@link #save}, for a picture. */
    Optional<PictureFile> savePicture(@Nullable Path folder, String stem);

    Optional<Path> replay(@Nullable Path folder);

    /** As {@link #save}, for a web page. */
    Optional<Path> savePage(@Nullable Path folder, String name);

    /** As {@link #save}, for a replay file. */
    Optional<Path> saveReplay(@Nullable Path folder, String name);
}
