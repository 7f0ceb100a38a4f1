package dev.gemwright.editor.document.disk;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What changes when a file does, and can be had without reading it. */
public record FileStamp(
        FileTime modified, long size, @Nullable Object identity, boolean readable) {
    /** Empty if the file is gone. */
    public static Optional<FileStamp> of(Path file) {
        try {
            BasicFileAttributes found = Files.readAttributes(file, BasicFileAttributes.class);
            return Optional.of(
                    new FileStamp(found.lastModifiedTime(), found.size(), found.fileKey(), Files.isReadable(file)));
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
