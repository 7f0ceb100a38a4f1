package dev.gemwright.installer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PackagingTest {
    private final Build build = new Build(Path.of(".."), "0.1.0");

    @TempDir
    Path folder;

    @Test
    void aLibraryWithNoNoticeFailsTheBuild() throws IOException {
        List<Path> jars = List.of(jar("stranger-2.0.jar", "Stranger.class"));
        assertThatThrownBy(() -> LicenceNotices.write(build, jars, folder))
                .hasMessageContaining("no notice for [stranger]");
    }

    @Test
    void theNoticesThatALibraryCarriesAreKept() throws IOException {
        Path jar = jar("jackson-core-3.3.0.jar", "META-INF/NOTICE", "META-INF/xjb-LICENSE", "a/License.class");
        LicenceNotices.write(build, List.of(jar), folder);
        assertThat(Folders.list(folder.resolve("jackson-core")))
                .extracting(file -> file.getFileName().toString())
                .containsExactly("NOTICE", "xjb-LICENSE");
        assertThat(folder.resolve("LICENSE.txt")).content().startsWith("MIT License");
    }

    @Test
    void aClassListLosesItsNumbersAndALineThatWasCutOff() {
        assertThat(ClassArchive.entries("# note\njava/lang/Object id: 0\n@lambda-proxy a/B run \njava/la"))
                .containsExactly("java/lang/Object", "@lambda-proxy a/B run");
    }

    @Test
    void theWindowsComponentJoinsTheFeature() throws IOException {
        assertThat(Windows.extend("<Feature><A/></Feature><UI/>", "<B/>"))
                .isEqualTo("<Feature><A/><B/></Feature><UI/>");
        assertThatThrownBy(() -> Windows.extend("<Wix/>", "<B/>")).hasMessageContaining("no feature");
    }

    @Test
    void macVersionsKeepTheirOrderAndNeverStartWithZero() {
        assertThat(Stream.of("0.1.0", "1.0.2").map(MacOs::bundleVersion)).containsExactly("1.1.0", "2.0.2");
    }

    private Path jar(String name, String... entries) throws IOException {
        Path jar = folder.resolve(name);
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
            for (String entry : entries) {
                zip.putNextEntry(new ZipEntry(entry));
            }
        }
        return jar;
    }
}
