package dev.gemwright.editor.export;

import dev.gemwright.editor.util.Resources;

/** The engine as JavaScript: the module of the npm package that {@code engine/web} builds. */
public final class WebEngine {
    private WebEngine() {}

    /**
     * The module's text, fit to stand in a page's script element. It declares no names but those that it exports, and its
     * last line is its only {@code export}.
     */
    public static String source() {
        return Resources.text(WebEngine.class, "gemwright.js");
    }
}
