package dev.gemwright.editor.document.project;

import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.OnDisk;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** The part of a rename that happens on disk. Undo and redo of the level's step do it too. */
record FileRename(Project project, LevelDocument document, Path from, Path to) implements LevelDocument.SideEffect {
    @Override
    public void undo() {
        follow(to, from);
    }

    @Override
    public void redo() {
        follow(from, to);
    }

    /** Moves the level's file, which keeps its place in the project. */
    void moveFile(Path old, Path next) throws IOException {
        if (!old.equals(next)) {
            int index = project.levels().indexOf(old);
            project.saver().perform(() -> Trash.move(old, next));
            document.followFile(next);
            project.place(next, index);
        }
    }

    /** Saves the level if only its name differs from its file's, and the file has no comment to lose. */
    void saveName() throws IOException {
        if (document.checkFile() instanceof OnDisk.Valid stored
                && document.outside().isEmpty()
                && stored.firstCommentLine() == 0
                && stored.holds(
                        document.level().toBuilder().name(stored.level().name()).build())) {
            document.save(document.file().orElseThrow(), UnaryOperator.identity(), project.saver());
        }
    }

    private void follow(Path old, Path next) {
        // After Save As the level has another file, which this step never named.
        if (!document.file().equals(Optional.of(old))) {
            return;
        }
        try {
            moveFile(old, next);
            saveName();
        } catch (IOException e) {
            project.host().renamedInPart("The level's file did not follow its name", String.valueOf(e.getMessage()));
        }
    }
}
