package dev.gemwright.editor.document.project;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What a {@link PieceChange} is about to do to the levels. */
public final class PiecePlan {
    private final List<PieceUse> uses;

    PiecePlan(List<PieceUse> uses) {
        this.uses = uses;
    }

    /** The names of the levels that change. */
    public List<String> levels() {
        return names(PieceUse::changes);
    }

    public int changedCopies() {
        return uses.stream().mapToInt(PieceUse::changedCopies).sum();
    }

    /** How many copies are left with other hp than the definition has. */
    public int copiesWithOwnHp() {
        return uses.stream().mapToInt(PieceUse::ownHp).sum();
    }

    /** The levels whose files have comments, which writing drops. */
    public List<String> commented() {
        return names(PieceUse::losesComments);
    }

    /** The levels that may use the piece, but cannot be read. */
    public List<String> unreadable() {
        return names(PieceUse::unreadable);
    }

    List<LevelRewrite> rewrites() {
        return uses.stream().flatMap(use -> Stream.ofNullable(use.rewrite())).toList();
    }

    private List<String> names(Predicate<PieceUse> test) {
        return uses.stream().filter(test).map(PieceUse::level).toList();
    }
}
