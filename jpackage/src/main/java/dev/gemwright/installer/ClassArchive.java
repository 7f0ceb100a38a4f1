package dev.gemwright.installer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** Gives the runtime an archive of the classes that a start loads, which the JVM maps instead of parsing them. */
final class ClassArchive {
    /** The studio has started once it has loaded no class for this long. */
    private static final int QUIET_SECONDS = 4;

    private static final int MOST_SECONDS = 90;

    private ClassArchive() {}

    static void make(Build build) throws IOException {
        Path level = build.root().resolve("samples/levels/jelly-heart.level.json");
        Path command = build.work().resolve("command.classes");
        Path studio = build.work().resolve("studio.classes");
        gemwright(new ProgramCall(), build, command).with("validate", level).run();
        // A first start, which opens the campaign and so loads all that a lone level does too.
        runStudio(build, studio);

        Set<String> classes = new LinkedHashSet<>();
        for (Path list : List.of(command, studio)) {
            if (Files.exists(list)) {
                classes.addAll(entries(Files.readString(list)));
            }
        }
        Path all = Files.write(build.work().resolve("all.classes"), classes);
        new ProgramCall(java(build), "-Xshare:dump", "-XX:SharedClassListFile=" + all, "--add-modules", Build.MODULE)
                .run();
    }

    /** The whole lines of a class list, without the numbers that would clash with another list's. */
    static List<String> entries(String list) {
        return list.substring(0, list.lastIndexOf('\n') + 1)
                .lines()
                .filter(line -> !line.startsWith("#"))
                .map(line -> line.replaceFirst(" id: \\d+.*", "").strip())
                .toList();
    }

    private static void runStudio(Build build, Path list) throws IOException {
        boolean lacksDisplay = "Linux".equals(System.getProperty("os.name"))
                && System.getenv().getOrDefault("DISPLAY", "").isEmpty();
        Path xvfb = Path.of("/usr/bin/xvfb-run");
        if (lacksDisplay && !Files.isExecutable(xvfb)) {
            System.out.println("With neither a display nor xvfb-run, the studio is left out of the class archive.");
            return;
        }
        Path console = build.work().resolve("studio.log");
        Process studio = gemwright(lacksDisplay ? new ProgramCall(xvfb, "-a") : new ProgramCall(), build, list)
                .start(console);
        try {
            long size = 0;
            for (int second = 0, quiet = 0; quiet < QUIET_SECONDS && second < MOST_SECONDS; second++) {
                if (studio.waitFor(1, TimeUnit.SECONDS)) {
                    throw new IOException("the studio did not start:\n" + Files.readString(console));
                }
                long before = size;
                size = Files.exists(list) ? Files.size(list) : 0;
                quiet = size > 0 && size == before ? quiet + 1 : 0;
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException("interrupted", e);
        } finally {
            studio.descendants().forEach(ProcessHandle::destroy);
            studio.destroy();
            studio.onExit().join();
        }
    }

    // It gets a home of its own, so that it neither reads nor changes the builder's settings.
    private static ProgramCall gemwright(ProgramCall call, Build build, Path list) {
        Path home = build.work().resolve("home");
        for (String variable :
                List.of("XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME", "APPDATA", "LOCALAPPDATA")) {
            call.setting(variable, home);
        }
        return call.with(java(build), AppImage.javaOptions(), "-Duser.home=" + home)
                .with("-XX:DumpLoadedClassList=" + list, "--module", Build.ENTRY);
    }

    private static Path java(Build build) {
        return build.runtime().resolve("bin/java");
    }
}
