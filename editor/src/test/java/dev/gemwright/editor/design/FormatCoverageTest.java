package dev.gemwright.editor.design;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.tools.LevelSettings;
import dev.gemwright.engine.fields.ActionFields;
import dev.gemwright.engine.fields.CellFields;
import dev.gemwright.engine.fields.ConfigFields;
import dev.gemwright.engine.fields.RulesFields;
import dev.gemwright.engine.fields.TutorialFields;
import dev.gemwright.engine.fields.type.ListType;
import dev.gemwright.engine.fields.type.ObjectType;
import dev.gemwright.engine.fields.type.OptionalType;
import dev.gemwright.engine.fields.type.UnionType;
import dev.gemwright.engine.fields.type.ValueType;
import dev.gemwright.engine.format.mapping.LevelJson;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonArray;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.MergeRules;
import dev.gemwright.engine.model.Preset;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.tree.Form;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TabPane;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.TitledPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import org.controlsfx.control.CheckComboBox;
import org.controlsfx.control.SegmentedButton;
import org.controlsfx.control.ToggleSwitch;
import org.junit.jupiter.api.Test;

/**
 * Fails when the level format has a field that no control changes. The declarations name the keys, the sample level
 * must use them all, and each control of the inspector is then worked to see which field of the export it changes.
 */
class FormatCoverageTest extends InspectorFixture {

    /** The header, a cell's own place, the studio's bookkeeping, a key that only repeats what a block says, and the tutorial, which is recorded in Play. */
    private static final Pattern NO_SETTING =
            Pattern.compile("format|version|cells\\.(x|y|dealt)|design.*|rules\\.tutorial.*");

    private final Set<String> controlled = new TreeSet<>();

    @Test
    void theSampleUsesEveryKeyThatTheReaderKnows() throws IOException {
        Set<String> known = new TreeSet<>(Set.of(
                "name",
                "notes",
                "config",
                "cells",
                "rules",
                "boosters",
                "stars",
                "properties",
                "design",
                "format",
                "version"));
        Stream.of(ConfigFields.CONFIG, RulesFields.RULES, CellFields.PLACED, ActionFields.BOOSTER)
                .forEach(type -> addKeys(type, known, new HashSet<>()));
        Set<String> used = new TreeSet<>(Set.of("dealt"));
        variants().forEach(level -> fields(level).keySet().forEach(path -> used.addAll(List.of(path.split("\\.")))));
        assertThat(known).hasSizeGreaterThan(70);
        assertThat(used).containsAll(known);
    }

    @Test
    void everyFieldHasAControlThatChangesItInOneStepAndSaves() {
        Set<String> fields = new TreeSet<>();
        Set<String> worked = new HashSet<>();
        for (Level level : variants()) {
            fields(level).keySet().forEach(path -> fields.add(general(path)));
            open(level);
            if (level.config().timeLimit() != null) {
                // Elsewhere it also removed the move limit, which does not count.
                worked.remove("level-seconds");
            }
            for (String tab : List.of("Level", "Rules", "Cell")) {
                workAll(tab, new XY(1, 1), worked);
            }
        }
        workAll("Cell", new XY(2, 1), new HashSet<>());
        workAll("Cell", new XY(5, 5), new HashSet<>());
        fields.removeIf(NO_SETTING.asMatchPredicate());
        assertThat(fields).hasSizeGreaterThan(100);
        fields.removeAll(controlled);
        assertThat(fields).as("fields with no control").isEmpty();
    }

    private static void addKeys(ValueType<?> type, Set<String> keys, Set<ValueType<?>> seen) {
        if (!seen.add(type) || type.equals(TutorialFields.TUTORIAL)) {
            return;
        }
        if (type instanceof ObjectType<?> object) {
            object.fields().forEach(field -> keys.add(field.key()));
            object.fields().forEach(field -> addKeys(field.type(), keys, seen));
        } else if (type instanceof UnionType<?> union) {
            keys.add(union.tag());
            union.variants().forEach(variant -> addKeys(variant.type(), keys, seen));
        } else if (type instanceof ListType<?, ?> list) {
            addKeys(list.item(), keys, seen);
        } else if (type instanceof OptionalType<?> optional) {
            addKeys(optional.present(), keys, seen);
        }
    }

    private static List<Level> variants() {
        Level all = everything();
        return List.of(
                all,
                sample("reacting.level.json"),
                LevelSettings.configure(all, config -> config.preset(Preset.COLLAPSE)),
                LevelSettings.configure(
                        all, config -> config.preset(Preset.CHAIN).merge(MergeRules.of(4))),
                sample("supply.level.json"));
    }

    private void workAll(String tab, XY cell, Set<String> worked) {
        select(cell);
        showTab(tab);
        List<String> ids = new ArrayList<>();
        // A click on a piece of a drop or a queue opens more controls.
        do {
            ids.clear();
            interact(() -> controls().map(Node::getId).filter(worked::add).forEach(ids::add));
            for (String id : ids) {
                // Without waiting for a frame after each of several hundred controls.
                interactNoWait(() -> work(id));
            }
        } while (!ids.isEmpty());
    }

    private void work(String id) {
        Level before = document.level();
        operate(controls().filter(node -> id.equals(node.getId())).findFirst().orElseThrow());
        Level after = document.level();
        assertReopensEqual(after);
        Map<String, Json> old = fields(before);
        Map<String, Json> now = fields(after);
        Set<String> changed = Stream.concat(old.keySet().stream(), now.keySet().stream())
                .filter(path -> !Objects.equals(old.get(path), now.get(path)))
                .map(FormatCoverageTest::general)
                .collect(Collectors.toSet());
        // A field that merely follows another, as the layout follows the size, does not count as having a control.
        String key = id.replaceAll("-\\d+$", "").replaceAll(".*-", "");
        changed.stream()
                .filter(path -> changed.size() == 1 || key.equals(path.replaceAll(".*\\.", "")))
                .forEach(controlled::add);
        if (!after.equals(before)) {
            workspace.history().undo().run();
            assertThat(document.level()).as("one undo after " + id).isEqualTo(before);
        }
    }

    private static void operate(Node control) {
        if (control instanceof TextInputControl field) {
            String text = field.getText();
            field.setText(text.matches("\\d{1,9}") ? Long.toString(Long.parseLong(text) + 1) : text + "1");
            field.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.ENTER, false, false, false, false));
        } else if (control instanceof ComboBox<?> box) {
            box.getSelectionModel()
                    .select((box.getSelectionModel().getSelectedIndex() + 1)
                            % box.getItems().size());
        } else if (control instanceof CheckComboBox<?> box) {
            box.getCheckModel().toggleCheckState(0);
        } else if (control instanceof ToggleSwitch toggle) {
            toggle.fire();
        } else if (control instanceof ToggleButton button) {
            button.fire();
        }
    }

    /** The controls that a designer can reach in the open tab, with every section unfolded. */
    private Stream<Node> controls() {
        Node panel = ((TabPane) workspace.node().lookup(".inspector"))
                .getSelectionModel()
                .getSelectedItem()
                .getContent();
        List<Node> found = new ArrayList<>();
        collect(panel, found);
        return found.stream()
                .filter(node -> node.getId() != null && !node.getId().matches(".*-(grid-[^4].*|open)"));
    }

    private static void collect(Node node, List<Node> found) {
        if (!node.isVisible()) {
            return;
        }
        if (node instanceof TitledPane section) {
            section.setExpanded(true);
            collect(section.getContent(), found);
        } else if (node instanceof ScrollPane pane) {
            collect(pane.getContent(), found);
        } else if (node instanceof SegmentedButton bar) {
            found.addAll(bar.getButtons());
        } else if (node instanceof Pane pane) {
            List.copyOf(pane.getChildren()).forEach(child -> collect(child, found));
        } else {
            found.add(node);
        }
    }

    /** Every value of the exported level by its path, and those that only a saved level has. */
    private static Map<String, Json> fields(Level level) {
        Map<String, Json> fields = new TreeMap<>();
        JsonObject saved = LevelJson.write(level, Form.BRIEF);
        JsonObject full = LevelJson.write(level, Form.FULL);
        saved.members().forEach((key, value) -> flatten(key, Objects.requireNonNullElse(full.get(key), value), fields));
        return fields;
    }

    private static void flatten(String path, Json value, Map<String, Json> fields) {
        if (value instanceof JsonObject object) {
            object.members().forEach((key, member) -> flatten(path + "." + key, member, fields));
        } else if (value instanceof JsonArray array) {
            for (int i = 0; i < array.items().size(); i++) {
                flatten(path + "." + i, array.items().get(i), fields);
            }
        } else {
            fields.put(path, value);
        }
    }

    private static String general(String path) {
        return path.replaceAll("\\.\\d+(?=\\.|$)", "").replaceFirst("^properties\\..*", "properties");
    }
}
