package dev.gemwright.editor.players;

import dev.gemwright.editor.util.Lists;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** What a column of analytics can hold, and the headings by which it is guessed, the likeliest first. */
public enum SheetColumn {
    LEVEL(
            "Level",
            "The level's id, name or number",
            "levelid level levelname levelnumber levelno levelnum levelindex stageid stage lvl"),
    ATTEMPTS(
            "Attempts",
            "How many games the row stands for. Without it, each row is one.",
            "attempts totalattempts numattempts attemptcount tries plays games starts"),
    WINS(
            "Wins",
            "How many were won, or a word such as won, lost, yes or no",
            "wins totalwins numwins wincount won win iswin outcome result success successes passed passes completed completes completions status"),
    LOSSES("Losses", "How many were lost, in place of the attempts or the wins", "losses fails failures failed lost"),
    WIN_RATE(
            "Win rate",
            "The share that was won, in place of the wins",
            "winrate passrate successrate completionrate winpercent"),
    HELP(
            "Help",
            "Anything but 0, no or nothing says that the row's wins had help, such as a booster",
            "helped help boosters boostersused boosterused usedbooster extramoves continues hints"),
    VERSION(
            "Version",
            "The level's hash or version. The highest version of each level is taken for the present one.",
            "levelhash hash levelversion revision version");

    public final String caption;
    public final String about;
    private final String headings;

    SheetColumn(String caption, String about, String headings) {
        this.caption = caption;
        this.about = about;
        this.headings = headings;
    }

    /** The place of each column that these headings name. */
    public static Map<SheetColumn, Integer> guess(List<String> row) {
        List<String> bare = Lists.mapped(
                row,
                heading -> heading.toLowerCase(Locale.ROOT)
                        .replace("%", "rate")
                        .replaceAll("[^a-z]", "")
                        .replace("raterate", "rate"));
        Map<SheetColumn, Integer> places = new EnumMap<>(SheetColumn.class);
        for (SheetColumn column : values()) {
            Lists.first(List.of(column.headings.split(" ")), bare::contains)
                    .ifPresent(heading -> places.put(column, bare.indexOf(heading)));
        }
        return places;
    }
}
