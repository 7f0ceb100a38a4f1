package dev.gemwright.engine.rules.grid;

import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.SpecialDef;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/** The table of a game's piece types, which packs and unpacks pieces. It only ever grows, so a state's copies share it. */
public final class PieceTypes {
    private PieceType[] types = new PieceType[8];
    private int count;
    private final Map<Object, Integer> indices = new HashMap<>();
    private final List<String> kinds = new ArrayList<>();
    private final Map<String, Integer> kindIndices = new HashMap<>();

    /** Blocks that are alike share their traits, of which a long cascade would otherwise hold a million copies. */
    private final Map<Long, BlockInit> unpacked = new HashMap<>();

    public PieceTypes() {
        // A plain block has type 0.
        pack(BlockInit.builder().build());
    }

    public int count() {
        return count;
    }

    public PieceType get(int index) {
        return types[index];
    }

    public PieceType of(long piece) {
        return types[Pieces.type(piece)];
    }

    /** The special of a block that has one. */
    public SpecialDef specialOf(long block) {
        return Objects.requireNonNull(of(block).special);
    }

    /** The number of an overlay's or a layer's kind. */
    public int kindIndex(String kind) {
        return kindIndices.computeIfAbsent(kind, added -> {
            kinds.add(added);
            return kinds.size() - 1;
        });
    }

    public String kind(int index) {
        return kinds.get(index);
    }

    /** Packs a block, colourless if its colour is still to be dealt. */
    public long pack(BlockInit block) {
        Integer counter = block.bombTimer();
        BlockInit shared = block.toBuilder()
                .color(BlockInit.COLORLESS)
                .hp(1)
                .tier(0)
                .bombTimer(counter == null ? null : 0)
                .build();
        long packed = Pieces.withType(Blocks.pack(block), indexOf(shared, () -> new PieceType(shared, null, null, -1)));
        return counter == null ? packed : Pieces.withCounter(packed, counter);
    }

    public long pack(OverlayEntry overlay) {
        OverlayEntry shared = overlay.withHp(1);
        return Pieces.withType(
                Covers.pack(overlay),
                indexOf(shared, () -> new PieceType(null, shared, null, kindIndex(shared.kind()))));
    }

    public long pack(CellLayer layer) {
        CellLayer shared = layer.withHp(1);
        return Pieces.withType(
                Covers.pack(layer), indexOf(shared, () -> new PieceType(null, null, shared, kindIndex(shared.kind()))));
    }

    /** A normal block turned into this special. */
    public long asSpecial(long block, SpecialDef special) {
        Integer type = of(block).converted.get(special);
        if (type == null) {
            type = Pieces.type(pack(block(block).toBuilder().special(special).build()));
            of(block).converted.put(special, type);
        }
        return Pieces.withType(Blocks.asSpecial(block), type);
    }

    public BlockInit block(long block) {
        BlockInit traits = unpacked.computeIfAbsent(Pieces.withCounter(block, Pieces.NO_COUNTER), this::unpack);
        return Pieces.hasCounter(block)
                ? traits.toBuilder().bombTimer(Pieces.counter(block)).build()
                : traits;
    }

    public OverlayEntry overlay(long overlay) {
        return Objects.requireNonNull(of(overlay).overlay).withHp(Covers.hp(overlay));
    }

    public CellLayer layer(long layer) {
        return Objects.requireNonNull(of(layer).layer).withHp(Covers.hp(layer));
    }

    private BlockInit unpack(long block) {
        return Objects.requireNonNull(of(block).block).toBuilder()
                .color(Blocks.color(block))
                .hp(Blocks.hp(block))
                .tier(Blocks.tier(block))
                .build();
    }

    private int indexOf(Object shared, Supplier<PieceType> type) {
        Integer index = indices.get(shared);
        if (index != null) {
            return index;
        }
        if (count == Pieces.MAX_TYPES) {
            throw new BoardException("cells", "a board cannot have more than " + count + " different sorts of piece");
        }
        types = count < types.length ? types : Arrays.copyOf(types, 2 * count);
        types[count] = type.get();
        indices.put(shared, count);
        return count++;
    }
}
