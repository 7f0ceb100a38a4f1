package dev.gemwright.engine.check;

import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;

/** The problems that the checks have found so far. */
final class Problems {
    private final List<Problem> found = new ArrayList<>();

    void add(Problem problem) {
        found.add(problem);
    }

    /** A warning about the whole level. */
    void warn(String code, String message, Fix... fixes) {
        add(Problem.warning(code, message, fixes));
    }

    /** One warning about these cells, or none if there are no cells. */
    void warnAt(Collection<XY> cells, String code, String message, Fix... fixes) {
        if (!cells.isEmpty()) {
            add(Problem.warning(code, message, cells, fixes));
        }
    }

    /** An error of the whole level. */
    void error(String code, String message, Fix... fixes) {
        add(Problem.error(code, message, fixes));
    }

    /** Errors first, and otherwise in the order in which they were found. */
    List<Problem> sorted() {
        return found.stream().sorted(Comparator.comparing(Problem::severity)).toList();
    }
}
