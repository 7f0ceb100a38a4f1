package dev.gemwright.editor.design.inspector.drops;

import dev.gemwright.editor.design.control.Panels;
import dev.gemwright.editor.design.control.Sheet;
import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.document.pieces.DropWords;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.engine.model.DropRule;
import java.util.List;
import java.util.function.Supplier;

/** The level's drop rules. */
public final class DropSection {
    private DropSection() {}

    public static void addTo(Sheet sheet, DesignModel model) {
        Supplier<List<DropRule>> rules = () -> model.level().config().drops();
        sheet.section("drops", "Drops", () -> summary(rules.get(), model.catalogue()), body -> {
            body.note(
                    () -> rules.get().isEmpty(),
                    "A drop brings a piece in at a pace of its own, such as a cherry every 5 moves. It is never dealt.");
            body.repeat(() -> rules.get().size(), (card, index) -> {
                DropCard drop = new DropCard(model, index);
                drop.addSentence(card).then(drop.remover(card));
                drop.addControls(card);
                drop.addName(card);
            });
            DropCard.addAdder(body, model, List::of);
        });
    }

    /** The pieces of these rules, in a few words. */
    static String summary(List<DropRule> rules, PieceCatalogue catalogue) {
        return Panels.few(
                rules.stream().flatMap(rule -> rule.blocks().stream()).map(block -> DropWords.name(block, catalogue)));
    }
}
