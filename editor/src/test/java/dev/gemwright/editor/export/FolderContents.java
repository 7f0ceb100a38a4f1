package dev.gemwright.editor.export;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Folders as values, so that a test can tell that nothing in one has changed. */
final class FolderContents {
    private FolderContents() {}

    /** Each file's bytes as text, and an empty text for each folder and link, by its path. */
    static Map<String, String> of(Path folder) throws IOException {
        Map<String, String> tree = new TreeMap<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.skip(1).toList()) {
                tree.put(
                        folder.toUri().relativize(file.toUri()).getPath(),
                        Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS) ? Files.readString(file, ISO_8859_1) : "");
            }
        }
        return tree;
    }
}
