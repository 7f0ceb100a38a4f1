package dev.gemwright.editor.art;

import dev.gemwright.editor.art.builtin.GemArt;
import dev.gemwright.editor.art.vector.Bitmap;
import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.art.vector.Footprint;
import dev.gemwright.editor.art.vector.Hue;
import dev.gemwright.editor.art.vector.Recoloring;
import dev.gemwright.editor.document.pieces.ArtKey;
import dev.gemwright.editor.document.pieces.Look;
import dev.gemwright.editor.document.pieces.OwnPiece;
import dev.gemwright.engine.model.GoalDef;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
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
                    case CLEAR_TAGGED, EXIT_TAGGED -> own.get(ArtKey.tag(goal.label()));
                    case CLEAR_OVERLAY -> own.get(ArtKey.overlay(goal.label()));
                    case CLEAR_LAYER, COVER_CELLS -> own.get(ArtKey.layer(goal.label()));
                    case CLEAR_ALL ->
                        ArtKey.ofAnyPlane(goal.label())
                                .map(own::get)
                                .filter(Objects::nonNull)
                                .findFirst()
                                .orElse(null);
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
                builtIn.cut(), hue(key).orElse(builtIn.hue()), bitmap(key, 1).orElse(null));
    }

    private Optional<Bitmap> bitmap(ArtKey key, int hp) {
        Look look = looks.get(key);
        List<Look.Png> pngs = look == null ? List.of() : look.pngs();
        return pngs.isEmpty()
                ? Optional.empty()
                : Optional.ofNullable(bitmaps.get(pngs.get(Math.max(1, Math.min(hp, pngs.size())) - 1)));
    }

    Optional<Drawing> picture(ArtKey key, int hp, Footprint footprint) {
        return bitmap(key, hp).map(footprint::fit);
    }

    Optional<Hue> hue(ArtKey key) {
        Look look = looks.get(key);
        Look.Tint tint = look == null ? null : look.tint();
        return tint != null
                ? Optional.of(new Hue(0xFF000000 | tint.rgb()))
                : bitmap(key, 1).map(bitmap -> new Hue(bitmap.meanColor()));
    }

    /** The name of the built-in drawing that the designer chose for this key. */
    Optional<String> chosenDrawing(ArtKey key) {
        return looks.get(key) instanceof Look.Drawn drawn ? Optional.of(drawn.name()) : Optional.empty();
    }

    /** The key's picture; else this shape, in the key's colour if it has one, and under this label. */
    Drawing skinned(ArtKey key, int hp, Footprint footprint, Drawing shape, Drawing label) {
        return picture(key, hp, footprint)
                .orElseGet(() -> Drawing.stack(
                        hue(key).map(hue -> Recoloring.of(shape, hue)).orElse(shape), label));
    }

    /** What to write on a piece that has no art. */
    String name(ArtKey key, String kind) {
        OwnPiece piece = own.get(key);
        return piece == null ? kind : piece.name();
    }
}
