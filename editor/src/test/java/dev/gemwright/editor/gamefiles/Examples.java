package dev.gemwright.editor.gamefiles;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.document.GoalCounts;
import dev.gemwright.editor.document.parts.BlockPart;
import dev.gemwright.editor.document.parts.CellContents;
import dev.gemwright.editor.document.parts.LayerPart;
import dev.gemwright.editor.document.parts.OverlayPart;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.pieces.OwnPiece;
import dev.gemwright.editor.document.pieces.OwnPieces;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.editor.document.rules.RuleSets;
import dev.gemwright.editor.gamefiles.syntax.FileSyntax;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.check.Problem;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonArray;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.XY;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The example files of each format, and short ways to read and write them. */
public final class Examples {
    public static final Path FOLDER = Path.of("src/test/resources/dev/gemwright/editor/gamefiles");
    public static final Path JUICY_MATCH = Path.of("../samples/adapters/juicy-match.js");

    private Examples() {}

    static Adapter adapter(String name) throws IOException {
        GameFormat format = GameFormat.builtIn(FOLDER, name);
        return (name.equals("juicy-match") ? format.with(AdapterSource.load(JUICY_MATCH)) : format).adapter();
    }

    static Adapter script(String text) throws IOException {
        return new Adapter(AdapterSource.ofText("mine", text), OwnPieces.NONE, new RuleSets(null));
    }

    /** JSON, with single quotes for double ones. */
    static Json json(String text) throws IOException {
        return FileSyntax.JSON.parse(bytes(text.replace('\'', '"')));
    }

    static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    /** The data that an edit of a level gives, which the format must be able to hold. */
    static Json edited(Adapter adapter, Json data, UnaryOperator<Level> edit) throws IOException {
        WriteBack back = writeBack(adapter, data, edit);
        assertThat(back.problems()).filteredOn(Problem::isError).isEmpty();
        return back.data();
    }

    static WriteBack writeBack(Adapter adapter, Json data, UnaryOperator<Level> edit) throws IOException {
        Level level = GoalCounts.recount(edit.apply(adapter.read(data).level()));
        return WriteBack.of(adapter, level, "1", 1, new WriteBack.Original(data, "1", 1));
    }

    /** A piece as the palette of a project of this format has it. */
    static Part part(Adapter adapter, String name) {
        return Lists.first(adapter.pieces(), piece -> piece.name().equals(name))
                .map(OwnPiece::part)
                .orElseGet(() -> Lists.first(
                                PieceCatalogue.BUILT_IN
                                        .withOwn(adapter.pieces())
                                        .pieces(),
                                piece -> piece.name().equals(name))
                        .orElseThrow()
                        .part());
    }

    static UnaryOperator<Level> configure(UnaryOperator<BoardConfig.Builder> change) {
        return level -> level.toBuilder()
                .config(change.apply(level.config().toBuilder()).build())
                .build();
    }

    /** What is on a cell, from the top down, such as "overlay ice, crate 2, layer jelly". */
    static String words(Level level, int x, int y) {
        PlacedCell cell = level.cell(new XY(x, y));
        List<String> words = new ArrayList<>();
        for (Part part : CellContents.of(level, cell.at()).parts()) {
            String plane = part instanceof OverlayPart ? "overlay " : part instanceof LayerPart ? "layer " : "";
            boolean colored = part instanceof BlockPart block
                    && block.color() >= 0
                    && !part.kind().startsWith("colour");
            words.add(plane
                    + part.kind()
                    + (part.hp() > 1 ? " " + part.hp() : "")
                    + (colored ? " of " + cell.block().color() : ""));
        }
        words.remove("floor");
        return String.join(", ", words);
    }

    static List<String> goals(Level level) {
        List<GoalDef> goals = level.config().goals();
        List<String> ids = GoalDef.idsOf(goals);
        return IntStream.range(0, goals.size())
                .mapToObj(i -> ids.get(i) + " " + goals.get(i).count())
                .toList();
    }

    /** The paths at which two values differ. */
    static List<String> differences(Json before, Json after) {
        List<String> paths = new ArrayList<>();
        compare("", before, after, paths);
        return paths;
    }

    private static void compare(String path, Json before, Json after, List<String> paths) {
        if (before instanceof JsonObject old && after instanceof JsonObject now) {
            Stream.concat(old.members().keySet().stream(), now.members().keySet().stream())
                    .distinct()
                    .forEach(key -> compare(path + "/" + key, old.get(key), now.get(key), paths));
        } else if (before instanceof JsonArray old
                && after instanceof JsonArray now
                && old.items().size() == now.items().size()) {
            for (int i = 0; i < old.items().size(); i++) {
                compare(path + "/" + i, old.items().get(i), now.items().get(i), paths);
            }
        } else if (!Objects.equals(before, after)) {
            paths.add(path);
        }
    }
}
