package dev.gemwright.editor.document.pieces;

import dev.gemwright.editor.document.parts.BlockPart;
import dev.gemwright.editor.document.parts.LayerPart;
import dev.gemwright.editor.document.parts.OverlayPart;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.engine.fields.PieceFields;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.tree.Fields;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.Members;
import dev.gemwright.engine.tree.Node;
import java.util.ArrayList;
import java.util.List;

/** One entry of {@code pieces}. Its block, overlay or layer is written just as a level writes it. */
final class OwnPieceJson {
    private OwnPieceJson() {}

    static OwnPiece read(Node node) {
        return node.object(fields -> {
            Node name = fields.required("name");
            if (name.text().isBlank()) {
                throw name.expected("a name");
            }
            String about = fields.optional("about", Node::text, "");
            return new OwnPiece(name.text(), about, part(node, fields), fields.optional("look", LookJson::read));
        });
    }

    static JsonObject write(OwnPiece piece, Form form) {
        Members out = form.object()
                .put("name", piece.name())
                .put("about", piece.about().isEmpty() ? null : piece.about());
        if (piece.part() instanceof BlockPart part) {
            out.put("block", part.block(), PieceFields.BLOCK::write);
        } else if (piece.part() instanceof OverlayPart part) {
            out.put("overlay", part.overlay(), PieceFields.OVERLAY::write);
        } else if (piece.part() instanceof LayerPart part) {
            out.put("layer", part.layer(), PieceFields.LAYER::write);
        }
        return out.put("look", piece.look(), LookJson::write).build();
    }

    private static Part part(Node node, Fields fields) {
        List<Part> parts = new ArrayList<>();
        fields.ifPresent("block", block -> parts.add(tagged(block)));
        fields.ifPresent("overlay", overlay -> parts.add(new OverlayPart(PieceFields.OVERLAY.read(overlay))));
        fields.ifPresent("layer", layer -> parts.add(new LayerPart(PieceFields.LAYER.read(layer))));
        if (parts.size() != 1) {
            throw node.refusal("expected exactly one of \"block\", \"overlay\" and \"layer\"");
        }
        return parts.get(0);
    }

    private static Part tagged(Node node) {
        BlockInit block = PieceFields.BLOCK.read(node);
        // A block with no tag can only override a built-in one that has none, such as the cherry.
        if (block.tags().isEmpty()
                && ArtKey.of(new BlockPart(block))
                        .flatMap(PieceCatalogue.BUILT_IN::find)
                        .isEmpty()) {
            throw node.refusal("expected \"tags\", the first of which names the piece in levels");
        }
        return new BlockPart(block);
    }
}
