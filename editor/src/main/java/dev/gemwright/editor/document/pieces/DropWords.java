package dev.gemwright.editor.document.pieces;

import dev.gemwright.editor.document.parts.BlockPart;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.Cannon;
import dev.gemwright.engine.model.DropRule;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.SpecialFamily;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Drop rules and cannons as sentences. */
public final class DropWords {
    private DropWords() {}

    /** Such as "a cherry every 5 moves, at most 2 on the board, 6 in all". */
    public static String rule(DropRule rule, PieceCatalogue catalogue) {
        List<String> paces = paces(rule);
        String pace = paces.isEmpty() ? "whenever there is room" : String.join(" or ", paces);
        List<String> clauses = new ArrayList<>(List.of(oneOf(rule.blocks(), catalogue) + " " + pace));
        if (rule.most() != null) {
            clauses.add("at most " + Wording.number(rule.most()) + " on the board");
        }
        if (rule.total() != null) {
            clauses.add(Wording.number(rule.total()) + " in all");
        }
        return String.join(", ", clauses);
    }

    /** Such as "Drops 2 queued pieces first, then an egg every 3 blocks, and no colours." */
    public static String cannon(Cannon cannon, List<DropRule> rules, PieceCatalogue catalogue) {
        String drops = rules.stream()
                .filter(rule -> rule.isUsedBy(cannon))
                .map(rule -> rule(rule, catalogue))
                .collect(Collectors.joining("; "));
        List<BlockInit> queue = cannon.queue();
        String queued = queue.size() == 1 ? oneOf(queue, catalogue) : queue.size() + " queued pieces";
        String first = queue.isEmpty() ? "" : queued + " first, then ";
        if (drops.isEmpty()) {
            return "Drops " + first + (cannon.only() ? "nothing." : "the usual blocks.");
        }
        return "Drops " + first + drops + (cannon.only() ? ", and no colours." : ", among the usual blocks.");
    }

    /** What the catalogue calls a block that is dropped, with a capital. */
    public static String name(BlockInit block, PieceCatalogue catalogue) {
        BlockPart part = new BlockPart(block);
        String name = catalogue.identify(part).name();
        if (!block.tags().isEmpty()) {
            return name;
        }
        if (block.kind() == BlockKind.NORMAL) {
            String plain = part.color() >= 0 ? name + " block" : "Block";
            return block.bombTimer() == null ? plain : plain + " with a fuse";
        }
        SpecialDef special = block.special();
        boolean line = special != null && SpecialFamily.of(special.kind()) == SpecialFamily.LINE;
        return line && block.kind() == BlockKind.SPECIAL ? name + " special" : name;
    }

    private static String oneOf(List<BlockInit> blocks, PieceCatalogue catalogue) {
        return blocks.stream()
                .map(block -> name(block, catalogue).toLowerCase(Locale.ROOT))
                .distinct()
                .map(name -> (name.matches("[aeiou].*") ? "an " : "a ") + name)
                .collect(Collectors.joining(" or "));
    }

    private static List<String> paces(DropRule rule) {
        List<String> paces = new ArrayList<>();
        if (rule.everyMoves() != null) {
            paces.add(every(rule.everyMoves(), "move"));
        }
        if (rule.everyBlocks() != null) {
            Integer first = rule.firstAfter();
            paces.add(every(rule.everyBlocks(), "block")
                    + (first == null
                            ? ""
                            : first == 0
                                    ? " (the first at once)"
                                    : " (the first after " + Wording.number(first) + ")"));
        }
        if (rule.chance() != null) {
            paces.add("with a " + rule.chance() + " % chance");
        }
        Integer least = rule.least();
        if (least != null) {
            paces.add(
                    least == 1
                            ? "while none is on the board"
                            : "while fewer than " + Wording.number(least) + " are on the board");
        }
        return paces;
    }

    private static String every(int count, String noun) {
        return "every " + (count == 1 ? noun : Wording.counted(count, noun));
    }
}
