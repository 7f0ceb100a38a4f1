package dev.gemwright.editor.art;

import dev.gemwright.editor.art.builtin.Badges;
import dev.gemwright.editor.art.builtin.BlockerArt;
import dev.gemwright.editor.art.builtin.BuiltInLooks;
import dev.gemwright.editor.art.builtin.FoodArt;
import dev.gemwright.editor.art.builtin.GemArt;
import dev.gemwright.editor.art.builtin.SpecialArt;
import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.art.vector.DrawingBuilder;
import dev.gemwright.editor.art.vector.Footprint;
import dev.gemwright.editor.art.vector.Hue;
import dev.gemwright.editor.art.vector.Outline;
import dev.gemwright.editor.document.pieces.ArtKey;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.SpecialKind;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Puts a block together from its look and its badges. In any skin, its colour and its special still show. */
record BlockComposer(LoadedSkin loadedSkin, BlockInit block) {
    /** How far a block's mark moves right from its corner, which a fuse would cover. */
    private static final double PAST_FUSE = 30;

    Drawing whole() {
        Footprint footprint = footprint();
        Integer fuse = block.bombTimer();
        Integer timer = block.timerLeft() != null ? block.timerLeft() : block.timer();
        DrawingBuilder drawing =
                new DrawingBuilder().draw(isSolid() ? withCorner(solid(), block.special()) : matching());
        for (int i = 0; i < block.colors().size(); i++) {
            drawing.draw(colorMark(block.colors().get(i), i, block.colors().size()));
        }
        return Drawing.stack(
                drawing.done(),
                block.isStatic() && !isBlocker() ? BlockerArt.clamps() : Drawing.EMPTY,
                footprint.inCell(
                        Drawing.stack(Badges.tier(block.tier()), Badges.blockHp(block.hp())),
                        block.width() - 1,
                        block.height() - 1),
                footprint.inCell(
                        Drawing.stack(
                                fuse == null ? Drawing.EMPTY : Badges.stopwatch(fuse),
                                timer == null ? Drawing.EMPTY : Badges.timer(timer)),
                        0,
                        0));
    }

    /** What shows one of the colours that a blocker still answers to. */
    Drawing colorMark(int color, int index, int count) {
        if (!isBlocker()) {
            return Drawing.EMPTY;
        }
        GemArt gem = loadedSkin.gem(color);
        String name = knownTag()
                .filter(tag ->
                        loadedSkin.picture(ArtKey.tag(tag), 1, footprint()).isEmpty())
                .map(this::drawingOf)
                .orElse("");
        return footprint().centred(BuiltInLooks.colorMark(name, gem, index, count), artSide());
    }

    /** A blocker or an ingredient. */
    private Drawing solid() {
        Footprint footprint = footprint();
        String tag = knownTag().or(() -> block.tags().stream().findFirst()).orElse(null);
        Drawing plain = isBlocker() ? BlockerArt.plain(footprint) : FoodArt.cherries();
        if (tag == null) {
            return isBlocker() ? plain : ingredient(ArtKey.INGREDIENT, plain, Drawing.EMPTY);
        }
        ArtKey key = ArtKey.tag(tag);
        Drawing known = BuiltInLooks.block(drawingOf(tag), block.hp(), GemArt.GOLDEN);
        Drawing label = known == null ? label(tag) : Drawing.EMPTY;
        if (!isBlocker()) {
            boolean usual = !isDesigned(key) && (known == null || known.equals(plain));
            return ingredient(usual ? ArtKey.INGREDIENT : key, known == null ? plain : known, label);
        }
        // Square art lies on a slab that shows the cells of a piece that is not square.
        Drawing shape = known == null
                ? plain
                : block.width() == block.height() ? known : Drawing.stack(plain, footprint.centred(known, artSide()));
        return loadedSkin.skinned(key, block.hp(), footprint, shape, label);
    }

    private Drawing ingredient(ArtKey key, Drawing shape, Drawing label) {
        return loadedSkin.skinned(key, block.hp(), Footprint.CELL, Drawing.stack(FoodArt.glow(), shape), label);
    }

    /** A normal or special block, by its first tag if it has one. */
    private Drawing matching() {
        GemArt gem = loadedSkin.gem(block.color());
        SpecialDef special = block.special();
        DrawingBuilder plain = new DrawingBuilder().draw(special == null ? gem.draw() : special(special));
        if (special == null && block.color() == null) {
            plain.stroke("M42 42 C42 32 58 32 58 42 C58 48 50 47 50 54 M50 63 L50 63.1", Hue.NIGHT, 5);
        }
        if (block.tags().isEmpty()) {
            return plain.done();
        }
        String tag = block.tags().get(0);
        ArtKey key = ArtKey.tag(tag);
        Optional<Drawing> picture = loadedSkin.picture(key, block.hp(), Footprint.CELL);
        if (picture.isPresent()) {
            return withCorner(picture.get(), special);
        }
        String name = drawingOf(tag);
        Drawing known = BuiltInLooks.block(name, block.hp(), gem);
        if (known != null && BuiltInLooks.takesColor(name)) {
            return special == null ? onPlate(key, known) : withCorner(onPlate(key, known), special);
        }
        if (known != null && loadedSkin.chosenDrawing(key).isPresent()) {
            return withCorner(loadedSkin.skinned(key, block.hp(), Footprint.CELL, known, Drawing.EMPTY), special);
        }
        return Drawing.stack(onPlate(key, plain.done()), label(tag));
    }

    private Drawing special(SpecialDef special) {
        ArtKey key = ArtKey.special(special.kind());
        boolean reaches = special.kind() == SpecialKind.BLAST && special.radius() != 1;
        Drawing reach = reaches ? Badges.reach(special.radius()) : Drawing.EMPTY;
        return loadedSkin
                .picture(key, block.hp(), Footprint.CELL)
                .map(picture -> Drawing.stack(withCorner(picture, null), reach))
                .orElseGet(() -> onPlate(key, SpecialArt.of(special, loadedSkin.gem(block.color()))));
    }

    /** A block's own colour says what it matches, so a designer's colour goes behind it. */
    private Drawing onPlate(ArtKey key, Drawing drawing) {
        return loadedSkin
                .hue(key)
                .map(hue -> new DrawingBuilder()
                        .solid(Outline.circle(50, 50, 45), hue.lit(0, 100), hue.edge())
                        .place(drawing.body(), 50, 50, 0.76)
                        .draw(
                                drawing.badges().isEmpty()
                                        ? Drawing.EMPTY
                                        : new DrawingBuilder()
                                                .draw(drawing.badges())
                                                .badge())
                        .done())
                .orElse(drawing);
    }

    private Drawing withCorner(Drawing body, @Nullable SpecialDef special) {
        GemArt gem = loadedSkin.gem(block.color());
        double shift = block.bombTimer() == null ? 0 : PAST_FUSE;
        DrawingBuilder corner = new DrawingBuilder();
        if (special != null) {
            corner.place(special(special), 28 + shift, 28, 0.5);
        } else if (!gem.equals(GemArt.COLORLESS) && !gem.equals(GemArt.UNDEALT)) {
            corner.place(gem.draw(), 26 + shift, 26, 0.46);
        }
        return Drawing.stack(body, footprint().inCell(corner.done(), 0, 0));
    }

    private Drawing label(String tag) {
        Drawing name = Badges.name(loadedSkin.name(ArtKey.tag(tag), tag), 50).done();
        return footprint()
                .centred(
                        new DrawingBuilder()
                                .place(name, 50, isBlocker() ? 49 : 70, isBlocker() ? 1 : 0.8)
                                .done(),
                        Math.min(block.width(), (1 + footprint().shortSide()) / 2.0));
    }

    /** The first of its tags that has art, or that the designer has said something of. */
    private Optional<String> knownTag() {
        return block.tags().stream()
                .filter(tag -> isDesigned(ArtKey.tag(tag))
                        || BuiltInLooks.names(BuiltInLooks.Category.BLOCK).contains(tag.toLowerCase(Locale.ROOT)))
                .findFirst();
    }

    private boolean isDesigned(ArtKey key) {
        return loadedSkin.own().containsKey(key) || loadedSkin.looks().containsKey(key);
    }

    private String drawingOf(String tag) {
        return loadedSkin.chosenDrawing(ArtKey.tag(tag)).orElse(tag);
    }

    /** The side of square art on this block, in cells. */
    private double artSide() {
        return block.width() == block.height()
                ? block.width()
                : 0.8 * footprint().shortSide();
    }

    private Footprint footprint() {
        return Footprint.of(block);
    }

    private boolean isBlocker() {
        return block.kind() == BlockKind.BLOCKER;
    }

    private boolean isSolid() {
        return isBlocker() || block.kind() == BlockKind.INGREDIENT;
    }
}
