package dev.gemwright.editor.app.files;

import dev.gemwright.editor.app.shell.Dialogs;
import dev.gemwright.editor.app.shell.FilePicker;
import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.LevelNames;
import dev.gemwright.editor.export.PictureFormat;
import dev.gemwright.engine.format.LevelFormat;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Asks where to open and save, and suggests the folder and name that the designer most likely wants. */
public final class FileLocations {
    private final FilePicker picker;
    private final Dialogs dialogs;
    private @Nullable Path pictureFolder;
    private @Nullable Path levelFolder;

    public FileLocations(FilePicker picker, Dialogs dialogs) {
        this.picker = picker;
        this.dialogs = dialogs;
    }

    /** Starts later questions about levels in this folder. */
    void workIn(@Nullable Path folder) {
        levelFolder = folder;
    }

    /** The file's extension is that of a {@link PictureFormat}. */
    public Optional<Path> toPicture(LevelDocument document) {
        Optional<Path> target = picker.savePicture(pictureFolder != null ? pictureFolder : levelFolder, stem(document))
                .flatMap(picked -> PictureFormat.of(picked.typed()).isPresent()
                        ? Optional.of(picked.typed())
                        : Optional.of(Path.of(picked.typed() + picked.format().extension()))
                                .filter(file -> !Files.exists(file) || dialogs.askReplace(file)));
        target.ifPresent(file -> pictureFolder = file.getParent());
        return target;
    }

    Optional<Path> toOpen() {
        return picker.open(levelFolder);
    }

    Optional<Path> toFolder(String title) {
        return picker.folder(title, levelFolder);
    }

    Optional<Path> toSave(LevelDocument document) {
        return ask("Save Level", document.file().map(Path::getParent).orElse(levelFolder), stem(document));
    }

    private Optional<Path> ask(String title, @Nullable Path folder, String stem) {
        return picker.save(title, folder, stem + LevelFormat.EXTENSION).flatMap(typed -> {
            // The picker asked about replacing the name as typed, which is not this file if its extension was mended.
            Path file = LevelNames.asLevelFile(typed);
            return Optional.of(file)
                    .filter(unused -> file.equals(typed) || !Files.exists(file) || dialogs.askReplace(file));
        });
    }

    private static String stem(LevelDocument document) {
        return document.file()
                .map(LevelNames::stem)
                .orElseGet(() -> LevelNames.stemFor(document.level().name()));
    }
}
