package dev.gemwright.editor.app.settings;

import dev.gemwright.engine.format.FormatException;
import dev.gemwright.engine.format.Loaded;
import dev.gemwright.engine.format.text.StoredFile;

/** The settings' reader and writer without the disk, for tests in other packages. */
public final class SettingsText {
    private SettingsText() {}

    public static Loaded<Settings> parse(byte[] bytes, String sourceName) throws FormatException {
        return StoredFile.parse(bytes, sourceName, SettingsJson::read);
    }

    public static String write(Settings settings) {
        return SettingsJson.write(settings);
    }
}
