package dev.gemwright.editor.app.files;

import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.util.Resources;
import dev.gemwright.engine.format.text.StoredFile;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.tree.Node;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The sample project, which the build copies in from {@code samples/levels}. */
public final class SampleCampaign {
    private static final String BUNDLED = "samples/";
    private static final List<String> ART = List.of("art/syrup.png");
    private static final List<String> COVER =
            List.of("jelly-heart", "log-cabin", "butterfly-vault", "old-oak", "golden-cup");

    private SampleCampaign() {}

    /** The levels' file names, in order. */
    public static List<String> levelFiles() {
        try {
            return StoredFile.parse(
                            Resources.bytes(SampleCampaign.class, BUNDLED + Project.FILE_NAME),
                            Project.FILE_NAME,
                            root -> root.object(
                                    fields -> fields.required("levels").list(Node::text)))
                    .value();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A few levels that show what it is like. */
    public static List<Level> cover() {
        return COVER.stream().map(name -> Templates.read(BUNDLED + name)).toList();
    }

    /** Makes this folder a copy, whole or not at all, and says whether it did. One that holds anything is left alone. */
    public static boolean copyTo(Path folder) throws IOException {
        if (isInUse(folder)) {
            return false;
        }
        // A temporary directory would be private, and its secure random name slows the first start.
        Path draft = folder.resolveSibling(".gemwright-" + Long.toHexString(System.nanoTime()));
        try {
            for (String name : files()) {
                Path file = draft.resolve(name);
                Files.createDirectories(Objects.requireNonNull(file.getParent()));
                Files.write(file, Resources.bytes(SampleCampaign.class, BUNDLED + name));
            }
            if (Files.isDirectory(folder)) {
                Files.delete(folder);
            }
            Files.move(draft, folder);
            return true;
        } catch (IOException e) {
            discard(draft, e);
            // Another studio may have got there first.
            if (isInUse(folder)) {
                return false;
            }
            throw e;
        }
    }

    private static List<String> files() {
        return Stream.of(List.of(Project.FILE_NAME), levelFiles(), ART)
                .flatMap(List::stream)
                .toList();
    }

    private static boolean isInUse(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return false;
        }
        try (Stream<Path> entries = Files.list(folder)) {
            return Files.isSymbolicLink(folder) || entries.findAny().isPresent();
        }
    }

    private static void discard(Path draft, IOException cause) {
        try (Stream<Path> files = Files.walk(draft)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        } catch (IOException e) {
            cause.addSuppressed(e);
        }
    }
}
