package dev.gemwright.engine.model;

/** A board refused a config, an argument or a snapshot. The board, if there is one, is as it was. */
public final class BoardException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** The path of the field at fault. */
    private final String field;

    /** What is wrong with it. */
    private final String reason;

    /** An exception whose message is the field, a colon and the reason. */
    public BoardException(String field, String reason) {
        super(field + ": " + reason);
        this.field = field;
        this.reason = reason;
    }

    /** The field at fault, such as {@code colors} or {@code goals[1].count}; {@code deal} if no start could be dealt. */
    public String field() {
        return field;
    }

    /** What is wrong, without the field's name. */
    public String reason() {
        return reason;
    }
}
