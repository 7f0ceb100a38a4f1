package dev.gemwright.editor.export;

/** A level was not exported. The message says why, and is fit to show. */
public final class ExportRefusal extends Exception {
    private static final long serialVersionUID = 1;

    ExportRefusal(String reason) {
        super(reason);
    }
}
