package dev.gemwright.editor.document.parts;

import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.model.BlockInit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A fuse or a tier, for whatever block a cell starts with, placed or dealt. Its value is chosen in the same field as
 * hp.
 */
public record NumberPart(Field field, int value) implements Part {
    /** A block that is dealt like any other. A cell holds one only to carry numbers. */
    private static final BlockInit DEALT = BlockInit.builder().build();

    /** The numbers that can be painted on a block, with all that the palette and the tools need to know of each. */
    public enum Field {
        FUSE("Moves", 10, "The level is lost unless this block is cleared in time."),
        TIER("Tier", 1, "How often this block has been merged already.");

        private final String numberName;
        private final int usual;
        private final String about;

        Field(String numberName, int usual, String about) {
            this.numberName = numberName;
            this.usual = usual;
            this.about = about;
        }

        /** The names of them all for a sentence, the last after "or". */
        public static String listed() {
            return Stream.of(values())
                    .map(Field::word)
                    .collect(Collectors.joining(", "))
                    .replaceFirst(", (\\w+)$", " or $1");
        }

        /** Its entry in the palette. */
        public Piece piece() {
            return new Piece(word(), Wording.capital(word()), about, new NumberPart(this, usual));
        }

        /** The block's number; null if it has none. */
        public @Nullable Integer of(BlockInit block) {
            return switch (this) {
                case FUSE -> block.bombTimer();
                case TIER -> block.tier() > 0 ? Integer.valueOf(block.tier()) : null;
            };
        }

        /** The block with this number, or with null without one. */
        public BlockInit set(BlockInit block, @Nullable Integer value) {
            return switch (this) {
                case FUSE -> block.toBuilder().bombTimer(value).build();
                case TIER -> block.toBuilder().tier(value == null ? 0 : value).build();
            };
        }

        private String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** The numbers that a block has. */
    public static List<NumberPart> of(BlockInit block) {
        List<NumberPart> numbers = new ArrayList<>();
        for (Field field : Field.values()) {
            Integer value = field.of(block);
            if (value != null) {
                numbers.add(new NumberPart(field, value));
            }
        }
        return numbers;
    }

    /** Whether a block is there only to hold its numbers. */
    static boolean onlyCarries(BlockInit block) {
        return !block.equals(DEALT) && without(block).equals(DEALT);
    }

    /** The block with none of these numbers. */
    static BlockInit without(BlockInit block) {
        BlockInit bare = block;
        for (Field field : Field.values()) {
            bare = field.set(bare, null);
        }
        return bare;
    }

    /** A dealt block with this number. */
    public BlockInit sample() {
        return field.set(DEALT, value);
    }

    @Override
    public String kind() {
        return field.word();
    }

    @Override
    public PieceGroup group() {
        return PieceGroup.BLOCKS;
    }

    @Override
    public boolean suits(CellContents contents) {
        BlockInit block = contents.placed().block();
        boolean countsAlready = field == Field.FUSE && block != null && block.timer() != null;
        return fits(contents.ground()) && !contents.placed().empty() && !countsAlready;
    }

    @Override
    public CellContents putOn(CellContents contents) {
        BlockInit block = Objects.requireNonNullElse(contents.placed().block(), DEALT);
        return suits(contents) ? contents.with(cell -> cell.block(field.set(block, value))) : contents;
    }

    @Override
    public CellContents takeFrom(CellContents contents) {
        BlockInit block = contents.placed().block();
        if (block == null) {
            return contents;
        }
        BlockInit without = field.set(block, null);
        return without.equals(block)
                ? contents
                : contents.with(cell -> cell.block(without.equals(DEALT) ? null : without));
    }

    @Override
    public int hp() {
        return value;
    }

    @Override
    public Part withHp(int number) {
        return new NumberPart(field, number);
    }

    @Override
    public String numberName() {
        return field.numberName;
    }
}
