package dev.gemwright.editor.document.pieces;

import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.parts.Piece;
import dev.gemwright.engine.json.Extras;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonNull;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.MessageParts;
import dev.gemwright.engine.tree.Node;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The project file's {@code pieces}. A change rewrites one entry, and leaves the others, bad ones too, as they are. */
public final class OwnPieces {
    public static final OwnPieces NONE = new OwnPieces(null);

    private final @Nullable List<Json> entries;
    private final Map<Integer, OwnPiece> pieces = new LinkedHashMap<>();
    private final List<String> problems;

    /** Reads the key's value, which may be absent. */
    public OwnPieces(@Nullable Json json) {
        EntryReader reading = new EntryReader();
        entries = json == null || json instanceof JsonNull
                ? List.of()
                : reading.entry("pieces", json, list -> list.list(Node::json));
        for (int i = 0; entries != null && i < entries.size(); i++) {
            OwnPiece piece = reading.entry("pieces[" + i + "]", entries.get(i), this::readFree);
            if (piece != null) {
                pieces.put(i, piece);
            }
        }
        problems = reading.problems();
    }

    public List<OwnPiece> all() {
        return List.copyOf(pieces.values());
    }

    /** What is wrong with the entries, each by its place. */
    public List<String> problems() {
        return problems;
    }

    /** Whether one of them overrides a piece that was built in when the project format had version 1, which forbade that. */
    public boolean overridesFirstPieces() {
        return BuiltInPieces.all().stream()
                .anyMatch(builtIn -> find(builtIn.part()).isPresent());
    }

    /** The definition of this part's kind. */
    public Optional<OwnPiece> find(Part part) {
        return all().stream()
                .filter(piece -> Optional.of(piece.key()).equals(ArtKey.of(part)))
                .findFirst();
    }

    /** The name of the piece, built in or own, that levels already know by this part's kind. */
    public Optional<String> holderOf(Part part) {
        return find(part)
                .map(OwnPiece::name)
                .or(() -> ArtKey.of(part).flatMap(PieceCatalogue.BUILT_IN::find).map(Piece::name));
    }

    /** The key's value with {@code piece} in place of {@code old}, or at the end if there is no such entry. */
    public Json with(@Nullable OwnPiece old, OwnPiece piece) throws IOException {
        List<Json> changed = editable();
        int index = indexOf(old);
        if (index < 0) {
            changed.add(OwnPieceJson.write(piece, Form.BRIEF));
        } else {
            Extras unknown = EntryReader.extras(changed.get(index), OwnPieceJson::read);
            changed.set(index, OwnPieceJson.write(piece, Form.BRIEF.keeping(unknown)));
        }
        return Json.of(changed);
    }

    /** The key's value without this piece. */
    public Json without(OwnPiece piece) throws IOException {
        List<Json> changed = editable();
        int index = indexOf(piece);
        if (index >= 0) {
            changed.remove(index);
        }
        return Json.of(changed);
    }

    private OwnPiece readFree(Node node) {
        OwnPiece piece = OwnPieceJson.read(node);
        find(piece.part()).map(OwnPiece::name).ifPresent(holder -> {
            throw node.refusal(MessageParts.quote(piece.part().kind()) + " already stands for " + holder);
        });
        return piece;
    }

    private int indexOf(@Nullable OwnPiece piece) {
        return pieces.entrySet().stream()
                .filter(entry -> piece != null && entry.getValue().key().equals(piece.key()))
                .mapToInt(Map.Entry::getKey)
                .findFirst()
                .orElse(-1);
    }

    private List<Json> editable() throws IOException {
        if (entries == null) {
            throw new IOException("Correct the project file first. " + problems.get(0) + ".");
        }
        return new ArrayList<>(entries);
    }
}
