package dev.gemwright.editor.export;

import dev.gemwright.editor.document.disk.PortableNames;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.engine.json.Extras;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.tree.Fields;
import dev.gemwright.engine.tree.Form;
import dev.gemwright.engine.tree.Members;
import dev.gemwright.engine.tree.Node;
import dev.gemwright.engine.tree.Refusal;
import dev.gemwright.engine.tree.Remark;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The project file's {@code export}: where and how a project is exported.
 *
 * @param folder absolute
 */
public record ExportSettings(Path folder, Set<ExportOption> options, boolean onSave) {
    public ExportSettings {
        options = Set.copyOf(options);
    }

    /** Those that a project has. The message of a failure names the place, and is fit to show. */
    public static Optional<ExportSettings> of(Project project) throws IOException {
        try {
            return project.export().map(json -> read(Node.root(json), project.folder()));
        } catch (Refusal refusal) {
            Remark remark = refusal.remark();
            String path = remark.path().isEmpty() ? "export" : "export." + remark.path();
            throw new IOException(
                    Project.FILE_NAME + ": " + new Remark(remark.line(), path, remark.reason()).placed(), refusal);
        }
    }

    /** Saves them in the project file, with any unknown keys that were there. Equal ones are left as they are written. */
    public void saveIn(Project project) throws IOException {
        project.refresh();
        Extras unknown = Extras.NONE;
        try {
            Node old = project.export().map(Node::root).orElse(null);
            if (old != null) {
                if (equals(read(old, project.folder()))) {
                    return;
                }
                unknown = old.extras();
            }
        } catch (Refusal ignored) {
            // The designer has just chosen what replaces them.
        }
        project.setExport(write(Form.BRIEF.keeping(unknown), project.folder()));
    }

    /** The options that an object turns on. */
    public static Set<ExportOption> readOptions(Fields fields) {
        return Stream.of(ExportOption.values())
                .filter(option -> fields.optional(option.keyword(), Node::flag, false))
                .collect(Collectors.toUnmodifiableSet());
    }

    /** Adds a key for each option that is on. */
    public static Members writeOptions(Members out, Set<ExportOption> options) {
        for (ExportOption option : ExportOption.values()) {
            out.option(option.keyword(), options.contains(option), false);
        }
        return out;
    }

    private static ExportSettings read(Node node, Path project) {
        return node.object(fields -> new ExportSettings(
                folder(fields.required("folder"), project),
                readOptions(fields),
                fields.optional("onSave", Node::flag, false)));
    }

    private static Path folder(Node node, Path project) {
        String text = node.text().replace('\\', '/');
        // Elsewhere, a teammate's Windows drive would be taken for a folder of the project.
        boolean otherSystem = File.separatorChar == '/' && text.matches("(?s)[A-Za-z]:/.*");
        try {
            if (!text.isBlank() && !otherSystem) {
                return PortableNames.resolve(project, text).normalize();
            }
        } catch (IllegalArgumentException ignored) {
            // Refused below.
        }
        throw node.expected("a folder that this system can have, such as \"../game/levels\"");
    }

    private Json write(Form form, Path project) {
        Path path = Objects.equals(folder.getRoot(), project.getRoot()) ? project.relativize(folder) : folder;
        String text = path.toString().replace(File.separatorChar, '/');
        return writeOptions(form.object().put("folder", text.isEmpty() ? "." : text), options)
                .option("onSave", onSave, false)
                .build();
    }
}
