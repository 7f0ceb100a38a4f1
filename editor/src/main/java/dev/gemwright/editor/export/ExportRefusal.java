package dev.gemwright.editor.export;

import java.util.List;
import java.util.stream.Collectors;

/** Nothing was exported. The message has a line for each error, and is fit to show. */
public final class ExportRefusal extends Exception {
    private static final long serialVersionUID = 1;

    private final transient List<Finding> errors;

    ExportRefusal(List<Finding> errors) {
        super(errors.stream().map(Finding::describe).collect(Collectors.joining("\n")));
        this.errors = List.copyOf(errors);
    }

    public ExportRefusal(Finding error) {
        this(List.of(error));
    }

    public List<Finding> errors() {
        return errors;
    }
}
