package dev.gemwright.editor.tools;

import dev.gemwright.editor.document.parts.BlockPart;
import dev.gemwright.editor.document.parts.CellContents;
import dev.gemwright.editor.document.parts.LayerPart;
import dev.gemwright.editor.document.parts.NumberPart;
import dev.gemwright.editor.document.parts.OverlayPart;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.SpawnEntry;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The copies of a piece that a level holds, on its board and in its spawn table, when its definition changes. */
public record PieceCopies(Part before, Part after) {
    /** How many of them the new definition would change. */
    public long outdatedIn(Level level) {
        Stream<Part> placed =
                level.cells().stream().flatMap(cell -> CellContents.of(level, cell.at()).parts().stream());
        Stream<Part> spawned = level.config().spawnTable().stream()
                .map(SpawnEntry::block)
                .filter(Objects::nonNull)
                .map(BlockPart::new);
        return Stream.concat(placed, spawned)
                .filter(part -> !updated(part).equals(part))
                .count();
    }

    /** The level with every copy brought up to date, and with its goals following a change of kind. */
    public Level updateIn(Level level) {
        Level painted = Painting.change(
                level, level.cells().stream().map(PlacedCell::at).toList(), this::updated);
        BoardConfig config = painted.config().toBuilder()
                .spawnTable(
                        level.config().spawnTable().stream().map(this::updated).toList())
                .goals(level.config().goals().stream().map(this::updated).toList())
                .build();
        return painted.toBuilder().config(config).build();
    }

    private CellContents updated(CellContents contents) {
        BlockInit block = contents.placed().block();
        OverlayEntry overlay = contents.placed().overlay();
        return contents.with(cell -> cell.block(block == null ? null : updated(block))
                .overlay(overlay == null ? null : ((OverlayPart) updated(new OverlayPart(overlay))).overlay())
                .layers(contents.placed().layers().stream()
                        .map(layer -> ((LayerPart) updated(new LayerPart(layer))).layer())
                        .toList()));
    }

    private SpawnEntry updated(SpawnEntry entry) {
        BlockInit block = entry.block();
        return block == null ? entry : SpawnEntry.of(entry.weight(), updated(block));
    }

    private GoalDef updated(GoalDef goal) {
        if (before.kind().equals(after.kind()) || !before.goal().equals(Optional.of(Goals.subject(goal)))) {
            return goal;
        }
        return after.goal()
                .map(renamed -> renamed.withCount(goal.count()).withId(goal.id()))
                .orElse(goal);
    }

    private BlockInit updated(BlockInit block) {
        return ((BlockPart) updated(new BlockPart(block))).block();
    }

    /** A copy keeps the hp, colour and other numbers that were painted on it apart from the definition. */
    private Part updated(Part copy) {
        if (copy.group() != before.group()
                || copy.plane() != after.plane()
                || !copy.kind().equals(before.kind())) {
            return copy;
        }
        Part next = copy.hp() == before.hp() ? after : after.withHp(copy.hp());
        if (copy instanceof BlockPart placed && before instanceof BlockPart old && next instanceof BlockPart fresh) {
            BlockInit block = fresh.block();
            if (!Objects.equals(placed.block().color(), old.block().color())) {
                block = block.toBuilder().color(placed.block().color()).build();
            }
            for (NumberPart.Field field : NumberPart.Field.values()) {
                if (!Objects.equals(field.of(placed.block()), field.of(old.block()))) {
                    block = field.set(block, field.of(placed.block()));
                }
            }
            return new BlockPart(block);
        }
        return next;
    }
}
