package dev.gemwright.engine.check;

import dev.gemwright.engine.model.XY;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Something wrong or doubtful in a level.
 *
 * @param code the stable name of its kind, such as {@code never-refills}
 * @param message one or two sentences for the designer
 * @param cells where it is, in row order; empty if it is the whole level's
 * @param fixes edits of which any one removes it, the likeliest first
 */
public record Problem(String code, Severity severity, String message, List<XY> cells, List<Fix> fixes) {
    private static final int NAMED_CELLS = 6;

    public Problem {
        cells = cells.stream().distinct().sorted().toList();
        fixes = List.copyOf(fixes);
    }

    public static Problem error(String code, String message, Collection<XY> cells, Fix... fixes) {
        return new Problem(code, Severity.ERROR, message, List.copyOf(cells), List.of(fixes));
    }

    public static Problem warning(String code, String message, Collection<XY> cells, Fix... fixes) {
        return new Problem(code, Severity.WARNING, message, List.copyOf(cells), List.of(fixes));
    }

    /** An error of the whole level. */
    public static Problem error(String code, String message, Fix... fixes) {
        return error(code, message, List.of(), fixes);
    }

    /** A warning about the whole level. */
    public static Problem warning(String code, String message, Fix... fixes) {
        return warning(code, message, List.of(), fixes);
    }

    /** The message and the first few cells, for where there is no board to mark them on. */
    public String describe() {
        String first = cells.stream().limit(NAMED_CELLS).map(XY::toString).collect(Collectors.joining(" "));
        int more = cells.size() - NAMED_CELLS;
        return cells.isEmpty() ? message : message + " At " + first + (more > 0 ? " and " + more + " more." : ".");
    }

    public boolean isError() {
        return severity == Severity.ERROR;
    }
}
