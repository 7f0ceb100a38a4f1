package dev.gemwright.editor.app.files;

import dev.gemwright.editor.app.shell.Dialogs;
import dev.gemwright.editor.app.shell.FilePicker;
import dev.gemwright.editor.app.shell.FilePicker.FileType;
import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.LevelNames;
import dev.gemwright.editor.export.PictureFormat;
import dev.gemwright.editor.export.page.WebPage;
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
    private @Nullable Path pageFolder;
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
                .flatMap(picked -> confirmed(
                        picked.typed(),
                        PictureFormat.of(picked.typed()).isPresent()
                                ? picked.typed()
                                : Path.of(picked.typed() + picked.format().extension())));
        target.ifPresent(file -> pictureFolder = file.getParent());
        return target;
    }

    /** Where to write a web page, suggesting this name and at first the folder of this level. */
    public Optional<Path> toPage(LevelDocument document, String stem) {
        Path folder = pageFolder != null
                ? pageFolder
                : document.file().map(Path::getParent).orElse(null);
        Optional<Path> target = picker.save("Share as Web Page", folder, stem + WebPage.EXTENSION, FileType.PAGE)
                .flatMap(typed ->
                        confirmed(typed, WebPage.isNamedAsOne(typed) ? typed : Path.of(typed + WebPage.EXTENSION)));
        target.ifPresent(file -> pageFolder = file.getParent());
        return target;
    }

    Optional<Path> toOpen() {
        return picker.open("Open Level", levelFolder, FileType.LEVEL, FileType.ANY);
    }

    Optional<Path> toFolder(String title) {
        return picker.folder(title, levelFolder);
    }

    Optional<Path> toSave(LevelDocument document) {
        Path folder = document.file().map(Path::getParent).orElse(levelFolder);
        return picker.save("Save Level", folder, stem(document) + LevelFormat.EXTENSION, FileType.LEVEL)
                .flatMap(typed -> confirmed(typed, LevelNames.asLevelFile(typed)));
    }

    // The picker asked about replacing the name as typed, which is another file if its extension was corrected.
    private Optional<Path> confirmed(Path typed, Path file) {
        return Optional.of(file)
                .filter(unused -> file.equals(typed) || !Files.exists(file) || dialogs.askReplace(file));
    }

    /** The name to suggest for a file that is made from this level. */
    public static String stem(LevelDocument document) {
        return document.file()
                .map(LevelNames::stem)
                .orElseGet(() -> LevelNames.stemFor(document.level().name()));
    }
}
