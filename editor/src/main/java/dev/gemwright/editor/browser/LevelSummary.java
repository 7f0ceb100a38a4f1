package dev.gemwright.editor.browser;

import dev.gemwright.editor.document.LevelId;
import dev.gemwright.editor.document.LevelNames;
import dev.gemwright.editor.document.LevelOrigin;
import dev.gemwright.editor.document.LimitUnit;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.GoalDef;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The little that the browser keeps of every level.
 *
 * @param detail its size and limit, or why it cannot be read
 * @param words what a search looks through, folded
 * @param approximate whether it was imported with something that is not played
 */
record LevelSummary(String title, String detail, String words, boolean unreadable, boolean approximate) {
    private static final int MAX_NOTES = 500;

    /** What is known before the file is read. */
    static LevelSummary pending(Path file) {
        String stem = LevelNames.stem(file);
        return new LevelSummary(stem, "", fold(stem), false, false);
    }

    static LevelSummary unreadable(Path file, String reason) {
        String stem = LevelNames.stem(file);
        return new LevelSummary(stem, reason, fold(stem + " unreadable"), true, false);
    }

    static LevelSummary of(Path file, Level level) {
        BoardConfig config = level.config();
        String title = LevelNames.title(level, Optional.of(file));
        String notes =
                level.notes().substring(0, Math.min(MAX_NOTES, level.notes().length()));
        String goals = config.goals().stream().map(GoalDef::label).collect(Collectors.joining(" "));
        String id = LevelId.of(level, file).text();
        String words = String.join(" ", title, LevelNames.stem(file), id, notes, goals);
        return new LevelSummary(
                title,
                config.cols() + "×" + config.rows() + limit(level),
                fold(words),
                false,
                !LevelOrigin.unsupportedIn(level).isEmpty());
    }

    /** Text without letter case or accents. */
    static String fold(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKD)
                .replaceAll("\\p{M}", "")
                .toLowerCase(Locale.ROOT);
    }

    private static String limit(Level level) {
        Integer limit = LimitUnit.limitOf(level);
        return limit == null ? "" : ", " + LimitUnit.of(level).counted(limit);
    }
}
