package dev.gemwright.editor.gamefiles;

import dev.gemwright.editor.document.GoalCounts;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.check.Fix;
import dev.gemwright.engine.check.Problem;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.PieceDef;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.tree.MessageParts;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A level as its game's format would hold it. It is read back, so what the format cannot hold shows with no help from the
 * adapter.
 *
 * @param unedited the level that its original gives, or null for a level that has none
 */
public record WriteBack(Json data, @Nullable Level unedited, List<Problem> problems) {
    /** The code of what a format cannot hold. */
    public static final String CANNOT_HOLD = "format-cannot-hold";

    private static final String FOLLOWS = "format-implies";

    /**
     * A level's data in the game's file.
     *
     * @param id the id that it was imported under
     * @param number its place in its file, from 1
     */
    public record Original(Json data, String id, int number) {}

    /** Writes a level that is to have this id, and this place in its file. */
    public static WriteBack of(Adapter adapter, Level level, String id, int number, @Nullable Original original)
            throws IOException {
        LevelFacts wanted = LevelFacts.of(level);
        Json data = adapter.write(level, id, number, original == null ? null : original.data);
        Level unedited = null;
        if (original != null) {
            unedited = adapter.read(original.data).level();
            Json before = adapter.write(unedited, original.id, original.number, original.data);
            data = ThreeWayMerge.of(original.data, before, data);
        }
        Level read;
        try {
            read = adapter.read(data).level();
        } catch (IOException e) {
            String message = "The format " + adapter.name() + " cannot hold this level: " + e.getMessage() + ".";
            return new WriteBack(data, unedited, List.of(Problem.error(CANNOT_HOLD, message)));
        }
        LevelFacts old = unedited == null ? null : LevelFacts.of(unedited);
        // A fact that the designer left alone changes only because the game works it out from another.
        Map<Boolean, List<LevelFacts.Subject>> edited = wanted.differencesFrom(LevelFacts.of(read)).stream()
                .filter(subject -> subject.at() == null || level.contains(subject.at()))
                .collect(Collectors.partitioningBy(
                        subject -> old == null || !Objects.equals(wanted.get(subject), old.get(subject))));
        Fix fix = new Fix("Make it as the game reads it", now -> asRead(now, read));
        List<Problem> problems = new ArrayList<>();
        byWords(edited.getOrDefault(true, List.of()), level)
                .forEach((what, cells) -> problems.add(Problem.error(
                        CANNOT_HOLD, "The format " + adapter.name() + " cannot hold " + what + ".", cells, fix)));
        if (problems.isEmpty()) {
            byWords(edited.getOrDefault(false, List.of()), level)
                    .forEach((what, cells) -> problems.add(
                            Problem.warning(FOLLOWS, "In the game, your edit also changes " + what + ".", cells, fix)));
        }
        return new WriteBack(data, unedited, problems);
    }

    /** Whether the level plays as its original does. */
    public boolean leavesUnchanged(Level level) {
        return unedited != null && LevelFacts.of(level).equals(LevelFacts.of(unedited));
    }

    /** One entry for all the settings, and one for each sort of thing on cells. */
    private static Map<String, List<XY>> byWords(List<LevelFacts.Subject> subjects, Level level) {
        Map<String, List<XY>> grouped = new LinkedHashMap<>();
        List<String> settings =
                Lists.mapped(Lists.filtered(subjects, one -> one.at() == null), LevelFacts.Subject::what);
        if (!settings.isEmpty()) {
            grouped.put("this level's " + String.join(", ", settings), List.of());
        }
        for (LevelFacts.Subject subject : subjects) {
            if (subject.at() != null) {
                grouped.computeIfAbsent(
                                "the " + named(subject.what(), level.cell(subject.at())) + " here",
                                unused -> new ArrayList<>())
                        .add(subject.at());
            }
        }
        return grouped;
    }

    private static String named(String what, PlacedCell cell) {
        PieceDef piece = what.equals("block") ? cell.block() : what.equals("overlay") ? cell.overlay() : null;
        return piece == null || piece.name().isEmpty() ? what : what + " " + MessageParts.quote(piece.name());
    }

    private static Level asRead(Level level, Level read) {
        return read.toBuilder()
                .name(level.name())
                .notes(level.notes())
                .config(read.config().toBuilder().seed(level.config().seed()).build())
                .design(level.design().with(GoalCounts.KEY, read.design().get(GoalCounts.KEY)))
                .extras(level.extras())
                .build();
    }
}
