package dev.gemwright.editor.document.project;

import dev.gemwright.editor.document.LevelNames;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Makes small projects for tests. */
public final class Folders {
    private Folders() {}

    public static Level level(String name) {
        return Level.builder(BoardConfig.builder(7, 7).moveLimit(20).build())
                .name(name)
                .build();
    }

    /** Writes a level for each name, in a file called after it. */
    public static void write(Path folder, String... names) throws IOException {
        for (String name : names) {
            Files.writeString(file(folder, LevelNames.stemFor(name)), LevelFormat.write(level(name)));
        }
    }

    public static Path file(Path folder, String stem) {
        return folder.resolve(stem + LevelFormat.EXTENSION);
    }

    /** The levels' file names without extension, as the next start would list them. */
    public static List<String> order(Path folder) throws IOException {
        return Project.open(folder).levels().stream().map(LevelNames::stem).toList();
    }
}
