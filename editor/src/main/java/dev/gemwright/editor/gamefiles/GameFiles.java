package dev.gemwright.editor.gamefiles;

import dev.gemwright.editor.document.LevelNames;
import dev.gemwright.editor.document.disk.LegalNames;
import dev.gemwright.editor.document.disk.PortableNames;
import dev.gemwright.editor.document.disk.ReadFailure;
import dev.gemwright.editor.document.project.NaturalOrder;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.format.text.StoredFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the files that an import reads. */
public final class GameFiles {
    /**
     * One of them.
     *
     * @param name its path from the folder that was named, with {@code /} between the names
     */
    public record Source(Path file, String name) {
        public String extension() {
            return name.replaceFirst("(?s)^.*\\.|^[^.]*$", "").toLowerCase(Locale.ROOT);
        }

        public boolean isOneOf(List<String> extensions) {
            return extensions.stream()
                    .anyMatch(one -> name.toLowerCase(Locale.ROOT).endsWith("." + one));
        }

        public byte[] bytes() throws IOException {
            try {
                return StoredFile.bytes(file);
            } catch (IOException e) {
                throw new IOException(ReadFailure.reason(file, e), e);
            }
        }
    }

    private GameFiles() {}

    /**
     * Each named file, and those files under each named folder that pass the test, in natural order. Hidden files and
     * Gemwright's own are passed over.
     */
    public static List<Source> in(List<Path> paths, Predicate<Source> wanted) throws IOException {
        List<List<Source>> found = new ArrayList<>();
        for (Path path : paths) {
            found.add(
                    Files.isDirectory(path)
                            ? Lists.filtered(under(path), wanted)
                            : List.of(new Source(path, PortableNames.of(path))));
        }
        Set<Path> seen = new HashSet<>();
        List<Source> all = new ArrayList<>();
        found.forEach(some -> all.addAll(
                Lists.filtered(some, one -> seen.add(one.file.toAbsolutePath().normalize()))));
        if (paths.stream().noneMatch(Files::isDirectory)) {
            // A shell lists 10.txt before 2.txt.
            List<String> order = NaturalOrder.sorted(Lists.mapped(all, one -> one.file.toString()));
            Map<String, Source> byPath = all.stream().collect(Collectors.toMap(one -> one.file.toString(), one -> one));
            return apart(Lists.mapped(order, path -> Objects.requireNonNull(byPath.get(path))));
        }
        return apart(all);
    }

    /** If files of two folders have one name, each is put under its folder's. */
    private static List<Source> apart(List<Source> all) {
        if (all.stream().map(one -> LegalNames.folded(one.name)).distinct().count() == all.size()) {
            return all;
        }
        return Lists.mapped(all, one -> {
            Path whole = one.file.toAbsolutePath().normalize();
            int above = whole.getNameCount() - one.name.split("/", -1).length - 1;
            return above < 0 ? one : new Source(one.file, PortableNames.of(whole.getName(above)) + "/" + one.name);
        });
    }

    private static List<Source> under(Path folder) throws IOException {
        Map<String, Path> found = new HashMap<>();
        collect(folder, "", found);
        return Lists.mapped(
                NaturalOrder.sorted(found.keySet()), name -> new Source(Objects.requireNonNull(found.get(name)), name));
    }

    private static void collect(Path folder, String prefix, Map<String, Path> found) throws IOException {
        boolean isProject = Files.exists(folder.resolve(Project.FILE_NAME));
        List<Path> files;
        try (Stream<Path> listing = Files.list(folder)) {
            files = listing.toList();
        } catch (IOException | UncheckedIOException e) {
            throw new IOException(folder + ": the folder cannot be read", e);
        }
        for (Path file : files) {
            String name = PortableNames.of(file);
            if (name.startsWith(".") || LevelNames.isLevelFile(name) || name.equals(Project.FILE_NAME)) {
                continue;
            }
            if (Files.isRegularFile(file)) {
                found.put(prefix + name, file);
            } else if (Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS)
                    && !(isProject
                            && Set.of(Originals.FOLDER, AdapterSource.FOLDER).contains(name))) {
                collect(file, prefix + name + "/", found);
            }
        }
    }

    /** At most so many of the files, spread evenly from the first on. */
    public static List<Source> sample(List<Source> files, int most) {
        int count = Math.min(most, files.size());
        return IntStream.range(0, count)
                .mapToObj(i -> files.get((int) ((long) i * files.size() / count)))
                .toList();
    }
}
