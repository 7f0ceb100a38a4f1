package dev.gemwright.editor.gamefiles;

import dev.gemwright.editor.document.disk.PortableNames;
import dev.gemwright.editor.document.disk.ReadFailure;
import dev.gemwright.editor.gamefiles.script.Sandbox;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.editor.util.Resources;
import dev.gemwright.engine.format.text.StoredFile;
import dev.gemwright.engine.tree.MessageParts;
import dev.gemwright.engine.tree.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The script of an adapter.
 *
 * @param name what projects and commands call its format
 * @param file where it is kept; null for one that is built in or not yet saved
 */
public record AdapterSource(
        String name, Sandbox.Script script, @Nullable Path file) {
    /** The folder of a project that holds its own adapters. */
    public static final String FOLDER = "adapters";

    public static final List<String> BUILT_IN = List.of("candy-kit", "puzzle-kit", "jelly-garden", "saga");

    private static final String EXTENSION = ".js";

    public static AdapterSource builtIn(String name) {
        return new AdapterSource(name, resource(name.endsWith("-kit") ? "kits" : name), null);
    }

    public static AdapterSource ofText(String name, String text) {
        return new AdapterSource(name, new Sandbox.Script(name + EXTENSION, text), null);
    }

    /** The adapter in a file, whose name names the format. */
    public static AdapterSource load(Path file) throws IOException {
        String name = PortableNames.of(file).replaceFirst("(?i)\\.js$", "");
        try {
            return new AdapterSource(name, ofText(name, StoredFile.text(StoredFile.bytes(file))).script, file);
        } catch (Refusal refusal) {
            throw new IOException(file + ": " + refusal.remark().placed(), refusal);
        } catch (IOException e) {
            throw new IOException(ReadFailure.reason(file, e), e);
        }
    }

    /** The project's own adapter of this name, or else the built-in one. */
    public static AdapterSource named(String name, Path project) throws IOException {
        List<String> own = namesIn(project);
        if (own.contains(name)) {
            return load(fileIn(project, name));
        }
        return builtIn(Lists.first(BUILT_IN, name::equalsIgnoreCase)
                .orElseThrow(() -> new IOException("there is no format " + MessageParts.quote(name) + "; there are "
                        + String.join(", ", Lists.joined(BUILT_IN, own)))));
    }

    /** The names of a project's own adapters. */
    public static List<String> namesIn(Path project) {
        try (Stream<Path> files = Files.list(project.resolve(FOLDER))) {
            return files.map(PortableNames::of)
                    .filter(name -> name.endsWith(EXTENSION) && !name.startsWith("."))
                    .map(name -> name.substring(0, name.length() - EXTENSION.length()))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            return List.of();
        }
    }

    static Path fileIn(Path project, String name) {
        return PortableNames.resolve(project.resolve(FOLDER), name + EXTENSION);
    }

    static Sandbox.Script resource(String name) {
        return new Sandbox.Script(name + EXTENSION, Resources.text(AdapterSource.class, name + EXTENSION));
    }

    boolean isBuiltIn() {
        return BUILT_IN.contains(name) && equals(builtIn(name));
    }
}
