package dev.gemwright.editor.art;

import dev.gemwright.editor.art.builtin.GemArt;
import dev.gemwright.editor.art.vector.Bitmap;
import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.art.vector.DrawingBuilder;
import dev.gemwright.editor.art.vector.Hue;
import dev.gemwright.editor.art.vector.Recoloring;
import dev.gemwright.editor.document.pieces.ArtKey;
import dev.gemwright.editor.document.pieces.Look;
import dev.gemwright.editor.document.pieces.OwnPiece;
import dev.gemwright.engine.model.GoalDef;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The looks of a project's pieces, ready to draw.
 *
 * @param looks of built-in and own pieces alike
 * @param bitmaps of those PNGs that could be read; a piece whose PNG is not here is drawn as if it had no look
 */
public record LoadedSkin(Map<ArtKey, Look> looks, Map<ArtKey, OwnPiece> own, Map<Look.Png, Bitmap> bitmaps) {
    /** The built-in art alone. */
    public static final LoadedSkin EMPTY = new LoadedSkin(Map.of(), Map.of(), Map.of());

    public LoadedSkin {
        looks = Map.copyOf(looks);
        own = Map.copyOf(own);
        bitmaps = Map.copyOf(bitmaps);
    }

    /** With this look for one key, or with none. */
    public LoadedSkin with(ArtKey key, @Nullable Look look) {
        Map<ArtKey, Look> changed = new HashMap<>(looks);
        changed.compute(key, (unused, old) -> look);
        return new LoadedSkin(changed, own, bitmaps);
    }

    /** With this piece, in its own look if it has one. */
    public LoadedSkin with(OwnPiece piece) {
        Map<ArtKey, OwnPiece> changed = new HashMap<>(own);
        changed.put(piece.key(), piece);
        return new LoadedSkin(looks, changed, bitmaps).with(piece.key(), piece.look());
    }

    public LoadedSkin with(Look.Png png, Bitmap bitmap) {
        Map<Look.Png, Bitmap> changed = new HashMap<>(bitmaps);
        changed.put(png, bitmap);
        return new LoadedSkin(looks, own, changed);
    }

    /** The own piece that a goal counts. */
    Optional<OwnPiece> countedBy(GoalDef goal) {
        return Optional.ofNullable(
                switch (goal.type()) {
                    case CLEAR_TAGGED -> own.get(ArtKey.tag(goal.label()));
                    case CLEAR_OVERLAY -> own.get(ArtKey.overlay(goal.label()));
                    case CLEAR_LAYER -> own.get(ArtKey.layer(goal.label()));
                    default -> null;
                });
    }

    /** The colour, as {@code 0xAARRGGBB}, that blocks of this number have. */
    public int argb(int color) {
        return gem(color).hue().base();
    }

    GemArt gem(@Nullable Integer color) {
        GemArt builtIn = GemArt.of(color);
        if (color == null || color < 0) {
            return builtIn;
        }
        ArtKey key = ArtKey.color(color);
        return new GemArt(
                builtIn.cut(), hue(key).orElse(builtIn.hue()), bitmap(key).orElse(null));
    }

    Optional<Bitmap> bitmap(ArtKey key) {
        return looks.get(key) instanceof Look.Png png ? Optional.ofNullable(bitmaps.get(png)) : Optional.empty();
    }

    Optional<Drawing> picture(ArtKey key) {
        return bitmap(key)
                .map(bitmap -> new DrawingBuilder().image(bitmap, Drawing.EMPTY).done());
    }

    Optional<Hue> hue(ArtKey key) {
        return looks.get(key) instanceof Look.Tint tint
                ? Optional.of(new Hue(0xFF000000 | tint.rgb()))
                : bitmap(key).map(bitmap -> new Hue(bitmap.meanColor()));
    }

    /** The key's picture; else this shape, in the key's colour if it has one, and then labelled. */
    Drawing skinned(ArtKey key, Drawing shape, UnaryOperator<Drawing> label) {
        return picture(key)
                .orElseGet(() -> label.apply(
                        hue(key).map(hue -> Recoloring.of(shape, hue)).orElse(shape)));
    }

    /** What to write on a piece that has no art. */
    String name(ArtKey key, String kind) {
        OwnPiece piece = own.get(key);
        return piece == null ? kind : piece.name();
    }
}
