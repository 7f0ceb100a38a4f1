package dev.gemwright.editor.design.control.editors;

import dev.gemwright.editor.design.control.ListControls;
import dev.gemwright.editor.design.control.Panels;
import dev.gemwright.editor.design.control.Sheet;
import dev.gemwright.editor.design.control.slot.Slot;
import dev.gemwright.editor.document.parts.NumberPart;
import dev.gemwright.editor.document.parts.PieceParts;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.editor.document.sentences.Sentences;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.PieceDef;
import dev.gemwright.engine.model.Reaction;
import dev.gemwright.engine.model.ReactionArea;
import dev.gemwright.engine.model.ReactionEffect;
import dev.gemwright.engine.model.ReactionTrigger;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** The reactions of a block, an overlay or a layer, each on a card of its own. */
public final class ReactionList {
    private static final int USUAL_TIMER = 3;

    /** A new reaction, which does something that shows whatever the piece is. */
    private static final Reaction FIRST = Reaction.builder(ReactionTrigger.HIT, ReactionEffect.DAMAGE)
            .where(ReactionArea.BESIDE)
            .build();

    private ReactionList() {}

    /** Adds the cards, and the button for one more. */
    public static void addTo(Sheet sheet, Slot<PieceDef> piece) {
        ListControls<Reaction> list = new ListControls<>(
                sheet, piece.part("reactions", PieceDef::reactions, ReactionList::withReactions), "reaction");
        list.cards(FIRST, (card, reaction, index) -> {
            Label sentence = Nodes.growing(Nodes.wrapped(Nodes.label("", "reaction-sentence")));
            sentence.setId(card.scope().idOf(reaction) + "-sentence");
            Supplier<PieceCatalogue> catalogue = card.scope().catalogue();
            Supplier<String> clause = () -> new Sentences(catalogue.get()).clause(reaction.get(), piece.get());
            card.follow(() -> reaction.isMixed() ? "Mixed" : Wording.capital(clause.get()) + ".", sentence::setText);
            HBox head = Nodes.styled(new HBox(sentence), "sheet-row");

            if (index > 0) {
                head.getChildren().add(list.raiser(index));
            }
            head.getChildren().add(list.remover(index));
            card.add(head);
            new CauseRows(piece, reaction).addTo(card);
            new EffectRows(piece, reaction).addTo(card);
        });
        Button adder = list.adder(old -> FIRST);
        sheet.follow(() -> list.size() >= Limits.MAX_PER_REACTION, adder::setDisable);
    }

    /** The same, in a folded section. */
    @SuppressWarnings("unchecked") // A change of reactions leaves a block a block, and so on.
    static <P extends PieceDef> void addSection(Sheet sheet, Slot<P> piece) {
        Slot<PieceDef> any = piece.part("", one -> one, (old, now) -> (P) now);
        sheet.section(
                String.join("-", Lists.added(piece.path(), "reactions")),
                "Reactions",
                () -> Panels.counted(piece.get().reactions().size(), "reaction"),
                body -> addTo(body, any));
    }

    /** A block gets a timer with the first reaction that waits for one, and loses it with the last. */
    private static PieceDef withReactions(PieceDef old, List<Reaction> reactions) {
        PieceDef next = PieceParts.withReactions(old, reactions);
        if (!(next instanceof BlockInit block) || waitsForTimer(old) == waitsForTimer(next)) {
            return next;
        }
        Integer timer = waitsForTimer(next) ? Objects.requireNonNullElse(block.timer(), USUAL_TIMER) : null;
        // A block counts down one thing only.
        BlockInit free = timer == null ? block : NumberPart.Field.FUSE.set(block, null);
        return free.toBuilder().timer(timer).build();
    }

    private static boolean waitsForTimer(PieceDef piece) {
        return piece.reactions().stream().anyMatch(reaction -> reaction.when() == ReactionTrigger.TIMER_ZERO);
    }
}
