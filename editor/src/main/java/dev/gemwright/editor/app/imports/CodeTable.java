package dev.gemwright.editor.app.imports;

import atlantafx.base.theme.Styles;
import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.art.PieceArt;
import dev.gemwright.editor.design.control.Option;
import dev.gemwright.editor.document.parts.BlockPart;
import dev.gemwright.editor.document.parts.GatePart;
import dev.gemwright.editor.document.parts.GroundPart;
import dev.gemwright.editor.document.parts.ItemPart;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.parts.Piece;
import dev.gemwright.editor.document.parts.PieceParts;
import dev.gemwright.editor.document.parts.StartPart;
import dev.gemwright.editor.document.parts.WallPart;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.editor.gamefiles.GridDescription;
import dev.gemwright.editor.gamefiles.GridSurvey;
import dev.gemwright.editor.ui.Nodes;
import dev.gemwright.editor.ui.Tooltips;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.Limits;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.Spinner;
import javafx.scene.layout.GridPane;

/** The codes that the files' grids have, with their counts, and the pieces that the designer gives each. */
final class CodeTable extends GridPane {
    /** Past this many, the grid is likely not one of codes at all. */
    private static final int MAX_CODES = 150;

    private final List<Option<Optional<Piece>>> pieces = new ArrayList<>();
    private final Runnable changed;

    /** The meanings by grid, which outlast the rows when a grid is ticked off and on again. */
    private final Map<Json, Map<String, List<GridDescription.Placed>>> meanings = new HashMap<>();

    CodeTable(PieceCatalogue catalogue, Art art, List<GridDescription.Grid> known, Runnable changed) {
        this.changed = changed;
        catalogue.pieces().stream()
                .filter(piece -> standsAlone(piece.part()))
                .sorted(Comparator.comparing(piece -> !piece.part().equals(StartPart.DEALT)))
                .forEach(piece ->
                        pieces.add(new Option<>(Optional.of(piece), piece.name(), PieceArt.icon(piece.part(), art))));
        known.forEach(grid -> meanings.put(grid.path(), new LinkedHashMap<>(grid.codes())));
        getStyleClass().add("import-table");
    }

    GridDescription.Grid grid(Json path) {
        return new GridDescription.Grid(path, new LinkedHashMap<>(meanings.getOrDefault(path, Map.of())));
    }

    /** Lists the codes of these grids. At first sight a grid's commonest code is a plain cell, and a piece's name that piece. */
    void show(List<Json> grids, List<Map<String, Long>> counts) {
        getChildren().clear();
        for (int i = 0; i < Math.min(grids.size(), counts.size()); i++) {
            Map<String, List<GridDescription.Placed>> codes =
                    meanings.computeIfAbsent(grids.get(i), unused -> new LinkedHashMap<>());
            if (codes.isEmpty()) {
                guess(counts.get(i).keySet(), codes);
            }
            if (grids.size() > 1) {
                add(Nodes.label(GridSurvey.words(grids.get(i)), Styles.TEXT_MUTED), 0, getRowCount(), 5, 1);
            }
            String prefix = "import-code-" + i + "-";
            counts.get(i).entrySet().stream()
                    .limit(MAX_CODES)
                    .forEach(code -> addCode(prefix + code.getKey(), code.getKey(), code.getValue(), codes));
            if (counts.get(i).size() > MAX_CODES) {
                String more = "And " + Wording.counted(counts.get(i).size() - MAX_CODES, "rarer code")
                        + ", kept but not played.";
                add(Nodes.label(more, Styles.TEXT_MUTED), 0, getRowCount(), 5, 1);
            }
        }
    }

    private void guess(Set<String> found, Map<String, List<GridDescription.Placed>> codes) {
        for (String code : found) {
            String name = code.equals("#") ? "Hole" : code;
            Lists.first(pieces, piece -> piece.name().equalsIgnoreCase(name))
                    .or(() -> codes.isEmpty() ? Optional.of(pieces.get(0)) : Optional.empty())
                    .ifPresent(piece -> codes.put(code, List.of(new GridDescription.Placed(piece.name(), 0))));
        }
    }

    private void addCode(String id, String code, long count, Map<String, List<GridDescription.Placed>> codes) {
        List<GridDescription.Placed> now = codes.getOrDefault(code, List.of());
        List<Runnable> store = new ArrayList<>();
        Runnable edited = () -> store.forEach(Runnable::run);
        ComboBox<Option<Optional<Piece>>> first = picker(id, "Not played", now, 0, edited);
        ComboBox<Option<Optional<Piece>>> second = picker(id + "-and", "and nothing", now, 1, edited);
        int usual = first.getValue().value().map(piece -> piece.part().hp()).orElse(0);
        Spinner<Integer> hp = Pickers.number(
                id + "-hp",
                1,
                Limits.MAX_HP,
                now.isEmpty() || now.get(0).hp() == 0
                        ? Math.max(1, usual)
                        : now.get(0).hp(),
                edited);
        Tooltips.add(hp, "The hits that the first piece takes");
        Tooltips.add(second, "A second piece on the same cell, such as jelly under a crate");
        hp.visibleProperty()
                .bind(first.valueProperty()
                        .map(option -> option.value().filter(CodeTable::hasHp).isPresent()));
        second.visibleProperty()
                .bind(first.valueProperty().map(option -> option.value().isPresent()));
        first.valueProperty()
                .subscribe((before, chosen) -> chosen.value()
                        .ifPresent(piece -> hp.getValueFactory()
                                .setValue(Math.max(1, piece.part().hp()))));
        store.add(() -> {
            codes.remove(code);
            first.getValue()
                    .value()
                    .ifPresent(piece -> codes.put(
                            code,
                            Stream.concat(
                                            Stream.of(new GridDescription.Placed(
                                                    piece.name(),
                                                    hasHp(piece)
                                                                    && hp.getValue()
                                                                            != piece.part()
                                                                                    .hp()
                                                            ? hp.getValue()
                                                            : 0)),
                                            second
                                                    .getValue()
                                                    .value()
                                                    .map(other -> new GridDescription.Placed(other.name(), 0))
                                                    .stream())
                                    .toList()));
            changed.run();
        });
        Label name = Nodes.wrapped(Nodes.label(words(code), "import-code"));
        name.setMnemonicParsing(false);
        Tooltips.add(name, name.getText());
        addRow(
                getRowCount(),
                name,
                Nodes.label(Wording.number(count) + " ×", "import-count", Styles.TEXT_MUTED),
                first,
                hp,
                second);
    }

    private ComboBox<Option<Optional<Piece>>> picker(
            String id, String none, List<GridDescription.Placed> now, int index, Runnable edited) {
        Optional<Piece> chosen = Lists.first(
                        pieces,
                        piece -> index < now.size()
                                && piece.name().equals(now.get(index).piece()))
                .flatMap(Option::value);
        return Pickers.of(
                id, Lists.joined(List.of(new Option<>(Optional.<Piece>empty(), none)), pieces), chosen, edited);
    }

    /** A cell that is an object has a line for each key, since such codes all begin alike. */
    private static String words(String code) {
        if (code.startsWith("{\"")) {
            return code.substring(1, code.length() - 1)
                    .replace(",\"", "\n")
                    .replace("\":", ": ")
                    .replace("\"", "");
        }
        return code.isBlank() ? "(empty)" : code;
    }

    private static boolean hasHp(Piece piece) {
        return piece.part().hp() > 0
                && (piece.part() instanceof BlockPart block
                        ? block.block().kind() == BlockKind.BLOCKER
                        : !(piece.part() instanceof WallPart));
    }

    /** Whether one code can say all of it. A portal or a belt needs a second cell, and a cannon a rule. */
    private static boolean standsAlone(Part part) {
        if (part instanceof GroundPart ground) {
            return ground.ground() == Ground.HOLE || ground.ground() == Ground.CONDUIT;
        }
        return PieceParts.definition(part).isPresent()
                || part instanceof StartPart
                || part instanceof GatePart
                || part instanceof ItemPart;
    }
}
