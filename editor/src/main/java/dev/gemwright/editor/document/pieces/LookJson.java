package dev.gemwright.editor.document.pieces;

import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.Node;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A look as a {@code color}, a built-in {@code drawing} or both; an {@code image}; or {@code images} by hp. */
final class LookJson {
    private LookJson() {}

    static Look read(Node node) {
        return node.object(fields -> {
            Look drawn = Look.of(fields.optional("drawing", Node::text), fields.optional("color", LookJson::tint));
            List<Look> given = Stream.<@Nullable Look>of(
                            drawn, fields.optional("image", LookJson::png), fields.optional("images", LookJson::stages))
                    .filter(Objects::nonNull)
                    .toList();
            if (given.size() != 1) {
                throw node.refusal("expected either \"color\", \"drawing\" or both; or \"image\"; or \"images\"");
            }
            return given.get(0);
        });
    }

    static JsonObject write(Look look, Form form) {
        Look.Tint tint = look.tint();
        return form.object()
                .put("drawing", look instanceof Look.Drawn drawn ? drawn.name() : null)
                .put("color", tint == null ? null : tint.web())
                .put("image", look instanceof Look.Png png ? png.path() : null)
                .put(
                        "images",
                        look instanceof Look.Stages
                                ? Json.of(look.pngs().stream()
                                        .map(png -> Json.of(png.path()))
                                        .toList())
                                : null)
                .build();
    }

    private static Look.Tint tint(Node node) {
        return Look.Tint.parse(node.text()).orElseThrow(() -> node.expected("a colour such as \"#ff8800\""));
    }

    private static Look.Png png(Node node) {
        if (!ArtFolder.staysInside(node.text())) {
            throw node.expected("a path inside the project, such as \"art/crate.png\"");
        }
        return new Look.Png(node.text());
    }

    private static Look stages(Node node) {
        List<Look.Png> pngs = node.list(Limits.MAX_HP, LookJson::png);
        if (pngs.isEmpty()) {
            throw node.expected("at least one picture");
        }
        return new Look.Stages(pngs);
    }
}
