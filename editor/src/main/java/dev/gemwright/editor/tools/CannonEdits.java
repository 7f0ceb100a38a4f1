package dev.gemwright.editor.tools;

import dev.gemwright.editor.document.parts.BlockPart;
import dev.gemwright.editor.document.parts.CannonPart;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.Cannon;
import dev.gemwright.engine.model.DropRule;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The drop rules that painted cannons bring to a level, and take away again. */
public final class CannonEdits {
    private CannonEdits() {}

    /** Whether a cannon can go on dropping this. A block that stays put would plug it. */
    public static boolean canDrop(Part part) {
        return part instanceof BlockPart placed && !placed.block().isStatic();
    }

    /** A cannon that drops this block: by the level's rule for it, or else by a new one. */
    public static CannonPart dropping(Level level, BlockInit block) {
        return CannonPart.using(
                Lists.first(level.config().drops(), rule -> rule.blocks().equals(List.of(block)))
                        .orElseGet(() -> DropEdits.usual(new BlockPart(block).kind(), block)));
    }

    /** A cannon as it would work in this level, whose designer may have changed its rules since it was taken in hand. */
    public static CannonPart asIn(Level level, CannonPart held) {
        UnaryOperator<DropRule> own = rule -> find(level.config().drops(), rule.name())
                .filter(same -> same.blocks().equals(rule.blocks()))
                .orElse(rule);
        return new CannonPart(held.cannon(), Lists.mapped(held.rules(), own));
    }

    /**
     * Makes a change that puts down cannons, which name these rules. A rule that the level has by that name and for those
     * pieces is used as it is there. Any other is added, under another name if need be.
     *
     * @param change is given what makes a cannon name the level's rules
     */
    static Level bringing(Level level, List<DropRule> rules, BiFunction<Level, UnaryOperator<Cannon>, Level> change) {
        List<DropRule> all = new ArrayList<>(level.config().drops());
        Map<String, String> names = new HashMap<>();
        all.forEach(rule -> names.put(rule.name(), rule.name()));
        for (DropRule rule : rules) {
            String name = nameAmong(all, rule);
            if (find(all, name).isEmpty()) {
                all.add(rule.toBuilder().name(name).build());
            }
            names.put(rule.name(), name);
        }
        List<DropRule> room = all.subList(0, Math.min(all.size(), Limits.MAX_DROPS));
        names.values().removeIf(name -> find(room, name).isEmpty());
        Level changed = change.apply(level, cannon -> {
            Stream<String> drops =
                    cannon.drops().stream().filter(names::containsKey).map(names::get);
            return cannon.toBuilder().drops(drops.distinct().toList()).build();
        });
        Set<String> used = namedIn(changed);
        List<DropRule> kept = Lists.filtered(
                room,
                rule -> used.contains(rule.name()) || level.config().drops().contains(rule));
        return DropEdits.withRules(changed, kept);
    }

    /** The level without the rules that have just lost their last cannon, unless the designer has changed them. */
    static Level tidy(Level before, Level after) {
        if (after.config().drops().isEmpty()) {
            return after;
        }
        Set<String> lost = namedIn(before);
        lost.removeAll(namedIn(after));
        Level level = after;
        for (int i = after.config().drops().size() - 1; i >= 0; i--) {
            DropRule rule = after.config().drops().get(i);
            if (lost.contains(rule.name())
                    && rule.equals(DropEdits.usual(rule.name(), rule.blocks().get(0)))) {
                level = DropEdits.remove(level, i);
            }
        }
        return level;
    }

    /** Those of a level's rules that the cannons of these cells name. */
    static List<DropRule> rulesOf(Level level, Collection<XY> places) {
        Set<String> names = named(places.stream().map(level::cell));
        return Lists.filtered(level.config().drops(), rule -> names.contains(rule.name()));
    }

    /** The cell with its cannon, if it has one, changed. */
    static PlacedCell change(PlacedCell cell, UnaryOperator<Cannon> change) {
        Cannon cannon = cell.cannon();
        return cannon == null
                ? cell
                : cell.toBuilder().cannon(change.apply(cannon)).build();
    }

    private static String nameAmong(List<DropRule> all, DropRule rule) {
        String name = rule.name();
        for (int repeat = 2;
                find(all, name)
                        .filter(other -> !other.blocks().equals(rule.blocks()))
                        .isPresent();
                repeat++) {
            name = rule.name() + " " + repeat;
        }
        return name;
    }

    private static Optional<DropRule> find(List<DropRule> rules, String name) {
        return rules.stream().filter(rule -> rule.name().equals(name)).findFirst();
    }

    private static Set<String> namedIn(Level level) {
        return named(level.cells().stream());
    }

    private static Set<String> named(Stream<PlacedCell> cells) {
        return cells.flatMap(cell -> Stream.ofNullable(cell.cannon()))
                .flatMap(cannon -> cannon.drops().stream())
                .collect(Collectors.toCollection(HashSet::new));
    }
}
