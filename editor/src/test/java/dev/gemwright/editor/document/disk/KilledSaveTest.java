package dev.gemwright.editor.document.disk;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KilledSaveTest {
    private static final int KILLS = Integer.getInteger("gemwright.kills", 15);

    /** Saves two contents in turn until it is killed. */
    static final class Saver {
        private Saver() {}

        static byte[] content(int turn) {
            byte[] bytes = new byte[turn % 2 == 0 ? 200_000 : 300_000];
            Arrays.fill(bytes, (byte) (turn % 2));
            return bytes;
        }

        public static void main(String[] args) throws IOException {
            // The bound ends an orphan.
            for (int turn = 0; turn < 100_000; turn++) {
                AtomicFile.write(Path.of(args[0]), content(turn));
                if (turn == 0) {
                    System.out.write('!');
                    System.out.flush();
                }
            }
        }
    }

    @Test
    void aKilledSaveLeavesTheOldFileOrTheNew(@TempDir Path folder) throws Exception {
        Path file = folder.resolve("cave.level.json");
        ProcessBuilder saver = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-XX:-UsePerfData",
                        "-Xmx32m",
                        "-cp",
                        home(Saver.class) + File.pathSeparator + home(AtomicFile.class),
                        Saver.class.getName(),
                        file.toString())
                .redirectErrorStream(true);
        Random random = new Random(1);
        for (int kill = 0; kill < KILLS; kill++) {
            Process process = saver.start();
            try {
                // Skips what the JVM itself may print first.
                int read = 0;
                while (read != '!' && read >= 0) {
                    read = process.getInputStream().read();
                }
                LockSupport.parkNanos(random.nextInt(10_000_000));
                assertThat(process.isAlive()).as("still saving").isTrue();
            } finally {
                process.destroyForcibly().waitFor();
            }
            byte[] left = Files.readAllBytes(file);
            assertThat(Arrays.equals(left, Saver.content(0)) || Arrays.equals(left, Saver.content(1)))
                    .as("whole after kill %d, with %d bytes", kill, left.length)
                    .isTrue();
        }
        assertThat(folder.toFile().list())
                .as("drafts, which show that kills fell inside saves")
                .hasSizeGreaterThan(1);
    }

    private static Path home(Class<?> type) throws Exception {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    }
}
