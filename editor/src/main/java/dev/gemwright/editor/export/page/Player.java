package dev.gemwright.editor.export.page;

import dev.gemwright.editor.export.WebEngine;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.tree.JsonPrinter;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Puts the player's files into one. Its modules stay modules: an import map holds each as a data URL. */
final class Player {
    private static final Pattern SLOT = Pattern.compile("\\{\\{(\\w+)}}");
    private static final Pattern IMPORT = Pattern.compile("from '\\./([\\w.]+)'");

    private Player() {}

    /** The page, all in ASCII, so that no mail program or server can garble it. */
    static String around(Json data) {
        Map<String, Json> modules = new TreeMap<>(Map.of("gemwright", url(WebEngine.source())));
        addModule("main.js", modules);
        Map<String, String> slots = Map.of(
                "style", resource("player.css"),
                "data", inScript(data),
                "modules", inScript(Json.of(Map.of("imports", Json.of(modules)))));
        return SLOT.matcher(resource("page.html"))
                .replaceAll(slot -> Matcher.quoteReplacement(slots.get(slot.group(1))));
    }

    // A data URL has no folder, so an import of a neighbour becomes a name in the map.
    private static void addModule(String file, Map<String, Json> modules) {
        if (!modules.containsKey("player/" + file)) {
            String source = resource(file);
            modules.put("player/" + file, url(IMPORT.matcher(source).replaceAll("from 'player/$1'")));
            IMPORT.matcher(source).results().forEach(found -> addModule(found.group(1), modules));
        }
    }

    private static Json url(String source) {
        StringBuilder url = new StringBuilder("data:text/javascript;charset=utf-8,");
        for (byte unit : source.getBytes(StandardCharsets.UTF_8)) {
            if (unit >= ' ' && "%#?<".indexOf(unit) < 0) {
                url.append((char) unit);
            } else {
                url.append('%').append(HexFormat.of().toHexDigits(unit));
            }
        }
        return Json.of(url.toString());
    }

    /** JSON with no {@code <}, by which a designer's text could end the script element. */
    private static String inScript(Json json) {
        StringBuilder text = new StringBuilder();
        JsonPrinter.compact(json).chars().forEach(unit -> {
            if (unit == '<' || unit > '~') {
                text.append("\\u").append(HexFormat.of().toHexDigits((char) unit));
            } else {
                text.append((char) unit);
            }
        });
        return text.toString();
    }

    private static String resource(String name) {
        try (InputStream in = Objects.requireNonNull(Player.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
