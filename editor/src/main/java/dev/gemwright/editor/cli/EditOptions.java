package dev.gemwright.editor.cli;

import dev.gemwright.editor.document.parts.Piece;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.document.rules.RuleSet;
import dev.gemwright.editor.document.rules.RuleSets;
import dev.gemwright.editor.tools.bulk.BotEdits;
import dev.gemwright.editor.tools.bulk.BulkEdit;
import dev.gemwright.editor.tools.bulk.BulkEdits;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.tree.MessageParts;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code edit} that say what to change. */
final class EditOptions {
    @Option(names = "--rule-set", paramLabel = "NAME", description = "Change to this rule set.")
    private @Nullable String ruleSet;

    @Option(names = "--replace", paramLabel = "OLD=NEW", description = "Replace a piece with another.")
    private @Nullable String replace;

    @Option(names = "--moves", paramLabel = "N", description = "Set the move limit.")
    private @Nullable Integer moves;

    @Option(names = "--add-moves", paramLabel = "N", description = "Add to the move limit; -2 takes two off.")
    private @Nullable Integer addMoves;

    @Option(
            names = "--targets",
            paramLabel = "PERCENT",
            split = ",",
            description = "Set targets along a curve, such as 80,40,60.")
    private @Nullable List<Integer> targets;

    @Option(names = "--tune", description = "Set the limit that puts each level on its target.")
    private boolean tune;

    @Option(names = "--stars", description = "Set the stars, and the win bonus that they need.")
    private boolean stars;

    boolean isEmpty() {
        return Stream.<@Nullable Object>of(ruleSet, replace, moves, addMoves, targets)
                        .allMatch(Objects::isNull)
                && !tune
                && !stars;
    }

    /** The edits for the levels of one project, or of none. Those that a bot plays for come last, to see the others' result. */
    List<BulkEdit> edits(Optional<Project> project, BotEdits bots) {
        List<BulkEdit> edits = new ArrayList<>();
        if (Stream.of(moves != null, addMoves != null, tune)
                        .filter(given -> given)
                        .count()
                > 1) {
            throw Failure.wrongCall("--moves, --add-moves and --tune each set the limit, so pass only one");
        }
        if (ruleSet != null) {
            edits.add(BulkEdits.ruleSet(
                    named("--rule-set", ruleSet, RuleSets.of(project).all(), RuleSet::name)));
        }
        if (replace != null) {
            edits.add(replacement(replace, project));
        }
        if (moves != null) {
            Inputs.requireRange("--moves", moves, 1, Limits.MAX_MOVES);
            edits.add(BulkEdits.setMoves(moves));
        }
        if (addMoves != null) {
            edits.add(BulkEdits.addMoves(addMoves));
        }
        if (targets != null) {
            targets.forEach(percent -> Inputs.requireRange("--targets", percent, 1, 100));
            edits.add(BulkEdits.targets(targets));
        }
        if (tune) {
            edits.add(bots.tune());
        }
        if (stars) {
            edits.add(bots.stars());
        }
        return edits;
    }

    private static BulkEdit replacement(String pair, Optional<Project> project) {
        String[] names = pair.split("=", -1);
        if (names.length != 2) {
            throw Failure.wrongCall("--replace: expected OLD=NEW, found " + pair);
        }
        List<Piece> pieces = PieceCatalogue.of(
                        project.flatMap(it -> it.piecesProperty().get()))
                .pieces();
        try {
            return BulkEdits.replace(
                    named("--replace", names[0], pieces, Piece::name),
                    named("--replace", names[1], pieces, Piece::name));
        } catch (IllegalArgumentException e) {
            throw Failure.wrongCall("--replace: " + e.getMessage());
        }
    }

    /** The one of these that has this name, in any letter case. */
    static <T> T named(String option, String name, List<T> all, Function<T, String> nameOf) {
        return Lists.first(all, each -> nameOf.apply(each).equalsIgnoreCase(name.strip()))
                .orElseThrow(() -> {
                    String nearest = MessageParts.nearest(name, Lists.mapped(all, nameOf));
                    return Failure.wrongCall(option + ": nothing is called " + MessageParts.quote(name)
                            + (nearest == null ? "" : "; the nearest name is " + MessageParts.quote(nearest)));
                });
    }
}
