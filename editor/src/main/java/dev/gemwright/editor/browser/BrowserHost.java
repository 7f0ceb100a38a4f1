package dev.gemwright.editor.browser;

import dev.gemwright.editor.ui.Notices;
import java.nio.file.Path;

/** What the browser needs of the window. */
public interface BrowserHost {
    /** Shows a level as a preview, which the next preview replaces, or says why it cannot. */
    void preview(Path file);

    /** Shows a level and keeps it open, or says why it cannot. */
    void open(Path file);

    /** Asks for a template and adds a level. */
    void newLevel();

    Notices notices();
}
