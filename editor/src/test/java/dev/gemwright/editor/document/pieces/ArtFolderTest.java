package dev.gemwright.editor.document.pieces;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class ArtFolderTest {
    @TempDir
    Path project;

    @TempDir
    Path elsewhere;

    @Test
    void aPictureIsCopiedOnceUnderASafeAndFreeName() throws IOException {
        ArtFolder folder = new ArtFolder(project);
        Path source = TestPngs.plain(elsewhere.resolve("My Crate (v2).PNG"), 4, 4, 0xFF102030);
        assertThat(folder.importImage(source).path()).isEqualTo("art/my-crate-v2.png");
        assertThat(folder.importImage(source).path()).isEqualTo("art/my-crate-v2.png");

        Look.Png other = folder.importImage(TestPngs.plain(source, 4, 4, 0xFF405060));
        assertThat(other.path()).isEqualTo("art/my-crate-v2-2.png");
        assertThat(folder.locate(other)).hasSameBinaryContentAs(source);
        assertThat(folder.importImage(TestPngs.plain(project.resolve("own/A.png"), 4, 4, 0))
                        .path())
                .isEqualTo("own/A.png");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Making a link needs a privilege there")
    void aLinkOutOfTheProjectIsNotFollowed() throws IOException {
        ArtFolder folder = new ArtFolder(project);
        Path source = TestPngs.plain(elsewhere.resolve("a.png"), 4, 4, 0xFF102030);
        Files.createSymbolicLink(project.resolve("art"), elsewhere);
        assertThatThrownBy(() -> folder.locate(new Look.Png("art/a.png")))
                .hasMessage("art/a.png leads out of the project");
        assertThatThrownBy(() -> folder.importImage(source)).hasMessageContaining("leads out of the project");
    }
}
