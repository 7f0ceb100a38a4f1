package dev.gemwright.engine.check;

import dev.gemwright.engine.check.analysis.Places;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Belts that feed the same belt cell. */
final class BeltConflict {
    private BeltConflict() {}

    static void check(Level level, Problems problems) {
        Map<XY, List<XY>> feeders = new TreeMap<>();
        Places.all(level).forEach(at -> {
            Dir dir = level.ground(at).belt();
            XY to = dir == null ? at : Objects.requireNonNullElse(level.cell(at).beltTo(), at.plus(dir));
            if (!to.equals(at) && level.ground(to).belt() != null) {
                feeders.computeIfAbsent(to, unused -> new ArrayList<>()).add(at);
            }
        });
        feeders.values().removeIf(from -> from.size() < 2);
        feeders.forEach((target, from) -> problems.add(conflict(level, target, from)));
    }

    private static Problem conflict(Level level, XY target, List<XY> from) {
        // The one that runs straight on is most likely the belt that was meant.
        XY kept = from.stream()
                .filter(at -> level.ground(at) == level.ground(target))
                .findFirst()
                .orElse(from.get(0));
        List<XY> joining = from.stream().filter(at -> !at.equals(kept)).toList();
        return Problem.error(
                "belt-conflict",
                from.size() + " belts run into " + target + ", which can take only one block at a time.",
                Stream.concat(from.stream(), Stream.of(target)).toList(),
                Repairs.floor("Cut the joining belt", joining));
    }
}
