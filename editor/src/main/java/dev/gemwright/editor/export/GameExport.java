package dev.gemwright.editor.export;

import dev.gemwright.editor.document.LevelId;
import dev.gemwright.editor.document.LevelOrigin;
import dev.gemwright.editor.document.disk.FilePaths;
import dev.gemwright.editor.document.disk.LegalNames;
import dev.gemwright.editor.document.disk.PortableNames;
import dev.gemwright.editor.document.project.LevelListing;
import dev.gemwright.editor.gamefiles.Adapter;
import dev.gemwright.editor.gamefiles.GameFormat;
import dev.gemwright.editor.gamefiles.OriginalFile;
import dev.gemwright.editor.gamefiles.Originals;
import dev.gemwright.editor.gamefiles.WriteBack;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.check.LevelChecks;
import dev.gemwright.engine.check.Problem;
import dev.gemwright.engine.format.text.StoredFile;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.level.Level;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes levels in their game's own format, under the names that the game knows: checked first, and all or nothing. */
final class GameExport {
    /** A level to write. Its origin is null unless it was imported from this format. */
    private record Item(
            ExportSource.Checked source, @Nullable LevelOrigin origin) {
        /** Whether it takes the place of its original, and is no new level or copy. */
        boolean replaces() {
            return origin != null && origin.isOf(source.level());
        }
    }

    private final Export.Request request;
    private final GameFormat format;
    private final Adapter adapter;
    private final Map<Path, Originals> originals = new ConcurrentHashMap<>();
    private final List<Finding> findings = Collections.synchronizedList(new ArrayList<>());

    private GameExport(Export.Request request, GameFormat format) throws ExportRefusal {
        this.request = request;
        this.format = format;
        try {
            adapter = format.adapter();
        } catch (IOException e) {
            throw new ExportRefusal(new Finding(format.project(), format.failure(e)));
        }
    }

    static Export.Result run(Export.Request request, GameFormat format, ExportProgress progress, DiskSteps steps)
            throws ExportRefusal {
        return new GameExport(request, format).run(progress, steps);
    }

    private Export.Result run(ExportProgress progress, DiskSteps steps) throws ExportRefusal {
        List<Item> items = read(request.sources(), progress.between(0, 0.4));
        Map<String, List<Item>> byFile = byFile(adapter.hasLists() ? withNeighbours(items) : items);
        Map<String, byte[]> contents = new LinkedHashMap<>();
        for (Map.Entry<String, List<Item>> file : byFile.entrySet()) {
            progress.between(0.4, 0.8).reached((double) contents.size() / byFile.size());
            contents.put(file.getKey(), content(file.getKey(), file.getValue()));
        }
        refuseErrors();
        Path folder = request.folder().toAbsolutePath();
        Map<Path, byte[]> written = new LinkedHashMap<>();
        List<String> changed = new ArrayList<>();
        try (Transaction transaction = new Transaction(folder, steps)) {
            transaction.begin();
            contents.forEach((name, content) -> {
                Originals known =
                        originalsOf(Objects.requireNonNull(byFile.get(name)).get(0));
                if (needsWriting(PortableNames.resolve(folder, name), name, content, known)) {
                    written.put(PortableNames.resolve(folder, name), content);
                    changed.add(name);
                }
                known.remember(name, content);
            });
            refuseErrors();
            transaction.commit(List.of(), written, null, progress.between(0.8, 1));
        }
        originals.forEach(this::saveRecord);
        List<ExportSource.Checked> levels = Lists.mapped(items, Item::source);
        return new Export.Result(
                Lists.mapped(levels, ExportSource.Checked::id),
                List.of(),
                Lists.filtered(levels, level -> level.ownId().followsName()),
                changed,
                Lists.filtered(contents.keySet(), Predicate.not(Set.copyOf(changed)::contains)),
                List.of(),
                findings.stream().distinct().toList());
    }

    private List<Item> read(List<ExportSource> sources, ExportProgress progress) {
        List<Item> items = new ArrayList<>();
        for (ExportSource source : sources) {
            progress.reached((double) items.size() / sources.size());
            source.unchecked(findings::add)
                    .filter(read -> Unshipped.fitsGameFormat(read, findings::add))
                    .ifPresent(read -> items.add(
                            new Item(read, format.originOf(read.level()).orElse(null))));
        }
        return items;
    }

    /** A file of many levels is written whole, so it takes the project's other levels too, as they are saved. */
    private List<Item> withNeighbours(List<Item> items) throws ExportRefusal {
        Map<Path, Item> given = new LinkedHashMap<>();
        items.forEach(item -> given.put(
                Objects.requireNonNullElse(item.source.file(), format.project())
                        .toAbsolutePath()
                        .normalize(),
                item));
        List<Item> all = new ArrayList<>();
        try {
            for (Path file : LevelListing.of(format.project(), damage -> {})) {
                Item item = given.remove(file);
                all.addAll(
                        item != null ? List.of(item) : read(List.of(ExportSource.stored(file)), ExportProgress.NONE));
            }
        } catch (IOException e) {
            throw new ExportRefusal(new Finding(format.project(), format.failure(e)));
        }
        return Lists.joined(all, given.values());
    }

    /** A new level goes into the file of the level before it, or into one that is named after its id and lies beside that. */
    private Map<String, List<Item>> byFile(List<Item> items) {
        Map<String, List<Item>> files = new LinkedHashMap<>();
        Map<String, Item> owners = new HashMap<>();
        String near = items.stream()
                .flatMap(item -> Stream.ofNullable(item.origin))
                .map(LevelOrigin::file)
                .findFirst()
                .orElse("new." + adapter.extensions().get(0));
        for (Item item : items) {
            LevelOrigin origin = item.origin;
            near = origin == null ? near : origin.file();
            String id = item.source.id();
            String name = item.replaces() || adapter.hasLists()
                    ? near
                    : near.substring(0, near.lastIndexOf('/') + 1)
                            + id
                            + near.replaceFirst("(?s)^.*?(\\.[^./]*)?$", "$1");
            String key = !adapter.hasLists() ? "" : origin != null && item.replaces() ? origin.key() : "new " + id;
            Item twin = owners.putIfAbsent(LegalNames.folded(name) + "/" + key, item);
            if (twin != null || !LevelId.isLegal(id)) {
                String why = twin == null
                        ? "Its id is not one that a file can be named after."
                        : String.valueOf(twin.source.file()) + " is written to " + name
                                + " too. If this level is the copy, give it a new id.";
                findings.add(Finding.error(item.source.file(), ExportFolder.IN_THE_WAY, why));
            } else {
                files.computeIfAbsent(name, unused -> new ArrayList<>()).add(item);
            }
        }
        return files;
    }

    private byte[] content(String name, List<Item> items) {
        Item first = Lists.first(items, item -> item.origin != null).orElse(items.get(0));
        LevelOrigin origin = first.origin;
        Item current = first;
        try {
            if (origin == null) {
                if (adapter.hasLists()) {
                    throw new IOException("this format keeps its levels in one file, which must be imported first");
                }
                return adapter.syntax().print(write(first, 1, null), null);
            }
            byte[] bytes = originalsOf(first).read(adapter.hasLists() ? name : origin.file());
            List<Item> edited =
                    Lists.filtered(items, item -> item.origin == null || !item.origin.isUnedited(item.source.level()));
            if (edited.isEmpty()) {
                return bytes;
            }
            OriginalFile file = new OriginalFile(adapter, bytes);
            List<Json> levels = new ArrayList<>(file.items());
            for (Item item : edited) {
                current = item;
                WriteBack.Original original = item.origin == null ? null : file.of(item.origin);
                if (original != null && (item.replaces() || !adapter.hasLists())) {
                    levels.set(original.number() - 1, write(item, original.number(), original));
                } else {
                    levels.add(write(item, levels.size() + 1, original));
                }
            }
            return file.with(levels);
        } catch (IOException e) {
            findings.add(new Finding(current.source.file(), format.failure(e)));
            return new byte[0];
        }
    }

    /** An error that the game's own level has too stops nothing: that level has shipped, so it is ours that is in doubt. */
    private Json write(Item item, int number, WriteBack.@Nullable Original original) throws IOException {
        Level level = item.source.level();
        WriteBack back = WriteBack.of(adapter, level, item.source.id(), number, original);
        List<Problem> problems = new ArrayList<>(back.problems());
        if (!back.leavesUnchanged(level)) {
            Level unedited = back.unedited();
            List<String> shipped = unedited == null
                    ? List.of()
                    : Lists.mapped(Lists.filtered(LevelChecks.run(unedited), Problem::isError), Problem::code);
            problems.addAll(
                    Lists.filtered(LevelChecks.run(level), one -> one.isError() && !shipped.contains(one.code())));
        }
        problems.forEach(problem -> findings.add(new Finding(item.source.file(), problem)));
        return back.data();
    }

    private boolean needsWriting(Path target, String name, byte[] content, Originals known) {
        String fault;
        try {
            if (FilePaths.isSame(target, known.file(name))) {
                fault = "This is the project's own copy of the game's file. Choose another folder.";
            } else if (!Files.exists(target, LinkOption.NOFOLLOW_LINKS)) {
                return true;
            } else if (!Files.isRegularFile(target, LinkOption.NOFOLLOW_LINKS)) {
                fault = "It is a folder or a link. Move it, or choose another folder.";
            } else if (Arrays.equals(StoredFile.bytes(target), content)) {
                return false;
            } else if (!Files.isWritable(target)) {
                fault = "It is read-only.";
            } else if (request.force() || known.knows(name, StoredFile.bytes(target))) {
                return true;
            } else {
                fault =
                        "It is not as this project imported or exported it, so someone has changed it. Import it again, or move it.";
            }
        } catch (IOException e) {
            fault = "It cannot be read, so there is no telling whether someone has changed it.";
        }
        findings.add(Finding.error(target, ExportFolder.IN_THE_WAY, fault));
        return false;
    }

    private Originals originalsOf(Item item) {
        Path file = item.source.file();
        return originals.computeIfAbsent(
                file == null
                        ? format.project()
                        : Objects.requireNonNull(
                                file.toAbsolutePath().normalize().getParent()),
                Originals::new);
    }

    private void saveRecord(Path project, Originals record) {
        try {
            record.save();
        } catch (IOException e) {
            findings.add(Finding.warning(
                    project,
                    ExportFolder.LEFT_BEHIND,
                    "The next export will take these files for someone else's. " + e.getMessage() + "."));
        }
    }

    private void refuseErrors() throws ExportRefusal {
        List<Finding> errors =
                Lists.filtered(findings, finding -> finding.problem().isError());
        if (!errors.isEmpty()) {
            throw new ExportRefusal(errors);
        }
    }
}
