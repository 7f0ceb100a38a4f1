package dev.gemwright.editor.art;

import dev.gemwright.editor.art.builtin.Badges;
import dev.gemwright.editor.art.builtin.BlockerArt;
import dev.gemwright.editor.art.builtin.BuiltInLooks;
import dev.gemwright.editor.art.builtin.FoodArt;
import dev.gemwright.editor.art.builtin.GemArt;
import dev.gemwright.editor.art.builtin.SpecialArt;
import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.art.vector.DrawingBuilder;
import dev.gemwright.editor.art.vector.Hue;
import dev.gemwright.editor.art.vector.Outline;
import dev.gemwright.editor.document.pieces.ArtKey;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.SpecialKind;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Puts a block together from its look and its badges. In any skin, its colour and its special still show. */
record BlockComposer(BuiltInLooks builtInLooks, LoadedSkin loadedSkin) {
    /** How far a block's mark moves right from its corner, which a fuse would cover. */
    private static final double PAST_FUSE = 30;

    Drawing of(BlockInit block) {
        Integer fuse = block.bombTimer();
        boolean solid = block.kind() == BlockKind.BLOCKER || block.kind() == BlockKind.INGREDIENT;
        return Drawing.stack(
                solid ? withCorner(solid(block), block.special(), block) : matching(block),
                block.isStatic() && block.kind() != BlockKind.BLOCKER ? BlockerArt.clamps() : Drawing.EMPTY,
                Badges.tier(block.tier()),
                Badges.blockHp(block.hp()),
                fuse == null ? Drawing.EMPTY : Badges.stopwatch(fuse));
    }

    /** A blocker or an ingredient, by the first of its tags that has art. */
    private Drawing solid(BlockInit block) {
        boolean blocker = block.kind() == BlockKind.BLOCKER;
        for (String tag : block.tags()) {
            ArtKey key = ArtKey.tag(tag);
            Drawing known = blocker ? builtInLooks.find(BuiltInLooks.Category.BLOCK, tag, block.hp()) : null;
            if (known != null) {
                return loadedSkin.skinned(key, known, UnaryOperator.identity());
            }
            if (loadedSkin.own().containsKey(key) || loadedSkin.looks().containsKey(key)) {
                Drawing plain = blocker ? BlockerArt.plain() : FoodArt.cherries();
                return loadedSkin.skinned(key, plain, shape -> labelled(shape, tag, blocker));
            }
        }
        if (!blocker) {
            return loadedSkin.skinned(ArtKey.INGREDIENT, FoodArt.cherries(), UnaryOperator.identity());
        }
        return block.tags().isEmpty()
                ? BlockerArt.plain()
                : labelled(BlockerArt.plain(), block.tags().get(0), true);
    }

    /** A normal or special block, by its first tag if it has one. */
    private Drawing matching(BlockInit block) {
        GemArt gem = loadedSkin.gem(block.color());
        SpecialDef special = block.special();
        DrawingBuilder plain = new DrawingBuilder().draw(special == null ? gem.draw() : special(special, block));
        if (special == null && block.color() == null) {
            plain.stroke("M42 42 C42 32 58 32 58 42 C58 48 50 47 50 54 M50 63 L50 63.1", Hue.NIGHT, 5);
        }
        if (block.tags().isEmpty()) {
            return plain.done();
        }
        String tag = block.tags().get(0);
        ArtKey key = ArtKey.tag(tag);
        return loadedSkin
                .picture(key)
                .map(picture -> withCorner(picture, null, block))
                .orElseGet(() -> labelled(onPlate(key, plain.done()), tag, false));
    }

    private Drawing special(SpecialDef special, BlockInit block) {
        ArtKey key = ArtKey.special(special.kind());
        boolean reaches = special.kind() == SpecialKind.BLAST && special.radius() != 1;
        Drawing reach = reaches ? Badges.reach(special.radius()) : Drawing.EMPTY;
        return loadedSkin
                .picture(key)
                .map(picture -> Drawing.stack(withCorner(picture, null, block), reach))
                .orElseGet(() -> onPlate(key, SpecialArt.of(special, loadedSkin.gem(block.color()))));
    }

    /** A block's own colour says what it matches, so a designer's colour goes behind it. */
    private Drawing onPlate(ArtKey key, Drawing block) {
        return loadedSkin
                .hue(key)
                .map(hue -> new DrawingBuilder()
                        .solid(Outline.circle(50, 50, 45), hue.lit(0, 100), hue.edge())
                        .place(block.body(), 50, 50, 0.76)
                        .draw(
                                block.badges().isEmpty()
                                        ? Drawing.EMPTY
                                        : new DrawingBuilder()
                                                .draw(block.badges())
                                                .badge())
                        .done())
                .orElse(block);
    }

    private Drawing withCorner(Drawing body, @Nullable SpecialDef special, BlockInit block) {
        GemArt gem = loadedSkin.gem(block.color());
        double shift = block.bombTimer() == null ? 0 : PAST_FUSE;
        DrawingBuilder drawing = new DrawingBuilder().draw(body);
        if (special != null) {
            drawing.place(special(special, block), 28 + shift, 28, 0.5);
        } else if (!gem.equals(GemArt.COLORLESS) && !gem.equals(GemArt.UNDEALT)) {
            drawing.place(gem.draw(), 26 + shift, 26, 0.46);
        }
        return drawing.done();
    }

    private Drawing labelled(Drawing shape, String tag, boolean centred) {
        Drawing name = Badges.name(loadedSkin.name(ArtKey.tag(tag), tag), 50).done();
        return new DrawingBuilder()
                .draw(shape)
                .place(name, 50, centred ? 49 : 70, centred ? 1 : 0.8)
                .done();
    }
}
