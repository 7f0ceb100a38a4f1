package dev.gemwright.editor.export;

/** Is told an export's progress, on the export's thread. */
@FunctionalInterface
public interface ExportProgress {
    ExportProgress NONE = share -> {};

    /** Takes a share from 0 to 1. It may throw to cancel; it is not called once files are being moved into place. */
    void reached(double share);

    /** The part of this progress between two shares. */
    default ExportProgress between(double from, double to) {
        return share -> reached(from + share * (to - from));
    }
}
