package dev.gemwright.installer;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** What {@link Files} lacks. */
final class Folders {
    private Folders() {}

    static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }

    /** Deletes a folder with all that it holds, if it is there. */
    static void delete(Path folder) throws IOException {
        if (!Files.exists(folder)) {
            return;
        }
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                // Windows refuses to delete a read-only file, and the class archive is one.
                if (!Files.isSymbolicLink(file) && !Files.isWritable(file)) {
                    file.toFile().setWritable(true);
                }
                Files.delete(file);
            }
        }
    }

    /** Writes a file, making its folders. */
    static Path write(Path file, byte[] bytes) throws IOException {
        Files.createDirectories(file.resolveSibling(""));
        return Files.write(file, bytes);
    }

    /** Copies a file, making the copy's folders. */
    static Path copy(Path file, Path copy) throws IOException {
        return write(copy, Files.readAllBytes(file));
    }

    /** Copies out of a jar the files whose names match, each straight into the folder. */
    static void extract(Path jar, Pattern names, Path folder) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : zip.stream().toList()) {
                String name = entry.getName();
                if (names.matcher(name).matches()) {
                    try (InputStream in = zip.getInputStream(entry)) {
                        write(folder.resolve(name.substring(name.lastIndexOf('/') + 1)), in.readAllBytes());
                    }
                }
            }
        }
    }
}
