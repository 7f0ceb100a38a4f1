package dev.gemwright.editor.app.manual;

import java.util.List;
import java.util.Map;
import org.commonmark.renderer.html.HtmlWriter;

/** Puts a page beside the column that lists all pages, and above the links to its neighbours. */
final class ManualLayout {
    static final String STYLE = "manual.css";

    private final StringBuilder text = new StringBuilder();
    private final HtmlWriter html = new HtmlWriter(text);

    private ManualLayout() {}

    static String html(ManualPage page, List<ManualPage> all) {
        ManualLayout layout = new ManualLayout();
        layout.head(page);
        layout.navigation(page, all);
        layout.html.raw("<main>\n" + page.body());
        layout.neighbours(all.indexOf(page), all);
        layout.html.raw("</main>\n</html>\n");
        return layout.text.toString();
    }

    private void head(ManualPage page) {
        html.raw("""
                <!doctype html>
                <html lang="en">
                <meta charset="utf-8">
                <meta name="viewport" content="width=device-width, initial-scale=1">
                """);
        html.raw("<link rel=\"stylesheet\" href=\"" + STYLE + "\">\n<title>");
        html.text(page.isFront() ? page.title() : page.title() + " – Gemwright");
        html.raw("</title>\n");
    }

    private void navigation(ManualPage shown, List<ManualPage> all) {
        html.raw("<nav aria-label=\"Pages\"><ul>\n");
        for (ManualPage page : all) {
            html.raw(page.equals(shown) ? "<li aria-current=\"page\">" : "<li>");
            link(page.htmlName(), page.title());
            if (page.equals(shown) && !page.isFront()) {
                sections(page);
            }
            html.raw("</li>\n");
        }
        html.raw("</ul></nav>\n");
    }

    private void sections(ManualPage page) {
        html.raw("<ul>");
        for (ManualPage.Section section : page.sections()) {
            if (section.depth() == 2) {
                html.raw("<li>");
                link("#" + section.anchor(), section.title());
                html.raw("</li>");
            }
        }
        html.raw("</ul>");
    }

    private void neighbours(int place, List<ManualPage> all) {
        html.raw("<footer><span>");
        if (place > 0) {
            link(all.get(place - 1).htmlName(), "← " + all.get(place - 1).title());
        }
        html.raw("</span><span>");
        if (place + 1 < all.size()) {
            link(all.get(place + 1).htmlName(), all.get(place + 1).title() + " →");
        }
        html.raw("</span></footer>\n");
    }

    private void link(String address, String words) {
        html.tag("a", Map.of("href", address));
        html.text(words);
        html.tag("/a");
    }
}
