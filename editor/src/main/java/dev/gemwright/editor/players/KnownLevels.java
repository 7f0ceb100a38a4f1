package dev.gemwright.editor.players;

import dev.gemwright.editor.document.CampaignInfo;
import dev.gemwright.editor.document.CampaignPlace;
import dev.gemwright.editor.document.IdTable;
import dev.gemwright.editor.document.LevelId;
import dev.gemwright.editor.document.LevelNames;
import dev.gemwright.editor.document.disk.LegalNames;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Keyword;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/** The levels that players' results can be for. */
public final class KnownLevels {
    /** One level, with the number that it has in its campaign. */
    public record Known(Path file, String id, int number, String hash, Level level) {
        public String title() {
            return LevelNames.title(level, Optional.of(file));
        }
    }

    /** What a sheet may call a level by. */
    public enum Key implements Keyword {
        ID,
        NAME,
        NUMBER
    }

    private final List<Known> all = new ArrayList<>();
    private final Map<List<Object>, Optional<Known>> index = new HashMap<>();

    /**
     * Takes these files in their campaign's order.
     *
     * @param reader gives a file's level, or nothing if it cannot be read
     */
    public KnownLevels(List<Path> files, Function<Path, Optional<Level>> reader) {
        Map<Path, Level> levels = new HashMap<>();
        Map<Path, LevelId> own = new LinkedHashMap<>();
        for (Path file : files) {
            reader.apply(file).ifPresent(level -> levels.put(file, level));
            own.put(file, levels.containsKey(file) ? LevelId.of(levels.get(file), file) : LevelId.read(file));
        }
        IdTable ids = new IdTable(own);
        Function<Path, String> idOf = file -> ids.idOf(file, Objects.requireNonNull(own.get(file)));
        int number = 0;
        for (CampaignPlace<Path> place : CampaignPlace.of(
                files,
                idOf,
                file -> levels.containsKey(file) ? CampaignInfo.of(levels.get(file)) : CampaignInfo.NONE)) {
            number++;
            for (Path file : place.all()) {
                Level level = levels.get(file);
                if (level != null) {
                    add(new Known(file, idOf.apply(file), number, LevelFormat.hash(level), level));
                }
            }
        }
    }

    public List<Known> all() {
        return Collections.unmodifiableList(all);
    }

    /** Empty too if several levels answer to it, as variants do to their number. */
    public Optional<Known> find(Key key, String text) {
        return index.getOrDefault(List.of(key, folded(text)), Optional.empty());
    }

    public LevelPlayers playersOf(Known level, PlayerData data) {
        return data.of(level.id(), level.hash(), id -> find(Key.ID, id).isPresent());
    }

    Optional<Known> withHash(String hash) {
        return index.getOrDefault(List.of(hash), Optional.empty());
    }

    /** A Mac may spell an accent as a character of its own. */
    static String folded(String text) {
        return LegalNames.folded(Normalizer.normalize(text.strip(), Normalizer.Form.NFC));
    }

    private void add(Known level) {
        all.add(level);
        for (List<Object> key : List.<List<Object>>of(
                List.of(Key.ID, folded(level.id())),
                List.of(Key.NAME, folded(level.title())),
                List.of(Key.NUMBER, String.valueOf(level.number())),
                List.of(level.hash()))) {
            index.merge(key, Optional.of(level), (one, other) -> Optional.empty());
        }
    }
}
