package dev.gemwright.engine.rules.grid;

import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.PieceDef;
import dev.gemwright.engine.model.Reaction;
import dev.gemwright.engine.model.ReactionTrigger;
import dev.gemwright.engine.model.SpecialDef;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The table of a game's piece types, which packs and unpacks pieces. It only ever grows, so a state's copies share it. */
public final class PieceTypes {
    private PieceType[] types = new PieceType[8];
    private int count;
    private final Map<PieceDef, Integer> indices = new HashMap<>();
    private final List<String> kinds = new ArrayList<>();
    private final Map<String, Integer> kindIndices = new HashMap<>();

    /** Blocks that are alike share their traits, of which a long cascade would otherwise hold a million copies. */
    private final Map<Long, BlockInit> unpacked = new HashMap<>();

    /** Whether some type needs more of a hit than a look at its filter. Until one does, hits take a quicker way. */
    public boolean hasIntricate;

    public boolean hasSwapReactions;

    /** Every reaction of every type. */
    public final List<PackedReaction> reactions = new ArrayList<>();

    /** Those of them that ask whether a kind was damaged. */
    public final List<PackedReaction> damageWatchers = new ArrayList<>();

    private final Map<List<Object>, PackedReaction> reactionsByName = new HashMap<>();
    private final long part;

    public PieceTypes() {
        // A plain block has type 0. The filler comes next, with a width that no real block has.
        pack(BlockInit.builder().build());
        part = pack(BlockInit.builder()
                .kind(BlockKind.BLOCKER)
                .isStatic(true)
                .hitFilter(Set.of())
                .width(0)
                .build());
    }

    /** The filler of a large block that lies this many cells back. */
    long part(int back) {
        return Pieces.withCounter(part, back);
    }

    public long packAny(PieceDef piece) {
        return piece instanceof BlockInit block
                ? pack(block)
                : piece instanceof OverlayEntry overlay ? pack(overlay) : pack((CellLayer) piece);
    }

    public PieceDef unpackAny(long piece) {
        return of(piece).block != null ? block(piece) : of(piece).overlay != null ? overlay(piece) : layer(piece);
    }

    /** The block with one of its several colours struck off. */
    public long withoutColor(long block, int color) {
        PieceType type = of(block);
        if (type.struckOff[color] == 0) {
            List<Integer> left = new ArrayList<>(block(block).colors());
            left.remove(Integer.valueOf(color));
            type.struckOff[color] =
                    Pieces.type(pack(block(block).toBuilder().colors(left).build()));
        }
        return Pieces.withType(block, type.struckOff[color]);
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

    /** What the blocks of this one's type share. */
    public BlockInit traits(long block) {
        return Objects.requireNonNull(of(block).block);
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
        Integer counter = block.timer() == null
                ? block.bombTimer()
                : Objects.requireNonNullElse(block.timerLeft(), block.timer());
        BlockInit shared = block.toBuilder()
                .color(BlockInit.COLORLESS)
                .hp(1)
                .tier(0)
                .bombTimer(block.bombTimer() == null ? null : 0)
                .timerLeft(null)
                .build();
        long packed = Pieces.withType(Blocks.pack(block), indexOf(shared));
        return counter == null ? packed : Pieces.withCounter(packed, counter);
    }

    public long pack(OverlayEntry overlay) {
        OverlayEntry shared = overlay.withHp(1);
        return Pieces.withType(Covers.pack(overlay), indexOf(shared));
    }

    public long pack(CellLayer layer) {
        CellLayer shared = layer.withHp(1);
        return Pieces.withType(Covers.pack(layer), indexOf(shared));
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
        BlockInit traits = unpacked.computeIfAbsent(
                Pieces.withDamaged(Pieces.withCounter(block, Pieces.NO_COUNTER), false), this::unpack);
        if (!Pieces.hasCounter(block)) {
            return traits;
        }
        int counter = Pieces.counter(block);
        return (traits.timer() == null
                        ? traits.toBuilder().bombTimer(counter)
                        : traits.toBuilder().timerLeft(counter))
                .build();
    }

    public OverlayEntry overlay(long overlay) {
        return Objects.requireNonNull(of(overlay).overlay).withHp(Covers.hp(overlay));
    }

    public CellLayer layer(long layer) {
        return Objects.requireNonNull(of(layer).layer).withHp(Covers.hp(layer));
    }

    private PackedReaction pack(String name, Reaction reaction) {
        List<Object> key = List.of(name, reaction);
        PackedReaction packed = reactionsByName.get(key);
        if (packed == null) {
            packed = new PackedReaction(reaction, this);
            reactionsByName.put(key, packed);
            reactions.add(packed);
            if (packed.damagedCounter != null) {
                damageWatchers.add(packed);
            }
        }
        return packed;
    }

    private BlockInit unpack(long block) {
        return traits(block).toBuilder()
                .color(Blocks.color(block))
                .hp(Blocks.hp(block))
                .tier(Blocks.tier(block))
                .build();
    }

    /** All that its reactions can place is entered with it, so that what a level uses is known before play. */
    private int indexOf(PieceDef shared) {
        Integer index = indices.get(shared);
        if (index != null) {
            return index;
        }
        PackedReaction[] packed = shared.reactions().stream()
                .map(reaction -> pack(shared.name(), reaction))
                .toArray(PackedReaction[]::new);
        if (count == Pieces.MAX_TYPES) {
            throw new BoardException("cells", "a board cannot have more than " + count + " different sorts of piece");
        }
        types = count < types.length ? types : Arrays.copyOf(types, 2 * count);
        types[count] = new PieceType(shared, shared instanceof BlockInit ? -1 : kindIndex(shared.name()), packed);
        hasIntricate |= types[count].isIntricate();
        hasSwapReactions |= types[count].reactsTo(ReactionTrigger.SWAPPED);
        indices.put(shared, count);
        return count++;
    }
}
