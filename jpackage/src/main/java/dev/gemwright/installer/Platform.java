package dev.gemwright.installer;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** What differs between Linux, Windows and macOS. */
interface Platform {
    /** The one that this runs on: jpackage builds for no other. */
    static Platform of(Build build) {
        String os = System.getProperty("os.name");
        return os.startsWith("Windows")
                ? new Windows(build)
                : os.startsWith("Mac") ? new MacOs(build) : new Linux(build);
    }

    /** The folder in a runtime where JavaFX looks for its native libraries. */
    default String nativeFolder() {
        return "lib";
    }

    /** Where the app image will be. */
    Path image();

    /** The app's name, version, icon and whatever else only this platform's image has, as options of jpackage. */
    List<Object> imageOptions() throws IOException;

    /** Packs the app image, and returns the installer's file. */
    Path makeInstaller() throws IOException;
}
