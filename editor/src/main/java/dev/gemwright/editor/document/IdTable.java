package dev.gemwright.editor.document;

import dev.gemwright.editor.document.disk.LegalNames;
import dev.gemwright.editor.util.Lists;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The ids of levels that go into one game. Ids are equal whatever their letter case, since they name files. Those that are
 * not fixed get numbers to keep them apart; a fixed one never does, so it can clash. Immutable.
 */
public final class IdTable {
    public static final IdTable EMPTY = new IdTable(Map.of());

    private final Map<Path, LevelId> wanted;
    private final Map<Path, String> ids = new HashMap<>();
    private final Map<String, List<Path>> holders = new HashMap<>();

    /** Takes each level's own id by its file, in the levels' order. */
    public IdTable(Map<Path, LevelId> wanted) {
        this.wanted = new LinkedHashMap<>(wanted);
        List<Path> fixed = filesOf(LevelId.Origin.FIXED);
        List<Path> stored = filesOf(LevelId.Origin.FILE_NAME);
        // Not in the project's order, so that a new level's number stays when the levels are rearranged.
        List<Path> fresh = filesOf(LevelId.Origin.LEVEL_NAME).stream()
                .sorted(Comparator.comparing(
                                (Path file) -> !LevelNames.stem(file).equals(textOf(file)))
                        .thenComparing(Path::toString))
                .toList();
        give(fixed, textsOf(fixed));
        give(stored, LegalNames.apart(textsOf(stored)));
        give(fresh, LegalNames.apart(textsOf(fresh), ids.values()));
    }

    /** The id of the level in this file, if its own is this one. That may differ from what the table was made with. */
    public String idOf(Path file, LevelId own) {
        if (own.equals(wanted.get(file))) {
            return Objects.requireNonNull(ids.get(file));
        }
        String id = own.text();
        for (int number = 2; own.followsName() && holder(id, file).isPresent(); number++) {
            id = own.text() + "-" + number;
        }
        return id;
    }

    /** The first level that has this id, apart from the one in this file. */
    public Optional<Path> holder(String id, Path except) {
        return Lists.first(holders.getOrDefault(LegalNames.folded(id), List.of()), file -> !file.equals(except));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof IdTable that && wanted.equals(that.wanted) && ids.equals(that.ids);
    }

    @Override
    public int hashCode() {
        return ids.hashCode();
    }

    private List<Path> filesOf(LevelId.Origin origin) {
        return wanted.entrySet().stream()
                .filter(level -> level.getValue().origin() == origin)
                .map(Map.Entry::getKey)
                .toList();
    }

    private String textOf(Path file) {
        return Objects.requireNonNull(wanted.get(file)).text();
    }

    private List<String> textsOf(List<Path> files) {
        return files.stream().map(this::textOf).toList();
    }

    private void give(List<Path> files, List<String> given) {
        for (int i = 0; i < files.size(); i++) {
            ids.put(files.get(i), given.get(i));
            holders.computeIfAbsent(LegalNames.folded(given.get(i)), unused -> new ArrayList<>())
                    .add(files.get(i));
        }
    }
}
