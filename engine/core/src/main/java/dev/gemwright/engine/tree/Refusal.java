package dev.gemwright.engine.tree;

/** Ends the reading of a file. It is unchecked so that mappings can be lambdas; whoever knows the file's name catches it. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int line;
    private final String path;
    private final String reason;

    /** A refusal with the parts of a {@link Remark}. */
    public Refusal(int line, String path, String reason) {
        super(path.isEmpty() ? reason : path + ": " + reason);
        this.line = line;
        this.path = path;
        this.reason = reason;
    }

    /** The place and the cause. */
    public Remark remark() {
        return new Remark(line, path, reason);
    }
}
