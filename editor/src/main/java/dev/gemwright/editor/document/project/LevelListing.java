package dev.gemwright.editor.document.project;

import dev.gemwright.editor.document.PortableNames;
import dev.gemwright.engine.format.LevelFormat;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;

/** Which files of a folder are its levels, and in what order. Unlike {@link Project}, it needs no JavaFX. */
public final class LevelListing {
    private LevelListing() {}

    /** The levels in project order. A project file that cannot be read is told to {@code damage}, and passed over. */
    public static List<Path> of(Path folder, Consumer<IOException> damage) throws IOException {
        Path file = folder.resolve(Project.FILE_NAME);
        List<String> order = List.of();
        try {
            order = Files.exists(file) ? ProjectFile.read(file).value().levels() : order;
        } catch (IOException e) {
            damage.accept(e);
        }
        return scan(folder, order);
    }

    // Only what the listing holds can be a level, so a listed name never leads out of the folder.
    static List<Path> scan(Path folder, List<String> order) throws IOException {
        Map<String, Integer> places = new HashMap<>();
        order.forEach(name -> places.putIfAbsent(NaturalOrder.oneSpelling(name), places.size()));
        Map<String, Path> found = new HashMap<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            for (Path file : files) {
                String name = PortableNames.of(file);
                boolean named = name.toLowerCase(Locale.ROOT).endsWith(LevelFormat.EXTENSION) && !name.startsWith(".");
                boolean listed = places.containsKey(NaturalOrder.oneSpelling(name));
                if (named || (listed && !name.equals(Project.FILE_NAME))) {
                    found.put(name, file);
                }
            }
        } catch (IOException | DirectoryIteratorException e) {
            String reason = Files.isDirectory(folder) ? "it cannot be read" : "there is no such folder";
            throw new IOException("Could not open " + folder + ": " + reason, e);
        }
        return NaturalOrder.sorted(found.keySet()).stream()
                .sorted(Comparator.comparing(
                        name -> places.getOrDefault(NaturalOrder.oneSpelling(name), places.size())))
                .map(found::get)
                .toList();
    }
}
