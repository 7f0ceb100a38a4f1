package dev.gemwright.editor.draft;

import dev.gemwright.editor.document.parts.CellContents;
import dev.gemwright.editor.document.parts.LayerPart;
import dev.gemwright.editor.document.parts.OverlayPart;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.parts.Piece;
import dev.gemwright.editor.document.parts.PieceGroup;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.editor.tools.Bodies;
import dev.gemwright.editor.tools.Box;
import dev.gemwright.editor.tools.Locks;
import dev.gemwright.editor.tools.Painting;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The tweaks of a level's placed pieces. Each changes all like cells of a row or a kind, and so keeps a left and right alike. */
final class PieceTweaks {
    private PieceTweaks() {}

    static List<Tweak> of(Level level, boolean easier, Locks locks, PieceCatalogue catalogue) {
        Map<String, Map<XY, Part>> kinds = new LinkedHashMap<>();
        for (PlacedCell cell : level.cells()) {
            for (Part part : CellContents.of(level, cell.at()).parts()) {
                boolean obstacle =
                        part.group() == PieceGroup.BLOCKERS || part instanceof OverlayPart || part instanceof LayerPart;
                if (obstacle && !locks.has(part.plane())) {
                    kinds.computeIfAbsent(
                                    catalogue.identify(part).name().toLowerCase(Locale.ROOT), unused -> new TreeMap<>())
                            .putIfAbsent(cell.at(), part);
                }
            }
        }
        Site site = Site.within(level, Set.of(), locks);
        List<Tweak> tweaks = new ArrayList<>();
        kinds.forEach((name, placed) -> {
            tweaks.add(hp(level, name, placed, easier));
            tweaks.add(easier ? fewer(level, name, placed) : more(site, name, placed));
        });
        if (!easier && kinds.isEmpty()) {
            Piece crate = catalogue.piece("crate");
            Box lastRow = new Box(0, level.config().rows() - 1, level.config().cols(), 1);
            tweaks.add(added(site, crate.name().toLowerCase(Locale.ROOT), crate.part(), lastRow.cells()));
        }
        return tweaks;
    }

    /** An hp off the toughest copies, or onto the weakest. If all are alike, only the lower half changes. */
    private static Tweak hp(Level level, String name, Map<XY, Part> placed, boolean easier) {
        IntSummaryStatistics hps = placed.values().stream().mapToInt(Part::hp).summaryStatistics();
        int from = easier ? hps.getMax() : hps.getMin();
        int to = Math.max(1, Math.min(Limits.MAX_HP, from + (easier ? -1 : 1)));
        int firstRow = hps.getMin() == hps.getMax()
                ? Box.around(placed.keySet()).middle().y()
                : 0;
        List<XY> cells = Lists.filtered(
                placed.keySet(),
                at -> at.y() >= firstRow
                        && Objects.requireNonNull(placed.get(at)).hp() == from);
        Level changed = Painting.change(
                level,
                cells,
                cell -> Objects.requireNonNull(placed.get(cell.placed().at()))
                        .withHp(to)
                        .putOn(cell));
        return new Tweak(
                Wording.capital(name) + ": " + to + " hp in place of " + from + " on "
                        + Wording.counted(cells.size(), "cell"),
                changed);
    }

    /** Takes away the top row of them, unless that is all there are. */
    private static Tweak fewer(Level level, String name, Map<XY, Part> placed) {
        Box box = Box.around(placed.keySet());
        List<XY> cells = Lists.filtered(
                placed.keySet(),
                at -> box.rows() > 1
                        ? at.y() == box.top()
                        : at.x() == box.left() || at.x() == box.last().x());
        Level changed = cells.size() == placed.size()
                ? level
                : Painting.erase(level, cells, placed.values().iterator().next());
        return new Tweak(Wording.capital(name) + ": " + cells.size() + " fewer", changed);
    }

    /** Adds the lowest row of the free cells beside them. */
    private static Tweak more(Site site, String name, Map<XY, Part> placed) {
        Part part = Collections.min(placed.values(), Comparator.comparingInt(Part::hp));
        Bodies bodies = new Bodies(site.level());
        List<XY> beside = placed.keySet().stream()
                .flatMap(at -> Stream.of(at.plus(Dir.UP), at.plus(Dir.DOWN), at.plus(Dir.LEFT), at.plus(Dir.RIGHT)))
                .distinct()
                .filter(at -> !part.isLarge() && site.hasRoom(site.level(), bodies, at, part))
                .toList();
        int row = beside.stream().mapToInt(XY::y).max().orElse(0);
        return added(site, name, part, Lists.filtered(beside, at -> at.y() == row));
    }

    private static Tweak added(Site site, String name, Part part, List<XY> places) {
        Bodies bodies = new Bodies(site.level());
        List<XY> free = Lists.filtered(places, at -> site.hasRoom(site.level(), bodies, at, part));
        return new Tweak(
                Wording.capital(name) + ": " + free.size() + " more", Painting.paint(site.level(), free, part));
    }
}
