package dev.gemwright.editor.gamefiles;

import dev.gemwright.editor.document.disk.AtomicFile;
import dev.gemwright.editor.document.disk.PortableNames;
import dev.gemwright.editor.util.Checksums;
import dev.gemwright.engine.format.text.StoredFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A project's copies of the game's files, as they were imported, and its record of the files that it has written since. */
public final class Originals {
    public static final String FOLDER = "originals";

    /** Lines of a checksum and a name. It is hidden, so no imported file has its name. */
    private static final String RECORD = ".written";

    /** A folder that was exported to less often than others may hold an earlier version. */
    private static final int VERSIONS = 20;

    private final Path folder;
    private final Map<String, List<String>> written = new TreeMap<>();
    private boolean changed;

    public Originals(Path project) {
        folder = project.resolve(FOLDER);
        try {
            for (String line : Files.readAllLines(folder.resolve(RECORD))) {
                String[] words = line.split(" ", 2);
                written.computeIfAbsent(words[words.length - 1], unused -> new ArrayList<>())
                        .add(words[0]);
            }
        } catch (IOException ignored) {
            // With no record, an export replaces fewer files without being told to.
        }
    }

    /** The copy of the game's file that has this path in its folder. */
    public Path file(String name) {
        return PortableNames.resolve(folder, name);
    }

    public byte[] read(String name) throws IOException {
        try {
            return StoredFile.bytes(file(name));
        } catch (IOException e) {
            throw new IOException(
                    "its original, " + FOLDER + "/" + name
                            + ", is missing or cannot be read; import the game's file again",
                    e);
        }
    }

    /** Whether a file of this name and content was imported or written here, so that replacing it loses nothing. */
    public boolean knows(String name, byte[] content) {
        String checksum = checksumOf(content);
        try {
            return written.getOrDefault(name, List.of()).contains(checksum) || checksum.equals(checksumOf(read(name)));
        } catch (IOException e) {
            return false;
        }
    }

    public synchronized void remember(String name, byte[] content) {
        if (!knows(name, content)) {
            List<String> versions = written.computeIfAbsent(name, unused -> new ArrayList<>());
            versions.add(checksumOf(content));
            versions.subList(0, Math.max(0, versions.size() - VERSIONS)).clear();
            changed = true;
        }
    }

    public void save() throws IOException {
        if (changed) {
            StringBuilder text = new StringBuilder();
            written.forEach((name, versions) -> versions.forEach(one -> text.append(one + " " + name + "\n")));
            Files.createDirectories(folder);
            AtomicFile.write(folder.resolve(RECORD), text.toString());
            changed = false;
        }
    }

    // Git on Windows changes line ends, which is no edit.
    private static String checksumOf(byte[] content) {
        String text = new String(content, StandardCharsets.ISO_8859_1).replace("\r\n", "\n");
        return Checksums.sha256(text.getBytes(StandardCharsets.ISO_8859_1)).substring(0, 16);
    }
}
