package dev.gemwright.editor.schema;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gemwright.editor.app.recovery.RecoveryText;
import dev.gemwright.editor.app.settings.SettingsText;
import dev.gemwright.editor.check.DesignWarnings;
import dev.gemwright.editor.check.IdProblems;
import dev.gemwright.editor.document.CampaignInfo;
import dev.gemwright.editor.document.LevelId;
import dev.gemwright.editor.document.Target;
import dev.gemwright.editor.document.pieces.OwnPieces;
import dev.gemwright.editor.document.pieces.Skin;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.document.rules.RuleSets;
import dev.gemwright.editor.export.ExportSettings;
import dev.gemwright.editor.tools.replay.SavedReplays;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.format.Loaded;
import dev.gemwright.engine.format.ReplayFormat;
import dev.gemwright.engine.format.SavedGameFormat;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.tree.JsonPrinter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Each format that people may edit, with its reader and with examples that between them use every key. */
enum Format {
    LEVEL("schema/every-key.level.json", "schema/timed.level.json", "fuzz/small.level.json") {
        @Override
        Object read(byte[] file, List<String> complaints, Path scratch) throws IOException {
            Level level = value(LevelFormat.parse(file, "file"), complaints);
            // Which ids countAll may have depends on the goals, which the schema cannot say.
            DesignWarnings.of(level, "file").stream()
                    .filter(warning -> !warning.path().startsWith("design.countAll["))
                    .forEach(warning -> complaints.add(warning.toString()));
            IdProblems.check(level).forEach(problem -> complaints.add(problem.message()));
            return List.of(
                    level.toBuilder().design(JsonObject.EMPTY).build(),
                    SavedReplays.of(level),
                    Target.of(level),
                    CampaignInfo.of(level),
                    LevelId.of(level, Path.of("file")));
        }
    },
    REPLAY("fuzz/replay.json") {
        @Override
        Object read(byte[] file, List<String> complaints, Path scratch) throws IOException {
            return value(ReplayFormat.parse(file, "file"), complaints);
        }
    },
    SAVE("schema/every-key.save.json") {
        @Override
        Object read(byte[] file, List<String> complaints, Path scratch) throws IOException {
            return value(SavedGameFormat.parse(file, "file"), complaints);
        }
    },
    PROJECT("fuzz/project.json") {
        @Override
        Object read(byte[] file, List<String> complaints, Path scratch) throws IOException {
            Files.write(scratch.resolve(Project.FILE_NAME), file);
            Project project = Project.open(scratch);
            project.damageProperty().get().ifPresent(complaints::add);
            OwnPieces pieces = new OwnPieces(project.piecesProperty().get().orElse(null));
            Skin skin = new Skin(project.skinProperty().get().orElse(null));
            complaints.addAll(pieces.problems());
            complaints.addAll(skin.problems());
            RuleSets ruleSets = RuleSets.of(Optional.of(project));
            complaints.addAll(ruleSets.problems());
            Optional<ExportSettings> export = ExportSettings.of(project);
            return List.of(project.levels(), pieces.all(), skin.looks(), ruleSets.own(), export);
        }
    },
    SETTINGS("fuzz/settings.json") {
        @Override
        Object read(byte[] file, List<String> complaints, Path scratch) throws IOException {
            return value(SettingsText.parse(file, "file"), complaints);
        }
    },
    RECOVERY("schema/recovery.json") {
        @Override
        Object read(byte[] file, List<String> complaints, Path scratch) throws IOException {
            return value(RecoveryText.parse(file, "file"), complaints);
        }
    };

    private static final Path RESOURCES = Path.of("src/test/resources/dev/gemwright/editor");

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> examples;

    /** What a reader made of a file: its value, which is null if it was refused, and the refusal or warnings. */
    record Reading(Object value, List<String> complaints) {}

    Format(String... examples) {
        this.examples = List.of(examples);
    }

    abstract Object read(byte[] file, List<String> complaints, Path scratch) throws IOException;

    Reading read(Json file, Path scratch) {
        List<String> complaints = new ArrayList<>();
        try {
            return new Reading(read(JsonPrinter.compact(file).getBytes(UTF_8), complaints, scratch), complaints);
        } catch (IOException e) {
            return new Reading(null, List.of(e.getMessage()));
        }
    }

    String schema() {
        return name().toLowerCase(Locale.ROOT);
    }

    List<String> errors(Json file) {
        return SchemaFiles.errors(schema(), JsonPrinter.compact(file));
    }

    List<JsonObject> examples() {
        return examples.stream()
                .map(name -> (JsonObject) SchemaFiles.parse(SchemaFiles.text(RESOURCES.resolve(name))))
                .toList();
    }

    private static <T> T value(Loaded<T> loaded, List<String> complaints) {
        loaded.warnings().forEach(warning -> complaints.add(warning.toString()));
        return loaded.value();
    }
}
