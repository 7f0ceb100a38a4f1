package dev.gemwright.engine.check;

import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.XY;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Portals that no block can take. */
final class BadPortal {
    private BadPortal() {}

    static void check(Level level, Problems problems) {
        for (PlacedCell cell : level.cells()) {
            XY to = cell.portal();
            String fault = to == null ? null : fault(level, cell.at(), to);
            if (to != null && fault != null) {
                boolean inside = level.contains(to);
                problems.add(new Problem(
                        "bad-portal",
                        inside ? Severity.WARNING : Severity.ERROR,
                        "The portal at " + cell.at() + " " + fault + (inside ? ", so no block takes it." : "."),
                        Stream.of(cell.at(), to).filter(level::contains).toList(),
                        List.of(Fix.ofCells("Remove the portal", List.of(cell.at()), at -> at.portal(null)))));
            }
        }
    }

    private static @Nullable String fault(Level level, XY from, XY to) {
        if (!level.contains(to)) {
            return "leads off the board, to " + to;
        }
        if (!level.ground(from).kind().holdsBlock()) {
            return null;
        }
        XY landing = to;
        while (level.ground(landing) == Ground.CONDUIT) {
            landing = landing.plus(Dir.DOWN);
        }
        if (level.ground(landing) == Ground.HOLE) {
            return landing.equals(to) ? "leads to a hole" : "leads into a conduit with no way out";
        }
        return landing.equals(from) ? "leads back to itself" : null;
    }
}
