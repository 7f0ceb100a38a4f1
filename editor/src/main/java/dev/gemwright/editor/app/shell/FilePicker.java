package dev.gemwright.editor.app.shell;

import dev.gemwright.editor.export.PictureFormat;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Asks the designer for a file. An empty answer means that they cancelled; a null folder leaves it to the system. */
public interface FilePicker {
    /** A sort of file that a dialog lists, and the patterns of its names. */
    record FileType(String name, List<String> patterns) {
        public static final FileType LEVEL = new FileType("Levels", List.of("*.json"));
        public static final FileType REPLAY = new FileType("Replays", List.of("*.json"));
        public static final FileType PNG = new FileType("PNG pictures", List.of("*.png", "*.PNG"));
        public static final FileType PAGE = new FileType("Web pages", List.of("*.html"));
        public static final FileType ANY = new FileType("All files", List.of("*"));
    }

    /** A name as it was typed, and the format that was selected beside it. */
    record PictureFile(Path typed, PictureFormat format) {}

    /** The same picker, for use from within a dialog. */
    FilePicker over(Window dialog);

    Optional<Path> open(String title, @Nullable Path folder, FileType... types);

    Optional<Path> folder(String title, @Nullable Path start);

    /** An existing file is returned only if the designer agreed to replace it. */
    Optional<Path> save(String title, @Nullable Path folder, String name, FileType... types);

    /** As {@link #save}, for a picture. */
    Optional<PictureFile> savePicture(@Nullable Path folder, String stem);
}
