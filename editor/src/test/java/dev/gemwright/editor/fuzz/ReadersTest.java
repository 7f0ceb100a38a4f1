package dev.gemwright.editor.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemwright.editor.document.project.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A short, seeded run of what {@link Fuzz} checks, which needs no Jazzer. */
class ReadersTest {
    @TempDir
    Path scratch;

    @ParameterizedTest
    @EnumSource
    void aChangedFileIsReadOrRefusedCleanly(FuzzTarget target) throws IOException {
        List<byte[]> seeds = Seeds.of(target);
        for (byte[] seed : seeds) {
            target.read(seed, scratch);
        }
        JsonMutator grafts = new JsonMutator(seeds);
        Random random = new Random(1);
        for (int i = 0; i < 200; i++) {
            byte[] input = new byte[2 + 2 * JsonMutator.EDIT_BYTES];
            random.nextBytes(input);
            input[0] = JsonMutator.MARK;
            target.check(grafts.file(input), scratch);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aMergeConflictIsNamedWithItsLine(FuzzTarget target) throws IOException {
        byte[] file = new String(Seeds.of(target).get(0), UTF_8)
                .replaceFirst(" *\"version\": \\d,", "<<<<<<< ours\n$0\n||||||| base\n=======\n$0\n>>>>>>> theirs")
                .getBytes(UTF_8);
        String message = ":3: expected JSON, found a git conflict marker";
        if (target == FuzzTarget.PROJECT) {
            target.read(file, scratch);
            assertThat(Project.open(scratch).damageProperty().get().orElseThrow())
                    .contains(message);
        } else {
            assertThatThrownBy(() -> target.read(file, scratch)).hasMessageContaining(message);
        }
    }
}
