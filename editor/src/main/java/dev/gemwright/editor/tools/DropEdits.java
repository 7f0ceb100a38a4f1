package dev.gemwright.editor.tools;

import dev.gemwright.editor.document.parts.CannonPart;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.Cannon;
import dev.gemwright.engine.model.DropRule;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.XY;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Edits of a level's drop rules. Cannons know a rule by its name, so each edit keeps them in step. */
public final class DropEdits {
    private static final List<String> PATH = List.of("config", "drops");

    private DropEdits() {}

    /** Adds a rule, at a usual pace, for the cannons on these cells, or for every spawner if there are no cells. */
    public static Level add(Level level, String name, BlockInit block, Collection<XY> cannons) {
        String free = name;
        for (int repeat = 2; hasRule(level, free); repeat++) {
            free = name + " " + repeat;
        }
        DropRule paced =
                usual(free, block).toBuilder().anySpawner(cannons.isEmpty()).build();
        return Painting.change(withRules(level, Lists.added(level.config().drops(), paced)), cannons, cell -> {
            Cannon old = Objects.requireNonNullElse(
                    cell.placed().cannon(), Cannon.builder().build());
            return new CannonPart(using(old, paced.name(), true), List.of()).putOn(cell);
        });
    }

    /** A rule for cannons, at the pace that a new one has. */
    static DropRule usual(String name, BlockInit block) {
        DropRule.Builder rule = DropRule.builder(name, block);
        return (block.kind() == BlockKind.INGREDIENT ? rule.everyMoves(5).most(2) : rule.everyMoves(3)).build();
    }

    /** Puts another rule in a rule's place. */
    public static Level replace(Level level, int index, DropRule rule) {
        String oldName = level.config().drops().get(index).name();
        Level replaced = withRules(level, Lists.replaced(level.config().drops(), index, rule));
        UnaryOperator<String> renamed = name -> name.equals(oldName) ? rule.name() : name;
        UnaryOperator<Cannon> following = cannon ->
                cannon.toBuilder().drops(Lists.mapped(cannon.drops(), renamed)).build();
        return oldName.equals(rule.name()) ? replaced : withCannons(replaced, following);
    }

    /** Removes a rule with its unknown keys. */
    public static Level remove(Level level, int index) {
        String name = level.config().drops().get(index).name();
        Level without = withRules(level, Lists.removed(level.config().drops(), index));
        return withCannons(without, cannon -> using(cannon, name, false)).toBuilder()
                .extras(level.extras().withoutItem(PATH, index))
                .build();
    }

    /** The cannon with or without the rule of this name. */
    public static Cannon using(Cannon cannon, String name, boolean used) {
        Set<String> names = new LinkedHashSet<>(cannon.drops());
        if (used) {
            names.add(name);
        } else {
            names.remove(name);
        }
        return cannon.toBuilder().drops(List.copyOf(names)).build();
    }

    public static boolean hasRule(Level level, String name) {
        return level.config().drops().stream().anyMatch(rule -> rule.name().equals(name));
    }

    /** How many of the level's cannons name the rule. */
    public static long cannonsNaming(Level level, DropRule rule) {
        return level.cells().stream()
                .map(PlacedCell::cannon)
                .filter(cannon -> cannon != null && cannon.drops().contains(rule.name()))
                .count();
    }

    static Level withRules(Level level, List<DropRule> rules) {
        return LevelSettings.configure(level, config -> config.drops(rules));
    }

    private static Level withCannons(Level level, UnaryOperator<Cannon> change) {
        return LevelSettings.changeCells(level, cell -> CannonEdits.change(cell, change));
    }
}
