package dev.gemwright.editor.export;

import dev.gemwright.editor.document.disk.AtomicFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/** The steps by which an export changes the disk, as separate methods, so that a test can fail any one of them. */
class DiskSteps {
    void createFolder(Path folder) throws IOException {
        Files.createDirectory(folder);
    }

    void write(Path file, byte[] bytes) throws IOException {
        try (FileChannel out = FileChannel.open(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            ByteBuffer rest = ByteBuffer.wrap(bytes);
            while (rest.hasRemaining()) {
                out.write(rest);
            }
            out.force(true);
        }
    }

    void copy(Path from, Path to) throws IOException {
        Files.copy(from, to, StandardCopyOption.COPY_ATTRIBUTES);
    }

    void move(Path from, Path to) throws IOException {
        AtomicFile.move(from, to);
    }
}
