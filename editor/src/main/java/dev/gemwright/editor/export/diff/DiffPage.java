package dev.gemwright.editor.export.diff;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.export.page.ReportDocument;
import dev.gemwright.editor.export.svg.LevelSvg;
import dev.gemwright.editor.export.svg.Tag;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.XY;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Differences as one web page, with no script and nothing to fetch. All text goes in through {@link Tag}. */
public final class DiffPage {
    private DiffPage() {}

    /** The page, with each board drawn in the art for its file. */
    public static String of(List<LevelDiff> diffs, Function<Path, Art> art) {
        StringBuilder body = new StringBuilder(new Tag("p").text(LevelDiff.summary(diffs)));
        diffs.forEach(diff -> body.append('\n').append(section(diff, art)));
        return ReportDocument.of("Changed levels", body.append('\n').toString());
    }

    private static String section(LevelDiff diff, Function<Path, Art> art) {
        String heading = new Tag("h3").text(diff.id())
                + new Tag("span")
                        .with("class", "badge noTarget")
                        .text(diff.status().keyword());
        List<XY> marked = diff.status() == LevelDiff.Status.CHANGED ? diff.cells() : List.of();
        String lines =
                diff.lines().stream().map(line -> new Tag("li").text(line)).collect(Collectors.joining());
        String content = board("Before", diff.before(), marked, art)
                + board("After", diff.after(), marked, art)
                + new Tag("ul").around(lines);
        return new Tag("section")
                .around(new Tag("header").around(heading)
                        + new Tag("div").with("class", "figures versions").around(content));
    }

    private static String board(
            String caption, LevelDiff.@Nullable Version version, List<XY> marked, Function<Path, Art> art) {
        if (version == null) {
            return "";
        }
        Level level = version.level();
        String svg = LevelSvg.marked(level, art.apply(version.file()), Lists.filtered(marked, level::contains));
        return new Tag("figure").around(new Tag("figcaption").text(caption) + ReportDocument.board(svg));
    }
}
