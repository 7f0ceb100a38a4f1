package dev.gemwright.editor.cli;

import dev.gemwright.editor.document.Target;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.parts.Piece;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.editor.document.rules.RuleSet;
import dev.gemwright.editor.document.rules.RuleSets;
import dev.gemwright.editor.draft.Brief;
import dev.gemwright.editor.draft.Makeup;
import dev.gemwright.editor.draft.Site;
import dev.gemwright.editor.tools.LevelSettings;
import dev.gemwright.editor.tools.Mirror;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Keyword;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code generate} that say what the drafts are made of. Each outranks what the levels of {@code --like} have. */
final class BriefOptions {
    private static final int USUAL_SIDE = 9;

    @Option(names = "--rule-set", paramLabel = "NAME", description = "The rule set (default Standard).")
    private @Nullable String ruleSet;

    @Option(
            names = "--size",
            paramLabel = "COLSxROWS",
            description = "The board's size, from 5x5 to 16x16 (default 9x9).")
    private @Nullable String size;

    @Option(
            names = "--pieces",
            paramLabel = "NAME",
            split = ",",
            description = "The pieces to choose from, such as crate,jelly.")
    private @Nullable List<String> pieces;

    @Option(
            names = "--goals",
            paramLabel = "KIND",
            split = ",",
            description = "Any of pieces, colours, specials and score (default pieces).")
    private @Nullable List<String> goals;

    @Option(names = "--moves", paramLabel = "MIN-MAX", description = "The range of the move limit (default 15-35).")
    private @Nullable String moves;

    @Option(
            names = "--symmetry",
            paramLabel = "KIND",
            description = "left-right (default), top-bottom, both, half-turn or off.")
    private String symmetry = "left-right";

    /** A brief like each of these levels; with none, one brief. */
    List<Brief> briefs(List<Level> models, Target target, RuleSets sets, PieceCatalogue catalogue) {
        List<Part> usual =
                Lists.mapped(Makeup.USUAL_PIECES, id -> catalogue.piece(id).part());
        Brief plain = new Brief(
                Site.of(sets.all().get(0), USUAL_SIDE, USUAL_SIDE),
                Makeup.of(usual, Set.of(Makeup.GoalKind.PIECES), Mirror.LEFT_RIGHT),
                new Brief.Aim(target, Brief.Aim.USUAL_FEWEST, Brief.Aim.USUAL_MOST));
        List<Brief> given =
                models.isEmpty() ? List.of(plain) : Lists.mapped(models, model -> Brief.like(model, target));
        return Lists.mapped(
                given,
                brief -> new Brief(
                        site(brief.site().level(), sets), makeup(brief.makeup(), catalogue), aim(brief.aim())));
    }

    private Site site(Level bare, RuleSets sets) {
        Level ruled = ruleSet == null
                ? bare
                : LevelSettings.ruleSet(bare, EditOptions.named("--rule-set", ruleSet, sets.all(), RuleSet::name));
        if (size == null) {
            return Site.like(ruled);
        }
        List<Integer> sides = pair("--size", size, "COLSxROWS, such as 9x9", Site.MIN_SIDE, Site.MAX_SIDE);
        return Site.like(ruled, sides.get(0), sides.get(1));
    }

    private Makeup makeup(Makeup given, PieceCatalogue catalogue) {
        return Makeup.of(
                pieces == null ? given.pieces() : Lists.mapped(pieces, name -> piece(name, catalogue)),
                goals == null
                        ? given.goals()
                        : Set.copyOf(Lists.mapped(
                                goals,
                                name -> EditOptions.named(
                                        "--goals", name, List.of(Makeup.GoalKind.values()), Keyword::keyword))),
                EditOptions.named(
                        "--symmetry",
                        symmetry,
                        List.of(Mirror.values()),
                        mirror -> mirror.name().toLowerCase(Locale.ROOT).replace('_', '-')));
    }

    private static Part piece(String name, PieceCatalogue catalogue) {
        Piece piece = EditOptions.named("--pieces", name, catalogue.pieces(), Piece::name);
        if (!Makeup.canUse(piece.part())) {
            throw Failure.wrongCall("--pieces: a draft cannot place " + piece.name() + "; paint it in afterwards");
        }
        return piece.part();
    }

    private Brief.Aim aim(Brief.Aim given) {
        if (moves == null) {
            return given;
        }
        List<Integer> range = pair("--moves", moves, "MIN-MAX, such as 20-30", 1, Brief.Aim.MAX_MOVES);
        return new Brief.Aim(given.target(), Collections.min(range), Collections.max(range));
    }

    /** Two numbers, or one that stands for both. */
    private static List<Integer> pair(String option, String text, String form, int least, int most) {
        Matcher numbers =
                Pattern.compile("(?i)(\\d{1,9})(?:\\s*[-–x×]\\s*(\\d{1,9}))?").matcher(text.strip());
        if (!numbers.matches()) {
            throw Failure.wrongCall(option + ": expected " + form + ", found " + text);
        }
        List<Integer> pair = List.of(
                Integer.valueOf(numbers.group(1)),
                Integer.valueOf(Objects.requireNonNullElse(numbers.group(2), numbers.group(1))));
        pair.forEach(number -> Inputs.requireRange(option, number, least, most));
        return pair;
    }
}
