package dev.gemwright.editor.app.shell;

import dev.gemwright.editor.export.PictureFormat;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.FileChooser.ExtensionFilter;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The operating system's file dialogs. */
public final class SystemFilePicker implements FilePicker {
    private final Window owner;

    public SystemFilePicker(Window owner) {
        this.owner = owner;
    }

    @Override
    public Optional<Path> open(@Nullable Path folder) {
        FileChooser chooser = chooser("Open Level", folder);
        chooser.getExtensionFilters().add(new ExtensionFilter("All files", "*"));
        return Optional.ofNullable(chooser.showOpenDialog(owner)).map(File::toPath);
    }

    @Override
    public Optional<Path> save(String title, @Nullable Path folder, String name) {
        FileChooser chooser = chooser(title, folder);
        chooser.setInitialFileName(name);
        return Optional.ofNullable(chooser.showSaveDialog(owner)).map(File::toPath);
    }

    @Override
    public Optional<Path> folder(String title, @Nullable Path start) {
        return folder(owner, title, start);
    }

    @Override
    public Optional<Path> folder(Window over, String title, @Nullable Path start) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        if (start != null && Files.isDirectory(start)) {
            chooser.setInitialDirectory(start.toFile());
        }
        return Optional.ofNullable(chooser.showDialog(over)).map(File::toPath);
    }

    @Override
    public Optional<Path> image(Window over, @Nullable Path folder) {
        FileChooser chooser = chooser("Choose a PNG", folder);
        chooser.getExtensionFilters().setAll(new ExtensionFilter("PNG pictures", "*.png", "*.PNG"));
        return Optional.ofNullable(chooser.showOpenDialog(over)).map(File::toPath);
    }

    @Override
    public Optional<Path> replay(@Nullable Path folder) {
        return Optional.ofNullable(replays("Import Replay", folder).showOpenDialog(owner))
                .map(File::toPath);
    }

    @Override
    public Optional<Path> saveReplay(@Nullable Path folder, String name) {
        FileChooser chooser = replays("Export Replay", folder);
        chooser.setInitialFileName(name);
        return Optional.ofNullable(chooser.showSaveDialog(owner)).map(File::toPath);
    }

    @Override
    public Optional<PictureFile> savePicture(@Nullable Path folder, String stem) {
        FileChooser chooser = chooser("Export Picture", folder);
        ExtensionFilter svg = new ExtensionFilter("SVG picture", "*.svg");
        chooser.getExtensionFilters().setAll(new ExtensionFilter("PNG picture", "*.png"), svg);
        // With no extension, because GTK would keep it when the other format is selected.
        chooser.setInitialFileName(stem);
        File typed = chooser.showSaveDialog(owner);
        PictureFormat format = svg.equals(chooser.getSelectedExtensionFilter()) ? PictureFormat.SVG : PictureFormat.PNG;
        return Optional.ofNullable(typed).map(file -> new PictureFile(file.toPath(), format));
    }

    @Override
    public Optional<Path> savePage(@Nullable Path folder, String name) {
        FileChooser chooser = chooser("Share as Web Page", folder);
        chooser.getExtensionFilters().setAll(new ExtensionFilter("Web pages", "*.html"));
        chooser.setInitialFileName(name);
        return Optional.ofNullable(chooser.showSaveDialog(owner)).map(File::toPath);
    }

    private static FileChooser replays(String title, @Nullable Path folder) {
        FileChooser chooser = chooser(title, folder);
        chooser.getExtensionFilters()
                .setAll(new ExtensionFilter("Replays", "*.json"), new ExtensionFilter("All files", "*"));
        return chooser;
    }

    private static FileChooser chooser(String title, @Nullable Path folder) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.getExtensionFilters().add(new ExtensionFilter("Levels", "*.json"));
        if (folder != null && Files.isDirectory(folder)) {
            chooser.setInitialDirectory(folder.toFile());
        }
        return chooser;
    }
}
