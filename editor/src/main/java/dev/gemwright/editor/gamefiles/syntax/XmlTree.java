package dev.gemwright.editor.gamefiles.syntax;

import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.json.JsonString;
import dev.gemwright.engine.tree.JsonPrinter;
import dev.gemwright.engine.tree.Members;
import dev.gemwright.engine.tree.Node;
import dev.gemwright.engine.tree.Refusal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.OutputKeys;
import javax.xml.transform.Transformer;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.DOMException;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NamedNodeMap;
import org.w3c.dom.Text;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** An XML file as a tree of {@code {name, attributes, text, children}}. A change keeps its comments and indents. */
final class XmlTree {
    private static final byte[] BLANK =
            "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<level/>\n".getBytes(StandardCharsets.UTF_8);
    private static final Pattern DECLARATION = Pattern.compile("\uFEFF?(<\\?xml[^>]*>\\s*)?");

    private XmlTree() {}

    static Json parse(byte[] bytes) throws IOException {
        return dataOf(document(bytes).getDocumentElement());
    }

    static byte[] print(Node data, byte @Nullable [] original) throws IOException {
        byte[] bytes = original == null ? BLANK : original;
        Document document = document(bytes);
        String found = document.getInputEncoding();
        Charset encoding = Charset.forName(
                found.equals("UTF-8") ? Objects.requireNonNullElse(document.getXmlEncoding(), found) : found);
        String old = new String(bytes, encoding);
        StringWriter body = new StringWriter();
        try {
            update(document.getDocumentElement(), data, "\n");
            Transformer printer = TransformerFactory.newDefaultInstance().newTransformer();
            printer.setOutputProperty(OutputKeys.METHOD, "xml");
            printer.setOutputProperty(OutputKeys.OMIT_XML_DECLARATION, "yes");
            printer.transform(new DOMSource(document), new StreamResult(body));
        } catch (TransformerException | DOMException e) {
            throw new IOException("write gave what is not XML: " + e.getMessage(), e);
        }
        return (DECLARATION.matcher(old).results().findFirst().orElseThrow().group()
                        + body.toString().replaceAll("\r?\n", FileSyntax.lineEndOf(old))
                        + old.substring(old.stripTrailing().length()))
                .getBytes(encoding);
    }

    private static Document document(byte[] bytes) throws IOException {
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
            // A document type could make the parser read other files, or expand without end.
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            factory.setAttribute("jdk.xml.maxElementDepth", "30");
            DocumentBuilder builder = factory.newDocumentBuilder();
            builder.setErrorHandler(new DefaultHandler());
            return builder.parse(new ByteArrayInputStream(bytes));
        } catch (SAXException e) {
            int line = e instanceof SAXParseException placed ? placed.getLineNumber() : 0;
            throw new Refusal(line, "", "expected XML: " + e.getMessage());
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException("the JDK's own parser has these settings", e);
        }
    }

    private static Json dataOf(Element element) {
        List<Element> children = childrenOf(element);
        return Members.brief()
                .put("name", element.getTagName())
                .put("attributes", Json.of(attributesOf(element)))
                .put("text", children.isEmpty() ? element.getTextContent().strip() : "")
                .each("children", children, XmlTree::dataOf)
                .build();
    }

    private static Map<String, Json> attributesOf(Element element) {
        Map<String, Json> attributes = new LinkedHashMap<>();
        NamedNodeMap all = element.getAttributes();
        for (int i = 0; i < all.getLength(); i++) {
            attributes.put(all.item(i).getNodeName(), Json.of(all.item(i).getNodeValue()));
        }
        return attributes;
    }

    private static List<Element> childrenOf(Element element) {
        return Stream.iterate(element.getFirstChild(), Objects::nonNull, child -> child.getNextSibling())
                .filter(Element.class::isInstance)
                .map(Element.class::cast)
                .toList();
    }

    /** Makes the element, which stands after this indent, hold the data. */
    private static Element update(Element element, Node data, String indent) {
        return data.object(fields -> {
            Document document = element.getOwnerDocument();
            Element named = (Element)
                    document.renameNode(element, null, fields.required("name").text());
            JsonObject attributes = fields.optional("attributes", Node::anyObject, JsonObject.EMPTY);
            attributesOf(named).keySet().forEach(named::removeAttribute);
            attributes.members().forEach((key, value) -> named.setAttribute(key, textOf(value)));
            List<Node> children = fields.optional("children", list -> list.list(child -> child), List.of());
            String text = fields.optional("text", value -> textOf(value.json()), "");
            updateChildren(named, children, indent);
            if (children.isEmpty() && !named.getTextContent().strip().equals(text)) {
                named.setTextContent(text);
            }
            return named;
        });
    }

    private static void updateChildren(Element parent, List<Node> children, String indent) {
        Document document = parent.getOwnerDocument();
        List<Element> old = childrenOf(parent);
        String inner = !old.isEmpty()
                        && old.get(0).getPreviousSibling() instanceof Text before
                        && before.getData().isBlank()
                ? before.getData()
                : indent + "    ";
        if (old.isEmpty() && !children.isEmpty()) {
            parent.setTextContent(indent);
        }
        for (int i = 0; i < children.size(); i++) {
            Element child = i < old.size() ? old.get(i) : document.createElement("new");
            if (i >= old.size()) {
                Text closing = parent.getLastChild() instanceof Text last ? last : null;
                parent.insertBefore(document.createTextNode(inner), closing);
                parent.insertBefore(child, closing);
            }
            update(child, children.get(i), inner);
        }
        old.stream().skip(children.size()).forEach(parent::removeChild);
    }

    private static String textOf(Json value) {
        return value instanceof JsonString text ? text.value() : JsonPrinter.compact(value);
    }
}
