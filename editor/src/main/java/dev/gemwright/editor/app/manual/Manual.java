package dev.gemwright.editor.app.manual;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gemwright.editor.document.disk.AtomicFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;

/** The files of the manual: the front page of {@code docs}, and all that its links lead to, in the order of those links. */
public final class Manual {
    /** Reads a file by its path below {@code docs}. */
    interface Docs {
        Optional<byte[]> read(String name) throws IOException;
    }

    private final Map<String, byte[]> files = new LinkedHashMap<>();

    Manual(Docs docs) throws IOException {
        List<ManualPage> pages = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        Queue<String> wanted = new ArrayDeque<>(List.of(ManualPage.FRONT));
        while (!wanted.isEmpty()) {
            String name = wanted.remove();
            byte[] bytes = seen.add(name) ? docs.read(name).orElse(null) : null;
            if (bytes != null && ManualPage.isPage(name)) {
                ManualPage page = new ManualPage(name, new String(bytes, UTF_8));
                pages.add(page);
                wanted.addAll(page.linkedFiles());
            } else if (bytes != null) {
                files.put(name, bytes);
            }
        }
        files.put(ManualLayout.STYLE, resource(ManualLayout.STYLE).orElseThrow());
        for (ManualPage page : pages) {
            files.put(page.htmlName(), ManualLayout.html(page, pages).getBytes(UTF_8));
        }
    }

    /** The manual of this build, which copies {@code docs} in. */
    public static Manual bundled() throws IOException {
        return new Manual(name -> resource("docs/" + name));
    }

    /** Writes the files that are missing or differ. Others stay, as a browser may be showing them. */
    public void writeTo(Path folder) throws IOException {
        for (Map.Entry<String, byte[]> entry : files.entrySet()) {
            Path file = folder.resolve(entry.getKey());
            if (!Files.isRegularFile(file) || !Arrays.equals(Files.readAllBytes(file), entry.getValue())) {
                Files.createDirectories(file.getParent());
                AtomicFile.write(file, entry.getValue());
            }
        }
    }

    private static Optional<byte[]> resource(String name) throws IOException {
        try (InputStream in = Manual.class.getResourceAsStream(name)) {
            return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
        }
    }
}
