package dev.gemwright.editor.document.pieces;

import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.Node;

/** A look as {@code {"color": "#rrggbb"}} or {@code {"image": "art/name.png"}}. */
final class LookJson {
    private LookJson() {}

    static Look read(Node node) {
        return node.object(fields -> {
            Node color = fields.optional("color");
            Node image = fields.optional("image");
            if (color != null && image == null) {
                return Look.Tint.parse(color.text()).orElseThrow(() -> color.expected("a colour such as \"#ff8800\""));
            }
            if (image == null || color != null) {
                throw node.refusal("expected either \"color\" or \"image\"");
            }
            if (!ArtFolder.staysInside(image.text())) {
                throw image.expected("a path inside the project, such as \"art/crate.png\"");
            }
            return new Look.Png(image.text());
        });
    }

    static JsonObject write(Look look, Form form) {
        return form.object()
                .put("color", look instanceof Look.Tint tint ? tint.web() : null)
                .put("image", look instanceof Look.Png png ? png.path() : null)
                .build();
    }
}
