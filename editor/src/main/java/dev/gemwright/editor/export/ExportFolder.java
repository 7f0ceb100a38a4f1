package dev.gemwright.editor.export;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gemwright.editor.check.LevelProblems;
import dev.gemwright.editor.document.CampaignInfo;
import dev.gemwright.editor.document.disk.FilePaths;
import dev.gemwright.editor.document.disk.LegalNames;
import dev.gemwright.editor.document.disk.PortableNames;
import dev.gemwright.editor.util.Checksums;
import dev.gemwright.engine.format.BundleFormat;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.format.Loaded;
import dev.gemwright.engine.format.text.StoredFile;
import dev.gemwright.engine.json.JsonArray;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.level.Bundle;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.tree.Node;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The folder that is exported to. It knows which of its files an export wrote, and lets no other be changed. */
final class ExportFolder {
    static final String IN_THE_WAY = "in-the-way";
    static final String LEFT_BEHIND = "left-behind";

    /** More than any exported file has. */
    private static final int MAX_BYTES = 256 << 20;

    private enum Found {
        NOTHING(""),
        EXPORTED(""),
        EDITED("It was changed after it was exported. Undo that, or move or delete the file."),
        FOREIGN("No export wrote this file. Move it, or choose another folder."),
        NOT_A_FILE("It is a folder or a link. Move it, or choose another folder."),
        BAD_FOLDER("Its folder is a file, or a link that leads elsewhere. Move that, or choose another folder."),
        UNREADABLE("It cannot be read, so there is no telling whether an export wrote it.");

        private final String refusal;

        Found(String refusal) {
            this.refusal = refusal;
        }
    }

    /** What it takes to bring the folder up to date. The lists hold paths in the folder. */
    record Plan(List<String> written, List<String> unchanged, List<String> removed) {}

    private final Path folder;
    private final @Nullable Manifest manifest;

    /** The checksums that an export gave each path. */
    private final Map<String, Set<String>> exported = new TreeMap<>();

    /** Reads the folder's manifest, and those of exports that were killed before theirs was in place. */
    ExportFolder(Path folder, List<Path> killed) throws ExportRefusal {
        this.folder = folder;
        manifest = readManifest(folder.resolve(Manifest.FILE_NAME));
        if (manifest != null) {
            learn(manifest);
        }
        for (Path pending : killed) {
            try {
                learn(StoredFile.load(pending, Manifest::read).value());
            } catch (IOException ignored) {
                // It was cut short, so that export had moved nothing yet.
            }
        }
    }

    private static @Nullable Manifest readManifest(Path file) throws ExportRefusal {
        if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            return null;
        }
        String fault = Found.NOT_A_FILE.refusal;
        if (Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            try {
                Loaded<Manifest> loaded = StoredFile.load(file, Manifest::read);
                if (!loaded.hadComments()) {
                    return loaded.value();
                }
                fault = "The comment on line " + loaded.firstCommentLine() + " would be lost. Take it out.";
            } catch (IOException e) {
                fault = "It is not as an export wrote it ("
                        + LevelProblems.unreadable(e).message()
                        + "). Put the exported one back, or choose an empty folder.";
            }
        }
        throw new ExportRefusal(Finding.error(file, IN_THE_WAY, fault));
    }

    private void learn(Manifest written) {
        written.files()
                .forEach((path, checksum) -> exported.computeIfAbsent(path, unused -> new HashSet<>())
                        .add(checksum));
    }

    /** The earlier export's levels by id, in order, without those whose file was deleted. */
    Map<String, Level> levels() throws ExportRefusal {
        Map<String, Level> levels = new LinkedHashMap<>();
        if (manifest == null) {
            return levels;
        }
        String path = manifest.bundle();
        try {
            Bundle bundle = path != null && isThere(path) ? BundleFormat.read(file(path)) : Bundle.of(Map.of());
            Map<String, Level> bundled = new HashMap<>();
            for (int i = 0; i < bundle.ids().size(); i++) {
                bundled.put(bundle.ids().get(i), bundle.levels().get(i));
            }
            for (Manifest.Entry place : manifest.levels()) {
                for (Manifest.Entry entry : Manifest.withVariants(List.of(place))) {
                    Level level = bundled.get(entry.id());
                    if (level == null && entry.file() != null && isThere(entry.file())) {
                        path = entry.file();
                        level = LevelFormat.read(file(path));
                    }
                    if (level != null) {
                        levels.put(
                                entry.id(),
                                CampaignInfo.change(
                                        level,
                                        info -> entry.variant() != null
                                                ? info.asVariant(place.id(), entry.variant())
                                                : info.withEpisode(Objects.requireNonNullElse(entry.episode(), ""))));
                    }
                }
            }
        } catch (IOException e) {
            throw new ExportRefusal(new Finding(file(Objects.requireNonNull(path)), LevelProblems.unreadable(e)));
        }
        return levels;
    }

    /** The options of the earlier export, as its files show them. */
    Set<ExportOption> options() {
        if (manifest == null) {
            return Set.of();
        }
        List<Manifest.Entry> levels = manifest.levels();
        String bundle = manifest.bundle();
        Map<ExportOption, Boolean> used = Map.of(
                ExportOption.BUNDLE,
                bundle != null,
                ExportOption.DEALT,
                bundle != null ? hasDealtBoards(bundle) : levels.stream().anyMatch(level -> level.dealt() != null),
                ExportOption.THUMBNAILS,
                levels.stream().anyMatch(level -> level.thumbnail() != null),
                ExportOption.ART,
                manifest.art() != null,
                ExportOption.ATLAS,
                manifest.files().containsKey(Atlas.TABLE),
                ExportOption.VECTORS,
                levels.stream().anyMatch(level -> level.vectors() != null));
        return used.entrySet().stream()
                .filter(Map.Entry::getValue)
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
    }

    private boolean hasDealtBoards(String bundle) {
        try {
            return StoredFile.load(file(bundle), Node::anyObject).value().get("levels") instanceof JsonArray levels
                    && levels.items().stream()
                            .anyMatch(level -> level instanceof JsonObject entry && entry.get("dealt") != null);
        } catch (IOException e) {
            return false;
        }
    }

    /** The file that holds this level of the earlier export. */
    Path fileOf(String id) {
        String bundle = manifest == null ? null : manifest.bundle();
        return file(bundle != null ? bundle : id + LevelFormat.EXTENSION);
    }

    /** What a file holds, if it is still as an export wrote it. */
    Optional<byte[]> content(String path) {
        try {
            return look(path) == Found.EXPORTED ? Optional.of(read(file(path))) : Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** Hands over each PNG of the earlier export with its path, and returns its table of looks, if it has one. */
    @Nullable
    JsonObject art(BiConsumer<String, byte[]> files) {
        if (manifest == null) {
            return null;
        }
        for (String path : manifest.files().keySet()) {
            if (path.startsWith(ProjectLooks.FOLDER)) {
                content(path).ifPresent(bytes -> files.accept(path, bytes));
            }
        }
        return manifest.art();
    }

    private boolean isThere(String path) throws ExportRefusal {
        Found found = look(path);
        if (found != Found.NOTHING && found != Found.EXPORTED) {
            throw new ExportRefusal(Finding.error(file(path), IN_THE_WAY, found.refusal));
        }
        return found == Found.EXPORTED;
    }

    /** Refuses with every file that is in the way. */
    Plan plan(ExportFiles.Finished contents, Consumer<Finding> warnings) throws ExportRefusal {
        Plan plan = new Plan(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        List<Finding> errors = new ArrayList<>();
        for (String path : exported.keySet()) {
            Found found = contents.files().containsKey(path) ? Found.NOTHING : look(path);
            if (found == Found.EXPORTED) {
                plan.removed().add(path);
            } else if (found != Found.NOTHING) {
                warnings.accept(Finding.warning(
                        file(path), LEFT_BEHIND, "It is no longer exported, but was changed, so it stays."));
            }
        }
        Map<String, List<String>> removed = plan.removed().stream().collect(Collectors.groupingBy(LegalNames::folded));
        contents.files().forEach((path, bytes) -> {
            Found found = isBeingRemoved(path, removed) ? Found.NOTHING : look(path);
            if (found == Found.NOTHING || found == Found.EXPORTED) {
                boolean same = found == Found.EXPORTED && holds(path, bytes);
                (same ? plan.unchanged() : plan.written()).add(path);
            } else {
                errors.add(Finding.error(file(path), IN_THE_WAY, found.refusal));
            }
        });
        boolean same = holds(Manifest.FILE_NAME, contents.manifest().text().getBytes(UTF_8));
        (same ? plan.unchanged() : plan.written()).add(Manifest.FILE_NAME);
        for (List<String> changed : List.of(plan.written(), plan.removed())) {
            changed.stream()
                    .map(this::file)
                    .filter(file -> Files.exists(file) && !Files.isWritable(file))
                    .forEach(file -> errors.add(Finding.error(file, IN_THE_WAY, "It is read-only.")));
        }
        if (!errors.isEmpty()) {
            throw new ExportRefusal(errors);
        }
        return plan;
    }

    Path file(String path) {
        return PortableNames.resolve(folder, path);
    }

    // Where letter case makes no difference, the file at a new path may be one that is about to be removed.
    private boolean isBeingRemoved(String path, Map<String, List<String>> removed) {
        return removed.getOrDefault(LegalNames.folded(path), List.of()).stream()
                .anyMatch(old -> FilePaths.isSame(file(old), file(path)));
    }

    private Found look(String path) {
        Path file = file(path);
        Path parent = Objects.requireNonNull(file.getParent());
        try {
            if (!parent.equals(folder)
                    && Files.exists(parent, LinkOption.NOFOLLOW_LINKS)
                    && !(Files.isDirectory(parent) && parent.toRealPath().startsWith(folder.toRealPath()))) {
                return Found.BAD_FOLDER;
            }
            if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                return Found.NOTHING;
            }
            if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
                return Found.NOT_A_FILE;
            }
            Set<String> checksums = exported.get(path);
            if (checksums == null) {
                return Found.FOREIGN;
            }
            byte[] bytes = read(file);
            return checksums.contains(Checksums.sha256(bytes)) || checksums.contains(Checksums.sha256(withLf(bytes)))
                    ? Found.EXPORTED
                    : Found.EDITED;
        } catch (IOException e) {
            return Found.UNREADABLE;
        }
    }

    // Git on Windows checks text out with CRLF, which does not count as an edit.
    private static byte[] withLf(byte[] bytes) {
        return new String(bytes, ISO_8859_1).replace("\r\n", "\n").getBytes(ISO_8859_1);
    }

    private boolean holds(String path, byte[] bytes) {
        try {
            return Arrays.equals(read(file(path)), bytes);
        } catch (IOException e) {
            return false;
        }
    }

    private static byte[] read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(MAX_BYTES);
        }
    }
}
