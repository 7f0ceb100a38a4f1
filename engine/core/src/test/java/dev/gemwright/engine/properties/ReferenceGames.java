package dev.gemwright.engine.properties;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.fields.ActionFields;
import dev.gemwright.engine.fields.CellFields;
import dev.gemwright.engine.fields.ConfigFields;
import dev.gemwright.engine.fields.MoveFields;
import dev.gemwright.engine.fields.RulesFields;
import dev.gemwright.engine.fields.type.ListType;
import dev.gemwright.engine.fields.type.ObjectType;
import dev.gemwright.engine.fields.type.OptionalType;
import dev.gemwright.engine.fields.type.UnionType;
import dev.gemwright.engine.fields.type.ValueType;
import dev.gemwright.engine.format.FormatException;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.format.mapping.LevelJson;
import dev.gemwright.engine.format.mapping.LevelText;
import dev.gemwright.engine.format.mapping.ResultJson;
import dev.gemwright.engine.format.mapping.SnapshotJson;
import dev.gemwright.engine.journal.MoveResult;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Booster;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.PredictedMove;
import dev.gemwright.engine.model.Tutorial;
import dev.gemwright.engine.model.TutorialStep;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.JsonPrinter;
import dev.gemwright.engine.tree.Members;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Prints games with their whole journals, one to a line, for a port of the rules to play again. The arguments are the
 * number of games on random levels, and then any level files. A long run fails unless it has used every key and step.
 */
public final class ReferenceGames {
    private static final int MOVES = 12;
    private static final int LONG_RUN = 1_000;
    /** A level that never comes to rest shows all it has in one move. */
    private static final int RUNAWAY_DEPTH = 50;

    private static final Pattern KEY = Pattern.compile("\"(\\w+)\": ");

    private final PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out, UTF_8)));
    private final Set<Object> seen = new HashSet<>();

    private ReferenceGames() {}

    public static void main(String[] args) throws IOException {
        ReferenceGames games = new ReferenceGames();
        for (int i = 1; i < args.length; i++) {
            Level level = LevelFormat.read(Path.of(args[i]));
            Dice dice = new Dice(i);
            RandomPieces pieces = new RandomPieces(
                    dice,
                    level.config().cols(),
                    level.config().rows(),
                    level.config().colors(),
                    0);
            games.print(args[i], level, dice, pieces, 3 * MOVES);
        }
        int random = Integer.parseInt(args[0]);
        for (int seed = 1, printed = 0; printed < random; seed++) {
            printed += games.printRandom(seed) ? 1 : 0;
        }
        games.out.flush();
        if (random >= LONG_RUN) {
            games.requireAllSeen();
        }
    }

    /** Returns false for a level that no file can hold, or whose tutorial's seed deals no start. */
    private boolean printRandom(int seed) {
        Dice dice = new Dice(seed);
        RandomLevel random = RandomLevel.next(dice);
        BoardConfig.Builder config = random.config().toBuilder();
        PredictedMove hint = random.board().hint();
        if (hint != null && dice.percent(10)) {
            config.tutorial(Tutorial.of(
                    random.config().seed(),
                    List.of(TutorialStep.of(hint.move()).withText("Go").withCells(List.of(new XY(0, 0))))));
        }
        Level level = Level.builder(config.build())
                .cells(random.cells().stream()
                        .map(cell -> withTimerRunning(cell, dice))
                        .toList())
                .boosters(dice.listOf(0, 2, () -> Booster.of(random.pieces().action(90), dice.between(0, 2))))
                .stars(List.of(100L, 500L, 2_000L))
                .build();
        try {
            level = LevelFormat.parse(LevelText.exported(level).getBytes(UTF_8), "random")
                    .value();
        } catch (IllegalArgumentException | FormatException notData) {
            return false;
        }
        print("random level " + seed, level, dice, random.pieces(), MOVES);
        return true;
    }

    private static PlacedCell withTimerRunning(PlacedCell cell, Dice dice) {
        BlockInit block = cell.block();
        return block == null || dice.percent(50)
                ? cell
                : cell.toBuilder().block(block.toBuilder().timerLeft(1).build()).build();
    }

    private void print(String name, Level level, Dice dice, RandomPieces pieces, int moves) {
        Board board = level.createBoard();
        int savedAt = dice.between(0, MOVES / 2);
        List<JsonObject> turns = new ArrayList<>();
        for (int depth = 0; turns.size() < moves && depth <= RUNAWAY_DEPTH; ) {
            List<PredictedMove> legal = board.findMoves();
            Move move = legal.isEmpty() || dice.percent(35)
                    ? new RandomMoves(dice, pieces).next()
                    : dice.percent(50) ? legal.get(0).move() : dice.oneOf(legal).move();
            if (move instanceof Move.Apply apply && apply.action() instanceof Action.CustomCells) {
                continue;
            }
            Members turn = Members.brief()
                    .put("saved", turns.size() == savedAt ? SnapshotJson.writeSavedGame(board.snapshot()) : null)
                    .objects(
                            "best",
                            legal.subList(0, Math.min(3, legal.size())),
                            (one, json) -> json.put("move", one.move(), MoveFields.MOVE::write)
                                    .put("shape", one.shape())
                                    .put("length", one.length())
                                    .put("value", one.value()))
                    .put("legal", legal.size())
                    .put("wouldChange", move instanceof Move.Apply apply && board.wouldChange(apply.action()))
                    .put("move", move, MoveFields.MOVE::write);
            MoveResult result = board.play(move);
            result.steps().forEach(step -> seen.add(step.getClass()));
            noteKeys(MoveFields.MOVE.write(move, Form.FULL));
            depth = result.totals().chainDepth();
            turns.add(turn.put("result", result, ResultJson::write)
                    .put("stars", level.starsEarned(board.score(), board.outcome()))
                    .build());
        }
        JsonObject exported = LevelJson.write(level, Form.FULL);
        noteKeys(exported);
        out.println(JsonPrinter.compact(Members.brief()
                .put("name", name)
                .put("level", exported)
                .put("turns", Json.of(turns))
                .put("end", SnapshotJson.writeSavedGame(board.snapshot()))
                .build()));
    }

    private void noteKeys(Json json) {
        KEY.matcher(JsonPrinter.compact(json)).results().forEach(key -> seen.add(key.group(1)));
    }

    private void requireAllSeen() {
        Set<Object> missing = new HashSet<>(List.of(Step.class.getPermittedSubclasses()));
        Set<ValueType<?>> visited = new HashSet<>();
        Stream.of(ConfigFields.CONFIG, RulesFields.RULES, CellFields.PLACED, ActionFields.BOOSTER)
                .forEach(type -> addKeys(type, missing, visited));
        missing.removeAll(seen);
        if (!missing.isEmpty()) {
            throw new AssertionError("No game has " + missing + ", so a port could lack it unnoticed");
        }
    }

    private static void addKeys(ValueType<?> type, Set<Object> keys, Set<ValueType<?>> visited) {
        if (!visited.add(type)) {
            return;
        }
        if (type instanceof ObjectType<?> object) {
            object.fields().forEach(field -> {
                keys.add(field.key());
                addKeys(field.type(), keys, visited);
            });
        } else if (type instanceof UnionType<?> union) {
            union.variants().forEach(variant -> addKeys(variant.type(), keys, visited));
        } else if (type instanceof ListType<?, ?> list) {
            addKeys(list.item(), keys, visited);
        } else if (type instanceof OptionalType<?> optional) {
            addKeys(optional.present(), keys, visited);
        }
    }
}
