package dev.gemwright.editor.app;

import dev.gemwright.editor.app.log.LogFile;
import dev.gemwright.editor.app.recovery.RecoveryFolder;
import dev.gemwright.editor.app.settings.SettingsStore;
import dev.gemwright.editor.app.shell.HostEnvironment;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** A user's folders for tests and benchmarks. The benchmarks run without JUnit. */
final class ScratchHome {
    private ScratchHome() {}

    static Path campaign(Path home) {
        return home.resolve("documents/Gemwright Campaign");
    }

    static HostEnvironment environment(Path home, Consumer<Path> browse) {
        return new HostEnvironment(
                new RecoveryFolder(home.resolve("recovery")),
                new LogFile(home.resolve("logs")),
                home.resolve("cache"),
                campaign(home),
                browse);
    }

    /** Settings that are written on another thread, as the studio's are, but are in the file as soon as they have changed. */
    public static SettingsStore settings(Path file) {
        return new SettingsStore(
                file, write -> CompletableFuture.runAsync(write).join(), Runnable::run);
    }
}
