package dev.gemwright.editor.document.disk;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class KilledSaveTest {
    /** Saves a file, but stops before the given step and waits there to be killed. */
    static final class Saver {
        private Saver() {}

        public static void main(String[] args) throws IOException {
            AtomicFile.write(Path.of(args[0]), "the new level".getBytes(UTF_8), SaveFaultsTest.disk(step -> {
                if (step.name().equals(args[1])) {
                    System.out.println("stopped");
                    throw new IOException("the test has gone: " + System.in.read());
                }
            }));
        }
    }

    @ParameterizedTest
    @EnumSource
    void aKilledSaveLeavesTheOldFileOrTheNew(SaveFaultsTest.Step step, @TempDir Path folder) throws Exception {
        Path file = Files.writeString(folder.resolve("cave.level.json"), "old");
        Process saver = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        home(Saver.class) + File.pathSeparator + home(AtomicFile.class),
                        Saver.class.getName(),
                        file.toString(),
                        step.name())
                .redirectErrorStream(true)
                .start();
        try {
            assertThat(saver.inputReader().lines().anyMatch("stopped"::equals)).isTrue();
        } finally {
            // Unlike the process's own method, this does not close its input, which would let it clean up.
            saver.toHandle().destroyForcibly();
            saver.waitFor();
        }

        assertThat(file).hasContent(step == SaveFaultsTest.Step.FOLDER_SYNC ? "the new level" : "old");
    }

    private static Path home(Class<?> type) throws Exception {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    }
}
