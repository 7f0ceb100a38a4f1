package dev.gemwright.editor.app.files;

import dev.gemwright.editor.document.rules.RuleSet;
import dev.gemwright.editor.document.rules.RuleSets;
import dev.gemwright.editor.tools.LevelSettings;
import dev.gemwright.editor.util.Resources;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** The levels that a designer can start from. */
public final class Templates {
    private static final List<String> TEMPLATES = List.of(
            "standard", "classic", "power-up", "blast", "jelly", "ingredients", "timed", "samegame", "chain", "merge");

    private Templates() {}

    /** An empty board of a usual size, with the standard rules. */
    public static Level blank() {
        return blank(RuleSets.BUILT_IN.get(0));
    }

    /** An empty board of a usual size. */
    public static Level blank(RuleSet rules) {
        return LevelSettings.ruleSet(
                Level.builder(BoardConfig.builder(9, 9).colors(5).moveLimit(25).build())
                        .build(),
                rules);
    }

    /** One plain level for each built-in rule set, and for each other kind of game. */
    public static List<Level> templates() {
        return TEMPLATES.stream().map(name -> read("templates/" + name)).toList();
    }

    static Level read(String name) {
        String file = name + LevelFormat.EXTENSION;
        try {
            return LevelFormat.parse(Resources.bytes(Templates.class, file), file)
                    .value();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
