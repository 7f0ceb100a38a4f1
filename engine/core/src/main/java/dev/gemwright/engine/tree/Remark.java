package dev.gemwright.engine.tree;

/**
 * What a reader has to say about one place in a file.
 *
 * @param line the line from 1, or 0 if it is unknown
 * @param path the JSON path; empty for the whole file
 * @param reason what was expected or is doubtful
 */
public record Remark(int line, String path, String reason) {
    /** The reason after its place; line 0 and an empty path are left out. */
    public String placed() {
        return (line > 0 ? "line " + line + ": " : "") + (path.isEmpty() ? "" : path + ": ") + reason;
    }
}
