package dev.gemwright.engine.format.mapping;

import dev.gemwright.engine.fields.MoveFields;
import dev.gemwright.engine.fields.type.ListType;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.level.Replay;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.tree.Fields;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.Header;
import dev.gemwright.engine.tree.Node;

/** A whole replay. */
public final class ReplayJson {
    private static final Header HEADER = new Header("gemwright-replay", 2);

    private ReplayJson() {}

    /** Reads a replay, of which only the moves are required. */
    public static Replay read(Node node) {
        return node.object(ReplayJson::read);
    }

    /** As {@link #read(Node)}, from an object that may have further keys. */
    public static Replay read(Fields fields) {
        HEADER.allow(fields);
        Replay replay = Replay.of(fields.required("moves").list(MoveFields.MOVE::read));
        Replay seeded = fields.optional("seed", seed -> replay.withSeed(seed.whole(0, Limits.MAX_SEED)), replay);
        return fields.optional("levelHash", hash -> seeded.withLevelHash(hash.text()), seeded);
    }

    /** Writes a replay. */
    public static JsonObject write(Replay replay) {
        return HEADER.start(Form.BRIEF.inVersion(ListType.of(MoveFields.MOVE).version(replay.moves())))
                .put("levelHash", replay.levelHash())
                .put("seed", replay.seed(), (seed, unused) -> Json.of(seed.longValue()))
                .list("moves", replay.moves(), MoveFields.MOVE::write)
                .build();
    }
}
