package dev.gemwright.editor.design.inspector.drops;

import dev.gemwright.editor.design.control.WholeNumber;
import dev.gemwright.editor.design.control.editors.FieldRows;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.fields.DropFields;
import dev.gemwright.engine.fields.type.Field;
import dev.gemwright.engine.fields.type.OptionalType;
import dev.gemwright.engine.fields.type.WholeType;
import dev.gemwright.engine.model.DropRule;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** The clauses of a drop rule's sentence, in their order: the words before and after each number. */
enum DropClause {
    EVERY_MOVES("everyMoves", "every", "moves", 5, "The moves from one drop to the next"),
    EVERY_BLOCKS(
            "everyBlocks", "every", "blocks", 10, "One in so many of the blocks that its spawners give is this piece"),
    FIRST_AFTER("firstAfter", "the first after", "blocks", 0, "The blocks that come before the first drop"),
    CHANCE("chance", "with a", "% chance", 10, "The share of new blocks that are this piece"),
    LEAST("least", "to keep", "on the board", 1, "It drops at once whenever fewer than this many are on the board"),
    MOST("most", "at most", "on the board", 2, "It waits while this many are on the board"),
    TOTAL("total", "and", "in all", 6, "It stops after this many drops, unless a goal needs more");

    private static final Set<DropClause> PACES = EnumSet.of(EVERY_MOVES, EVERY_BLOCKS, CHANCE, LEAST);

    final String key;

    final int usual;
    final String about;
    private final String before;
    private final String after;

    DropClause(String key, String before, String after, int usual, String about) {
        this.key = key;
        this.before = before;
        this.after = after;
        this.usual = usual;
        this.about = about;
    }

    /** The words before its number. Any one pace brings a drop, so those after the first start with "or". */
    String before(DropRule rule) {
        boolean further =
                PACES.contains(this) && PACES.stream().anyMatch(pace -> pace.compareTo(this) < 0 && pace.isIn(rule));
        return further ? "or " + before : before;
    }

    /** The words after its number. */
    String after(DropRule rule) {
        return after.endsWith("s") && field().get(rule).equals(Optional.of(1))
                ? after.substring(0, after.length() - 1)
                : after;
    }

    /** How a menu offers it. */
    String example() {
        return Wording.capital((this == TOTAL ? "" : before + " ") + usual + " " + after);
    }

    boolean isIn(DropRule rule) {
        return field().get(rule).isPresent();
    }

    boolean canJoin(DropRule rule) {
        return !isIn(rule) && (this != FIRST_AFTER || EVERY_BLOCKS.isIn(rule));
    }

    DropRule addedTo(DropRule rule) {
        return field().with(rule, Optional.of(usual));
    }

    DropRule removedFrom(DropRule rule) {
        return field().with(this == EVERY_BLOCKS ? FIRST_AFTER.removedFrom(rule) : rule, Optional.empty());
    }

    WholeNumber range() {
        WholeType<?> type = (WholeType<?>) ((OptionalType<?>) field().type()).present();
        return new WholeNumber("The number", type.min(), type.max());
    }

    private Field<DropRule, Optional<Integer>> field() {
        return FieldRows.field(DropFields.RULE, key);
    }
}
