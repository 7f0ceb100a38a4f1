package dev.gemwright.editor.app;

import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;

/** The levels that a designer can start from. The build copies the samples in from {@code samples/levels}. */
final class Samples {
    static final List<String> NAMES = List.of("jelly-heart", "cherry-chute", "frozen-crown", "butterfly-vault");

    private static final List<String> TEMPLATES =
            List.of("classic-swap", "jelly", "ingredients", "tap-to-blast", "samegame", "chain", "merge");

    private Samples() {}

    /** An empty board of a usual size. */
    static Level blank() {
        return Level.builder(BoardConfig.builder(9, 9).colors(5).moveLimit(25).build())
                .build();
    }

    static List<Level> all() {
        return NAMES.stream().map(name -> read("samples/" + name)).toList();
    }

    /** One plain level of each kind of game. */
    static List<Level> templates() {
        return TEMPLATES.stream().map(name -> read("templates/" + name)).toList();
    }

    private static Level read(String name) {
        String file = name + LevelFormat.EXTENSION;
        try (InputStream in = Objects.requireNonNull(Samples.class.getResourceAsStream(file), file)) {
            return LevelFormat.parse(in.readAllBytes(), file).value();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
