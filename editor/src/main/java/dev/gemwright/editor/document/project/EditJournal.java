package dev.gemwright.editor.document.project;

import dev.gemwright.editor.document.disk.AtomicFile;
import dev.gemwright.editor.document.disk.PortableNames;
import dev.gemwright.engine.format.text.StoredFile;
import dev.gemwright.engine.tree.JsonBuilder;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/**
 * Both contents of every level that a bulk edit rewrites. It lies in the levels' folder while they are written, so that an
 * edit that was killed midway can be finished or undone. The messages of its failures are fit to show.
 */
public final class EditJournal {
    public static final String FILE_NAME = ".gemwright-edit.zip";

    private static final String BEFORE = "before/";
    private static final String AFTER = "after/";

    private EditJournal() {}

    /**
     * What became of an edit that was cut off.
     *
     * @param changedSince the levels that hold neither content or are gone, which are left as they are
     */
    public record Recovery(int written, List<String> changedSince) {}

    /** Whether an edit of this folder was cut off, or is being written. */
    public static boolean isIn(Path folder) {
        return Files.exists(folder.resolve(FILE_NAME));
    }

    /** Writes all the levels, or none. */
    public static void write(List<LevelRewrite> rewrites) throws IOException {
        List<Path> journals = new ArrayList<>();
        try {
            begin(rewrites, journals);
            LevelRewrite.writeAll(rewrites);
        } catch (IOException e) {
            // A level that could not be put back still needs its journal.
            if (rewrites.stream().noneMatch(rewrite -> holds(rewrite.file(), rewrite.after()))) {
                delete(journals);
            }
            throw e;
        }
        delete(journals);
    }

    /** Writes the levels that the edit did not get to. */
    public static Recovery finish(Path folder) throws IOException {
        return recover(folder, UnaryOperator.identity());
    }

    /** Puts back the levels that the edit wrote. */
    public static Recovery undo(Path folder) throws IOException {
        return recover(folder, LevelRewrite::reversed);
    }

    /** Stores a journal in each folder, and adds it to {@code journals}. */
    static void begin(List<LevelRewrite> rewrites, List<Path> journals) throws IOException {
        Map<Path, List<LevelRewrite>> byJournal = rewrites.stream()
                .collect(Collectors.groupingBy(
                        rewrite -> rewrite.file().toAbsolutePath().normalize().resolveSibling(FILE_NAME)));
        for (Map.Entry<Path, List<LevelRewrite>> journal : byJournal.entrySet()) {
            if (Files.exists(journal.getKey())) {
                throw new IOException(
                        "Another edit of " + journal.getKey().getParent() + " is not finished. Nothing was changed.");
            }
            AtomicFile.write(journal.getKey(), zipped(journal.getValue()));
            journals.add(journal.getKey());
        }
    }

    private static byte[] zipped(List<LevelRewrite> rewrites) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (LevelRewrite rewrite : rewrites) {
                zip.putNextEntry(new ZipEntry(BEFORE + PortableNames.of(rewrite.file())));
                zip.write(rewrite.before());
                zip.putNextEntry(new ZipEntry(AFTER + PortableNames.of(rewrite.file())));
                zip.write(rewrite.after());
            }
        }
        return bytes.toByteArray();
    }

    private static Recovery recover(Path folder, UnaryOperator<LevelRewrite> direction) throws IOException {
        // Only a listed level is written, so no name in a journal leads out of the folder.
        Map<String, Path> levels = new HashMap<>();
        LevelListing.of(folder, unused -> {}).forEach(file -> levels.put(PortableNames.of(file), file));
        Path journal = folder.resolve(FILE_NAME);
        List<LevelRewrite> open = new ArrayList<>();
        List<String> changedSince = new ArrayList<>();
        try (ZipInputStream zip = new ZipInputStream(new BufferedInputStream(Files.newInputStream(journal)))) {
            ZipEntry entry = zip.getNextEntry();
            do {
                if (entry == null || !entry.getName().startsWith(BEFORE)) {
                    throw new ZipException("it is no journal");
                }
                String name = entry.getName().substring(BEFORE.length());
                byte[] before = zip.readNBytes(JsonBuilder.MAX_BYTES);
                ZipEntry second = zip.getNextEntry();
                if (second == null || !second.getName().equals(AFTER + name)) {
                    throw new ZipException("it is cut short");
                }
                Path file = levels.get(name);
                LevelRewrite rewrite = file == null
                        ? null
                        : direction.apply(new LevelRewrite(file, before, zip.readNBytes(JsonBuilder.MAX_BYTES)));
                if (rewrite != null && holds(rewrite.file(), rewrite.before())) {
                    open.add(rewrite);
                } else if (rewrite == null || !holds(rewrite.file(), rewrite.after())) {
                    changedSince.add(name);
                }
                entry = zip.getNextEntry();
            } while (entry != null);
        } catch (IOException e) {
            throw new IOException(
                    journal + " cannot be read: " + e.getMessage() + ". Delete it to keep the levels as they are.", e);
        }
        LevelRewrite.writeAll(open);
        delete(List.of(journal));
        return new Recovery(open.size(), List.copyOf(changedSince));
    }

    static boolean holds(Path file, byte[] content) {
        try {
            return Arrays.equals(StoredFile.bytes(file), content);
        } catch (IOException unreadable) {
            return false;
        }
    }

    private static void delete(List<Path> journals) throws IOException {
        for (Path journal : journals) {
            try {
                Files.deleteIfExists(journal);
            } catch (IOException e) {
                throw new IOException("Could not delete " + journal + ": " + AtomicFile.reason(e), e);
            }
        }
    }
}
