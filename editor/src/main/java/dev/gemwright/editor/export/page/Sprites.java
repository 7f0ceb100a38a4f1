package dev.gemwright.editor.export.page;

import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.export.svg.Svg;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.tree.Members;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Numbers a page's drawings, so that each is stored once, as is each of the designer's pictures within them. */
final class Sprites {
    private static final Pattern PICTURE = Pattern.compile("href=\"(data:[^\"]+)\"");

    private final Map<Drawing, Integer> numbers = new LinkedHashMap<>(Map.of(Drawing.EMPTY, 0));

    Json of(Drawing drawing) {
        return Json.of(
                numbers.computeIfAbsent(drawing, unused -> numbers.size()).longValue());
    }

    /** Adds every drawing that has been numbered. */
    Members addTo(Members out) {
        Map<String, Integer> pictures = new LinkedHashMap<>();
        List<Json> sprites = new ArrayList<>();
        for (Drawing drawing : numbers.keySet()) {
            sprites.add(Json.of(PICTURE.matcher(Svg.of(drawing))
                    .replaceAll(found -> "href=\"picture:"
                            + pictures.computeIfAbsent(found.group(1), unused -> pictures.size()) + "\"")));
        }
        return out.put("sprites", Json.of(sprites))
                .each("pictures", List.copyOf(pictures.keySet()), picture -> Json.of(picture));
    }
}
