package dev.gemwright.editor.history;

import dev.gemwright.editor.document.LevelId;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.GoalDef;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.api.errors.GitAPIException;
import org.eclipse.jgit.lib.PersonIdent;

/** A git repository in a test's folder, with a project in its sub-folder {@code game/levels}. */
public final class TestRepository implements AutoCloseable {
    public final Path levels;
    final Git git;

    public TestRepository(Path root) throws IOException, GitAPIException {
        GitSettings.install();
        git = Git.init().setDirectory(root.toFile()).setInitialBranch("main").call();
        git.getRepository().getConfig().setString("user", null, "name", "Designer");
        git.getRepository().getConfig().setString("user", null, "email", "designer@example.com");
        git.getRepository().getConfig().save();
        levels = Files.createDirectories(root.resolve("game/levels"));
    }

    /** A level that bots get through in no time. */
    public static Level level(String id, int moves) {
        BoardConfig config = BoardConfig.builder(5, 5)
                .colors(4)
                .moveLimit(moves)
                .goals(List.of(GoalDef.clearColor(0, 7)))
                .build();
        return LevelId.set(Level.builder(config).build(), id);
    }

    public Path file(String stem) {
        return levels.resolve(stem + LevelFormat.EXTENSION);
    }

    public Path write(String stem, Level level) throws IOException {
        return Files.writeString(file(stem), LevelFormat.write(level));
    }

    public void commit(String subject, Instant time) throws GitAPIException {
        PersonIdent who = new PersonIdent("Designer", "designer@example.com", time, ZoneOffset.UTC);
        git.add().addFilepattern(".").call();
        git.commit()
                .setAll(true)
                .setMessage(subject)
                .setAuthor(who)
                .setCommitter(who)
                .call();
    }

    @Override
    public void close() {
        git.close();
    }
}
