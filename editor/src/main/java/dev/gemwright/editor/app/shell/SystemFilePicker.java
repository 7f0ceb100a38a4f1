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
public record SystemFilePicker(Window owner) implements FilePicker {

    @Override
    public FilePicker over(Window dialog) {
        return new SystemFilePicker(dialog);
    }

    @Override
    public Optional<Path> open(String title, @Nullable Path folder, FileType... types) {
        return Optional.ofNullable(chooser(title, folder, types).showOpenDialog(owner))
                .map(File::toPath);
    }

    @Override
    public Optional<Path> save(String title, @Nullable Path folder, String name, FileType... types) {
        FileChooser chooser = chooser(title, folder, types);
        chooser.setInitialFileName(name);
        return Optional.ofNullable(chooser.showSaveDialog(owner)).map(File::toPath);
    }

    @Override
    public Optional<Path> folder(String title, @Nullable Path start) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        if (start != null && Files.isDirectory(start)) {
            chooser.setInitialDirectory(start.toFile());
        }
        return Optional.ofNullable(chooser.showDialog(owner)).map(File::toPath);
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

    private static FileChooser chooser(String title, @Nullable Path folder, FileType... types) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        for (FileType type : types) {
            chooser.getExtensionFilters().add(new ExtensionFilter(type.name(), type.patterns()));
        }
        if (folder != null && Files.isDirectory(folder)) {
            chooser.setInitialDirectory(folder.toFile());
        }
        return chooser;
    }
}
