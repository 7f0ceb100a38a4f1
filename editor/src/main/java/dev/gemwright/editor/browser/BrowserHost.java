package dev.gemwright.editor.browser;

import java.nio.file.Path;

/** What the browser needs of the window. */
public interface BrowserHost {
    /** Shows a level until the next one is looked at, or says why it cannot. */
    void glance(Path file);

    /** Shows a level and keeps it open, or says why it cannot. */
    void open(Path file);

    /** Asks for a template and adds a level. */
    void newLevel();

    void done(String what, String more);

    void fail(String what, String why);
}
