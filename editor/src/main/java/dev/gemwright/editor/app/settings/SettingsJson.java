package dev.gemwright.editor.app.settings;

import dev.gemwright.editor.export.ExportSettings;
import dev.gemwright.editor.ui.Theme;
import dev.gemwright.engine.json.Extras;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.Header;
import dev.gemwright.engine.tree.JsonPrinter;
import dev.gemwright.engine.tree.JsonPrinter.Lines;
import dev.gemwright.engine.tree.Members;
import dev.gemwright.engine.tree.Node;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import javafx.scene.input.KeyCombination;

/** The settings file's content. */
final class SettingsJson {
    private static final Header HEADER = new Header("gemwright-settings", 1);
    private static final int FAR = 1_000_000;

    private SettingsJson() {}

    static Settings read(Node node) {
        return node.object(fields -> {
                    HEADER.require(fields);
                    Theme theme = fields.optional("theme", word -> word.keyword(Theme.values()), Theme.DARK);
                    Integer scale = fields.optional(
                            "scale", percent -> percent.integer(Settings.MIN_SCALE, Settings.MAX_SCALE));
                    WindowPlace window = fields.optional("window", SettingsJson::readWindow);
                    List<Path> recent = fields.optional("recent", all -> all.list(SettingsJson::readPath), List.of());
                    OpenWork open = fields.optional("open", SettingsJson::readOpen, OpenWork.NONE);
                    LastExport export = fields.optional("export", SettingsJson::readExport, LastExport.NONE);
                    List<Path> trusted = fields.optional("trusted", all -> all.list(SettingsJson::readPath), List.of());
                    Map<String, KeyCombination> keys = fields.optional("keys", SettingsJson::readKeys, Map.of());
                    boolean liveMeter = fields.optional("liveMeter", Node::flag, true);
                    // The unknown keys are known only once the whole object has been read.
                    return (Function<Extras, Settings>) extras ->
                            new Settings(theme, scale, window, recent, open, export, liveMeter, trusted, keys, extras);
                })
                .apply(node.extras());
    }

    static String write(Settings settings) {
        JsonObject json = HEADER.start(Form.BRIEF.keeping(settings.extras()))
                .put("theme", settings.theme())
                .put("scale", settings.scale())
                .option("liveMeter", settings.liveMeter(), true)
                .put("window", settings.window(), SettingsJson::writeWindow)
                .list("recent", settings.recent(), SettingsJson::writePath)
                .optionalList("trusted", settings.trusted(), SettingsJson::writePath)
                .section("keys", settings.keys(), SettingsJson::writeKeys)
                .section("open", settings.open(), SettingsJson::writeOpen)
                .section("export", settings.export(), SettingsJson::writeExport)
                .build();
        return JsonPrinter.print(json, Map.of("recent", Lines.ROWS, "open", Lines.EACH, "open.tabs", Lines.ROWS));
    }

    private static Map<String, KeyCombination> readKeys(Node node) {
        Map<String, KeyCombination> keys = new TreeMap<>();
        node.object(fields -> fields.table(id -> id, List.of())).forEach((id, written) -> {
            try {
                keys.put(id, KeyCombination.valueOf(written.text()));
            } catch (IllegalArgumentException e) {
                throw written.expected("keys such as Shortcut+Shift+K");
            }
        });
        return keys;
    }

    private static JsonObject writeKeys(Map<String, KeyCombination> keys, Form form) {
        Members members = form.object();
        new TreeMap<>(keys).forEach((id, chosen) -> members.put(id, chosen.getName()));
        return members.build();
    }

    private static WindowPlace readWindow(Node node) {
        return node.object(fields -> new WindowPlace(
                fields.required("x").integer(-FAR, FAR),
                fields.required("y").integer(-FAR, FAR),
                fields.required("width").integer(0, FAR),
                fields.required("height").integer(0, FAR),
                fields.optional("maximized", Node::flag, false)));
    }

    private static JsonObject writeWindow(WindowPlace window, Form form) {
        return form.object()
                .put("x", window.x())
                .put("y", window.y())
                .put("width", window.width())
                .put("height", window.height())
                .put("maximized", window.maximized())
                .build();
    }

    private static OpenWork readOpen(Node node) {
        return node.object(fields -> new OpenWork(
                fields.optional("projects", all -> all.list(SettingsJson::readPath), List.of()),
                fields.optional("tabs", all -> all.list(SettingsJson::readPath), List.of()),
                fields.optional("current", SettingsJson::readPath),
                fields.optional("glanced", SettingsJson::readPath)));
    }

    private static JsonObject writeOpen(OpenWork open, Form form) {
        return form.object()
                .optionalList("projects", open.projects(), SettingsJson::writePath)
                .optionalList("tabs", open.tabs(), SettingsJson::writePath)
                .put("current", open.current(), SettingsJson::writePath)
                .put("glanced", open.previewed(), SettingsJson::writePath)
                .build();
    }

    private static LastExport readExport(Node node) {
        return node.object(fields -> new LastExport(
                fields.optional("folder", SettingsJson::readPath),
                ExportSettings.readOptions(fields),
                fields.optional("wholeProject", Node::flag, false)));
    }

    private static JsonObject writeExport(LastExport export, Form form) {
        Path folder = export.folder();
        return ExportSettings.writeOptions(
                        form.object().put("folder", folder == null ? null : folder.toString()), export.options())
                .option("wholeProject", export.wholeProject(), false)
                .build();
    }

    private static Json writePath(Path path, Form unused) {
        return Json.of(path.toString());
    }

    private static Path readPath(Node node) {
        try {
            return Path.of(node.text());
        } catch (InvalidPathException e) {
            throw node.expected("a path");
        }
    }
}
