package dev.gemwright.editor.document.rules;

import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.Node;

/** One entry of {@code ruleSets}. Its {@code config} and {@code rules} are written just as a level writes them. */
final class RuleSetJson {
    private RuleSetJson() {}

    static RuleSet read(Node node) {
        return node.object(fields -> {
            Node name = fields.required("name");
            if (name.text().isBlank()) {
                throw name.expected("a name");
            }
            BoardConfig config = fields.optional("config", RuleSet.CONFIG::read, RuleSet.CONFIG.blank());
            return new RuleSet(
                    name.text(),
                    fields.optional("about", Node::text, ""),
                    fields.optional("rules", rules -> RuleSet.RULES.readOnto(config, rules), config));
        });
    }

    static JsonObject write(RuleSet set, Form form) {
        return form.object()
                .put("name", set.name())
                .put("about", set.about().isEmpty() ? null : set.about())
                .section("config", set.rules(), RuleSet.CONFIG::write)
                .section("rules", set.rules(), RuleSet.RULES::write)
                .build();
    }
}
