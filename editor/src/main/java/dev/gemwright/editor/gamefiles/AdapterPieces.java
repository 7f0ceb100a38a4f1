package dev.gemwright.editor.gamefiles;

import dev.gemwright.editor.document.parts.CellContents;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.parts.Piece;
import dev.gemwright.editor.document.pieces.ArtKey;
import dev.gemwright.editor.document.pieces.OwnPiece;
import dev.gemwright.editor.document.pieces.OwnPieces;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.editor.gamefiles.syntax.FileSyntax;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.tree.JsonPrinter;
import dev.gemwright.engine.tree.MessageParts;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The pieces that an adapter asks for by name. A project's own version of one wins, as it does in the palette. */
final class AdapterPieces {
    private final OwnPieces project;
    private final List<OwnPiece> defined = new ArrayList<>();

    AdapterPieces(OwnPieces project) {
        this.project = project;
    }

    /** Those that the adapter has defined. */
    List<OwnPiece> defined() {
        return List.copyOf(defined);
    }

    /** Takes an entry of a project's {@code pieces}, as JSON text. */
    String define(String text) {
        try {
            Json entry = FileSyntax.JSON.parse(text.getBytes(StandardCharsets.UTF_8));
            OwnPieces read = new OwnPieces(Json.of(List.of(entry)));
            if (read.all().isEmpty()) {
                throw new IOException(read.problems().get(0).replaceFirst(".*?pieces\\[0]\\W*", ""));
            }
            defined.add(read.all().get(0));
            return "";
        } catch (IOException e) {
            throw new IllegalArgumentException("definePiece: " + e.getMessage(), e);
        }
    }

    /** A cell that has only the piece of this name, as JSON text. */
    String piece(String name) {
        List<OwnPiece> own = Lists.joined(
                Lists.filtered(defined, piece -> project.find(piece.part()).isEmpty()), project.all());
        PieceCatalogue catalogue = PieceCatalogue.BUILT_IN.withOwn(own);
        Map<String, Part> named = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        PieceCatalogue.BUILT_IN.pieces().forEach(piece -> named.put(piece.name(), piece.part()));
        Lists.joined(project.all(), defined).forEach(piece -> named.put(piece.name(), piece.part()));
        Part part = named.get(name);
        if (part == null) {
            String nearest = MessageParts.nearest(name, named.keySet());
            throw new IllegalArgumentException("there is no piece " + MessageParts.quote(name)
                    + (nearest == null ? "" : "; the nearest is " + MessageParts.quote(nearest)));
        }
        Part current = ArtKey.of(part).flatMap(catalogue::find).map(Piece::part).orElse(part);
        return JsonPrinter.compact(GridLevels.cellOf(current.putOn(CellContents.plain(new XY(0, 0)))));
    }
}
