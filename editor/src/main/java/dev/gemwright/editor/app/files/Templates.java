package dev.gemwright.editor.app.files;

import dev.gemwright.editor.util.Resources;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.WinBonus;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** The levels that a designer can start from. */
public final class Templates {
    private static final List<String> TEMPLATES =
            List.of("classic-swap", "jelly", "ingredients", "tap-to-blast", "samegame", "chain", "merge");

    private Templates() {}

    /** An empty board of a usual size. */
    public static Level blank() {
        return Level.builder(BoardConfig.builder(9, 9)
                        .colors(5)
                        .moveLimit(25)
                        .winBonus(WinBonus.points(1500))
                        .build())
                .build();
    }

    /** One plain level of each kind of game. */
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
