package dev.gemwright.editor.document.parts;

import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.Cannon;
import dev.gemwright.engine.model.DropRule;
import dev.gemwright.engine.model.Ground;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A spawner that drops pieces of its own.
 *
 * @param rules the drop rules that it names, which it brings to a level that lacks them; none for one that is on a board
 */
public record CannonPart(Cannon cannon, List<DropRule> rules) implements LayoutPart {
    public CannonPart {
        rules = List.copyOf(rules);
    }

    /** A cannon that uses one rule, and gives the usual blocks in between. */
    public static CannonPart using(DropRule rule) {
        return new CannonPart(Cannon.builder().drops(List.of(rule.name())).build(), List.of(rule));
    }

    /** This with those of a level's rules that it names. */
    public CannonPart withRulesOf(Level level) {
        return new CannonPart(
                cannon,
                Lists.filtered(level.config().drops(), rule -> cannon.drops().contains(rule.name())));
    }

    /** The first piece that it is known to give. */
    public Optional<BlockInit> dropped() {
        return Stream.concat(rules.stream().flatMap(rule -> rule.blocks().stream()), cannon.queue().stream())
                .findFirst();
    }

    @Override
    public String kind() {
        return "cannon";
    }

    @Override
    public boolean fits(Ground ground) {
        return GatePart.SPAWNER.fits(ground);
    }

    @Override
    public CellContents putOn(CellContents contents) {
        return fits(contents.ground()) ? contents.with(cell -> cell.cannon(cannon)) : contents;
    }

    @Override
    public CellContents takeFrom(CellContents contents) {
        return contents.with(cell -> cell.cannon(null));
    }
}
