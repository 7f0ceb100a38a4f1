package dev.gemwright.editor.tools.settings;

import dev.gemwright.editor.tools.LevelSettings;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.format.FormatException;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.json.Extras;
import dev.gemwright.engine.json.JsonString;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.PlacedCell;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Keeps a file's unknown keys with the settings that they were written in. */
public final class UnknownKeys {
    private UnknownKeys() {}

    /** The level as it would reopen: without the unknown keys of settings that are gone. */
    public static Level tidy(Level level) {
        boolean nested = Stream.concat(
                        Stream.of(level.extras()), level.cells().stream().map(PlacedCell::extras))
                .flatMap(extras -> extras.entries().stream())
                .anyMatch(entry -> !entry.path().isEmpty());
        if (!nested) {
            return level;
        }
        try {
            return LevelFormat.parse(LevelFormat.write(level).getBytes(StandardCharsets.UTF_8), "level")
                    .value();
        } catch (FormatException tooLarge) {
            // Keys that no longer have a place are harmless: saving leaves them out.
            return level;
        }
    }

    /** The level without the keys that an export leaves out: all unknown ones but the pointer to its schema. */
    public static Level strip(Level level) {
        Extras kept = new Extras(Lists.filtered(level.extras().entries(), UnknownKeys::isSchema));
        Level stripped = level.toBuilder().extras(kept).build();
        return LevelSettings.changeCells(
                stripped, cell -> cell.toBuilder().extras(Extras.NONE).build());
    }

    /** The names of the keys that {@link #strip} removes, each once. */
    public static List<String> names(Level level) {
        return Stream.concat(
                        level.extras().entries().stream().filter(entry -> !isSchema(entry)),
                        level.cells().stream().flatMap(cell -> cell.extras().entries().stream()))
                .map(Extras.Entry::key)
                .distinct()
                .toList();
    }

    private static boolean isSchema(Extras.Entry entry) {
        return entry.path().isEmpty() && entry.key().equals("$schema") && entry.value() instanceof JsonString;
    }

    /** The keys after an item of a list and the next one have changed places. */
    public static Extras swapped(Extras extras, List<String> listPath, int index) {
        List<String> first = Lists.added(listPath, Integer.toString(index));
        List<String> second = Lists.added(listPath, Integer.toString(index + 1));
        UnaryOperator<Extras.Entry> exchange = entry ->
                isUnder(entry, first) ? moved(entry, second) : isUnder(entry, second) ? moved(entry, first) : entry;
        return new Extras(Lists.mapped(extras.entries(), exchange));
    }

    private static boolean isUnder(Extras.Entry entry, List<String> item) {
        return Collections.indexOfSubList(entry.path(), item) == 0;
    }

    private static Extras.Entry moved(Extras.Entry entry, List<String> item) {
        int last = item.size() - 1;
        return new Extras.Entry(Lists.replaced(entry.path(), last, item.get(last)), entry.key(), entry.value());
    }
}
