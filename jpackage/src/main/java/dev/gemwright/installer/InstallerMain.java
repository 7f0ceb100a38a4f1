package dev.gemwright.installer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Builds the runtime, the app image and the installer of the platform that it runs on. */
public final class InstallerMain {
    private InstallerMain() {}

    /** Takes the project's folder, its version, and whether to stop after the app image. */
    public static void main(String[] args) {
        Build build = new Build(Path.of(args[0]).toAbsolutePath().normalize(), args[1]);
        try {
            Platform platform = Platform.of(build);
            Folders.delete(build.work());
            Files.createDirectories(build.work());
            RuntimeImage.link(build, platform);
            System.out.println("App image: " + AppImage.make(build, platform));
            if (!Boolean.parseBoolean(args[2])) {
                System.out.println("Installer: " + platform.makeInstaller());
            }
        } catch (IOException e) {
            System.err.println(
                    "The installer was not built: " + (e.getClass() == IOException.class ? e.getMessage() : e));
            System.exit(1);
        }
    }
}
