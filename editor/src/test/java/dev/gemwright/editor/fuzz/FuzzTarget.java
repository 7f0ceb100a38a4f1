package dev.gemwright.editor.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gemwright.editor.app.settings.Settings;
import dev.gemwright.editor.app.settings.SettingsText;
import dev.gemwright.editor.document.disk.PortableNames;
import dev.gemwright.editor.document.pieces.OwnPiece;
import dev.gemwright.editor.document.pieces.OwnPieces;
import dev.gemwright.editor.document.pieces.Skin;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.export.ExportSettings;
import dev.gemwright.editor.export.Manifest;
import dev.gemwright.editor.tools.replay.SavedReplays;
import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.format.BundleFormat;
import dev.gemwright.engine.format.FormatException;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.format.Loaded;
import dev.gemwright.engine.format.ReplayFormat;
import dev.gemwright.engine.format.SavedGameFormat;
import dev.gemwright.engine.format.mapping.LevelText;
import dev.gemwright.engine.format.text.StoredFile;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.level.Replay;
import dev.gemwright.engine.model.BoardException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Each reader, with what must hold for any bytes that it is given. */
enum FuzzTarget {
    LEVEL {
        @Override
        void read(byte[] file, Path scratch) throws IOException {
            Level level = roundTrip(file, LevelFormat::parse, LevelFormat::write);
            Level exported = reread(LevelText.exported(level), LevelFormat::parse);
            require(LevelFormat.hash(exported).equals(LevelFormat.hash(level)), "its export plays differently");
            SavedReplays.of(level).forEach(entry -> requireOneLine(entry.fault()));
            doneOrRefused(level::createBoard);
        }
    },
    REPLAY {
        @Override
        void read(byte[] file, Path scratch) throws IOException {
            Replay replay = roundTrip(file, ReplayFormat::parse, ReplayFormat::write);
            Board board = Seeds.SMALL_LEVEL.createBoard();
            replay.moves().stream().limit(20).forEach(move -> doneOrRefused(() -> board.play(move)));
        }
    },
    SAVE {
        @Override
        void read(byte[] file, Path scratch) throws IOException {
            BoardSnapshot snapshot = roundTrip(file, SavedGameFormat::parse, SavedGameFormat::write);
            doneOrRefused(() -> Seeds.SMALL_LEVEL.createBoard().restore(snapshot));
        }
    },
    PROJECT {
        @Override
        void read(byte[] file, Path scratch) throws IOException {
            Path stored = Files.write(scratch.toAbsolutePath().resolve(Project.FILE_NAME), file);
            Project project = Project.open(scratch);
            project.damageProperty().get().ifPresent(damage -> requirePlace(damage.replace(stored.toString(), NAME)));

            OwnPieces pieces = new OwnPieces(project.piecesProperty().get().orElse(null));
            pieces.problems().forEach(FuzzTarget::requireOneLine);
            for (OwnPiece piece : pieces.all()) {
                require(new OwnPieces(pieces.with(piece, piece)).all().equals(pieces.all()), "a piece changes");
            }
            try {
                ExportSettings.of(project);
            } catch (IOException refused) {
                requireOneLine(refused.getMessage());
            }
            Skin skin = new Skin(project.skinProperty().get().orElse(null));
            skin.problems().forEach(FuzzTarget::requireOneLine);
            for (var look : skin.looks().entrySet()) {
                Map<?, ?> again = new Skin(skin.with(look.getKey(), look.getValue())).looks();
                require(again.equals(skin.looks()), "a look changes");
            }
        }
    },
    BUNDLE {
        @Override
        void read(byte[] file, Path scratch) throws IOException {
            for (Level level : BundleFormat.parse(file, NAME).value().levels()) {
                require(reread(LevelFormat.write(level), LevelFormat::parse).equals(level), "a level changes");
            }
        }
    },
    MANIFEST {
        @Override
        void read(byte[] file, Path scratch) throws IOException {
            Manifest manifest =
                    roundTrip(file, (bytes, name) -> StoredFile.parse(bytes, name, Manifest::read), Manifest::text);
            for (String path : manifest.files().keySet()) {
                require(
                        PortableNames.resolve(scratch, path).normalize().startsWith(scratch.normalize()),
                        "a path leads out");
            }
        }
    },
    SETTINGS {
        @Override
        void read(byte[] file, Path scratch) throws IOException {
            FuzzTarget.<Settings>roundTrip(file, SettingsText::parse, SettingsText::write);
        }
    };

    private static final String NAME = "file";
    private static final Pattern PLACE = Pattern.compile(NAME + ":[1-9]\\d*: .*expected ", Pattern.DOTALL);
    /** A control character, or jargon in the parser's own words; the file's text may be quoted before those. */
    private static final Pattern UNFIT =
            Pattern.compile("\\p{Cc}|expected valid JSON\\. .*(?:`(?:Json|Stream)[A-Z]\\w+|\\[Source: )");

    private interface Parser<T> {
        Loaded<T> parse(byte[] bytes, String sourceName) throws FormatException;
    }

    abstract void read(byte[] file, Path scratch) throws IOException;

    /** Passes if the file is read, or is refused in one line that names the place. */
    void check(byte[] file, Path scratch) {
        try {
            try {
                read(file, scratch);
            } catch (FormatException e) {
                requirePlace(e.getMessage());
            }
        } catch (IOException | RuntimeException e) {
            throw new AssertionError(this + " fails on\n" + new String(file, UTF_8), e);
        }
    }

    private static <T> T roundTrip(byte[] file, Parser<T> parser, Function<T, String> writer) throws FormatException {
        Loaded<T> loaded = parser.parse(file, NAME);
        loaded.warnings().forEach(warning -> requireOneLine(warning.toString()));
        String text = writer.apply(loaded.value());
        T again = reread(text, parser);
        require(again.equals(loaded.value()), "it reads back as another value");
        require(writer.apply(again).equals(text), "writing it twice changes it");
        return again;
    }

    private static <T> T reread(String text, Parser<T> parser) {
        try {
            return parser.parse(text.getBytes(UTF_8), NAME).value();
        } catch (FormatException e) {
            throw new IllegalStateException("what was written is refused", e);
        }
    }

    private static void doneOrRefused(Runnable use) {
        try {
            use.run();
        } catch (BoardException e) {
            require(!e.getMessage().isBlank(), "the board refuses it for no reason");
        }
    }

    private static void requirePlace(String message) {
        require(PLACE.matcher(message).lookingAt(), "no line or no cause in: " + message);
        requireOneLine(message);
    }

    private static void requireOneLine(String message) {
        require(!UNFIT.matcher(message).find(), "not fit to show: " + message);
    }

    private static void require(boolean holds, String fault) {
        if (!holds) {
            throw new IllegalStateException(fault);
        }
    }
}
