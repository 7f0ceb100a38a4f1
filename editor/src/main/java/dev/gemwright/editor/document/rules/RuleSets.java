package dev.gemwright.editor.document.rules;

import dev.gemwright.editor.document.pieces.EntryReader;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.util.Resources;
import dev.gemwright.engine.format.text.StoredFile;
import dev.gemwright.engine.json.Extras;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.MessageParts;
import dev.gemwright.engine.tree.Node;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The built-in rule sets, and those under the project file's {@code ruleSets}. A change rewrites one entry, and leaves the
 * others, bad ones too, as they are.
 */
public final class RuleSets {
    /** Standard, Classic, Power-up and Blast. */
    public static final List<RuleSet> BUILT_IN = readBuiltIn();

    private final @Nullable List<Json> entries;
    private final Map<Integer, RuleSet> own = new LinkedHashMap<>();
    private final List<String> problems;

    /** Reads the key's value, which may be absent. */
    public RuleSets(@Nullable Json json) {
        EntryReader reading = new EntryReader();
        entries = json == null ? List.of() : reading.entry("ruleSets", json, list -> list.list(Node::json));
        for (int i = 0; entries != null && i < entries.size(); i++) {
            RuleSet set = reading.entry("ruleSets[" + i + "]", entries.get(i), this::readFree);
            if (set != null) {
                own.put(i, set);
            }
        }
        problems = reading.problems();
    }

    /** Those that a level of this project, or of none, can choose from. */
    public static RuleSets of(Optional<Project> project) {
        return new RuleSets(project.flatMap(it -> it.ruleSetsProperty().get()).orElse(null));
    }

    /** The built-in ones, then the project's. */
    public List<RuleSet> all() {
        return Stream.concat(BUILT_IN.stream(), own.values().stream()).toList();
    }

    public List<RuleSet> own() {
        return List.copyOf(own.values());
    }

    /** What is wrong with the entries, each by its place. */
    public List<String> problems() {
        return problems;
    }

    /** The set of this name, in any letter case. */
    public Optional<RuleSet> named(String name) {
        return all().stream().filter(set -> set.name().equalsIgnoreCase(name)).findFirst();
    }

    /** The set that a level has: one whose bonus has the same points too comes first, and then the project's own. */
    public Optional<RuleSet> matching(BoardConfig config) {
        return Stream.concat(own.values().stream(), BUILT_IN.stream())
                .filter(set -> set.matches(config))
                .min(Comparator.comparing(set -> !set.equalsRulesOf(config)));
    }

    /** The set that the config differs from in the fewest fields; among equals, the project's own. */
    public RuleSet nearest(BoardConfig config) {
        return Stream.concat(own.values().stream(), BUILT_IN.stream())
                .min(Comparator.comparingInt(set -> set.differences(config).size()))
                .orElseThrow();
    }

    /** The key's value with {@code set} in place of the one called {@code oldName}, or at the end if there is none. */
    public Json with(String oldName, RuleSet set) throws IOException {
        List<Json> changed = editable();
        int index = indexOf(oldName);
        if (index < 0) {
            changed.add(RuleSetJson.write(set, Form.BRIEF));
        } else {
            Extras unknown = EntryReader.extras(changed.get(index), RuleSetJson::read);
            changed.set(index, RuleSetJson.write(set, Form.BRIEF.keeping(unknown)));
        }
        return Json.of(changed);
    }

    /** The key's value without the set of this name; null if nothing is left. */
    public @Nullable Json without(String name) throws IOException {
        List<Json> changed = editable();
        int index = indexOf(name);
        if (index >= 0) {
            changed.remove(index);
        }
        return changed.isEmpty() ? null : Json.of(changed);
    }

    private RuleSet readFree(Node node) {
        RuleSet set = RuleSetJson.read(node);
        if (named(set.name()).isPresent()) {
            throw node.refusal("another rule set is called " + MessageParts.quote(set.name()));
        }
        return set;
    }

    private int indexOf(String name) {
        return own.entrySet().stream()
                .filter(entry -> entry.getValue().name().equalsIgnoreCase(name))
                .mapToInt(Map.Entry::getKey)
                .findFirst()
                .orElse(-1);
    }

    private List<Json> editable() throws IOException {
        if (entries == null) {
            throw new IOException("Correct the project file first. " + problems.get(0) + ".");
        }
        return new ArrayList<>(entries);
    }

    private static List<RuleSet> readBuiltIn() {
        String file = "rule-sets.json";
        try {
            return StoredFile.parse(Resources.bytes(RuleSets.class, file), file, root -> root.list(RuleSetJson::read))
                    .value();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
