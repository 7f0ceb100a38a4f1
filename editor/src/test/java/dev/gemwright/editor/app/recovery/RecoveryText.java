package dev.gemwright.editor.app.recovery;

import dev.gemwright.engine.format.FormatException;
import dev.gemwright.engine.format.Loaded;
import dev.gemwright.engine.format.text.StoredFile;

/** The recovery copy's reader without the disk, for tests in other packages. */
public final class RecoveryText {
    private RecoveryText() {}

    public static Loaded<UnsavedLevel> parse(byte[] bytes, String sourceName) throws FormatException {
        return StoredFile.parse(bytes, sourceName, RecoveryJson::read);
    }
}
