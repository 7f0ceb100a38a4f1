package dev.gemwright.editor.draft;

import dev.gemwright.editor.document.parts.GatePart;
import dev.gemwright.editor.document.parts.ItemPart;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.parts.Plane;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.editor.tools.Bodies;
import dev.gemwright.editor.tools.Body;
import dev.gemwright.editor.tools.Box;
import dev.gemwright.editor.tools.LevelSettings;
import dev.gemwright.editor.tools.Mirror;
import dev.gemwright.editor.tools.Painting;
import dev.gemwright.editor.tools.Transform;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;

/** Lays out one draft's pieces. The same seed at another strength gives the same design with fewer or more of them. */
final class Composer {
    /** The strengths run from 0 to this. */
    static final int STRONGEST = 6;

    static final int MIDDLING = STRONGEST / 2;
    /** The share of the board that blockers and overlays may take together. */
    private static final double MOST_BLOCKED = 0.56;
    /** A small board keeps this many cells to play in, as long as that leaves a share for them. */
    private static final double FREE_CELLS = 27;

    private static final double LEAST_BLOCKED = 0.15;
    /** The share that the pieces take at the least, as far as each may grow for it. */
    private static final double USUAL_COVER = 0.55;

    private static final double MOST_BOOST = 1.8;

    private static final int FEWEST_COLORS = 4;
    private static final int MOST_COLORS = 6;

    final Motif motif;
    final List<Part> pieces;
    private final Site site;
    private final Mirror symmetry;
    private final Dice dice;
    private final int strength;
    private final List<XY> floor;
    private final List<List<XY>> bands;
    private Level level;

    Composer(Brief brief, PieceCatalogue catalogue, long seed, int strength) {
        this.strength = strength;
        site = brief.site();
        symmetry = brief.makeup().symmetry();
        dice = new Dice(seed);
        pieces = brief.makeup().pick(dice, catalogue);
        motif = dice.of(brief.makeup().motifs());
        Level outlined = site.isNew()
                ? withColors(Silhouette.cut(site.level(), symmetry, dice), strength, dice.of(1, 1, MIDDLING + 1))
                : site.level();
        level = outlined;
        floor = Lists.filtered(
                new TreeSet<>(site.open()), at -> outlined.ground(at).kind().holdsBlock());
        bands = floor.isEmpty() ? List.of() : motif.bands(outlined, Set.copyOf(floor), symmetry, dice);
    }

    /** The level with its pieces, and no goals for them yet. */
    Level compose() {
        List<Part> inOrder = floor.isEmpty()
                ? List.of()
                : pieces.stream().sorted(Comparator.comparing(Role::of)).toList();
        double blocked = inOrder.stream()
                .filter(part -> part.plane() != Plane.LAYERS)
                .mapToDouble(part -> Role.of(part).share)
                .sum();
        double mostBlocked = site.isNew()
                ? Math.min(MOST_BLOCKED, Math.max(LEAST_BLOCKED, 1 - FREE_CELLS / floor.size()))
                : MOST_BLOCKED;
        double all = inOrder.stream().mapToDouble(part -> Role.of(part).share).sum();
        // One or two light pieces would leave the board looking empty.
        double scale = (0.64 + 0.12 * strength) * Math.max(1, Math.min(MOST_BOOST, USUAL_COVER / all));
        for (Part part : inOrder) {
            // Each piece has its own stream, so that its choices stay when an earlier piece takes more room.
            Dice own = new Dice(dice.between(0, Integer.MAX_VALUE - 1));
            Role role = Role.of(part);
            double share = role.share * (part.plane() == Plane.LAYERS ? scale : Math.min(scale, mostBlocked / blocked));
            int wanted = (int) Math.round(share * floor.size());
            List<List<XY>> along = own.chance(0.3) && role != Role.BURIED
                    ? own.of(List.of(Motif.values())).bands(level, Set.copyOf(floor), symmetry, own)
                    : bands;
            switch (role) {
                case CARGO -> placeCargo(part, own);
                case LARGE, BURIED -> placeApart(part, along, wanted, own.of(0, 0, 1));
                case ACCENT ->
                    placeApart(
                            part,
                            along,
                            Math.max(2, (int) (role.share * floor.size() * strength / MIDDLING)),
                            part.plane() == Plane.LAYERS ? 0 : 1);
                default -> placeInBands(part, role, along, wanted, own);
            }
        }
        return level;
    }

    /** A design has a colour fewer up to some strength, which lets a crowded one stay playable. */
    private static Level withColors(Level bare, int strength, int fewerUpTo) {
        List<Integer> dealt = bare.config().dealtColors();
        if (strength <= fewerUpTo && dealt.size() > FEWEST_COLORS) {
            return LevelSettings.toggleColor(bare, dealt.get(dealt.size() - 1));
        }
        boolean more = strength == STRONGEST && bare.config().colors() < MOST_COLORS;
        return more ? LevelSettings.toggleColor(bare, bare.config().colors()) : bare;
    }

    /** Fills whole bands. A wall or a lock may leave the core free, and so enclose it. */
    private void placeInBands(Part part, Role role, List<List<XY>> along, int wanted, Dice own) {
        int skipped = role == Role.CARPET || role == Role.HEAP ? 0 : own.of(0, 0, 1, 2);
        Predicate<XY> texture = role == Role.CARPET && pieces.stream().anyMatch(ItemPart.class::isInstance)
                ? at -> true
                : texture(own, role == Role.CARPET || role == Role.LOCK ? 0.08 : 0.25);
        boolean layered = own.chance(0.6);
        List<List<XY>> taken = new ArrayList<>();
        int count = 0;
        for (List<XY> band : along.subList(Math.min(skipped, along.size() - 1), along.size())) {
            List<XY> free = Lists.filtered(roomFor(part, band), texture);
            if (count > 0 && count + free.size() / 2 > wanted) {
                break;
            }
            count += free.size();
            if (!free.isEmpty()) {
                taken.add(free);
            }
        }
        for (int i = 0; i < taken.size(); i++) {
            boolean core = layered && 2 * i < taken.size() - 1;
            int extra = role == Role.HEAP ? 0 : (core && strength >= 2 ? 1 : 0) + (strength >= STRONGEST - 1 ? 1 : 0);
            level = Painting.paint(level, taken.get(i), part.withHp(Math.min(Limits.MAX_HP, part.hp() + extra)));
        }
    }

    /** Most often solid, and else a chequer or stripes. A cell follows the first of its images, which keeps the symmetry. */
    private Predicate<XY> texture(Dice own, double chance) {
        int across = own.of(1, 1, 0);
        int down = across == 0 ? 1 : own.of(0, 1);
        int phase = own.of(0, 1);
        List<Transform> images = symmetry.images(level);
        return !own.chance(chance)
                ? at -> true
                : at -> {
                    XY first = Collections.min(Lists.mapped(images, image -> image.place(at)));
                    return (across * first.x() + down * first.y()) % 2 == phase;
                };
    }

    /** Puts down copies with their images, from the core outwards, each at least a gap from the others. */
    private void placeApart(Part part, List<List<XY>> along, int wanted, int gap) {
        Map<XY, Integer> depths = new HashMap<>();
        for (int i = 0; i < along.size(); i++) {
            for (XY at : along.get(i)) {
                depths.put(at, i);
            }
        }
        Set<XY> room = new HashSet<>(roomFor(part, floor));
        if (part instanceof ItemPart) {
            room.removeIf(at -> level.cell(at).layers().isEmpty());
        }
        int middle = level.config().cols() - part.width();
        List<Body> spots = floor.stream()
                .map(at -> new Body(at, part))
                .filter(body -> room.containsAll(body.cells()))
                .sorted(Comparator.<Body>comparingInt(body -> body.cells().stream()
                                .mapToInt(at -> depths.getOrDefault(at, 0))
                                .sum())
                        .thenComparingInt(body -> -body.at().y())
                        .thenComparingInt(body -> Math.abs(2 * body.at().x() - middle)))
                .toList();
        int covered = 0;
        for (Body spot : spots) {
            Set<XY> corners = symmetry.parts(level, Map.of(spot.at(), part)).keySet();
            List<XY> cells = corners.stream()
                    .flatMap(at -> new Body(at, part).cells().stream())
                    .toList();
            boolean fits = room.containsAll(cells) && Set.copyOf(cells).size() == cells.size();
            if (fits && (covered == 0 || covered + cells.size() / 2 <= wanted)) {
                level = Painting.paint(level, corners, part);
                covered += cells.size();
                cells.forEach(at -> new Box(at.x() - gap, at.y() - gap, 2 * gap + 1, 2 * gap + 1)
                        .cells()
                        .forEach(room::remove));
            }
        }
    }

    /** Ingredients start at the tops of some columns, and every column ends in an exit. */
    private void placeCargo(Part part, Dice own) {
        Set<XY> tops = new TreeSet<>();
        Set<XY> bottoms = new TreeSet<>();
        for (int x = 0; x < level.config().cols(); x++) {
            List<XY> column = Lists.filtered(
                    new Box(x, 0, 1, level.config().rows()).cells(),
                    at -> level.ground(at).kind().holdsBlock());
            if (!column.isEmpty()) {
                tops.add(column.get(0));
                bottoms.add(column.get(column.size() - 1));
            }
        }
        Set<XY> starts = new HashSet<>();
        for (XY top : own.shuffled(tops)) {
            if (starts.size() < 2 + strength / 3) {
                symmetry.places(level, List.of(top)).stream()
                        .filter(tops::contains)
                        .forEach(starts::add);
            }
        }
        level = Painting.paint(level, roomFor(part, starts), part);
        if (level.cells().stream().noneMatch(PlacedCell::exit)) {
            level = Painting.paint(level, roomFor(GatePart.EXIT, bottoms), GatePart.EXIT);
        }
    }

    /** Those of these cells that are free for it. What would stop the refill keeps off the top row and its images. */
    private List<XY> roomFor(Part part, Collection<XY> cells) {
        Bodies bodies = new Bodies(level);
        Role role = Role.of(part);
        boolean stays =
                site.isNew() && (role == Role.WALL || role == Role.LOCK || role == Role.LARGE || role == Role.ACCENT);
        List<Transform> images = symmetry.images(level);
        return Lists.filtered(
                cells,
                at -> site.hasRoom(level, bodies, at, part)
                        && !(stays
                                && images.stream()
                                        .anyMatch(image -> image.place(at).y() == 0)));
    }
}
