package dev.gemwright.editor.document.pieces;

import dev.gemwright.editor.document.parts.PieceParts;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Cannon;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.PieceDef;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.Reaction;
import dev.gemwright.engine.model.SpawnEntry;
import dev.gemwright.engine.model.WeightedPiece;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Reaches every block, overlay and layer that a level stores: placed, spawned, dropped, queued or put down by a reaction. */
public final class StoredPieces {
    private final UnaryOperator<PieceDef> change;

    private StoredPieces(UnaryOperator<PieceDef> change) {
        this.change = change;
    }

    /** Each of them, as often as it is stored. */
    public static List<PieceDef> all(Level level) {
        List<PieceDef> all = new ArrayList<>();
        Stream.concat(level.cells().stream().flatMap(StoredPieces::heldBy), supplied(level.config()))
                .forEach(piece -> collect(piece, all));
        return all;
    }

    /** The level with each of them changed, after those in its reactions. A block must stay a block, and so on. */
    public static Level changeAll(Level level, UnaryOperator<PieceDef> change) {
        StoredPieces stored = new StoredPieces(change);
        return level.toBuilder()
                .config(stored.config(level.config()))
                .cells(level.cells().stream().map(stored::cell).toList())
                .build();
    }

    /** One piece changed in the same way. */
    public static PieceDef changeAll(PieceDef piece, UnaryOperator<PieceDef> change) {
        return new StoredPieces(change).piece(piece);
    }

    private static Stream<PieceDef> heldBy(PlacedCell cell) {
        Cannon cannon = cell.cannon();
        return Stream.<Stream<? extends PieceDef>>of(
                        Stream.ofNullable(cell.overlay()),
                        Stream.ofNullable(cell.block()),
                        cell.layers().stream(),
                        cannon == null ? Stream.empty() : cannon.queue().stream())
                .flatMap(pieces -> pieces);
    }

    /** The blocks of the spawn table and the drop rules. */
    public static Stream<PieceDef> supplied(BoardConfig config) {
        return Stream.concat(
                config.spawnTable().stream().flatMap(entry -> Stream.ofNullable(entry.block())),
                config.drops().stream().flatMap(rule -> rule.blocks().stream()));
    }

    private static void collect(PieceDef piece, List<PieceDef> all) {
        all.add(piece);
        piece.reactions().forEach(reaction -> reaction.pieces().forEach(row -> collect(row.piece(), all)));
    }

    private BoardConfig config(BoardConfig config) {
        return config.toBuilder()
                .spawnTable(config.spawnTable().stream().map(this::spawn).toList())
                .drops(config.drops().stream()
                        .map(rule ->
                                rule.toBuilder().blocks(blocks(rule.blocks())).build())
                        .toList())
                .build();
    }

    private PlacedCell cell(PlacedCell cell) {
        BlockInit block = cell.block();
        OverlayEntry overlay = cell.overlay();
        Cannon cannon = cell.cannon();
        return cell.toBuilder()
                .block(block == null ? null : (BlockInit) piece(block))
                .overlay(overlay == null ? null : (OverlayEntry) piece(overlay))
                .layers(cell.layers().stream()
                        .map(layer -> (CellLayer) piece(layer))
                        .toList())
                .cannon(
                        cannon == null
                                ? null
                                : cannon.toBuilder()
                                        .queue(blocks(cannon.queue()))
                                        .build())
                .build();
    }

    private SpawnEntry spawn(SpawnEntry entry) {
        BlockInit block = entry.block();
        return block == null ? entry : SpawnEntry.of(entry.weight(), (BlockInit) piece(block));
    }

    private List<BlockInit> blocks(List<BlockInit> blocks) {
        return blocks.stream().map(block -> (BlockInit) piece(block)).toList();
    }

    private PieceDef piece(PieceDef piece) {
        return change.apply(
                piece.reactions().isEmpty()
                        ? piece
                        : PieceParts.withReactions(
                                piece,
                                piece.reactions().stream().map(this::reaction).toList()));
    }

    private Reaction reaction(Reaction reaction) {
        return reaction.toBuilder()
                .pieces(reaction.pieces().stream()
                        .map(row -> WeightedPiece.of(row.weight(), piece(row.piece())))
                        .toList())
                .build();
    }
}
