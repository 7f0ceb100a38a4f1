package dev.gemwright.editor.export;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.art.builtin.GroundArt;
import dev.gemwright.editor.art.builtin.Marker;
import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.art.vector.Footprint;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.check.analysis.LevelAnalysis;
import dev.gemwright.engine.check.analysis.PossiblePieces;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.HiddenItem;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.Wall;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Names a picture for all that some levels can show. The npm package's {@code atlasFrame} and the C# {@code Atlas} make the
 * same names. A name goes from the general to the particular, so a game that lacks one drops its last part.
 */
final class AtlasFrames {
    /** Of a blocker that takes more colours than this, only the first state is drawn. */
    private static final int MOST_COLORS_DRAWN = 4;

    private final Map<String, Subject> subjects = new TreeMap<>();

    /** A picture, and the cells that it is wide and high. */
    record Drawn(Drawing drawing, int span) {}

    private record Subject(Function<Art, Drawing> draw, int span) {}

    AtlasFrames() {
        for (Ground ground : Ground.values()) {
            put(
                    "ground/" + ground.name().toLowerCase(Locale.ROOT).replace('_', '-'),
                    art -> ground == Ground.FLOOR ? GroundArt.boardTile() : art.ground(ground),
                    1);
        }
        put("exit", art -> art.marker(Marker.EXIT), 1);
        put("portal-in", art -> art.portalEntry(1), 1);
        put("portal-out", art -> art.portalExit(1), 1);
        put("cannon", art -> art.cannon(List.of()), 1);
        put("star", art -> art.star(false), 1);
        put("star/earned", art -> art.star(true), 1);
    }

    void add(Level level) {
        PossiblePieces possible = new LevelAnalysis(level).possiblePieces;
        possible.blocks().forEach(this::addStates);
        possible.overlays()
                .forEach(
                        overlay -> put("overlay/" + overlay.kind() + hp(overlay.hp()), art -> art.overlay(overlay), 1));
        possible.layers().stream()
                .flatMap(List::stream)
                .forEach(layer -> put("layer/" + layer.kind() + hp(layer.hp()), art -> art.layer(layer), 1));
        for (PlacedCell cell : level.cells()) {
            HiddenItem item = cell.item();
            if (item != null) {
                put(
                        "item/" + item.kind() + size(item.width(), item.height()),
                        art -> art.item(item),
                        Footprint.of(item).span());
            }
            addWall(cell.wallRight(), false);
            addWall(cell.wallBelow(), true);
        }
        for (GoalDef goal : level.config().goals()) {
            put("goal/" + GoalDef.idsOf(List.of(goal.withId(null))).get(0), art -> art.goal(goal), 1);
        }
        level.boosters()
                .forEach(booster -> put("booster/" + booster.action().type(), art -> art.action(booster.action()), 1));
    }

    Map<String, Drawn> drawnWith(Art art) {
        Map<String, Drawn> pictures = new TreeMap<>();
        subjects.forEach((name, subject) -> pictures.put(name, new Drawn(subject.draw.apply(art), subject.span)));
        return pictures;
    }

    /** The block at each hp, and with each set of its colours left. A game writes fuses, timers and tiers itself. */
    private void addStates(BlockInit whole) {
        BlockInit plain = whole.toBuilder().bombTimer(null).timer(null).tier(0).build();
        List<Integer> colors = whole.colors();
        for (int hp = 1; hp <= whole.hp(); hp++) {
            BlockInit damaged = plain.toBuilder().hp(hp).build();
            add(damaged, List.of());
            add(damaged, hp == whole.hp() || colors.size() == 1 ? colors : List.of());
        }
        for (int left = 1; colors.size() <= MOST_COLORS_DRAWN && left < 1 << colors.size(); left++) {
            int bits = left;
            List<Integer> kept = IntStream.range(0, colors.size())
                    .filter(i -> (bits >> i & 1) != 0)
                    .mapToObj(colors::get)
                    .toList();
            add(
                    plain.toBuilder()
                            .hp(Math.max(1, whole.hp() - colors.size() + kept.size()))
                            .build(),
                    kept);
        }
    }

    private void add(BlockInit state, List<Integer> takes) {
        BlockInit block = state.toBuilder().colors(takes).build();
        SpecialDef special = block.special();
        int color = Objects.requireNonNullElse(block.color(), BlockInit.COLORLESS);
        String name = "block/" + (block.name().isEmpty() ? block.kind().keyword() : block.name())
                + (special == null ? "" : "/" + special.kind().keyword()) + (color < 0 ? "" : "/color" + color)
                + size(block.width(), block.height()) + hp(block.hp())
                + (takes.isEmpty() ? "" : "/takes" + String.join("", Lists.mapped(takes, String::valueOf)));
        put(name, art -> art.block(block), Footprint.of(block).span());
    }

    private void addWall(@Nullable Wall wall, boolean below) {
        if (wall != null) {
            Integer most = wall.hp();
            String name = below ? "wall/below" : "wall/right";
            put(name, art -> art.wall(Wall.LASTING, below), 1);
            IntStream.rangeClosed(1, most == null ? 0 : most)
                    .forEach(hp -> put(name + "/hp" + hp, art -> art.wall(Wall.of(hp), below), 1));
        }
    }

    private void put(String name, Function<Art, Drawing> draw, int span) {
        subjects.putIfAbsent(name, new Subject(draw, span));
    }

    private static String hp(int hp) {
        return hp > 1 ? "/hp" + hp : "";
    }

    private static String size(int width, int height) {
        return width * height > 1 ? "/" + width + "x" + height : "";
    }
}
