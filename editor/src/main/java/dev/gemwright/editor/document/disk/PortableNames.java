package dev.gemwright.editor.document.disk;

import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/**
 * File names as UTF-8 text in any locale. In one that has only ASCII, as on many build servers, Java garbles other
 * letters in a path's text, but not in its URI.
 */
public final class PortableNames {
    private static final char GARBLED = '\uFFFD';

    private PortableNames() {}

    /** The last name of a path. */
    public static String of(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.indexOf(GARBLED) < 0 ? name : file.toUri().getPath().replaceAll("(?s)^.*/(?=.)|/$", "");
    }

    /** The file at a relative path, with {@code /} between its names. */
    public static Path resolve(Path folder, String path) {
        try {
            return folder.resolve(path);
        } catch (InvalidPathException e) {
            String escaped = URLEncoder.encode(path, StandardCharsets.UTF_8)
                    .replace("+", "%20")
                    .replace("%2F", "/");
            return Path.of(URI.create(folder.toUri().toASCIIString().replaceFirst("/$", "") + "/" + escaped));
        }
    }
}
