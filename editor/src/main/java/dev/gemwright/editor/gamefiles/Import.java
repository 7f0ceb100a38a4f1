package dev.gemwright.editor.gamefiles;

import dev.gemwright.editor.document.LevelFile;
import dev.gemwright.editor.document.LevelId;
import dev.gemwright.editor.document.LevelNames;
import dev.gemwright.editor.document.LevelOrigin;
import dev.gemwright.editor.document.disk.AtomicFile;
import dev.gemwright.editor.document.disk.LegalNames;
import dev.gemwright.editor.document.disk.PortableNames;
import dev.gemwright.editor.document.pieces.OwnPiece;
import dev.gemwright.editor.document.pieces.OwnPieces;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.format.text.StoredFile;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.tree.MessageParts;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes a project of a game's files, or brings one up to date. A file fails alone, and no edited level is overwritten. */
public final class Import {
    /** Files are read side by side, this many at a time, so that memory does not grow with their number. */
    private static final int BATCH = 128;

    /**
     * What became of one level.
     *
     * @param out its file in the project, if it has one
     * @param error why it was not imported, or null
     */
    public record Entry(
            Path file,
            @Nullable Path out,
            List<String> unsupported,
            @Nullable String error) {}

    /** A level of the project that an earlier import made, or that has been written for the game since. */
    private record Existing(Path file, boolean isEdited) {}

    @SuppressWarnings("ArrayRecordComponent") // It is only passed on, and never compared.
    private record Parsed(GameFiles.Source source, byte[] bytes, List<Adapter.Read> levels, List<String> errors) {}

    private record Planned(
            GameFiles.Source source,
            Adapter.Read read,
            Path out,
            @Nullable Existing existing) {}

    private final Adapter adapter;
    private final Path folder;
    private final Originals originals;
    private final Map<List<String>, Existing> imported = new HashMap<>();
    private final Map<LevelFacts, Path> madeHere = new HashMap<>();
    private final Set<String> taken = new HashSet<>();
    private final Set<String> sourceNames = new HashSet<>();

    private Import(Adapter adapter, Path folder) {
        this.adapter = adapter;
        this.folder = folder;
        originals = new Originals(folder);
    }

    /**
     * Imports into a folder, which is made if need be. If the thread is interrupted, the levels so far stay.
     *
     * @param progress is told how many of the files are done
     * @throws IOException if the project itself cannot be written
     */
    public static List<Entry> run(Adapter adapter, List<GameFiles.Source> sources, Path folder, IntConsumer progress)
            throws IOException, InterruptedException {
        Import job = new Import(adapter, folder);
        boolean existed = Files.isDirectory(folder);
        Project project = existed ? Project.open(folder) : null;
        if (project != null) {
            Optional<String> damage = project.damageProperty().get();
            if (damage.isPresent()) {
                throw new IOException("The project file cannot be read. " + damage.get());
            }
            project.levels().forEach(job::learn);
            job.requireReplaceableAdapter();
        }
        List<Path> before = project == null ? List.of() : project.levels();
        List<Entry> entries = new ArrayList<>();
        try {
            for (int done = 0; done < sources.size(); done += BATCH) {
                progress.accept(done);
                if (Thread.interrupted()) {
                    throw new InterruptedException();
                }
                entries.addAll(job.importAll(sources.subList(done, Math.min(sources.size(), done + BATCH))));
            }
        } finally {
            job.finish(before, entries);
        }
        return entries;
    }

    private void learn(Path file) {
        taken.add(LegalNames.folded(LevelNames.stem(PortableNames.of(file))));
        try {
            Level level = LevelFile.read(file);
            taken.add(LegalNames.folded(LevelId.of(level, file).text()));
            LevelOrigin origin =
                    LevelOrigin.of(level).filter(one -> one.isOf(level)).orElse(null);
            if (origin != null) {
                imported.putIfAbsent(
                        List.of(origin.file(), origin.key()),
                        new Existing(
                                file,
                                !origin.isUnedited(level)
                                        || LevelFormat.load(file).hadComments()));
            } else {
                madeHere.put(LevelFacts.of(level), file);
            }
        } catch (IOException ignored) {
            // Its name stays taken, so it is left as it is.
        }
    }

    private void requireReplaceableAdapter() throws IOException {
        Path copy = AdapterSource.fileIn(folder, adapter.name());
        if (!adapter.source().isBuiltIn() && Files.exists(copy)) {
            String text = AdapterSource.load(copy).script().text();
            if (!text.equals(adapter.source().script().text())
                    && !originals.knows(adapterKey(), text.getBytes(StandardCharsets.UTF_8))) {
                throw new IOException(
                        copy + " is another adapter of this name, or has been edited. Move it, or use it.");
            }
        }
    }

    private String adapterKey() {
        return "../" + AdapterSource.FOLDER + "/" + adapter.name();
    }

    private List<Entry> importAll(List<GameFiles.Source> sources) {
        List<Boolean> isNew = Lists.mapped(sources, source -> sourceNames.add(LegalNames.folded(source.name())));
        List<Parsed> parsed = IntStream.range(0, sources.size())
                .parallel()
                .mapToObj(i -> parse(sources.get(i), isNew.get(i)))
                .toList();
        List<List<Planned>> plans =
                Lists.mapped(parsed, file -> Lists.mapped(file.levels, read -> plan(file.source, read)));
        return IntStream.range(0, parsed.size())
                .parallel()
                .mapToObj(i -> store(parsed.get(i), plans.get(i)))
                .flatMap(List::stream)
                .toList();
    }

    private Parsed parse(GameFiles.Source source, boolean isNew) {
        List<Adapter.Read> levels = new ArrayList<>();
        List<String> errors = new ArrayList<>();
        byte[] bytes = {};
        try {
            if (!isNew || !LevelOrigin.isInside(source.name())) {
                throw new IOException(
                        isNew ? "its name is not one that every system allows" : "another file has its name");
            }
            bytes = source.bytes();
            List<Json> items = adapter.levelsIn(adapter.syntax().parse(bytes));
            Set<String> keys = new HashSet<>();
            for (int i = 0; i < items.size(); i++) {
                try {
                    Adapter.Read read = adapter.read(items.get(i));
                    String key = OriginalFile.keyOf(adapter, read, i);
                    if (!keys.add(key)) {
                        throw new IOException("an earlier level is called " + MessageParts.quote(key) + " too");
                    }
                    levels.add(new Adapter.Read(read.level(), key, read.unsupported()));
                } catch (IOException e) {
                    errors.add((adapter.hasLists() ? "level " + (i + 1) + ": " : "") + e.getMessage());
                }
            }
            if (items.isEmpty()) {
                errors.add("it holds no level");
            }
        } catch (IOException e) {
            errors.add(String.valueOf(e.getMessage()));
        }
        return new Parsed(source, bytes, levels, errors);
    }

    private Planned plan(GameFiles.Source source, Adapter.Read read) {
        Existing existing = imported.get(List.of(source.name(), read.key()));
        if (existing == null && !madeHere.isEmpty()) {
            Path twin = madeHere.remove(LevelFacts.of(read.level()));
            existing = twin == null ? null : new Existing(twin, true);
        }
        if (existing != null) {
            return new Planned(source, read, existing.file, existing);
        }
        String stem = LegalNames.legal(
                source.name().replaceFirst("\\.[^./]*$", "") + (read.key().isEmpty() ? "" : "-" + read.key()));
        String free = stem;
        for (int number = 2; !taken.add(LegalNames.folded(free)); number++) {
            free = stem + "-" + number;
        }
        return new Planned(source, read, PortableNames.resolve(folder, free + LevelFormat.EXTENSION), null);
    }

    private List<Entry> store(Parsed parsed, List<Planned> plans) {
        Path file = parsed.source.file();
        List<Entry> entries = new ArrayList<>();
        Map<Path, byte[]> contents = new LinkedHashMap<>();
        for (Planned plan : plans) {
            List<String> unsupported = Lists.mapped(plan.read.unsupported(), LevelOrigin.Unsupported::what);
            String error = null;
            try {
                contents.put(plan.out, LevelFormat.write(levelFor(plan)).getBytes(StandardCharsets.UTF_8));
            } catch (IOException e) {
                error = e.getMessage();
            }
            entries.add(new Entry(file, plan.out, unsupported, error));
        }
        try {
            // An edited level goes on from the file that it was imported from, so an export notices the game's change.
            if (!contents.isEmpty()) {
                put(originals.file(parsed.source.name()), parsed.bytes);
            }
            for (Map.Entry<Path, byte[]> content : contents.entrySet()) {
                put(content.getKey(), content.getValue());
            }
        } catch (IOException e) {
            entries.replaceAll(entry -> new Entry(file, null, entry.unsupported, e.getMessage()));
        }
        parsed.errors.forEach(error -> entries.add(new Entry(file, null, List.of(), error)));
        return entries;
    }

    /** The level to store. An edited one only gets its origin renewed, if the game's file has those very edits. */
    private Level levelFor(Planned plan) throws IOException {
        String stem = LevelId.ofFileName(plan.out);
        Level level = plan.read.level();
        boolean keepsEdits = plan.existing != null && plan.existing.isEdited;
        if (plan.existing != null) {
            Level stored = LevelFile.read(plan.out);
            if (keepsEdits
                    && (LevelFormat.load(plan.out).hadComments()
                            || !LevelFacts.of(stored).equals(LevelFacts.of(level)))) {
                throw new IOException(
                        PortableNames.of(plan.out) + " has been edited since it was imported, and was left as it is");
            }
            stem = LevelId.of(stored, plan.out).text();
            level = keepsEdits ? stored : level;
        }
        if (level.name().isEmpty()) {
            String name = plan.read.key().isEmpty() ? stem : plan.read.key();
            level = level.toBuilder()
                    .name(name.matches("\\d+") ? "Level " + name : name)
                    .build();
        }
        level = LevelId.set(level, stem);
        // Notes, targets and replays are in no game's file, so such a level must go on counting as edited.
        String checksum = keepsEdits ? "" : LevelOrigin.checksumOf(level);
        return new LevelOrigin(
                        adapter.name(), plan.source.name(), plan.read.key(), stem, checksum, plan.read.unsupported())
                .applyTo(level);
    }

    private static void put(Path file, byte[] content) throws IOException {
        if (!Files.exists(file)) {
            AtomicFile.create(file, content);
        } else if (!Arrays.equals(StoredFile.bytes(file), content)) {
            AtomicFile.write(file, content);
        }
    }

    /** Gives the project the new levels' order, the adapter and its pieces. */
    private void finish(List<Path> before, List<Entry> entries) throws IOException {
        List<Path> made = entries.stream()
                .flatMap(entry -> Stream.ofNullable(entry.out))
                .map(file -> file.toAbsolutePath().normalize())
                .toList();
        if (made.isEmpty()) {
            return;
        }
        if (!adapter.source().isBuiltIn()) {
            byte[] script = adapter.source().script().text().getBytes(StandardCharsets.UTF_8);
            put(AdapterSource.fileIn(folder, adapter.name()), script);
            originals.remember(adapterKey(), script);
            originals.save();
        }
        Project project = Project.create(folder);
        project.arrange(all -> Stream.of(before, made, all)
                .flatMap(List::stream)
                .distinct()
                .filter(Set.copyOf(all)::contains)
                .toList());
        Json pieces = project.piecesProperty().get().orElse(null);
        for (OwnPiece piece : adapter.pieces()) {
            OwnPieces own = new OwnPieces(pieces);
            pieces = own.find(piece.part()).isPresent() ? pieces : own.with(null, piece);
        }
        project.setPieces(pieces);
        // Levels of the project's own would not fit the format, so for them it stays the designer's choice.
        if (before.isEmpty()) {
            project.setGameFormat(adapter.name());
        }
    }
}
