package dev.gemwright.engine.format.mapping;

import dev.gemwright.engine.json.Extras;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Preset;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.JsonPrinter;
import dev.gemwright.engine.tree.JsonPrinter.Lines;
import java.util.Map;
import java.util.stream.Collectors;

/** A level as text: canonical, exported, or boiled down to a hash. */
public final class LevelText {
    private static final Map<String, Lines> LAYOUT = Map.of(
            "config",
            Lines.PACKED,
            "config.layout",
            Lines.ROWS,
            "config.goals",
            Lines.ROWS,
            "config.spawnTable",
            Lines.ROWS,
            "cells",
            Lines.ROWS,
            "rules.tutorial.steps",
            Lines.ROWS);

    private static final long FNV_OFFSET = 0xcbf29ce484222325L;
    private static final long FNV_PRIME = 0x100000001b3L;

    private LevelText() {}

    /** The text that the studio saves. */
    public static String canonical(Level level) {
        return JsonPrinter.print(LevelJson.write(level, Form.BRIEF), LAYOUT);
    }

    /** The text with its defaults spelled out. */
    public static String exported(Level level) {
        return JsonPrinter.print(LevelJson.write(level, Form.FULL), LAYOUT);
    }

    /** 64-bit FNV-1a over the brief form, to which an option of a later version adds nothing until it is used. */
    public static String hash(Level level) {
        String text = JsonPrinter.compact(LevelJson.write(playedPart(level), Form.BRIEF));
        long hash = FNV_OFFSET;
        for (int i = 0; i < text.length(); i++) {
            hash = (hash ^ text.charAt(i)) * FNV_PRIME;
        }
        String digits = Long.toHexString(hash);
        return "0".repeat(16 - digits.length()) + digits;
    }

    // Also drops what export adds, so that a level and its export share their replays.
    private static Level playedPart(Level level) {
        BoardConfig.Builder config =
                level.config().toBuilder().tutorial(level.config().tutorial().movesOnly());
        config.goals(
                level.config().goals().stream().map(goal -> goal.withId(null)).collect(Collectors.toList()));
        if (level.config().preset() == Preset.CHAIN
                && Map.of().equals(level.config().collapseSpecials())) {
            config.collapseSpecials(null);
        }
        return Level.builder(config.build())
                .cells(level.cells().stream()
                        .map(cell -> cell.toBuilder().extras(Extras.NONE).build())
                        .collect(Collectors.toList()))
                .boosters(level.boosters())
                .build();
    }
}
