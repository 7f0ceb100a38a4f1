package dev.gemwright.editor.draft;

import dev.gemwright.editor.document.parts.GroundPart;
import dev.gemwright.editor.tools.Box;
import dev.gemwright.editor.tools.Mirror;
import dev.gemwright.editor.tools.Painting;
import dev.gemwright.editor.tools.Transform;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.XY;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Gives a bare board an outline, by cutting its corners and notching its sides. */
final class Silhouette {
    /** The share of the rectangle that is always left. */
    private static final double LEAST_FLOOR = 0.68;
    /** Cuts, as the cells that each takes from the rows at a corner, the outer row first. */
    private static final List<List<Integer>> CUTS = List.of(
            List.of(),
            List.of(1),
            List.of(1),
            List.of(2, 1),
            List.of(2, 1),
            List.of(3, 2, 1),
            List.of(2),
            List.of(1, 1),
            List.of(2, 2),
            List.of(1, 1, 1),
            List.of(3, 1),
            List.of(2, 1, 1),
            List.of(2, 2, 1, 1),
            List.of(2, 2, 2));

    private Silhouette() {}

    static Level cut(Level bare, Mirror symmetry, Dice dice) {
        Box box = Box.of(bare);
        List<Integer> top = dice.of(CUTS);
        List<Integer> bottom = dice.chance(0.3) ? top : dice.of(CUTS);
        boolean leans = symmetry != Mirror.LEFT_RIGHT && symmetry != Mirror.BOTH;
        List<List<XY>> cuts = new ArrayList<>(List.of(corner(box, top, Transform.NONE)));
        if (symmetry != Mirror.TOP_BOTTOM && symmetry != Mirror.BOTH) {
            cuts.add(corner(box, bottom, Transform.TOP_BOTTOM));
        }
        if (leans && symmetry != Mirror.HALF_TURN) {
            cuts.add(corner(box, bottom, Transform.LEFT_RIGHT));
        }
        if (symmetry == Mirror.OFF) {
            cuts.add(corner(box, top, Transform.HALF_TURN));
        }
        if (dice.chance(top.size() + bottom.size() < 2 ? 1 : 0.45)) {
            cuts.add(notch(box, dice));
        }
        Set<XY> holes = new HashSet<>();
        for (List<XY> cut : cuts) {
            Set<XY> more = new HashSet<>(holes);
            more.addAll(symmetry.places(bare, cut));
            holes = isPlayable(box, more) ? more : holes;
        }
        return Painting.paint(bare, holes, new GroundPart(Ground.HOLE));
    }

    private static List<XY> corner(Box box, List<Integer> cut, Transform toCorner) {
        List<XY> cells = new ArrayList<>();
        for (int y = 0; y < cut.size(); y++) {
            cells.addAll(new Box(0, y, cut.get(y), 1).cells());
        }
        return toCorner.about(box).places(cells);
    }

    /** At the top, at the bottom, in the sides or in the middle. */
    private static List<XY> notch(Box box, Dice dice) {
        int width = 2 - box.cols() % 2 + dice.of(0, 0, 2);
        int height = 2 - box.rows() % 2 + dice.of(0, 2);
        int depth = dice.between(1, 3);
        int left = (box.cols() - width) / 2;
        int top = (box.rows() - height) / 2;
        List<XY> waist = new Box(0, top, Math.min(2, depth), height).cells();
        return dice.of(List.of(
                new Box(left, 0, width, depth).cells(),
                new Box(left, box.rows() - depth, width, depth).cells(),
                Lists.joined(waist, Transform.LEFT_RIGHT.about(box).places(waist)),
                new Box(left, top, width, width > 2 ? 2 - box.rows() % 2 : height).cells()));
    }

    /** Whether what is left is large, of one piece, fills the rectangle to each side, and has every cell in a square of four. */
    private static boolean isPlayable(Box box, Set<XY> holes) {
        Set<XY> floor = new TreeSet<>(Lists.filtered(box.cells(), at -> !holes.contains(at)));
        if (floor.size() < LEAST_FLOOR * box.cols() * box.rows()
                || !Box.around(floor).equals(box)) {
            return false;
        }
        Set<XY> reached = new HashSet<>();
        Deque<XY> open = new ArrayDeque<>(List.of(floor.iterator().next()));
        while (!open.isEmpty()) {
            XY at = open.pop();
            for (XY corner : new Box(at.x() - 1, at.y() - 1, 2, 2).cells()) {
                List<XY> square = new Box(corner.x(), corner.y(), 2, 2).cells();
                if (floor.containsAll(square)) {
                    square.stream().filter(reached::add).forEach(open::add);
                }
            }
        }
        return reached.equals(floor);
    }
}
