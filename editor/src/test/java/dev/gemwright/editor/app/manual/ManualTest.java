package dev.gemwright.editor.app.manual;

import static dev.gemwright.editor.Patterns.found;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ManualTest {
    @TempDir
    Path folder;

    @Test
    void everyPageOfTheDocsIsThereWithNoDeadLinkAndNothingToFetch() throws IOException {
        Manual.bundled().writeTo(folder);

        List<String> pages = names(Path.of("../docs"), ".md").stream()
                .map(name -> name.replace("README", "index").replace(".md", ".html"))
                .toList();
        assertThat(names(folder, ".html")).containsExactlyInAnyOrderElementsOf(pages);
        SoftAssertions each = new SoftAssertions();
        for (String page : pages) {
            String html = read(page);
            each.assertThat(found("src=\"([^\"]*)\"", html)).as(page).noneMatch(address -> address.contains("//"));
            for (String address : found("<[^>]*(?:href|src)=\"(?!https://)([^\"]*)\"", html)) {
                String[] parts = address.split("#", 2);
                Path target = folder.resolve(parts[0].isEmpty() ? page : parts[0]);
                each.assertThat(target).as("%s in %s", address, page).isRegularFile();
                if (parts.length > 1 && Files.exists(target)) {
                    each.assertThat(found(" id=\"([^\"]*)\"", Files.readString(target)))
                            .as("%s in %s", address, page)
                            .contains(parts[1]);
                }
            }
        }
        each.assertAll();
        assertThat(read(ManualLayout.STYLE)).doesNotContain("url(", "@import");
    }

    @Test
    void theFrontPagesLinksOrderTheColumn() throws IOException {
        write(Map.of(
                "README.md", "# Front\n[z](zoo.md#cats) [a](ant.md) [z](zoo.md)",
                "zoo.md", "# Zoo & <co\n## Cats\n[more](more.md) [home](README.md)",
                "ant.md", "# Ant",
                "more.md", "# More"));

        String column = found("(?s)<nav(.*)</nav>", read("zoo.html")).get(0);
        assertThat(found("href=\"([^\"]*)\"", column))
                .containsExactly("index.html", "zoo.html", "#cats", "ant.html", "more.html");
        assertThat(column).contains("<li aria-current=\"page\"><a href=\"zoo.html\">Zoo &amp; &lt;co</a>");
    }

    @Test
    void headingsHaveGitHubsAnchors() throws IOException {
        write(Map.of("README.md", "# What they don't mean\n## 1. `simulate --check`\n## Goals & stars\n## It\n## It"));

        assertThat(found(" id=\"([^\"]*)\"", read("index.html")))
                .containsExactly("what-they-dont-mean", "1-simulate---check", "goals--stars", "it", "it-1");
    }

    @Test
    void aLinkIntoTheSourceNamesThePlace() throws IOException {
        write(Map.of(
                "README.md", "[A *game*](../samples/game/), [LICENSE](../LICENSE#top), [web](https://a.test/b.md)"));

        assertThat(read("index.html"))
                .contains("A <em>game</em> (<code>samples/game</code> in the source), LICENSE (in the source), "
                        + "<a href=\"https://a.test/b.md\">web</a>");
    }

    @Test
    void onlyWhatDiffersIsWrittenAgain() throws IOException {
        write(Map.of("README.md", "![](images/a.png) [b](b.md)", "images/a.png", "old", "b.md", "# B"));
        FileTime past = FileTime.fromMillis(0);
        Files.setLastModifiedTime(folder.resolve("index.html"), past);
        Files.delete(folder.resolve("b.html"));

        write(Map.of("README.md", "![](images/a.png) [b](b.md)", "images/a.png", "new", "b.md", "# B"));

        assertThat(read("images/a.png")).isEqualTo("new");
        assertThat(folder.resolve("b.html")).exists();
        assertThat(Files.getLastModifiedTime(folder.resolve("index.html"))).isEqualTo(past);
    }

    private void write(Map<String, String> docs) throws IOException {
        new Manual(name -> Optional.ofNullable(docs.get(name)).map(text -> text.getBytes(UTF_8))).writeTo(folder);
    }

    private String read(String name) throws IOException {
        return Files.readString(folder.resolve(name));
    }

    private static List<String> names(Path folder, String ending) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(ending))
                    .toList();
        }
    }
}
