package dev.gemwright.editor.document.disk;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;

/** Questions about paths that need a look at the disk. */
public final class FilePaths {
    private FilePaths() {}

    /** Whether two paths lead to one file; false if either is gone. */
    public static boolean isSame(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException e) {
            return false;
        }
    }

    /** A path that nothing has yet: that of this file with a suffix, and a number if need be. */
    public static Path freeSibling(Path file, String suffix) {
        Path free = file.resolveSibling(file.getFileName() + suffix);
        for (int number = 2; Files.exists(free, LinkOption.NOFOLLOW_LINKS); number++) {
            free = file.resolveSibling(file.getFileName() + suffix + "-" + number);
        }
        return free;
    }
}
