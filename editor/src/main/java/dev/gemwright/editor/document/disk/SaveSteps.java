package dev.gemwright.editor.document.disk;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;

/** The steps of a save, as separate methods, so that a test can fail any one of them. */
class SaveSteps {
    FileChannel create(Path draft) throws IOException {
        return FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    }

    void copyPermissions(Path from, Path to) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(to, PosixFileAttributeView.class);
        if (view == null) {
            return;
        }
        PosixFileAttributes old = Files.readAttributes(from, PosixFileAttributes.class);
        // Drives with fixed permissions refuse even a change to the same ones.
        if (!old.permissions().equals(view.readAttributes().permissions())) {
            view.setPermissions(old.permissions());
        }
        try {
            view.setGroup(old.group());
            view.setOwner(old.owner());
        } catch (FileSystemException ignored) {
            // Few users may give a file away, and that must not stop them saving a teammate's.
        }
    }

    /** May write only some of the bytes. */
    void write(FileChannel draft, ByteBuffer bytes) throws IOException {
        draft.write(bytes);
    }

    void sync(FileChannel draft) throws IOException {
        draft.force(true);
    }

    void move(Path draft, Path target) throws IOException {
        Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    }

    void syncFolder(Path folder) throws IOException {
        try (FileChannel channel = FileChannel.open(folder, StandardOpenOption.READ)) {
            channel.force(true);
        }
    }

    void pause(long millis) throws InterruptedException {
        Thread.sleep(millis);
    }
}
