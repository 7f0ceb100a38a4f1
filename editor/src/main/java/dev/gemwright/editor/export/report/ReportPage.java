package dev.gemwright.editor.export.report;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.art.Captions;
import dev.gemwright.editor.document.LevelNames;
import dev.gemwright.editor.document.LimitUnit;
import dev.gemwright.editor.export.page.ReportDocument;
import dev.gemwright.editor.export.svg.LevelSvg;
import dev.gemwright.editor.export.svg.Tag;
import dev.gemwright.editor.util.Resources;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.LossReason;
import dev.gemwright.engine.sim.Rate;
import dev.gemwright.engine.sim.Results;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A report as one web page, with nothing to fetch. All text goes in through {@link Tag}, which escapes it. */
public final class ReportPage {
    private static final Pattern SLOT = Pattern.compile("\\{\\{(\\w+)}}");

    private ReportPage() {}

    /** The page, with each level drawn in the art for its file. The same games give the same bytes. */
    public static String of(List<ReportEntry> entries, Function<Path, Art> art) {
        StringBuilder rows = new StringBuilder();
        StringBuilder sections = new StringBuilder();
        for (int i = 0; i < entries.size(); i++) {
            rows.append(row(i + 1, entries.get(i))).append('\n');
            if (entries.get(i) instanceof ReportEntry.Measured level) {
                sections.append(section(i + 1, level, art.apply(level.file()))).append('\n');
            }
        }
        StringBuilder headings = new StringBuilder();
        StringBuilder terms = new StringBuilder();
        for (ReportColumn column : ReportColumn.ALL) {
            headings.append(new Tag("th").with("title", column.meaning()).text(column.heading()));
            terms.append(fact(column.heading(), column.meaning()));
        }
        Map<String, String> slots = Map.of(
                "summary",
                new Tag("p").text(ReportWords.summary(entries)),
                "curve",
                ReportCharts.difficulty(entries),
                "headings",
                headings.toString(),
                "rows",
                rows.toString(),
                "terms",
                terms.toString(),
                "levels",
                sections.toString());
        String template = Resources.text(ReportPage.class, "report.html").replace("\r\n", "\n");
        return ReportDocument.of(
                "Balance report",
                Resources.text(ReportPage.class, "sort-table.js").replace("\r\n", "\n"),
                SLOT.matcher(template).replaceAll(slot -> Matcher.quoteReplacement(slots.get(slot.group(1)))));
    }

    /** The class that colours a level by its verdict. */
    static String style(ReportEntry.Measured level) {
        return level.verdict().map(verdict -> verdict.keyword()).orElse("noTarget");
    }

    private static String row(int number, ReportEntry entry) {
        StringBuilder cells = new StringBuilder(new Tag("td").text(Integer.toString(number)));
        if (entry instanceof ReportEntry.Measured level) {
            cells.append(SvgPlot.styled("td", "text")
                    .around(new Tag("a").with("href", "#level-" + number).text(level.title())));
            ReportColumn.ALL.forEach(
                    column -> cells.append(new Tag("td").text(column.value().apply(level))));
            cells.append(SvgPlot.styled("td", "text").around(badge(level)));
        } else if (entry instanceof ReportEntry.Failed failed) {
            cells.append(SvgPlot.styled("td", "text").text(LevelNames.stem(failed.file())));
            cells.append(SvgPlot.styled("td", "text tooHard")
                    .with("colspan", ReportColumn.ALL.size() + 1)
                    .text(failed.error()));
        }
        return new Tag("tr").around(cells.toString());
    }

    private static String badge(ReportEntry.Measured level) {
        return level.verdictText()
                        .map(SvgPlot.styled("span", "badge " + style(level))::text)
                        .orElse("")
                + (level.caveat().isEmpty()
                        ? ""
                        : " " + SvgPlot.styled("span", "badge").text("approximate"));
    }

    private static String section(int number, ReportEntry.Measured level, Art art) {
        String thumbnail = ReportDocument.board(LevelSvg.of(level.level(), art));
        String movesLeft = level.meanLeft().isPresent()
                ? ReportCharts.movesLeft(level)
                : SvgPlot.styled("p", "none").text(level.wins() == 0 ? "No game was won." : "There is no move limit.");
        String byLimit = level.results().trial().showsOtherLimits()
                ? ReportCharts.winRateByLimit(level)
                : SvgPlot.styled("p", "none").text(LimitUnit.WITHHELD);
        String figures = thumbnail
                + figure("Win rate by " + level.unit().limitName + level.unit().pace(), byLimit)
                + figure(level.unit().heading() + " left at a win", movesLeft)
                + figure("Scores", ReportCharts.scores(level));
        String heading = new Tag("h3").text(number + ". " + level.title())
                + badge(level)
                + SvgPlot.styled("span", "file")
                        .text(String.valueOf(level.file().getFileName()));
        String body = new Tag("header").around(heading)
                + SvgPlot.styled("div", "figures").around(figures)
                + new Tag("dl").around(facts(level, art));
        return new Tag("section").with("id", "level-" + number).around(body);
    }

    private static String figure(String caption, String chart) {
        return new Tag("figure").around(new Tag("figcaption").text(caption) + chart);
    }

    private static String facts(ReportEntry.Measured level, Art art) {
        Results results = level.results();
        Rate rate = results.winRate();
        StringBuilder facts = new StringBuilder(
                fact("Won", ReportWords.percent(rate.value()) + " (" + ReportWords.interval(rate) + ")"));
        for (LossReason reason : LossReason.values()) {
            if (results.losses(reason) > 0) {
                facts.append(fact(reason.words(), share(results.losses(reason), results)));
            }
        }
        List<GoalDef> goals = level.level().config().goals();
        for (int goal = 0; goal < goals.size(); goal++) {
            if (results.goalUnmet(goal) > 0) {
                facts.append(fact(
                        Captions.of(goals.get(goal), art.loadedSkin()) + " not done",
                        share(results.goalUnmet(goal), results) + ", " + ReportWords.tenths(level.meanRemaining(goal))
                                + " short"));
            }
        }
        return facts
                + fact(
                        "Games with a shuffle",
                        ReportWords.percent(results.gamesWithShuffle().value()));
    }

    private static String share(long games, Results results) {
        return ReportWords.percent(new Rate(games, results.games()).value());
    }

    private static String fact(String term, String value) {
        return new Tag("div").around(new Tag("dt").text(term) + new Tag("dd").text(value));
    }
}
