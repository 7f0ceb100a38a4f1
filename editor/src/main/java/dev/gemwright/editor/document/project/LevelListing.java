package dev.gemwright.editor.document.project;

import dev.gemwright.editor.document.LevelNames;
import dev.gemwright.editor.document.disk.PortableNames;
import dev.gemwright.engine.format.text.StoredFile;
import dev.gemwright.engine.json.JsonString;
import dev.gemwright.engine.tree.Node;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Which files of a folder are its levels, and in what order. Unlike {@link Project}, it needs no JavaFX. */
public final class LevelListing {
    /** What a level's file may be called by mistake. Backups, such as those that a merge leaves, end otherwise. */
    private static final Pattern MISNAMED = Pattern.compile("(?i)[^.]+(.*\\.(level|json[c5]?|txt))?");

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

    /** The files of a folder that hold a level, but are not among its levels because of their names. */
    public static List<Path> misnamed(Path folder, List<Path> levels) {
        Set<Path> listed = levels.stream().map(Path::getFileName).collect(Collectors.toSet());
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> !listed.contains(file.getFileName()))
                    .filter(file -> !LevelNames.isLevelFile(PortableNames.of(file)))
                    .filter(file -> MISNAMED.matcher(PortableNames.of(file)).matches())
                    .filter(LevelListing::holdsLevel)
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            // Whoever lists the levels reports a folder that cannot be read.
            return List.of();
        }
    }

    private static boolean holdsLevel(Path file) {
        try {
            return Files.isRegularFile(file)
                    && StoredFile.load(file, Node::anyObject).value().get("format") instanceof JsonString format
                    && format.value().equalsIgnoreCase("gemwright-level");
        } catch (IOException e) {
            return false;
        }
    }

    // Only what the listing holds can be a level, so a listed name never leads out of the folder.
    static List<Path> scan(Path folder, List<String> order) throws IOException {
        Map<String, Integer> places = new HashMap<>();
        order.forEach(name -> places.putIfAbsent(NaturalOrder.oneSpelling(name), places.size()));
        Map<String, Path> found = new HashMap<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            for (Path file : files) {
                String name = PortableNames.of(file);
                boolean named = LevelNames.isLevelFile(name);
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
