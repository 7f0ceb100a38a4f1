package dev.gemwright.editor.players;

import dev.gemwright.engine.fields.MoveFields;
import dev.gemwright.engine.format.text.StoredFile;
import dev.gemwright.engine.json.JsonString;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.tree.Fields;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.Header;
import dev.gemwright.engine.tree.JsonPrinter;
import dev.gemwright.engine.tree.Node;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;

/** A file of the format {@code gemwright-players}: what a tester sends back, and what a project keeps in its {@code players} folder. */
public record PlayersFile(List<Attempt> attempts, List<PlayerCount> counts, Optional<Calibration> calibration) {
    private static final Header HEADER = new Header("gemwright-players", 1);

    /** Whether a file claims to be one, be it whole or not. */
    public static boolean isOne(Path file) {
        try {
            return StoredFile.load(file, Node::anyObject).value().get("format") instanceof JsonString format
                    && format.value().equalsIgnoreCase(HEADER.format());
        } catch (IOException notJson) {
            return false;
        }
    }

    public static PlayersFile load(Path file) throws IOException {
        return StoredFile.load(file, PlayersFile::read).value();
    }

    public static PlayersFile read(Node root) {
        return root.object(fields -> {
            HEADER.require(fields);
            return new PlayersFile(
                    fields.optional(
                            "attempts", list -> list.list(item -> item.object(PlayersFile::attempt)), List.of()),
                    fields.optional("counts", list -> list.list(item -> item.object(PlayersFile::count)), List.of()),
                    Optional.ofNullable(fields.optional("calibration", Calibration::read)));
        });
    }

    public String text() {
        return JsonPrinter.print(
                HEADER.start(Form.BRIEF)
                        .optionalList(
                                "attempts",
                                attempts,
                                (attempt, form) -> form.object()
                                        .put("id", attempt.id())
                                        .put("level", attempt.level())
                                        .put("levelHash", attempt.levelHash())
                                        .put("seed", attempt.seed())
                                        .put("outcome", attempt.outcome())
                                        .put("seconds", attempt.seconds())
                                        .put("hints", attempt.hints())
                                        .put("undos", attempt.undos())
                                        .list("moves", attempt.moves(), MoveFields.MOVE::write)
                                        .build())
                        .optionalList(
                                "counts",
                                counts,
                                (count, form) -> form.object()
                                        .put("level", count.level())
                                        .put("levelHash", count.levelHash())
                                        .put("attempts", count.attempts())
                                        .put("wins", count.wins())
                                        .put("helpedWins", count.helpedWins())
                                        .build())
                        .put("calibration", calibration.map(Calibration::json).orElse(null))
                        .build(),
                Map.of("attempts", JsonPrinter.Lines.ROWS, "counts", JsonPrinter.Lines.ROWS));
    }

    private static Attempt attempt(Fields fields) {
        ToIntFunction<String> number = key -> fields.optional(key, node -> node.integer(0, Integer.MAX_VALUE), 0);
        return new Attempt(
                fields.required("id").text(),
                fields.required("level").text(),
                fields.required("levelHash").text(),
                fields.required("seed").whole(0, Limits.MAX_SEED),
                fields.required("outcome").keyword(Attempt.Ending.values()),
                number.applyAsInt("seconds"),
                number.applyAsInt("hints"),
                number.applyAsInt("undos"),
                fields.required("moves").list(MoveFields.MOVE::read));
    }

    private static PlayerCount count(Fields fields) {
        long attempts = fields.required("attempts").whole(0, Limits.MAX_COUNT);
        long wins = fields.required("wins").whole(0, attempts);
        return new PlayerCount(
                fields.required("level").text(),
                fields.required("levelHash").text(),
                attempts,
                wins,
                fields.optional("helpedWins", node -> node.whole(0, wins), 0L));
    }
}
