package dev.gemwright.engine.tree;

import dev.gemwright.engine.json.Extras;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonArray;
import dev.gemwright.engine.json.JsonBoolean;
import dev.gemwright.engine.json.JsonNull;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.json.JsonString;
import dev.gemwright.engine.model.Action.CellPicker;
import dev.gemwright.engine.model.Keyword;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A JSON value being read. Each getter returns it as one type, or throws a {@link Refusal} that names its place. */
public final class Node {
    private static final int MAX_REMARKS = 100;

    private final Json json;
    private final JsonPath path;
    private final Reading reading;
    private final Owner owner;

    /** The value that keeps the unknown keys found below it. */
    private record Owner(int depth, List<Extras.Entry> entries) {}

    /** What all the values of one file share. */
    private record Reading(
            List<Remark> remarks,
            @Nullable Function<Node, CellPicker> pickers,
            int version,
            Area area,
            boolean inPlay) {}

    private Node(Json json, JsonPath path, Reading reading, Owner owner) {
        this.json = json;
        this.path = path;
        this.reading = reading;
        this.owner = owner;
    }

    /** Starts reading a whole file. */
    public static Node root(Json json) {
        return root(json, null);
    }

    /** Starts reading a script's value, in which, unlike in a file, a custom action's cells can be a function. */
    public static Node root(Json json, @Nullable Function<Node, CellPicker> pickers) {
        Reading reading = new Reading(new ArrayList<>(), pickers, Integer.MAX_VALUE, Area.ANYWHERE, false);
        return new Node(json, JsonPath.ROOT, reading, new Owner(0, new ArrayList<>()));
    }

    /** How to read a function that picks cells; null in a file. */
    public @Nullable Function<Node, CellPicker> pickers() {
        return reading.pickers();
    }

    /** The places that this value may name. */
    public Area area() {
        return reading.area();
    }

    /** This value, for a board of this area. */
    public Node on(Area area) {
        return area == area()
                ? this
                : new Node(json, path, new Reading(reading.remarks(), pickers(), version(), area, isInPlay()), owner);
    }

    /** Whether the value is from a game in progress, in which a countdown may have run out. */
    public boolean isInPlay() {
        return reading.inPlay();
    }

    /** This value, as one from a game in progress. */
    public Node inPlay() {
        return new Node(json, path, new Reading(reading.remarks(), pickers(), version(), area(), true), owner);
    }

    /** Refuses a word that came with a later version of the format than the file has. */
    public void requireVersion(int version) {
        if (version() < version) {
            throw refusal("found " + MessageParts.describe(json) + ", which needs \"version\": " + version);
        }
    }

    /** The value as it is. */
    public Json json() {
        return json;
    }

    /** Whether the value is {@code null}. */
    public boolean isNull() {
        return json instanceof JsonNull;
    }

    /** Whether the value is this whole number, however it is spelled. */
    public boolean isWhole(long number) {
        return Numbers.whole(json, number, number) != null;
    }

    /** A string. */
    public String text() {
        if (json instanceof JsonString string) {
            return string.value();
        }
        throw expected("text in quotes");
    }

    /** {@code true} or {@code false}. */
    public boolean flag() {
        if (json instanceof JsonBoolean flag) {
            return flag.value();
        }
        throw expected("true or false");
    }

    /** A whole number in a range, ends included. */
    public int integer(int min, int max) {
        return (int) whole(min, max);
    }

    /** A whole number in a range, ends included. */
    public long whole(long min, long max) {
        Long value = Numbers.whole(json, min, max);
        if (value == null) {
            throw expected("a whole number from " + min + " to " + max);
        }
        return value;
    }

    /** A finite number that is not negative. */
    public double amount() {
        BigDecimal exact = Numbers.decimal(json);
        double value = exact == null ? -1 : Double.parseDouble(exact.toString());
        if (value < 0 || Double.isInfinite(value)) {
            throw expected("a number from 0 up");
        }
        return Math.abs(value);
    }

    /** One of these values, in any letter case. */
    public <K extends Keyword> K keyword(K[] values) {
        return keyword(List.of(values));
    }

    /** One of these values, in any letter case. */
    public <K extends Keyword> K keyword(List<K> values) {
        List<String> words = new ArrayList<>();
        for (K value : values) {
            words.add(value.keyword());
        }
        return values.get(words.indexOf(word(words)));
    }

    /** One of these words, in any letter case; the result is spelled as in the list. */
    public String word(List<String> words) {
        for (String word : words) {
            if (json instanceof JsonString string && word.equalsIgnoreCase(string.value())) {
                return word;
            }
        }
        throw expected("one of " + String.join(", ", words));
    }

    /** A list, with each item mapped. */
    public <T> List<T> list(Function<Node, T> item) {
        return list(Integer.MAX_VALUE, item);
    }

    /** A list of at most {@code max} items, with each item mapped. */
    public <T> List<T> list(int max, Function<Node, T> item) {
        if (!(json instanceof JsonArray array)) {
            throw expected("a list");
        }
        if (array.items().size() > max) {
            throw refusal(
                    "expected at most " + max + " items, found " + array.items().size());
        }
        List<T> mapped = new ArrayList<>();
        for (Json value : array.items()) {
            mapped.add(item.apply(new Node(value, path.index(mapped.size()), reading, owner)));
        }
        return mapped;
    }

    /** An object, whatever its keys. */
    public JsonObject anyObject() {
        if (json instanceof JsonObject object) {
            return object;
        }
        throw expected("an object");
    }

    /** An object, mapped. The keys that the mapping does not ask for are warned about and go to {@link #extras}. */
    public <T> T object(Function<Fields, T> mapping) {
        Fields fields = new Fields(this, anyObject());
        T value = mapping.apply(fields);
        fields.keepUnknown();
        return value;
    }

    /** This value as the keeper of the unknown keys below it, so that they can move with it. */
    public Node asOwner() {
        return new Node(json, path, reading, new Owner(path.segments().size(), new ArrayList<>()));
    }

    /** The unknown keys found so far for this value's keeper: the root, or the nearest {@link #asOwner}. */
    public Extras extras() {
        return new Extras(owner.entries());
    }

    /** The warnings about the whole file so far, by line. */
    public List<Remark> remarks() {
        List<Remark> sorted = new ArrayList<>(reading.remarks());
        sorted.sort(Comparator.comparingInt(Remark::line));
        return sorted;
    }

    /** Warns about this value. Past a hundred warnings, one says that there are more. */
    public void warn(Supplier<String> reason) {
        List<Remark> remarks = reading.remarks();
        if (remarks.size() < MAX_REMARKS) {
            remarks.add(new Remark(json.line(), path.toString(), reason.get()));
        } else if (remarks.size() == MAX_REMARKS) {
            remarks.add(new Remark(0, "", "there are more warnings than the " + MAX_REMARKS + " listed"));
        }
    }

    /** The refusal of this value for not being {@code what}. */
    public Refusal expected(String what) {
        return refusal("expected " + what + ", found " + MessageParts.describe(json));
    }

    /** The refusal of this value. */
    public Refusal refusal(String reason) {
        return new Refusal(json.line(), path.toString(), reason);
    }

    Node member(String key, Json value) {
        return new Node(value, path.key(key), reading, owner);
    }

    /** The version of the file that holds this value; the highest there is for a value with no header. */
    int version() {
        return reading.version();
    }

    Node inVersion(int version) {
        return new Node(
                json,
                path,
                new Reading(reading.remarks(), reading.pickers(), version, reading.area(), reading.inPlay()),
                owner);
    }

    /** The way from this value's keeper to it. */
    List<String> ownedPath() {
        List<String> segments = path.segments();
        return List.copyOf(segments.subList(owner.depth(), segments.size()));
    }

    void keep(Extras.Entry entry) {
        owner.entries().add(entry);
    }
}
