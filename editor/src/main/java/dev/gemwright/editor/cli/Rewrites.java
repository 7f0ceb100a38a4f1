package dev.gemwright.editor.cli;

import dev.gemwright.editor.document.LevelFile;
import java.nio.file.Path;

/** Why a command leaves a level's file as it is. {@code done} is what the file would have been, such as "formatted". */
final class Rewrites {
    private Rewrites() {}

    static String commentInTheWay(Path file, int line, String done) {
        return file + ":" + line + ": not " + done + ", because this comment would be lost; move it to \"notes\", or"
                + " pass --drop-comments";
    }

    // Indents can take a minified file past a limit.
    static void requireReadable(Path file, byte[] canonical, String done) {
        LevelFile.refusal(canonical).ifPresent(reason -> {
            throw Failure.of(file, "not " + done + ", because it would then be refused: " + reason);
        });
    }
}
