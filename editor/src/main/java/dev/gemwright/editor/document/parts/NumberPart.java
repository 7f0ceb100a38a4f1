package dev.gemwright.editor.document.parts;

import dev.gemwright.engine.model.BlockInit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** A fuse or a tier, for whatever block a cell starts with, placed or dealt. It is set in hand like hp. */
public record NumberPart(Field field, int value) implements Part {
    /** A block that is dealt like any other. A cell holds one only to carry numbers. */
    private static final BlockInit DEALT = BlockInit.builder().build();

    /** Which of a block's numbers it is. */
    public enum Field {
        FUSE,
        TIER
    }

    /** The numbers that a block has. */
    static List<Part> of(BlockInit block) {
        List<Part> numbers = new ArrayList<>();
        Integer fuse = block.bombTimer();
        if (fuse != null) {
            numbers.add(new NumberPart(Field.FUSE, fuse));
        }
        if (block.tier() > 0) {
            numbers.add(new NumberPart(Field.TIER, block.tier()));
        }
        return numbers;
    }

    /** Whether a block is there only for the sake of its fuse or tier. */
    static boolean onlyCarries(BlockInit block) {
        return !block.equals(DEALT)
                && block.toBuilder().bombTimer(null).tier(0).build().equals(DEALT);
    }

    /** A dealt block with this number. */
    public BlockInit sample() {
        return set(DEALT);
    }

    @Override
    public String kind() {
        return field.name().toLowerCase(Locale.ROOT);
    }

    @Override
    public Plane plane() {
        return Plane.BLOCKS;
    }

    @Override
    public PieceGroup group() {
        return PieceGroup.BLOCKS;
    }

    @Override
    public boolean suits(CellContents square) {
        return fits(square.ground()) && !square.placed().empty();
    }

    @Override
    public CellContents putOn(CellContents square) {
        BlockInit block = Objects.requireNonNullElse(square.placed().block(), DEALT);
        return suits(square) ? square.with(cell -> cell.block(set(block))) : square;
    }

    @Override
    public CellContents takeFrom(CellContents square) {
        BlockInit block = square.placed().block();
        if (block == null) {
            return square;
        }
        BlockInit.Builder builder = block.toBuilder();
        BlockInit without = (field == Field.FUSE ? builder.bombTimer(null) : builder.tier(0)).build();
        return without.equals(block) ? square : square.with(cell -> cell.block(without.equals(DEALT) ? null : without));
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
        return field == Field.FUSE ? "Moves" : "Tier";
    }

    private BlockInit set(BlockInit block) {
        BlockInit.Builder builder = block.toBuilder();
        return (field == Field.FUSE ? builder.bombTimer(value) : builder.tier(value)).build();
    }
}
