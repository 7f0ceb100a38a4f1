package dev.gemwright.editor.tools;

import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.XY;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Where else on the board an edit is made. */
public enum Mirror {
    OFF,
    LEFT_RIGHT,
    TOP_BOTTOM,
    BOTH,
    HALF_TURN;

    /** What takes a cell to each of its images, itself first. Each undoes itself. */
    public List<Transform> images(Level level) {
        Stream<Transform> others = switch (this) {
            case OFF -> Stream.of();
            case LEFT_RIGHT -> Stream.of(Transform.LEFT_RIGHT);
            case TOP_BOTTOM -> Stream.of(Transform.TOP_BOTTOM);
            case BOTH -> Stream.of(Transform.LEFT_RIGHT, Transform.TOP_BOTTOM, Transform.HALF_TURN);
            case HALF_TURN -> Stream.of(Transform.HALF_TURN);
        };
        return Stream.concat(Stream.of(Transform.NONE), others)
                .map(image -> image.about(Box.of(level)))
                .toList();
    }

    /** Those of these places that are on the board, each followed by its images. */
    public Set<XY> places(Level level, Collection<XY> places) {
        List<Transform> images = images(level);
        Set<XY> all = new LinkedHashSet<>();
        places.stream().filter(level::contains).forEach(at -> images.forEach(image -> all.add(image.place(at))));
        return all;
    }

    /** These edges, each followed by its images. */
    public Set<CellEdge> edges(Level level, Collection<CellEdge> edges) {
        List<Transform> images = images(level);
        Set<CellEdge> all = new LinkedHashSet<>();
        edges.forEach(edge -> images.forEach(image -> all.add(edge.transformed(image))));
        return all;
    }

    /** A stroke and its images. Where they overlap the earlier cell decides, so that the result is symmetric. */
    public Map<XY, Part> parts(Level level, Map<XY, Part> stroke) {
        List<Transform> images = images(level);
        Map<XY, Part> all = new LinkedHashMap<>();
        stroke.forEach((at, part) -> images.forEach(image -> {
            Body twin = new Body(at, part).transformed(image);
            all.putIfAbsent(twin.at(), twin.part());
        }));
        all.keySet().removeIf(at -> !level.contains(at));
        return all;
    }
}
