package dev.gemwright.editor.gamefiles;

import dev.gemwright.editor.document.parts.CellContents;
import dev.gemwright.editor.tools.Box;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.fields.ActionFields;
import dev.gemwright.engine.fields.ConfigFields;
import dev.gemwright.engine.fields.DropFields;
import dev.gemwright.engine.fields.PieceFields;
import dev.gemwright.engine.fields.type.Field;
import dev.gemwright.engine.format.mapping.LevelJson;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Cannon;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.JsonPrinter;
import dev.gemwright.engine.tree.MessageParts;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that a game takes from a level, as small facts that can be compared. Two ways to say the same give one fact. */
record LevelFacts(Map<LevelFacts.Subject, Json> facts) {
    /** The keys that are covered by facts of their own, or that no game's file holds. */
    private static final Set<String> APART =
            Set.of("cols", "rows", "layout", "seed", "goals", "drops", "spawners", "colors", "spawnWeights");

    /**
     * What a fact is about.
     *
     * @param what in designers' words
     * @param at its cell, or null if it is the whole level's
     */
    record Subject(String what, @Nullable XY at) {}

    static LevelFacts of(Level level) {
        LevelFacts all = new LevelFacts(new LinkedHashMap<>());
        all.addSettings(level);
        Set<XY> spawners = GridLevels.spawnersOf(level);
        for (XY at : Box.of(level).cells()) {
            JsonObject cell = GridLevels.cellOf(CellContents.of(level, at));
            cell.with("spawner", null)
                    .with("cannon", null)
                    .members()
                    .forEach((key, value) -> all.facts.put(new Subject(wordsFor(key), at), value));
            if (spawners.contains(at)) {
                all.facts.put(
                        new Subject("spawner and its drops", at),
                        supply(level, level.cell(at).cannon()));
            }
        }
        return all;
    }

    @Nullable
    Json get(Subject subject) {
        return facts.get(subject);
    }

    /** What the two disagree on. */
    List<Subject> differencesFrom(LevelFacts other) {
        return Stream.concat(facts.keySet().stream(), other.facts.keySet().stream())
                .distinct()
                .filter(subject -> !Objects.equals(get(subject), other.get(subject)))
                .toList();
    }

    private void addSettings(Level level) {
        BoardConfig config = level.config();
        JsonObject full = LevelJson.write(level.toBuilder().cells(List.of()).build(), Form.FULL);
        for (String section : List.of("config", "rules")) {
            ((JsonObject) Objects.requireNonNull(full.get(section))).members().forEach((key, value) -> {
                if (!APART.contains(key)) {
                    put(wordsFor(key), value);
                }
            });
        }
        put("size", Json.of(config.cols() + "x" + config.rows()));
        List<Double> weights = config.spawnWeights();
        double most = weights.stream().max(Double::compare).orElse(1.0);
        put(
                "colours",
                Json.of(Lists.mapped(
                        config.dealtColors(),
                        color -> Json.of(color + ":" + (weights.isEmpty() ? 1 : weights.get(color) / most)))));
        Map<String, List<Json>> goals = new LinkedHashMap<>();
        for (GoalDef goal : config.goals()) {
            String id = GoalDef.idsOf(List.of(goal.withId(null))).get(0);
            goals.computeIfAbsent("goal " + MessageParts.quote(id), unused -> new ArrayList<>())
                    .add(Json.of(goal.count()));
        }
        goals.forEach((what, counts) -> put(what, Json.of(counts)));
        List.of("stars", "properties").forEach(key -> put(key, full.get(key)));
        put(
                "boosters",
                sorted(level.boosters().stream()
                        .filter(booster -> booster.count() > 0)
                        .map(booster -> ActionFields.BOOSTER.write(booster, Form.FULL))));
    }

    private void put(String what, @Nullable Json value) {
        if (value != null) {
            facts.put(new Subject(what, null), value);
        }
    }

    /** What a spawner gives, whatever the rules are called and whether or not every spawner has them. */
    private static Json supply(Level level, @Nullable Cannon cannon) {
        boolean only = cannon != null && cannon.only();
        Json rules = sorted(level.config().drops().stream()
                .filter(rule -> (rule.anySpawner() && !only)
                        || (cannon != null && cannon.drops().contains(rule.name())))
                .map(rule -> DropFields.RULE
                        .write(rule, Form.BRIEF)
                        .with("name", null)
                        .with("anySpawner", null)));
        List<BlockInit> queue = cannon == null ? List.of() : cannon.queue();
        return Json.of(List.of(Json.of(only), rules, Form.BRIEF.list(queue, PieceFields.BLOCK::write)));
    }

    private static Json sorted(Stream<? extends Json> values) {
        return Json.of(values.map(JsonPrinter::compact).sorted().map(Json::of).toList());
    }

    private static String wordsFor(String key) {
        return switch (key) {
            case "ground" -> "kind of cell";
            case "empty" -> "empty start";
            case "beltTo" -> "far belt";
            case "item" -> "hidden item";
            case "wallRight" -> "fence on the right";
            case "wallBelow" -> "fence below";
            case "preset" -> "play style";
            default ->
                Lists.first(ConfigFields.CONFIG.fields(), field -> field.key().equals(key))
                        .map(Field::row)
                        .map(row -> "setting " + MessageParts.quote(row.caption()))
                        .orElse(key.replaceAll("([A-Z])", " $1").toLowerCase(Locale.ROOT));
        };
    }
}
