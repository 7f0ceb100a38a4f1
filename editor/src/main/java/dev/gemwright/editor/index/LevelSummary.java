package dev.gemwright.editor.index;

import dev.gemwright.editor.art.Captions;
import dev.gemwright.editor.art.LoadedSkin;
import dev.gemwright.editor.document.CampaignInfo;
import dev.gemwright.editor.document.GoalCounts;
import dev.gemwright.editor.document.LevelId;
import dev.gemwright.editor.document.LevelNames;
import dev.gemwright.editor.document.LevelOrigin;
import dev.gemwright.editor.document.LimitUnit;
import dev.gemwright.editor.document.Target;
import dev.gemwright.editor.document.parts.BlockPart;
import dev.gemwright.editor.document.parts.CellContents;
import dev.gemwright.editor.document.parts.GatePart;
import dev.gemwright.editor.document.parts.GroundPart;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.parts.Piece;
import dev.gemwright.editor.document.parts.PieceGroup;
import dev.gemwright.editor.document.parts.PieceParts;
import dev.gemwright.editor.document.parts.StartPart;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.editor.tools.BoardPattern;
import dev.gemwright.editor.tools.Box;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Ground;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The little that is kept of every level.
 *
 * @param detail its size and limit, or why it cannot be read
 * @param words what a search looks through, folded
 * @param contents null until it is read, and if it cannot be
 */
public record LevelSummary(
        String title,
        LevelId id,
        CampaignInfo info,
        String detail,
        String words,
        @Nullable Contents contents) {
    private static final int MAX_NOTES = 500;

    /**
     * What a level that can be read is made of.
     *
     * @param pieces one of each kind that it places or brings in
     * @param approximate whether it was imported with something that is not played
     */
    public record Contents(
            BoardPattern pattern,
            int colors,
            LimitUnit unit,
            @Nullable Integer limit,
            String goals,
            List<Piece> pieces,
            Optional<Target> target,
            boolean approximate) {}

    /** What is known before the file is read. */
    static LevelSummary pending(Path file) {
        return unread(file, "", "");
    }

    static LevelSummary unreadable(Path file, String reason) {
        return unread(file, reason, " unreadable");
    }

    static LevelSummary of(Path file, Level level, PieceCatalogue catalogue, LoadedSkin skin) {
        BoardConfig config = level.config();
        String title = LevelNames.title(level, Optional.of(file));
        LevelId id = LevelId.of(level, file);
        CampaignInfo info = CampaignInfo.of(level);
        Contents contents = new Contents(
                BoardPattern.of(level),
                (int) config.spawnWeights().stream()
                        .filter(weight -> weight > 0)
                        .count(),
                LimitUnit.of(level),
                LimitUnit.limitOf(level),
                String.join(
                        ", ",
                        Lists.mapped(
                                config.goals(),
                                goal -> (goal.count() > 0 ? Wording.number(goal.count()) + " " : "")
                                        + Captions.of(goal, skin))),
                piecesOf(level, catalogue),
                Target.of(level),
                !LevelOrigin.unsupportedIn(level).isEmpty());
        String words = String.join(
                " ",
                title,
                LevelNames.stem(file),
                id.text(),
                level.notes().substring(0, Math.min(MAX_NOTES, level.notes().length())),
                String.join(" ", Lists.mapped(config.goals(), goal -> goal.label() + " " + Captions.of(goal, skin))),
                String.join(" ", Lists.mapped(contents.pieces, Piece::name)),
                info.episode(),
                String.join(" ", info.tags()));

        return new LevelSummary(
                title, id, info, config.cols() + "×" + config.rows() + limitWords(contents), fold(words), contents);
    }

    /** Text without letter case or accents. */
    static String fold(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKD)
                .replaceAll("\\p{M}", "")
                .toLowerCase(Locale.ROOT);
    }

    /** Such as ", 15 moves"; empty if it has no limit. */
    public String limitWords() {
        return limitWords(contents);
    }

    private static String limitWords(@Nullable Contents contents) {
        return contents == null || contents.limit == null ? "" : ", " + contents.unit.counted(contents.limit);
    }

    public boolean unreadable() {
        return contents == null && !detail.isEmpty();
    }

    public boolean approximate() {
        return contents != null && contents.approximate;
    }

    public List<Piece> pieces() {
        return contents == null ? List.of() : contents.pieces;
    }

    private static LevelSummary unread(Path file, String detail, String word) {
        String stem = LevelNames.stem(file);
        LevelId id = new LevelId(LevelId.ofFileName(file), LevelId.Origin.FILE_NAME);
        return new LevelSummary(stem, id, CampaignInfo.NONE, detail, fold(stem + word), null);
    }

    private static List<Piece> piecesOf(Level level, PieceCatalogue catalogue) {
        Map<String, Piece> kinds = new TreeMap<>();
        Stream.concat(
                        Box.of(level).cells().stream().flatMap(at -> CellContents.of(level, at).allParts().stream()),
                        GoalCounts.arriving(level).map(PieceParts::of))
                .filter(LevelSummary::isWorthListing)
                .forEach(part -> kinds.computeIfAbsent(
                        rank(part) + part.kind(),
                        kind -> catalogue.entry(part).orElseGet(() -> catalogue.identify(part))));
        return List.copyOf(kinds.values());
    }

    /** Blockers and their like say most of a level, so they come before its layout and its specials. */
    private static int rank(Part part) {
        return Math.floorMod(part.group().ordinal() - PieceGroup.BLOCKERS.ordinal(), PieceGroup.values().length);
    }

    /** Floors, holes, spawners and plain gems are in nearly every level. */
    public static boolean isWorthListing(Part part) {
        return part instanceof GroundPart ground
                ? ground.ground() != Ground.FLOOR && ground.ground() != Ground.HOLE
                : part != GatePart.SPAWNER
                        && !(part instanceof StartPart)
                        && !(part instanceof BlockPart && part.group() == PieceGroup.BLOCKS);
    }
}
