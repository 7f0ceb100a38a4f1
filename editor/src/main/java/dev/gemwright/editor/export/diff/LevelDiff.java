package dev.gemwright.editor.export.diff;

import dev.gemwright.editor.util.Lists;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.Keyword;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.tree.Members;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How one level differs between two versions. A level that only one of them has differs in all its cells.
 *
 * @param before null if the level was added
 * @param after null if the level was removed
 * @param cells in row order
 */
public record LevelDiff(
        @Nullable Version before, @Nullable Version after, List<XY> cells, List<SettingChange> settings) {
    /** A level, with its id and the file that it was read from. */
    public record Version(String id, Path file, Level level) {}

    /** What has become of a level. */
    public enum Status implements Keyword {
        CHANGED,
        ADDED,
        REMOVED
    }

    /** Empty if the two are the same level. */
    public static Optional<LevelDiff> between(@Nullable Version before, @Nullable Version after) {
        List<XY> cells = Stream.concat(Stream.ofNullable(before), Stream.ofNullable(after))
                .flatMap(version -> places(version.level()))
                .distinct()
                .filter(at -> !contents(before, at).equals(contents(after, at)))
                .sorted()
                .toList();
        if (before == null || after == null) {
            return Optional.of(new LevelDiff(before, after, cells, List.of()));
        }
        List<SettingChange> settings = SettingsDiff.between(before, after);
        return cells.isEmpty() && settings.isEmpty()
                ? Optional.empty()
                : Optional.of(new LevelDiff(before, after, cells, settings));
    }

    /** The new version's, if there is one. */
    public String id() {
        return Objects.requireNonNull(after != null ? after : before).id();
    }

    public Status status() {
        return before == null ? Status.ADDED : after == null ? Status.REMOVED : Status.CHANGED;
    }

    /** A line for the cells and one for each setting; none for a level that was added or removed. */
    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        if (status() == Status.CHANGED && !cells.isEmpty()) {
            lines.add(Wording.counted(cells.size(), "cell") + ": "
                    + Wording.firstFew(Lists.mapped(cells, XY::toString), "; "));
        }
        settings.forEach(setting -> lines.add(setting.words()));
        return lines;
    }

    public JsonObject json() {
        return Members.brief()
                .put("id", id())
                .put("status", status())
                .places("cells", cells)
                .objects(
                        "settings",
                        settings,
                        (setting, out) -> out.put("key", setting.key().toString())
                                .put("old", setting.before())
                                .put("new", setting.after())
                                .put("text", setting.words()))
                .build();
    }

    /** Such as "2 changed, 1 added." */
    public static String summary(List<LevelDiff> diffs) {
        Map<Status, Long> counts =
                diffs.stream().collect(Collectors.groupingBy(LevelDiff::status, TreeMap::new, Collectors.counting()));
        return counts.isEmpty()
                ? "No level differs."
                : counts.entrySet().stream()
                        .map(count -> Wording.counted(count.getValue(), "level") + " "
                                + count.getKey().keyword())
                        .collect(Collectors.joining(", ", "", "."));
    }

    private static Stream<XY> places(Level level) {
        int cols = level.config().cols();
        return IntStream.range(0, cols * level.config().rows()).mapToObj(index -> new XY(index % cols, index / cols));
    }

    /** What is off the board, or on no board, counts as a bare hole. */
    private static Map.Entry<Ground, PlacedCell> contents(@Nullable Version version, XY at) {
        return version == null
                ? Map.entry(Ground.HOLE, PlacedCell.builder(at).build())
                : Map.entry(version.level().ground(at), version.level().cell(at));
    }
}
