package dev.gemwright.editor.document.sentences;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.document.parts.PieceParts;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.HiddenItem;
import dev.gemwright.engine.model.PieceDef;
import dev.gemwright.engine.model.Reaction;
import dev.gemwright.engine.model.ReactionArea;
import dev.gemwright.engine.model.ReactionEffect;
import dev.gemwright.engine.model.ReactionTrigger;
import dev.gemwright.engine.model.Wall;
import dev.gemwright.engine.model.WeightedPiece;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SentencesTest {
    private static final BlockInit EGG = blocker("egg").swappable(true).build();

    private final Sentences sentences = new Sentences(PieceCatalogue.BUILT_IN);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            crate | Stays put, and is broken by a match beside it or a special.
            stone | Stays put, and is broken only by a special or a booster.
            bomb  | Clears the 3×3 cells around it.
            ice   | Holds and shields its block, and is broken by a match on it or a special.
            grass | Lies under the blocks, and is cleared by a match on or beside it or a special.
            """)
    void aBuiltInPieceIsDescribedFromItsData(String id, String sentence) {
        PieceDef piece =
                PieceParts.definition(PieceCatalogue.BUILT_IN.piece(id).part()).orElseThrow();
        assertThat(sentences.of(piece)).isEqualTo(sentence);
    }

    @Test
    void aReactionIsAClause() {
        Reaction eggs = Reaction.builder(ReactionTrigger.HIT, ReactionEffect.PLACE)
                .pieces(List.of(WeightedPiece.of(1, EGG)))
                .where(ReactionArea.ANYWHERE)
                .count(3)
                .build();
        assertThat(sentences.clause(eggs)).isEqualTo("when it is hit, it puts an Egg on 3 random cells");
        assertThat(sentences.of(blocker("hat")
                        .isStatic(true)
                        .hp(2)
                        .reactions(List.of(eggs))
                        .build()))
                .isEqualTo("Stays put, and takes 2 hits from matches beside it or specials."
                        + " When it is hit, it puts an Egg on 3 random cells.");
    }

    @Test
    void everyTriggerEffectAndAreaHasWordsOfItsOwn() {
        List<String> clauses = new ArrayList<>();
        for (ReactionTrigger when : ReactionTrigger.values()) {
            for (ReactionEffect effect : ReactionEffect.values()) {
                Reaction.Builder reaction = Reaction.builder(when, effect)
                        .action(new Action.ClearRow(null))
                        .of("crate")
                        .kind("letter");
                for (ReactionArea where :
                        reaction.build().hasArea() ? ReactionArea.values() : new ReactionArea[] {ReactionArea.SELF}) {
                    clauses.add(sentences.clause(reaction.where(where).build()));
                }
            }
        }
        assertThat(clauses).doesNotHaveDuplicates().noneMatch(clause -> clause.contains("null"));
    }

    @Test
    void wallsAndItemsAreDescribed() {
        assertThat(Sentences.of(Wall.LASTING)).endsWith("cannot be broken.");
        assertThat(Sentences.of(Wall.of(2))).contains("takes 2 hits");
        assertThat(Sentences.of(HiddenItem.of("shell", 1, 3))).startsWith("Lies hidden under 1×3 cells");
    }

    private static BlockInit.Builder blocker(String tag) {
        return BlockInit.builder().kind(BlockKind.BLOCKER).tags(List.of(tag));
    }
}
