package dev.gemwright.editor.gamefiles;

import dev.gemwright.editor.document.LevelOrigin;
import dev.gemwright.editor.document.pieces.OwnPiece;
import dev.gemwright.editor.document.pieces.OwnPieces;
import dev.gemwright.editor.document.rules.RuleSets;
import dev.gemwright.editor.gamefiles.script.Sandbox;
import dev.gemwright.editor.gamefiles.syntax.FileSyntax;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonArray;
import dev.gemwright.engine.json.JsonNull;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.json.JsonString;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.tree.JsonPrinter;
import dev.gemwright.engine.tree.Node;
import dev.gemwright.engine.tree.Refusal;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A game's format, as its adapter reads and writes it. Safe on any thread. The message of a failure is fit to show. */
public final class Adapter {
    /** How long an adapter may work on one level. */
    static final Duration TIME_LIMIT = Duration.ofSeconds(5);

    /** After this many calls have run out of time no more are made, so that thousands of files do not each wait. */
    private static final int MAX_TIMEOUTS = 3;

    private static final List<Sandbox.Script> HELPERS =
            Lists.mapped(List.of("helpers", "planes", "sheets", "grid-format"), AdapterSource::resource);

    /** A level as the adapter gave it, and what it could not say of it. */
    public record Read(Level level, String key, List<LevelOrigin.Unsupported> unsupported) {}

    private record Description(
            String title,
            FileSyntax syntax,
            List<String> extensions,
            @Nullable List<Json> list) {}

    private final AdapterSource source;
    private final OwnPieces projectPieces;
    private final RuleSets ruleSets;
    private final Duration limit;
    private final List<OwnPiece> pieces;
    private final Description description;
    private final Queue<Sandbox> idle = new ConcurrentLinkedQueue<>();
    private final AtomicInteger timeouts = new AtomicInteger();

    /** Runs the script, with the pieces and rule sets of the project that it serves. */
    public Adapter(AdapterSource source, OwnPieces projectPieces, RuleSets ruleSets) throws IOException {
        this(source, projectPieces, ruleSets, TIME_LIMIT);
    }

    Adapter(AdapterSource source, OwnPieces projectPieces, RuleSets ruleSets, Duration limit) throws IOException {
        this.source = source;
        this.projectPieces = projectPieces;
        this.ruleSets = ruleSets;
        this.limit = limit;
        AdapterPieces named = new AdapterPieces(projectPieces);
        Sandbox first = sandbox(source, named, limit);
        pieces = named.defined();
        description = checked(
                source,
                "registerFormat",
                first.call("describe"),
                node -> node.object(fields -> new Description(
                        fields.optional("title", Node::text, source.name()),
                        fields.required("input").keyword(FileSyntax.values()),
                        extensions(fields.required("extensions")),
                        fields.optional("list", list -> list.list(Node::json)))));
        idle.add(first);
    }

    public AdapterSource source() {
        return source;
    }

    public String name() {
        return source.name();
    }

    public String title() {
        return description.title;
    }

    public FileSyntax syntax() {
        return description.syntax;
    }

    /** How its files' names end, without the dot. */
    public List<String> extensions() {
        return description.extensions;
    }

    /** The pieces that it defines, which a project needs in its palette. */
    public List<OwnPiece> pieces() {
        return pieces;
    }

    /** Whether one file holds many levels. */
    public boolean hasLists() {
        return description.list != null;
    }

    /** Those of the files that have one of its extensions. */
    public List<GameFiles.Source> filesAmong(List<GameFiles.Source> files) {
        return Lists.filtered(files, file -> file.isOneOf(extensions()));
    }

    /** Whether it takes a file for one of its own. One that it cannot even look at is not. */
    public boolean recognises(GameFiles.Source file) {
        try {
            return call("recognises", syntax().parse(file.bytes())).equals(Json.of(true));
        } catch (IOException e) {
            return false;
        }
    }

    /** The data of each level of a file. */
    public List<Json> levelsIn(Json data) throws IOException {
        List<Json> path = description.list;
        if (path == null) {
            return List.of(data);
        }
        Json value = data;
        for (Json step : path) {
            value = value instanceof JsonObject object && step instanceof JsonString key
                    ? object.get(key.value())
                    : null;
        }
        if (value instanceof JsonArray list) {
            return list.items();
        }
        throw new IOException(
                "expected a list of levels" + (path.isEmpty() ? "" : " in " + JsonPrinter.compact(Json.of(path))));
    }

    /** The data of a file, with these levels in place of its own. */
    public Json withLevels(Json data, List<Json> levels) {
        List<Json> path = description.list;
        return path == null ? levels.get(0) : with(data, path, Json.of(levels));
    }

    /** Reads the data of one level. */
    public Read read(Json data) throws IOException {
        return checked(
                source,
                "read",
                call("read", data),
                node -> node.object(fields -> {
                    Node level = Node.root(fields.required("level").anyObject());
                    return new Read(
                            GridLevels.read(level, ruleSets),
                            level.anyObject().get("key") instanceof JsonString key ? key.value() : "",
                            fields.required("unsupported").list(LevelOrigin.Unsupported::read));
                }));
    }

    /** The data of one level, which has this number in its file. */
    Json write(Level level, String id, int number, @Nullable Json original) throws IOException {
        return call(
                "write", GridLevels.write(level, id, number), Objects.requireNonNullElse(original, new JsonNull(0)));
    }

    Json call(String entry, Json... arguments) throws IOException {
        if (timeouts.get() >= MAX_TIMEOUTS) {
            throw new IOException("the adapter has run out of time on other levels ("
                    + source.script().file() + ")");
        }
        Sandbox sandbox = idle.poll();
        if (sandbox == null) {
            sandbox = sandbox(source, new AdapterPieces(projectPieces), limit);
        }
        try {
            return sandbox.call(entry, arguments);
        } catch (Sandbox.TimeUp e) {
            timeouts.incrementAndGet();
            throw e;
        } finally {
            idle.add(sandbox);
        }
    }

    static Sandbox sandbox(AdapterSource source, AdapterPieces pieces, Duration limit) throws IOException {
        return new Sandbox(
                HELPERS,
                source.script(),
                Map.of("formatName", source.name()),
                Map.of("piece", pieces::piece, "define", pieces::define),
                limit);
    }

    private static <T> T checked(AdapterSource source, String function, Json result, Function<Node, T> reader)
            throws IOException {
        try {
            return reader.apply(Node.root(result));
        } catch (Refusal refusal) {
            throw new IOException(
                    refusal.remark().placed() + " (" + source.script().file() + ", in " + function + ")", refusal);
        }
    }

    private static List<String> extensions(Node node) {
        List<String> all = node.list(one -> one.text().toLowerCase(Locale.ROOT).replaceFirst("^\\.", ""));
        if (all.isEmpty() || !all.stream().allMatch(one -> one.matches("\\w[\\w.]*"))) {
            throw node.expected("a list such as [\"json\"]");
        }
        return all;
    }

    private static Json with(Json data, List<Json> path, Json value) {
        if (path.isEmpty()) {
            return value;
        }
        JsonObject object = (JsonObject) data;
        String key = ((JsonString) path.get(0)).value();
        return object.with(key, with(Objects.requireNonNull(object.get(key)), path.subList(1, path.size()), value));
    }
}
