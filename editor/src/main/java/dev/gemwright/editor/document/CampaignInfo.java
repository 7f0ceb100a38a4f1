package dev.gemwright.editor.document;

import dev.gemwright.editor.util.Lists;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.format.text.StoredFile;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Keyword;
import dev.gemwright.engine.tree.Members;
import dev.gemwright.engine.tree.Node;
import dev.gemwright.engine.tree.Refusal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A level's place in its campaign, which its design keeps.
 *
 * @param episode empty if it is in none
 * @param variantOf the id of the level whose place it shares; empty if it has its own
 * @param variant what that level's variants are told apart by, such as "B"
 */
public record CampaignInfo(String episode, Status status, List<String> tags, String variantOf, String variant) {
    public static final CampaignInfo NONE = new CampaignInfo("", Status.READY, List.of(), "", "");

    /** Its key in a level's design. */
    public static final String KEY = "campaign";

    /** How far the work on a level has come. Only a draft is not exported. */
    public enum Status implements Keyword {
        DRAFT,
        REVIEW,
        READY,
        LIVE;

        @Override
        public String toString() {
            return Wording.capital(keyword());
        }
    }

    /** A level whose entry cannot be read counts as a draft, so that a misspelt status ships nothing. */
    public static CampaignInfo of(Level level) {
        return in(level.design());
    }

    /** That of a stored level, which need not be a valid one. */
    public static CampaignInfo storedIn(Path file) {
        try {
            return StoredFile.load(file, Node::anyObject).value().get("design") instanceof JsonObject design
                    ? in(design)
                    : NONE;
        } catch (IOException unreadable) {
            return NONE;
        }
    }

    private static CampaignInfo in(JsonObject design) {
        Json stored = design.get(KEY);
        try {
            return stored == null || Node.root(stored).isNull() ? NONE : read(Node.root(stored));
        } catch (Refusal unreadable) {
            return NONE.withStatus(Status.DRAFT);
        }
    }

    /** Reads the value of {@link #KEY}. */
    public static CampaignInfo read(Node stored) {
        return stored.object(fields -> new CampaignInfo(
                fields.optional("episode", Node::text, ""),
                fields.optional("status", word -> word.keyword(Status.values()), Status.READY),
                fields.optional("tags", list -> list.list(Node::text), List.of()),
                fields.optional("variantOf", Node::text, ""),
                fields.optional("variant", Node::text, "")));
    }

    /** The level with this change. Keys that the change leaves alone stay as they are, unknown and unreadable ones too. */
    public static Level change(Level level, UnaryOperator<CampaignInfo> change) {
        JsonObject stored = level.design().get(KEY) instanceof JsonObject object ? object : JsonObject.EMPTY;
        JsonObject before = of(level).json();
        JsonObject after = change.apply(of(level)).json();
        for (String key :
                Lists.joined(before.members().keySet(), after.members().keySet())) {
            stored = Objects.equals(before.get(key), after.get(key)) ? stored : stored.with(key, after.get(key));
        }
        return before.equals(after)
                ? level
                : level.toBuilder()
                        .design(level.design().with(KEY, stored.members().isEmpty() ? null : stored))
                        .build();
    }

    /** The tags in a text that parts them with commas or semicolons. */
    public static List<String> tagsIn(String text) {
        return Stream.of(text.split("[,;]"))
                .map(String::strip)
                .filter(tag -> !tag.isEmpty())
                .toList();
    }

    public boolean isDraft() {
        return status == Status.DRAFT;
    }

    public boolean isVariant() {
        return !variantOf.isEmpty();
    }

    public CampaignInfo withEpisode(String name) {
        return new CampaignInfo(name.strip(), status, tags, variantOf, variant);
    }

    public CampaignInfo withStatus(Status next) {
        return new CampaignInfo(episode, next, tags, variantOf, variant);
    }

    /** Of tags that differ only in letter case, the first stays. */
    public CampaignInfo withTags(List<String> next) {
        Set<String> seen = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        return new CampaignInfo(episode, status, Lists.filtered(next, seen::add), variantOf, variant);
    }

    public CampaignInfo asVariant(String ofId, String label) {
        return new CampaignInfo(episode, status, tags, ofId, label);
    }

    /** As a level with a place of its own. */
    public CampaignInfo detached() {
        return asVariant("", "");
    }

    private JsonObject json() {
        return Members.brief()
                .put("episode", episode.isEmpty() ? null : episode)
                .put("status", status == Status.READY ? null : status)
                .optionalList("tags", tags, (tag, form) -> Json.of(tag))
                .put("variantOf", variantOf.isEmpty() ? null : variantOf)
                .put("variant", variant.isEmpty() ? null : variant)
                .build();
    }
}
