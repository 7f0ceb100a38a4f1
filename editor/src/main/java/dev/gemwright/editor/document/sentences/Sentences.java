package dev.gemwright.editor.document.sentences;

import dev.gemwright.editor.document.parts.Piece;
import dev.gemwright.editor.document.parts.PieceParts;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.HiddenItem;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.PieceDef;
import dev.gemwright.engine.model.Reaction;
import dev.gemwright.engine.model.Wall;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Says what pieces do, from their data. Other pieces go by their names in a catalogue. */
public final class Sentences {
    private final PieceNames names;

    public Sentences(PieceCatalogue catalogue) {
        names = new PieceNames(catalogue);
    }

    /** What a piece of the palette does, and then its note. The parts of the board itself have only a note. */
    public String about(Piece piece) {
        return PieceParts.definition(piece.part())
                .map(definition -> (of(definition) + " " + piece.about()).strip())
                .orElse(piece.about());
    }

    /** One sentence on what a piece is and what breaks it, and a second if it does anything by itself. */
    public String of(PieceDef piece) {
        List<String> deeds = new ArrayList<>(new ReactionWords(names, piece).clauses(piece.reactions()));
        if (piece instanceof OverlayEntry overlay && overlay.spreads()) {
            deeds.add("after a turn in which no " + names.of(piece) + " was hit, it spreads");
        }
        if (piece instanceof BlockInit block && block.bombTimer() != null) {
            deeds.add("unless it is cleared within " + Wording.counted(block.bombTimer(), "move")
                    + ", the level is lost");
        }
        String body = sentence(Grammar.predicates(new BodyWords(names).of(piece)));
        return deeds.isEmpty() ? body : body + " " + sentence(String.join("; ", deeds));
    }

    /** What a booster does where the player aims it. */
    public String of(Action booster) {
        return "It "
                + ActionWords.of(booster, "the cell that you pick", names)
                        .replace("its colour", "the colour that you pick")
                + ".";
    }

    public static String of(Wall wall) {
        Integer hp = wall.hp();
        String end = hp == null
                ? "cannot be broken"
                : hp == 1
                        ? "is broken by a match or a special on either side"
                        : "takes " + hp + " hits from matches or specials on either side";
        return "Stops swaps and falls between two cells, and " + end + ".";
    }

    public static String of(HiddenItem item) {
        String cells = item.width() * item.height() == 1 ? "one cell" : Grammar.cells(item.width(), item.height());
        return "Lies hidden under " + cells + ", and is collected when the layers over it are gone.";
    }

    /** Such as "when it is hit, it puts an Egg on 3 random cells". */
    public String clause(Reaction reaction) {
        return clause(reaction, null);
    }

    /** The same, in the better words that knowing its piece allows. */
    public String clause(Reaction reaction, @Nullable PieceDef owner) {
        return new ReactionWords(names, owner).clauses(List.of(reaction)).get(0);
    }

    /** The first half of its clause, such as "when it is hit". */
    public String cause(Reaction reaction) {
        return new ReactionWords(names, null).cause(reaction);
    }

    /** The second half of its clause, to follow a piece's name, such as "puts an Egg on 3 random cells". */
    public String effect(Reaction reaction) {
        return new ReactionWords(names, null).effect(reaction);
    }

    /** The name of the piece that has this tag or kind. */
    public String nameOf(String kind) {
        return names.ofKind(kind);
    }

    private static String sentence(String words) {
        return Wording.capital(words) + ".";
    }
}
