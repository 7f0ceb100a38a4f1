package dev.gemwright.editor.draft;

import dev.gemwright.editor.tools.Box;
import dev.gemwright.editor.tools.Mirror;
import dev.gemwright.editor.tools.Transform;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.ToIntFunction;

/** A way to sort a board's cells into bands, from a core outwards. Pieces are laid along those bands. */
@SuppressWarnings("ImmutableEnumChecker") // The functions hold no state.
public enum Motif {
    FLOOR((across, down, size) -> size.bottom() - down),
    SHELF((across, down, size) -> Math.abs(down - 1)),
    SPINE((across, down, size) -> across),
    WINGS((across, down, size) -> size.side() - across),
    PILLARS((across, down, size) -> Math.abs(across - size.quarter())),
    CHAMBER((across, down, size) -> Math.max(across, Math.abs(down))),
    CELLAR((across, down, size) -> Math.max(across, size.bottom() - down)),
    DIAMOND((across, down, size) -> across + Math.abs(down)),
    PYRAMID((across, down, size) -> across + size.bottom() - down),
    VALLEY((across, down, size) -> size.side() - across + size.bottom() - down),
    CHEVRON((across, down, size) -> Math.abs(across + down - 2)),
    FRAME((across, down, size) -> Math.min(size.side() - across, size.bottom() - down)),
    CROSS((across, down, size) -> Math.min(across, Math.abs(down))),
    TWINS((across, down, size) -> Math.max(Math.abs(across - size.side() + 1), Math.abs(down - 1))),
    CORNERS((across, down, size) -> Math.max(size.side() - across, size.bottom() - down));

    /** How far the board reaches from the motif's middle. */
    private record Reach(int side, int bottom) {
        int quarter() {
            return (side + 1) / 2;
        }
    }

    private interface Depth {
        int at(int across, int down, Reach size);
    }

    private final Depth depth;

    Motif(Depth depth) {
        this.depth = depth;
    }

    /** Such as "Pyramid". */
    public String title() {
        return Wording.capital(name().toLowerCase(Locale.ROOT));
    }

    /** These cells in bands, the core first. Each band has the symmetry. Without a left and right, the motif may lie off centre. */
    List<List<XY>> bands(Level level, Collection<XY> cells, Mirror symmetry, Dice dice) {
        Box box = Box.around(cells);
        boolean centred = symmetry == Mirror.LEFT_RIGHT || symmetry == Mirror.BOTH;
        // In half cells, so that an even side has two middle cells.
        int middleX = 2 * box.left() + (centred ? box.cols() - 1 : dice.of(0, 2, box.cols() - 1, 2 * box.cols() - 2));
        int middleY = 2 * box.top() + box.rows() - 1;
        int side = Math.max(middleX - 2 * box.left(), 2 * box.last().x() - middleX) / 2;
        Reach reach = new Reach(side, (box.rows() - 1) / 2);
        ToIntFunction<XY> own =
                at -> depth.at(Math.abs(2 * at.x() - middleX) / 2, Math.floorDiv(2 * at.y() - middleY, 2), reach);
        List<Transform> images = symmetry.images(level);
        Map<Integer, List<XY>> bands = new TreeMap<>();
        for (XY at : new TreeSet<>(cells)) {
            int least = images.stream()
                    .map(image -> image.place(at))
                    .filter(cells::contains)
                    .mapToInt(own)
                    .min()
                    .orElseThrow();
            bands.computeIfAbsent(least, unused -> new ArrayList<>()).add(at);
        }
        return List.copyOf(bands.values());
    }
}
