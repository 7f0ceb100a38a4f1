package dev.gemwright.editor.app;

import dev.gemwright.editor.app.shell.FilePicker;
import dev.gemwright.editor.export.PictureFormat;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import javafx.stage.Window;

/** Stands in for the system's file dialogs, which a headless toolkit lacks. With no answer left, it cancels. */
final class ScriptedPicker implements FilePicker {
    final Queue<Path> answers = new ConcurrentLinkedQueue<>();
    final List<String> suggestions = new CopyOnWriteArrayList<>();

    @Override
    public FilePicker over(Window dialog) {
        return this;
    }

    @Override
    public Optional<Path> open(String title, Path folder, FileType... types) {
        return Optional.ofNullable(answers.poll());
    }

    @Override
    public Optional<Path> save(String title, Path folder, String name, FileType... types) {
        suggestions.add(name);
        return Optional.ofNullable(answers.poll());
    }

    @Override
    public Optional<Path> folder(String title, Path start) {
        return Optional.ofNullable(answers.poll());
    }

    @Override
    public Optional<PictureFile> savePicture(Path folder, String stem) {
        return save("", folder, stem).map(typed -> new PictureFile(typed, PictureFormat.PNG));
    }
}
