package dev.gemwright.editor.app.manual;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.ext.heading.anchor.IdGenerator;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Code;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;

/** A Markdown page as HTML, whose links lead where they do among the Markdown files. */
final class ManualPage {
    /** A heading, with the anchor that GitHub gives it. */
    record Section(int depth, String title, String anchor) {}

    static final String FRONT = "README.md";

    private static final String OUTSIDE = "../";
    private static final List<Extension> TABLES = List.of(TablesExtension.create());

    private final String name;
    private final Node document;
    private final List<Section> sections = new ArrayList<>();
    private final Map<Node, String> anchors = new HashMap<>();
    private final Set<String> linkedFiles = new LinkedHashSet<>();

    ManualPage(String name, String markdown) {
        this.name = name;
        document = Parser.builder().extensions(TABLES).build().parse(markdown);
        IdGenerator ids = IdGenerator.builder().build();
        document.accept(new AbstractVisitor() {
            @Override
            public void visit(Heading heading) {
                String title = words(heading);
                // Lowered here, since the user's locale may have another small I.
                String anchor = ids.generateId(title.toLowerCase(Locale.ROOT));
                sections.add(new Section(heading.getLevel(), title, anchor));
                anchors.put(heading, anchor);
                visitChildren(heading);
            }

            @Override
            public void visit(Link link) {
                visitChildren(link);
                if (link.getDestination().startsWith(OUTSIDE)) {
                    spellOut(link);
                } else {
                    link.setDestination(follow(link.getDestination()));
                }
            }

            @Override
            public void visit(Image image) {
                image.setDestination(follow(image.getDestination()));
            }
        });
    }

    static boolean isPage(String file) {
        return file.endsWith(".md");
    }

    String htmlName() {
        return htmlName(name);
    }

    boolean isFront() {
        return name.equals(FRONT);
    }

    String title() {
        return sections.isEmpty() ? name : sections.get(0).title();
    }

    List<Section> sections() {
        return sections;
    }

    /** The pages, pictures and other files of {@code docs} that it refers to, in order. */
    Set<String> linkedFiles() {
        return linkedFiles;
    }

    String body() {
        return HtmlRenderer.builder()
                .extensions(TABLES)
                .attributeProviderFactory(context -> (node, tag, attributes) -> {
                    if (anchors.containsKey(node)) {
                        attributes.put("id", anchors.get(node));
                    }
                })
                .build()
                .render(document);
    }

    /** Notes the file that an address names, and gives its address in the manual. */
    private String follow(String address) {
        String file = address.replaceFirst("#.*", "");
        if (file.isEmpty() || file.contains(":")) {
            return address;
        }
        linkedFiles.add(file);
        return (isPage(file) ? htmlName(file) : file) + address.substring(file.length());
    }

    /** The source is not installed, so a link into it becomes its words and the place. */
    private static void spellOut(Link link) {
        String place = link.getDestination().substring(OUTSIDE.length()).replaceFirst("/?(#.*)?$", "");
        boolean named = words(link).contains(place);
        while (link.getFirstChild() != null) {
            link.insertBefore(link.getFirstChild());
        }
        link.insertBefore(new Text(" ("));
        if (!named) {
            link.insertBefore(new Code(place));
            link.insertBefore(new Text(" "));
        }
        link.insertBefore(new Text("in the source)"));
        link.unlink();
    }

    private static String htmlName(String page) {
        return page.equals(FRONT) ? "index.html" : page.replaceFirst("\\.md$", ".html");
    }

    private static String words(Node node) {
        StringBuilder words = new StringBuilder();
        node.accept(new AbstractVisitor() {
            @Override
            public void visit(Text text) {
                words.append(text.getLiteral());
            }

            @Override
            public void visit(Code code) {
                words.append(code.getLiteral());
            }
        });
        return words.toString();
    }
}
