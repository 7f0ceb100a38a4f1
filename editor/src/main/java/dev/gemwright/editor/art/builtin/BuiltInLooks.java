package dev.gemwright.editor.art.builtin;

import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.art.vector.Footprint;
import dev.gemwright.editor.art.vector.Hue;
import dev.gemwright.engine.model.Limits;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The built-in drawings of pieces, by name. A piece has the one that its kind or tag names, in any letter case. */
public final class BuiltInLooks {
    public enum Category {
        BLOCK,
        OVERLAY,
        LAYER,
        ITEM
    }

    private record Layer(IntFunction<Drawing> atHp, Hue hue) {}

    private static final Map<String, IntFunction<Drawing>> SOLID = Map.ofEntries(
            Map.entry("crate", BlockerArt::crate),
            Map.entry("stone", BlockerArt::stone),
            Map.entry("barrel", BlockerArt::barrel),
            Map.entry("cake", FoodArt::cake),
            Map.entry("cookie", FoodArt::cookie),
            Map.entry("candy", FoodArt::candy),
            Map.entry("cherry", hp -> FoodArt.cherries()),
            Map.entry("acorn", hp -> NatureArt.acorn()),
            Map.entry("pear", hp -> NatureArt.pear()),
            Map.entry("egg", NatureArt::egg),
            Map.entry("mould", NatureArt::mould),
            Map.entry("mould-well", hp -> NatureArt.mouldWell()),
            Map.entry("kernel", NatureArt::kernel),
            Map.entry("vase", ObjectArt::vase),
            Map.entry("coil", ObjectArt::coil),
            Map.entry("mixer", ObjectArt::mixer),
            Map.entry("mailbox", hp -> ObjectArt.mailbox()),
            Map.entry("saucer", hp -> ObjectArt.saucer()),
            Map.entry("jar", hp -> ObjectArt.jar()),
            Map.entry("hat", ObjectArt::hat),
            Map.entry("colour-crate", ObjectArt::colorCrate),
            Map.entry("big-cake", LargeArt::cake),
            Map.entry("pie", LargeArt::pie),
            Map.entry("cupboard", LargeArt::cupboard),
            Map.entry("bush", LargeArt::bush),
            Map.entry("bottles", hp -> LargeArt.bottleCase()));
    private static final Map<String, Function<GemArt, Drawing>> COLORED = Map.ofEntries(
            Map.entry("surprise", ColoredArt::surprise),
            Map.entry("gift", ColoredArt::gift),
            Map.entry("key", ColoredArt::key),
            Map.entry("chameleon", ColoredArt::chameleon),
            Map.entry("clock", ColoredArt::clock));
    private static final Map<String, IntFunction<Drawing>> OVERLAYS = Map.ofEntries(
            Map.entry("chain", OverlayArt::chain),
            Map.entry("ice", OverlayArt::ice),
            Map.entry("cage", OverlayArt::cage),
            Map.entry("vine", OverlayArt::vine),
            Map.entry("lock", OverlayArt::lock),
            Map.entry("chest", OverlayArt::chest));
    private static final Map<String, Layer> LAYERS = Map.ofEntries(
            Map.entry("jelly", new Layer(LayerArt::jelly, LayerArt.JELLY)),
            Map.entry("grass", new Layer(LayerArt::grass, LayerArt.GRASS)),
            Map.entry("ice", new Layer(LayerArt::ice, LayerArt.ICE)),
            Map.entry("honey", new Layer(LayerArt::honey, LayerArt.HONEY)),
            Map.entry("sand", new Layer(LayerArt::sand, LayerArt.SAND)));
    private static final Map<String, Function<Footprint, Drawing>> ITEMS = Map.of(
            "shell", ItemArt::shell,
            "letter", footprint -> footprint.centred(ItemArt.letter(), footprint.shortSide()),
            "plate", footprint -> footprint.centred(ItemArt.plate(), footprint.shortSide()));

    private BuiltInLooks() {}

    /** The names of a category's drawings, in alphabetical order. */
    public static List<String> names(Category category) {
        Stream<String> names = switch (category) {
            case BLOCK -> Stream.concat(SOLID.keySet().stream(), COLORED.keySet().stream());
            case OVERLAY -> OVERLAYS.keySet().stream();
            case LAYER -> LAYERS.keySet().stream();
            case ITEM -> ITEMS.keySet().stream();
        };
        return names.sorted().toList();
    }

    /** A block without its badges, in the gem's colour if it {@link #takesColor}; or null. */
    public static @Nullable Drawing block(String name, int hp, GemArt gem) {
        return find(COLORED, name)
                .map(look -> look.apply(gem))
                .or(() -> find(SOLID, name).map(look -> look.apply(hp)))
                .orElse(null);
    }

    public static boolean takesColor(String name) {
        return find(COLORED, name).isPresent();
    }

    /** What shows one of so many colours that a blocker with this drawing, or with none, answers to. */
    public static Drawing colorMark(String name, GemArt gem, int index, int count) {
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "bottles" -> LargeArt.bottle(gem, index, count);
            case "colour-crate" -> ObjectArt.crateBoards(gem, index, count);
            default -> Badges.wantedColor(gem, index, count);
        };
    }

    public static @Nullable Drawing overlay(String name, int hp) {
        return find(OVERLAYS, name).map(look -> look.apply(hp)).orElse(null);
    }

    public static @Nullable Drawing layer(String name, int hp) {
        return find(LAYERS, name).map(layer -> layer.atHp().apply(hp)).orElse(null);
    }

    public static Hue layerHue(String name) {
        return find(LAYERS, name).map(Layer::hue).orElse(LayerArt.PLAIN);
    }

    /** A hidden item or a thing that reactions yield, which may have a block's drawing; or null. */
    public static @Nullable Drawing item(String name, Footprint footprint) {
        return find(ITEMS, name)
                .map(look -> look.apply(footprint))
                .or(() -> Optional.ofNullable(block(name, Limits.MAX_HP, GemArt.GOLDEN))
                        .map(block -> footprint.centred(block, footprint.shortSide())))
                .orElse(null);
    }

    private static <T> Optional<T> find(Map<String, T> looks, String name) {
        return Optional.ofNullable(looks.get(name.toLowerCase(Locale.ROOT)));
    }
}
