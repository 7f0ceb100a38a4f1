package dev.gemwright.editor.check;

import dev.gemwright.editor.document.CampaignInfo;
import dev.gemwright.editor.document.GoalCounts;
import dev.gemwright.editor.document.LevelId;
import dev.gemwright.editor.document.LevelOrigin;
import dev.gemwright.editor.document.Target;
import dev.gemwright.editor.tools.replay.SavedReplays;
import dev.gemwright.engine.format.FormatWarning;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.tree.Fields;
import dev.gemwright.engine.tree.MessageParts;
import dev.gemwright.engine.tree.Node;
import dev.gemwright.engine.tree.Refusal;
import dev.gemwright.engine.tree.Remark;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** What is doubtful inside a level's {@code design}, which the engine's reader keeps without looking at it. */
public final class DesignWarnings {
    private static final String DESIGN = "design";

    private final Level level;
    private final List<Remark> refusals = new ArrayList<>();

    private DesignWarnings(Level level) {
        this.level = level;
    }

    /** Unknown keys, and values that cannot be used, by line. */
    public static List<FormatWarning> of(Level level, String file) {
        DesignWarnings design = new DesignWarnings(level);
        Node root = Node.root(JsonObject.EMPTY.with(DESIGN, level.design()));
        root.object(top -> top.required(DESIGN).object(design::read));
        return Stream.concat(root.remarks().stream(), design.refusals.stream())
                .sorted(Comparator.comparingInt(Remark::line))
                .map(remark -> FormatWarning.of(file, remark.line(), remark.path(), remark.reason()))
                .toList();
    }

    /** A warning, with its place, if a mistake in the file may hide the level's intended target. */
    public static Optional<String> targetWarning(Level level) {
        Stream<String> inside = of(level, "").stream()
                .filter(LevelProblems::isUnknownKey)
                .map(warning -> warning.path() + ": " + warning.reason());
        Stream<String> outside = level.extras().entries().stream()
                .filter(entry -> holdsTarget(entry.value()))
                .map(entry -> MessageParts.quote(entry.key()) + " holds a target, which belongs in design.target");
        return Target.fault(level).or(() -> Stream.concat(inside, outside).findFirst());
    }

    private static boolean holdsTarget(Json json) {
        return json instanceof JsonObject object
                && (object.get("winPercent") != null
                        || object.members().values().stream().anyMatch(DesignWarnings::holdsTarget));
    }

    private DesignWarnings read(Fields design) {
        // A bad id is an error, which IdProblems reports.
        design.optional(LevelId.KEY);
        design.ifPresent(LevelId.FOLLOWS_NAME, flag -> attempt(flag, Node::flag));
        design.ifPresent(LevelOrigin.KEY, origin -> attempt(origin, LevelOrigin::read));
        design.ifPresent(CampaignInfo.KEY, info -> attempt(info, CampaignInfo::read));
        design.ifPresent(Target.KEY, target -> attempt(target, Target::read));
        design.ifPresent(GoalCounts.KEY, ids -> attemptEach(ids, this::readCountedGoal));
        design.ifPresent(SavedReplays.KEY, replays -> attemptEach(replays, item -> SavedReplays.read(item, "")));
        return this;
    }

    private void readCountedGoal(Node id) {
        List<GoalDef> goals = level.config().goals();
        List<String> ids = GoalDef.idsOf(goals);
        int index = ids.indexOf(id.text());
        if (index < 0) {
            String nearest = MessageParts.nearest(id.text(), ids);
            throw id.refusal("no goal has the id " + MessageParts.quote(id.text())
                    + (nearest == null ? "" : "; the nearest one is " + MessageParts.quote(nearest)));
        }
        if (GoalCounts.held(level, goals.get(index)).isEmpty()) {
            throw id.expected("the id of a goal that counts placed pieces");
        }
    }

    private void attemptEach(Node list, Consumer<Node> reader) {
        attempt(list, all -> all.list(item -> item).forEach(item -> attempt(item, reader)));
    }

    private void attempt(Node value, Consumer<Node> reader) {
        try {
            reader.accept(value);
        } catch (Refusal refusal) {
            refusals.add(refusal.remark());
        }
    }
}
