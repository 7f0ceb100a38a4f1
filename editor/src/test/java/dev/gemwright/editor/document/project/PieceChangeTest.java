package dev.gemwright.editor.document.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.LevelFile;
import dev.gemwright.editor.document.disk.FileWorker;
import dev.gemwright.editor.document.parts.BlockPart;
import dev.gemwright.editor.document.parts.LayerPart;
import dev.gemwright.editor.document.parts.OverlayPart;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.pieces.OwnPiece;
import dev.gemwright.editor.document.pieces.OwnPieces;
import dev.gemwright.editor.document.pieces.PieceCopies;
import dev.gemwright.editor.tools.Painting;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.Reaction;
import dev.gemwright.engine.model.ReactionEffect;
import dev.gemwright.engine.model.ReactionTrigger;
import dev.gemwright.engine.model.WeightedPiece;
import dev.gemwright.engine.model.XY;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PieceChangeTest {
    private static final XY FIRST = new XY(0, 0);
    private static final XY SECOND = new XY(1, 0);
    private static final Level PLAIN =
            Level.builder(BoardConfig.builder(4, 4).build()).build();
    private static final OwnPiece MUD = new OwnPiece("Mud", "", mud(1), null);

    @TempDir
    Path folder;

    private final List<LevelDocument> open = new ArrayList<>();
    private Project project;

    @BeforeEach
    void makeProject() throws IOException {
        project = Project.create(folder);
        project.setPieces(OwnPieces.NONE.with(null, MUD));
    }

    @Test
    void everyLevelFollowsAndUndoRestoresEachByte() throws IOException {
        Path byHand = write("by-hand", with(1, 3));
        Path equalToNew = write("equal-to-new", with(1, 2));
        Path commented =
                Files.writeString(folder.resolve("commented.level.json"), "// ours\n" + LevelFormat.write(with(1)));
        write("unused", PLAIN);
        Files.writeString(folder.resolve("broken.level.json"), "{ mud");
        Map<Path, String> before = contents();

        PieceChange change = toHp(2);
        PiecePlan plan = change.plan(FileWorker.DIRECT);
        assertThat(plan.levels()).containsExactlyInAnyOrder("by-hand", "equal-to-new", "commented");
        assertThat(plan.changedCopies()).isEqualTo(3);
        assertThat(plan.copiesWithOwnHp()).isEqualTo(1);
        assertThat(plan.commented()).containsExactly("commented");
        assertThat(plan.unreadable()).containsExactly("broken");
        assertThat(contents()).isEqualTo(before);

        PieceChange back = change.apply(plan, FileWorker.DIRECT);
        assertThat(LevelFile.read(byHand)).isEqualTo(with(2, 3));
        assertThat(LevelFile.read(equalToNew)).isEqualTo(with(2, 2));
        assertThat(LevelFile.read(commented)).isEqualTo(with(2));
        assertThat(definitions()).containsExactly(MUD.with(mud(2)));
        Map<Path, String> after = contents();

        PieceChange again = run(back);
        before.keySet().stream()
                .filter(file -> !file.equals(project.file()))
                .forEach(file -> assertThat(file).hasContent(before.get(file)));
        assertThat(definitions()).containsExactly(MUD);
        run(again);
        assertThat(contents()).isEqualTo(after);
    }

    @Test
    void unsavedEditsStayUnsavedAndNoUndoOfThemBringsBackAnOldCopy() throws IOException {
        LevelDocument edited = open(write("edited", with(1)));
        edited.edit("Paint", level -> with(1, 2));
        LevelDocument clean = open(write("clean", with(1)));
        LevelDocument unsavedUse = open(write("unsaved-use", PLAIN));
        unsavedUse.edit("Paint", level -> with(1));

        PieceChange back = run(toHp(2));
        assertThat(open).extracting(LevelDocument::level).containsExactly(with(2, 2), with(2), with(2));
        assertThat(open)
                .extracting(document -> LevelFile.read(document.file().orElseThrow()))
                .containsExactly(with(2), with(2), PLAIN);
        assertThat(open).extracting(document -> document.dirtyProperty().get()).containsExactly(true, false, true);
        assertThat(open).allMatch(document -> document.outside().isEmpty());
        edited.undo();
        assertThat(edited.level()).isEqualTo(with(2));
        edited.redo();

        run(back);
        assertThat(open).extracting(LevelDocument::level).containsExactly(with(1, 2), with(1), with(1));
        assertThat(clean.dirtyProperty().get()).isFalse();
    }

    @Test
    void anotherProgramsEditStaysInTheFileAndIsStillNoticed() throws IOException {
        LevelDocument document = open(write("a", with(1)));
        Path file = write("a", with(1, 1));
        run(toHp(2));
        assertThat(LevelFile.read(file)).isEqualTo(with(2, 2));
        assertThat(document.level()).isEqualTo(with(2));
        assertThat(document.outside()).isPresent();
    }

    @Test
    void undoKeepsWhatWasSavedInTheMeantime() throws IOException {
        Path file = write("a", with(1));
        PieceChange back = run(toHp(2));
        write("a", with(2, 5));
        OwnPiece tar = new OwnPiece("Tar", "", new LayerPart(CellLayer.of("tar", 1)), null);
        project.setPieces(new OwnPieces(project.piecesProperty().get().orElseThrow()).with(null, tar));
        run(back);
        assertThat(LevelFile.read(file)).isEqualTo(with(1, 5));
        assertThat(definitions()).containsExactly(MUD, tar);
    }

    @Test
    void aFileThatChangesAfterThePlanStopsItAll() throws IOException {
        for (int i = 0; i < 8; i++) {
            write("level-" + i, with(1));
        }
        LevelDocument document = open(folder.resolve("level-0.level.json"));
        PieceChange change = toHp(2);
        PiecePlan plan = change.plan(FileWorker.DIRECT);
        write("level-7", with(1, 1));
        Map<Path, String> before = contents();
        assertThatThrownBy(() -> change.apply(plan, FileWorker.DIRECT))
                .hasMessageContaining("level-7.level.json: it has just been changed. Nothing was changed.");
        assertThat(contents()).isEqualTo(before);
        assertThat(document.level()).isEqualTo(with(1));
    }

    @Test
    void aDefinitionThatChangesAfterThePlanStopsItAll() throws IOException {
        write("a", with(1));
        PieceChange change = toHp(2);
        PiecePlan plan = change.plan(FileWorker.DIRECT);
        Project.open(folder).setPieces(OwnPieces.NONE.with(null, MUD.with(mud(7))));
        Map<Path, String> before = contents();
        assertThatThrownBy(() -> change.apply(plan, FileWorker.DIRECT))
                .hasMessage("The project's Mud has been changed in the meantime. Nothing was changed.");
        assertThat(contents()).isEqualTo(before);
    }

    @Test
    void theDefinitionsThatPutThePieceDownFollow() throws IOException {
        project.setPieces(new OwnPieces(project.piecesProperty().get().orElseThrow()).with(null, bucket(1)));
        run(toHp(2));
        assertThat(definitions()).containsExactly(MUD.with(mud(2)), bucket(2));
    }

    @Test
    void anOverrideOfOneOfTheFirstPiecesNeedsVersion2() throws IOException {
        assertThat(project.file()).content().contains("\"version\": 1");
        OwnPiece cherry = new OwnPiece(
                "Plum",
                "",
                new BlockPart(BlockInit.builder()
                        .kind(BlockKind.INGREDIENT)
                        .bombTimer(9)
                        .build()),
                null);
        project.setPieces(OwnPieces.NONE.with(null, cherry));
        assertThat(project.file()).content().contains("\"version\": 2");
        assertThat(definitions()).containsExactly(cherry);
    }

    private static OwnPiece bucket(int hp) {
        Reaction spill = Reaction.builder(ReactionTrigger.HIT, ReactionEffect.PLACE)
                .pieces(List.of(WeightedPiece.of(1, CellLayer.of("mud", hp))))
                .build();
        return new OwnPiece(
                "Bucket",
                "",
                new OverlayPart(
                        OverlayEntry.builder("bucket").reactions(List.of(spill)).build()),
                null);
    }

    private PieceChange toHp(int hp) {
        OwnPiece next = MUD.with(mud(hp));
        return new PieceChange(project, () -> open, MUD, next, new PieceCopies(MUD.definition(), next.definition()));
    }

    private static PieceChange run(PieceChange change) throws IOException {
        return change.apply(change.plan(FileWorker.DIRECT), FileWorker.DIRECT);
    }

    private List<OwnPiece> definitions() throws IOException {
        return new OwnPieces(Project.open(folder).piecesProperty().get().orElse(null)).all();
    }

    private LevelDocument open(Path file) throws IOException {
        open.add(new LevelDocument(LevelFile.read(file), file));
        return open.get(open.size() - 1);
    }

    private Path write(String name, Level level) throws IOException {
        return Files.writeString(folder.resolve(name + LevelFormat.EXTENSION), LevelFormat.write(level));
    }

    private Map<Path, String> contents() throws IOException {
        Map<Path, String> contents = new HashMap<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            for (Path file : files) {
                contents.put(file, Files.readString(file));
            }
        }
        return contents;
    }

    private static Level with(int hp) {
        return Painting.paint(PLAIN, List.of(FIRST), mud(hp));
    }

    private static Level with(int first, int second) {
        return Painting.paint(with(first), List.of(SECOND), mud(second));
    }

    private static Part mud(int hp) {
        return new LayerPart(CellLayer.of("mud", hp));
    }
}
